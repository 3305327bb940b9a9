"""Any generator's drafts for a corpus's test problems. A trained generator's are kept in a job file."""

import tempfile
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mwplab.corpora.openings import opening_of
from mwplab.corpora.problem import Problem
from mwplab.corpora.splits import Split
from mwplab.generators.base import Draft, Example, Prompt
from mwplab.generators.neural.families import FAMILIES
from mwplab.generators.neural.settings import (
    CONSTRAINED,
    MULTILINGUAL,
    SLOTTED,
    WITH_EQUATION,
    ConstraintSettings,
    HubSettings,
    Seq2SeqSettings,
)
from mwplab.generators.picking import best_of
from mwplab.generators.recalling import recall
from mwplab.generators.registry import LLM, generator_recipe, make_generator, pretrained_of, settings_class
from mwplab.generators.romanise import romanise
from mwplab.metrics.bleu import bleu
from mwplab.runtime.errors import InputError
from mwplab.solvers.nearest import NearestSolver
from mwplab.study.experiments.constraint_scores import follows_equation
from mwplab.study.experiments.stored_drafts import pack, unpack
from mwplab.study.fingerprint import local_model
from mwplab.study.recipes import versions
from mwplab.study.run import Experiment, Run
from mwplab.text.similarity import near_duplicate_groups

VARIANTS = ("baseline", "romanised", "multilingual", *WITH_EQUATION)


@dataclass(frozen=True)
class Generated:
    """`prompts` and `drafts` are parallel to `split.test`."""

    split: Split
    prompts: list[Prompt]
    drafts: list[Draft]
    facts: dict[str, Any]
    script: str = "native"  # "latin" when romanised, and then for the split too
    model_dir: Path | None = None  # where a trained generator's weights are, if it was trained and kept here
    # Of a constrained generator only:
    validation_drafts: list[Draft] = field(default_factory=list)
    readings: dict[str, list[str]] = field(default_factory=dict)  # mwp2eq's equations for "drafts" and "references"


def examples_of(problems: Sequence[Problem], with_equation: bool = False) -> list[Example]:
    return [
        Example(Prompt(opening_of(p.text, p.language), p.language, p.equation if with_equation else None), p)
        for p in problems
    ]


def generation_split(run: Run, corpus: str, language: str, split: str = "standard") -> Split:
    """The authors' split, or the one that keeps near-duplicates together."""
    problems = run.problems(corpus, language)
    groups = near_duplicate_groups([p.text for p in problems], language) if split == "grouped" else None
    parts = run.corpus(corpus).split(problems, folds=1, groups=groups)
    if not parts.train:
        raise InputError(f"{corpus} is for testing only, so no generator can be trained on it")
    return parts


def _texts(split: Split) -> dict[str, str]:
    return {problem.id: problem.text for problem in [*split.train, *split.validation, *split.test]}


def _picker(split: Split) -> NearestSolver:
    picker = NearestSolver()
    picker.fit(split.train, [], Path())
    return picker


