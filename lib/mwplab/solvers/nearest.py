"""`nearest`: the template of the training problem with the most similar words. It shows what recall alone earns."""

from collections.abc import Sequence

import numpy as np

from mwplab.corpora.problem import Problem
from mwplab.solvers.base import Solution
from mwplab.solvers.majority import MajoritySolver, fill, stated_values
from mwplab.text.similarity import incidence, plain_words


class NearestSolver(MajoritySolver):
    def solve(self, problems: Sequence[Problem]) -> list[Solution]:
        """Similarity is the Jaccard index of the words, among templates that the problem has enough numbers for."""
        templates = list(self.templates.values())
        words = incidence(plain_words(p.text, p.language) for p in [*self.templates, *problems])
        known, asked = words[: len(templates)], words[len(templates) :]
        columns, sizes, needs = known.T.tocsr(), known.getnnz(axis=1), np.array([t.needs for t in templates])
        solutions = []
        for row, values in zip(asked, map(stated_values, problems), strict=True):
            shared, fits = (row @ columns).toarray()[0], needs <= len(values)
            similarity = np.where(fits, shared / np.maximum(sizes + row.nnz - shared, 1), -1)
            solutions.append(fill(templates[similarity.argmax()] if fits.any() else None, values))
        return solutions
