"""One training of a generator: what decides it, what its job file holds, and how that is read back."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mwplab.corpora.openings import opening_of
from mwplab.corpora.problem import Problem
from mwplab.corpora.splits import Split
from mwplab.generators.base import Draft, Example, Prompt
from mwplab.generators.neural.settings import HubSettings, Seq2SeqSettings
from mwplab.generators.picking import best_of
from mwplab.generators.registry import LLM, generator_recipe, make_generator, pretrained_of
from mwplab.generators.variants import Variant
from mwplab.runtime.plugins import load
from mwplab.solvers.nearest import NearestSolver
from mwplab.study.experiments.stored_drafts import pack, unpack
from mwplab.study.fingerprint import local_model
from mwplab.study.recipes import versions
from mwplab.study.run import Experiment, Run


@dataclass(frozen=True)
class Generated:
    """`prompts` and `drafts` are parallel to `split.test`."""

    split: Split
    prompts: list[Prompt]
    drafts: list[Draft]
    facts: dict[str, Any]
    # Of a generator with the equation loss only:
    validation_drafts: list[Draft] = field(default_factory=list)
    readings: dict[str, list[str]] = field(default_factory=dict)  # mwp2eq's equations for "drafts" and "references"

    @property
    def language(self) -> str:
        return self.prompts[0].language

    @property
    def texts(self) -> list[str]:
        return [draft.text for draft in self.drafts]

    @property
    def references(self) -> list[str]:
        return [problem.text for problem in self.split.test]


def examples_of(problems: Sequence[Problem], with_equation: bool = False) -> list[Example]:
    return [
        Example(Prompt(opening_of(p.text, p.language), p.language, p.equation if with_equation else None), p)
        for p in problems
    ]


def _texts(split: Split) -> dict[str, str]:
    return {problem.id: problem.text for problem in [*split.train, *split.validation, *split.test]}


def picker_for(split: Split) -> NearestSolver:
    picker = NearestSolver()
    picker.fit(split.train, [], Path())
    return picker


@dataclass(frozen=True)
class GeneratorTraining:
    run: Run
    name: str
    model: str
    settings: Any
    variant: Variant
    splits: dict[str, Split]  # by language; a multilingual model has nine
    seed: int
    options: dict[str, Any]  # the variant's own settings, such as α
    keep_model: bool

    def examples(self, part: str, language: str | None = None) -> list[Example]:
        splits = [self.splits[language]] if language else self.splits.values()
        return examples_of([p for split in splits for p in getattr(split, part)], self.variant.equation)

    def prompts(self, part: str, language: str) -> list[Prompt]:
        return [example.prompt for example in self.examples(part, language)]

    def experiment(self) -> Experiment:
        recipe, settings = generator_recipe(self.model), self.settings
        data: dict[str, Any] = {part: self.examples(part) for part in ("train", "validation", "test")}
        source = pretrained_of(self.model, settings) if isinstance(settings, HubSettings) else None
        if recipe is LLM:
            source = settings.model or self.model
        if checksums := local_model(source or getattr(settings, "encoder", None)):
            data["pretrained"] = checksums
        followed = {recipe.name: recipe.version} | (versions("constraint") if self.variant.equation else {})
        followed |= versions("slots", "nearest") if self.variant.slots else {}
        decisive = {"model": settings, "seed": self.seed, **self.options}
        return Experiment(f"generator-{self.name}", self._train, followed, data, decisive)

    def _train(self, workdir: Path) -> dict[str, Any]:
        generator = make_generator(self.model, self.settings, self.seed, self.run.device)
        if self.variant.wrapper and isinstance(self.settings, Seq2SeqSettings):
            generator = load(self.variant.wrapper)(generator, **self.options)
        start = time.process_time()
        facts = generator.fit(self.examples("train"), self.examples("validation"), workdir) or {}
        written = {language: self._write(generator, language) for language in self.splits}
        if self.keep_model:
            from mwplab.generators.neural.saving import save_generator

            save_generator(generator, self.run.model_dir(self.name))
        return {"facts": facts | {"seconds": round(time.process_time() - start, 1)}, "languages": written}

    def _write(self, generator: Any, language: str) -> dict[str, Any]:
        split, prompts = self.splits[language], self.prompts("test", language)

        def packed(part: str, drafts: Sequence[Draft]) -> dict[str, Any]:
            openings = [prompt.opening for prompt in self.prompts(part, language)]
            texts = pack([draft.text for draft in drafts], openings, _texts(split))
            return dict(zip((problem.id for problem in getattr(split, part)), texts, strict=True))

        drafts = generator.generate(prompts)
        written = {"test": packed("test", drafts)}
        if self.variant.slots:
            picked = packed("test", best_of(self.options["tries"], generator, picker_for(split), prompts, drafts))
            written["picked"] = {row: text for row, text in picked.items() if text != written["test"][row]}
        if self.variant.loss:
            written["validation"] = packed("validation", generator.generate(self.prompts("validation", language)))
            for name, read in (("drafts", drafts), ("references", split.test)):
                equations = generator.equations_of([one.text for one in read], language)
                written[f"mwp2eq_{name}"] = dict(zip((problem.id for problem in split.test), equations, strict=True))
        return written

    def read(self, result: dict[str, Any], language: str) -> Generated:
        split, written = self.splits[language], result["languages"][language]
        corpus = _texts(split)

        def drafts(part: str, stored: dict[str, Any]) -> list[Draft]:
            return [
                Draft(unpack(stored[e.problem.id], e.prompt.opening, corpus), e.prompt.equation)
                for e in self.examples(part, language)
            ]

        test = drafts("test", written["test"] | (written["picked"] if self.variant.name == "picked" else {}))
        found = split, self.prompts("test", language), test, result["facts"]
        if not self.variant.loss:
            return Generated(*found)
        readings = {name: [written[f"mwp2eq_{name}"][p.id] for p in split.test] for name in ("drafts", "references")}
        return Generated(*found, drafts("validation", written["validation"]), readings)
