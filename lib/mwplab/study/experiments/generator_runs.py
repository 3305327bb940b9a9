"""Any generator's drafts for a corpus's test problems: from its job file, or by training it."""

import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from mwplab.corpora.splits import Split
from mwplab.generators.base import Draft
from mwplab.generators.neural.families import FAMILIES, PAPER_MODELS
from mwplab.generators.neural.needs import has_room
from mwplab.generators.neural.settings import ConstraintSettings, HubSettings, Seq2SeqSettings
from mwplab.generators.recalling import recall
from mwplab.generators.registry import generator_recipe, make_generator, pretrained_of, settings_class
from mwplab.generators.romanise import romanise
from mwplab.generators.variants import VARIANTS, variant_named
from mwplab.runtime.errors import InputError
from mwplab.study.experiments.constraint_scores import cache_folder, follows_equation
from mwplab.study.experiments.generator_training import Generated, GeneratorTraining, picker_for
from mwplab.study.experiments.store import read_sealed, write_sealed
from mwplab.study.fingerprint import reading
from mwplab.study.recipes import versions
from mwplab.study.run import Run
from mwplab.text.similarity import near_duplicate_groups


def generation_split(run: Run, corpus: str, language: str, split: str = "standard") -> Split:
    """The authors' split, or the one that keeps near-duplicates together."""
    problems = run.problems(corpus, language)
    groups = near_duplicate_groups([p.text for p in problems], language) if split == "grouped" else None
    parts = run.corpus(corpus).split(problems, folds=1, groups=groups)
    if not parts.train:
        raise InputError(f"{corpus} is for testing only, so no generator can be trained on it")
    return parts


@dataclass(frozen=True)
class GeneratorStudy:
    """One generator, trained in one way, on one data set. None leaves a choice to the profile."""

    run: Run
    corpus: str
    language: str
    model: str
    variant: str = "baseline"
    split: str = "standard"
    seed: int | None = None
    alpha: float | None = None
    temperature: float | None = None

    def drafts(self) -> Generated:
        """The generator is trained only if its job file is missing or stale."""
        return self.drafts_by_language()[self.language]

    def drafts_by_language(self) -> dict[str, Generated]:
        """A multilingual model has drafts in every language."""
        return self._load(train=True)

    def stored_drafts(self) -> Generated | None:
        """Like `drafts`, but None in place of a costly training."""
        return self._load(train=False).get(self.language)

    @property
    def key(self) -> dict[str, Any]:
        """Its columns in results.csv. An α or τ that was set by hand makes it a variant of its own."""
        given = {"alpha": self.alpha, "temperature": self.temperature} if variant_named(self.variant).loss else {}
        variant = self.variant + "".join(f" {name}={value:g}" for name, value in given.items() if value is not None)
        seed = self.run.profile.seed if self.seed is None else self.seed
        return {"corpus": self.corpus, "model": self.model, "variant": variant, "split": self.split, "seed": seed}

    @property
    def settings(self) -> Any:
        settings = self.run.settings(self.model, settings_class(self.model))
        if self.model in PAPER_MODELS and "patience" not in settings.model_fields_set:
            # The authors' code scores the last epoch. BLEU goes on rising long after the validation loss has turned.
            return settings.model_copy(update={"patience": None})
        return settings

    def alpha_trials(self, train: bool = True) -> dict[float, Generated]:
        """The runs among which α is chosen. There are none if it is given, or if one is missing and not trained."""
        defaults = self.run.settings("constraint", ConstraintSettings)
        if not variant_named(self.variant).loss or self._given_alpha is not None:
            return {}
        language = defaults.tuning_language
        if len(self.run.corpus(self.corpus).languages) <= 1:
            language = self.language
        elif self.model in FAMILIES and FAMILIES[self.model].covered == "en":
            language = "en"
        trial = replace(self, language=language, variant="constrained", split="standard", seed=None)
        found = {alpha: replace(trial, alpha=alpha)._load(train) for alpha in defaults.alphas}
        return {alpha: made[language] for alpha, made in found.items()} if all(found.values()) else {}

    @property
    def _given_alpha(self) -> float | None:
        defaults = self.run.settings("constraint", ConstraintSettings)
        if self.alpha is not None:
            return self.alpha
        return defaults.redrawn_alpha if self.variant == "redrawn" else defaults.alpha

    def _options(self, train: bool) -> dict[str, Any] | None:
        """The variant's own settings. None while α can't be chosen."""
        variant, defaults = VARIANTS[self.variant], self.run.settings("constraint", ConstraintSettings)
        if variant.slots:
            return {"tries": defaults.tries}
        if not variant.equation:
            return {}
        joint = {"temperature": self.temperature or defaults.temperature, "mwp2eq_swap_rate": defaults.mwp2eq_swap_rate}
        if not variant.loss:
            return {"alpha": 0.0} | (joint if getattr(self.settings, "mwp2eq_in_control", False) else {})
        if (alpha := self._given_alpha) is None:
            if not (trials := self.alpha_trials(train)):
                return None
            alpha = choose_alpha({alpha: validation_follows(self.run, made) for alpha, made in trials.items()})
        if alpha == 0:
            raise InputError("α = 0 is the control; ask for the variant `control`")
        return joint | {"alpha": float(alpha), "temperature": float(joint["temperature"])}

    def _splits(self) -> dict[str, Split]:
        """By language. What can't be run is refused here."""
        variant, corpus = variant_named(self.variant), self.run.corpus(self.corpus)
        too_plain = generator_recipe(self.model).cheap and (variant.equation or variant.multilingual)
        if too_plain or ((variant.loss or variant.slots) and not isinstance(self.settings, Seq2SeqSettings)):
            raise InputError(
                f"{self.model} is not trained here, so it has no {self.variant} variant; use compact or a hub model"
            )
        if variant.multilingual and (not corpus.parallel or self.split != "standard"):
            raise InputError(
                f"{self.variant} needs translations that are split alike: use multiMWP and the standard split"
            )
        languages = corpus.languages if variant.multilingual else [self.language]
        splits = {code: generation_split(self.run, self.corpus, code, self.split) for code in languages}
        if variant.equation and not any(problem.equation for problem in splits[self.language].train):
            raise InputError(f"{self.corpus} has no equations, which {self.variant} needs; use multimwp-simple")
        if variant.romanised:
            return {code: Split(*map(romanise, (s.train, s.validation, s.test))) for code, s in splits.items()}
        return splits

    def _training(self, splits: dict[str, Split], options: dict[str, Any], small_card: bool) -> GeneratorTraining:
        variant, settings, seed = VARIANTS[self.variant], self.settings, self.key["seed"]
        scope, way = "all" if variant.multilingual else self.language, "slots" if variant.slots else self.variant
        name = f"{self.corpus}-{scope}-{self.model}-{way}-{self.split}-{seed}"
        if variant.loss:
            name += f"-alpha{options['alpha']:g}-tau{options['temperature']:g}"
        keep = False
        if isinstance(settings, Seq2SeqSettings):
            keep = self.split == "standard" and seed == self.run.profile.seed and not variant.romanised
            settings = settings.scheduled(
                "multilingual" if variant.multilingual else scope, variant.equation, small_card
            )
        if variant.slots:
            settings = settings.model_copy(update={"number_slots": True})
        if isinstance(settings, HubSettings):  # keeping the model decides no result
            keep, settings = settings.keep_model, settings.model_copy(update={"keep_model": False})
        return GeneratorTraining(self.run, name, self.model, settings, variant, splits, seed, options, keep)

    def _load(self, train: bool) -> dict[str, Generated]:
        splits = self._splits()
        if (options := self._options(train)) is None:
            return {}
        training, lighter = (self._training(splits, options, small_card) for small_card in (False, True))
        if generator_recipe(self.model).cheap:
            return {self.language: _retrieved(training, self.language)}
        if isinstance(training.settings, HubSettings) and lighter.settings != training.settings:
            training = self._for_this_card(training, lighter, train)
        if not (result := (self.run.result if train else self.run.stored)(training.experiment())):
            return {}
        found = {language: training.read(result, language) for language in splits}
        if self.variant == "recalled":
            return {self.language: _recalled(training, found[self.language])}
        return found

    def _for_this_card(self, usual: GeneratorTraining, lighter: GeneratorTraining, train: bool) -> GeneratorTraining:
        """The usual settings wherever they have been run, or can be."""
        if self.run.stored(usual.experiment()):
            return usual
        if not train or self.run.stored(lighter.experiment()):
            return lighter
        roomy = has_room(pretrained_of(self.model, usual.settings), usual.settings, self.run.device)
        return usual if roomy else lighter


