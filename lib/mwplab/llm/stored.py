"""What large models replied in other people's runs, from the catalogue's pinned files."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from mwplab.corpora.catalogue import CATALOGUE, Corpus, CorpusFile
from mwplab.corpora.locate import locate
from mwplab.corpora.problem import Problem
from mwplab.languages.normalise import normalise


@dataclass(frozen=True)
class StoredRun:
    source: Corpus  # whom to credit, and whether the replies may be quoted
    file: CorpusFile

    def replies(self, problems: Sequence[Problem]) -> list[str]:
        """The final reply to each of these test problems, found by its text, since the files' ids are their own."""
        content = locate(self.file.path).read_bytes()
        if self.source.name == "zeroeval":
            pairs = [(row["question"], row["output"][0]) for row in json.loads(content)]
        else:
            rows = map(json.loads, content.splitlines())
            pairs = [(row["origin"]["text"], row["message"][-1]["content"]) for row in rows]
        by_text = {normalise(question): reply for question, reply in pairs}
        return [by_text[problem.text] for problem in problems]


def stored_runs(corpus: str, language: str) -> list[StoredRun]:
    """Nothing is downloaded until a run's replies are asked for."""
    sources = [entry for entry in CATALOGUE if entry.replies_to == corpus]
    return [StoredRun(source, file) for source in sources for file in source.files if file.language == language]