class GeneratorStudy:
    """One generator's training: on one language, or on all nine at once."""

    def __init__(self, run: Run, corpus: str, language: str, model: str, variant: str, split: str, seed: int) -> None:
        if variant not in VARIANTS:
            raise InputError(f"there is no variant {variant!r}; choose from {', '.join(VARIANTS)}")
        self.recipe, self.settings = generator_recipe(model), run.settings(model, settings_class(model))
        self.neural = isinstance(self.settings, Seq2SeqSettings)
        if (self.recipe.cheap and variant not in ("baseline", "romanised")) or (
            variant in (*CONSTRAINED, *SLOTTED) and not self.neural
        ):
            raise InputError(f"{model} is not trained here, so it has no {variant} variant; use compact or a hub model")
        if variant in MULTILINGUAL and (not run.corpus(corpus).parallel or split != "standard"):
            raise InputError(f"{variant} needs translations that are split alike: use multiMWP and the standard split")
        self.run, self.model, self.variant, self.seed = run, model, variant, seed
        self.scope = "multilingual" if variant in MULTILINGUAL else language
        training = "slots" if variant in SLOTTED else variant
        self.name = f"{corpus}-{'all' if variant in MULTILINGUAL else language}-{model}-{training}-{split}-{seed}"
        self.splits = {
            code: generation_split(run, corpus, code, split)
            for code in (run.corpus(corpus).languages if variant in MULTILINGUAL else [language])
        }
        if variant == "romanised":
            self.splits = {k: Split(*map(romanise, (s.train, s.validation, s.test))) for k, s in self.splits.items()}
        if variant in WITH_EQUATION and not any(p.equation for p in self.splits[language].train):
            raise InputError(f"{corpus} has no equations, which the {variant} variant needs; use multimwp-simple")
        is_main = self.neural and split == "standard" and seed == run.profile.seed and variant != "romanised"
        self.keep = self.settings.keep_model if isinstance(self.settings, HubSettings) else is_main

    def examples(self, part: str, language: str | None = None) -> list[Example]:
        splits = [self.splits[language]] if language else self.splits.values()
        return examples_of([p for split in splits for p in getattr(split, part)], self.variant in WITH_EQUATION)

    def prompts(self, part: str, language: str) -> list[Prompt]:
        return [example.prompt for example in self.examples(part, language)]

    def retrieve(self, language: str) -> dict[str, Any]:
        train, validation, prompts = self.examples("train"), self.examples("validation"), self.prompts("test", language)
        generator = make_generator(self.model, self.settings, self.seed)
        start = time.process_time()
        with tempfile.TemporaryDirectory() as folder:
            facts = generator.fit(train, validation, Path(folder))
        drafts = generator.generate(prompts)
        return {
            "drafts": drafts,
            "facts": facts | {"seconds": round(time.process_time() - start, 1), "opening_forced": True},
        }

    def name_with(self, constraint: dict[str, float]) -> str:
        if self.variant not in CONSTRAINED:
            return self.name
        return f"{self.name}-alpha{constraint['alpha']:g}-tau{constraint['temperature']:g}"

    def experiment(self, constraint: dict[str, float]) -> Experiment:
        settings = self.settings.scheduled(self.scope, self.variant in WITH_EQUATION) if self.neural else self.settings
        if self.variant in SLOTTED:
            settings = settings.model_copy(update={"number_slots": True})
        if isinstance(settings, HubSettings):
            settings = settings.model_copy(update={"keep_model": False})  # it decides no result
        data: dict[str, Any] = {part: self.examples(part) for part in ("train", "validation", "test")}
        source = pretrained_of(self.model, settings) if isinstance(settings, HubSettings) else None
        if self.recipe is LLM:
            source = settings.model or self.model
        if checksums := local_model(source or getattr(settings, "encoder", None)):
            data["pretrained"] = checksums
        name = self.name_with(constraint)

        def compute(workdir: Path) -> dict[str, Any]:
            generator = make_generator(self.model, settings, self.seed, self.run.device)
            if "alpha" in constraint and self.neural:
                from mwplab.generators.neural.constraint import ConstrainedGenerator
                from mwplab.generators.neural.redrawn import RedrawnGenerator

                generator = (RedrawnGenerator if self.variant == "redrawn" else ConstrainedGenerator)(
                    generator, **constraint
                )
            start = time.process_time()
            facts = generator.fit(data["train"], data["validation"], workdir) or {}
            written = {
                language: self._write(generator, language, int(constraint.get("tries", 0))) for language in self.splits
            }
            if self.keep:
                from mwplab.generators.neural.saving import save_generator

                save_generator(generator, self.run.model_dir(name))
            return {"facts": facts | {"seconds": round(time.process_time() - start, 1)}, "languages": written}

        recipe = {self.recipe.name: self.recipe.version} | (versions("constraint") if constraint else {})
        recipe |= versions("slots", "nearest") if self.variant in SLOTTED else {}
        decisive = {"model": settings, "seed": self.seed, **constraint}
        return Experiment(f"generator-{name}", compute, recipe, data, decisive)

    def _write(self, generator: Any, language: str, tries: int) -> dict[str, Any]:
        split, parts = self.splits[language], ("validation", "test") if self.variant in CONSTRAINED else ("test",)

        def packed(part: str, drafts: Sequence[Draft]) -> dict[str, Any]:
            openings = [prompt.opening for prompt in self.prompts(part, language)]
            texts = pack([draft.text for draft in drafts], openings, _texts(split))
            return dict(zip((problem.id for problem in getattr(split, part)), texts, strict=True))

        drafts = {part: generator.generate(self.prompts(part, language)) for part in parts}
        written, texts = {part: packed(part, drafts[part]) for part in parts}, [d.text for d in drafts["test"]]
        if tries:
            prompts = self.prompts("test", language)
            picked = packed("test", best_of(tries, generator, _picker(split), prompts, drafts["test"]))
            written["picked"] = {row: text for row, text in picked.items() if text != written["test"][row]}
        if self.variant in CONSTRAINED:
            ids = [problem.id for problem in split.test]
            for name, read in (("drafts", texts), ("references", [problem.text for problem in split.test])):
                written[f"mwp2eq_{name}"] = dict(zip(ids, generator.equations_of(read, language), strict=True))
        return written

    def read(self, result: dict[str, Any], language: str) -> dict[str, Any]:
        split, written = self.splits[language], result["languages"][language]
        corpus = _texts(split)
        if self.variant == "picked":
            written = written | {"test": written["test"] | written["picked"]}

        def drafts(part: str) -> list[Draft]:
            return [
                Draft(unpack(written[part][e.problem.id], e.prompt.opening, corpus), e.prompt.equation)
                for e in self.examples(part, language)
            ]

        found = {"drafts": drafts("test"), "facts": result["facts"]}
        if self.variant == "recalled":
            train, prompts = self.examples("train"), self.prompts("test", language)
            found["drafts"] = recall(train, _picker(split), prompts, found["drafts"])
        if self.variant in CONSTRAINED:
            readings = {k: [written[f"mwp2eq_{k}"][p.id] for p in split.test] for k in ("drafts", "references")}
            found |= {"validation_drafts": drafts("validation"), "readings": readings}
        return found