def _cached(run: Run, decisive: Any, write: Callable[[], list[Draft]]) -> list[Draft]:
    """Drafts that take seconds get no job file, but several notebooks ask for them."""
    path = cache_folder(run, "drafts", decisive) / "drafts.json"
    if not (found := read_sealed(path)):
        found = {"drafts": [asdict(draft) for draft in write()]}
        write_sealed(path, found)
    return [Draft(**draft) for draft in found["drafts"]]


def _retrieved(training: GeneratorTraining, language: str) -> Generated:
    prompts = training.prompts("test", language)

    def write() -> list[Draft]:
        generator = make_generator(training.model, training.settings, training.seed)
        with tempfile.TemporaryDirectory() as folder:
            generator.fit(training.examples("train"), training.examples("validation"), Path(folder))
        return list(generator.generate(prompts))

    drafts = _cached(training.run, training.experiment().inputs, write)
    return Generated(training.splits[language], prompts, drafts, {"opening_forced": True})


def _recalled(training: GeneratorTraining, made: Generated) -> Generated:
    def write() -> list[Draft]:
        return recall(training.examples("train"), picker_for(made.split), made.prompts, made.drafts)

    decisive = made.split, reading(made.split.train), made.drafts, versions("slots", "nearest", "edit")
    return replace(made, drafts=_cached(training.run, decisive, write))


def validation_follows(run: Run, made: Generated) -> list[bool]:
    """What α is chosen by: whether each draft of the validation rows follows its equation."""
    return follows_equation(run, made.split, [draft.text for draft in made.validation_drafts], "validation")


def choose_alpha(verdicts: Mapping[float, Sequence[bool]]) -> float:
    """The least α within one standard error of the best, so that noise doesn't choose."""
    shares = {alpha: sum(found) / len(found) for alpha, found in verdicts.items()}
    best, rows = max(shares.values()), len(next(iter(verdicts.values())))
    return min(alpha for alpha, value in shares.items() if value >= best - (best * (1 - best) / rows) ** 0.5)