def train_or_load(
    run: Run,
    corpus: str,
    language: str,
    model: str,
    variant: str = "baseline",
    split: str = "standard",
    seed: int | None = None,
    alpha: float | None = None,
    temperature: float | None = None,
) -> Generated:
    """The drafts for the test problems. A generator is trained only if its job file is missing or stale."""
    found = _drafts(run, corpus, language, model, variant, split, seed, alpha, temperature, train=True)
    assert found is not None
    return found


def load_drafts(
    run: Run,
    corpus: str,
    language: str,
    model: str,
    variant: str = "baseline",
    split: str = "standard",
    seed: int | None = None,
    alpha: float | None = None,
    temperature: float | None = None,
) -> Generated | None:
    """Like `train_or_load`, but None in place of training."""
    return _drafts(run, corpus, language, model, variant, split, seed, alpha, temperature, train=False)


def _drafts(
    run: Run,
    corpus: str,
    language: str,
    model: str,
    variant: str,
    split: str,
    seed: int | None,
    alpha: float | None,
    temperature: float | None,
    train: bool,
) -> Generated | None:
    job = GeneratorStudy(run, corpus, language, model, variant, split, run.profile.seed if seed is None else seed)
    constraint = {"alpha": 0.0} if variant == "control" else {}
    defaults = run.settings("constraint", ConstraintSettings)
    if variant in SLOTTED:
        constraint = {"tries": defaults.tries}
    if variant in CONSTRAINED:
        temperature = temperature or defaults.temperature
        if alpha is None:
            alpha = defaults.redrawn_alpha if variant == "redrawn" else defaults.alpha
        if alpha is None:
            if (verdicts := validation_follows_by_alpha(run, corpus, model, temperature, train)) is None:
                return None
            alpha = choose_alpha(verdicts)
        if alpha == 0:
            raise InputError("α = 0 is the control; ask for the variant `control`")
        constraint = {
            "alpha": float(alpha),
            "temperature": float(temperature),
            "mwp2eq_swap_rate": defaults.mwp2eq_swap_rate,
        }
    if job.recipe.cheap:
        found = job.retrieve(language)
    elif result := (run.result if train else run.stored)(job.experiment(constraint)):
        folder = run.model_dir(job.name_with(constraint))
        found = job.read(result, language) | {"model_dir": folder if folder.is_dir() else None}
    else:
        return None
    script = "latin" if variant == "romanised" else "native"
    return Generated(job.splits[language], job.prompts("test", language), script=script, **found)


def tuning_language(run: Run, corpus: str, model: str = "compact") -> str:
    """The language in which α is chosen: a corpus's own, if it has but one; English if the model knows no other."""
    if len(run.corpus(corpus).languages) <= 1:
        return run.problems(corpus)[0].language
    if model in FAMILIES and FAMILIES[model].covered == "en":
        return "en"
    return run.settings("constraint", ConstraintSettings).tuning_language


def _runs_by_alpha(run: Run, corpus: str, model: str, tau: float | None, train: bool) -> dict[float, Generated] | None:
    language, runs = tuning_language(run, corpus, model), {}
    for alpha in run.settings("constraint", ConstraintSettings).alphas:
        if not (found := _drafts(run, corpus, language, model, "constrained", "standard", None, alpha, tau, train)):
            return None
        runs[alpha] = found
    return runs


def validation_follows_by_alpha(
    run: Run, corpus: str, model: str, temperature: float | None = None, train: bool = True
) -> dict[float, list[bool]] | None:
    """What α is chosen by. None if one of its runs is missing and `train` is false."""
    runs = _runs_by_alpha(run, corpus, model, temperature, train)
    if runs is None:
        return None
    return {
        alpha: follows_equation(run, made.split, [draft.text for draft in made.validation_drafts], "validation")
        for alpha, made in runs.items()
    }


def choose_alpha(verdicts: Mapping[float, Sequence[bool]]) -> float:
    """The least α within one standard error of the best, so that noise doesn't choose."""
    shares = {alpha: sum(found) / len(found) for alpha, found in verdicts.items()}
    best, rows = max(shares.values()), len(next(iter(verdicts.values())))
    return min(alpha for alpha, value in shares.items() if value >= best - (best * (1 - best) / rows) ** 0.5)


def validation_bleu_by_alpha(
    run: Run, corpus: str, model: str, temperature: float | None = None, train: bool = True
) -> dict[float, float] | None:
    """What each α costs in BLEU."""
    runs, language = _runs_by_alpha(run, corpus, model, temperature, train), tuning_language(run, corpus, model)
    if runs is None:
        return None
    return {
        alpha: bleu([d.text for d in made.validation_drafts], [p.text for p in made.split.validation], language).value
        for alpha, made in runs.items()
    }
