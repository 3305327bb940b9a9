"""Settings of the trained generators. The defaults are the `cpu` profile's; for hub models they are the paper's."""

from typing import Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, field_validator, model_validator

from mwplab.runtime.settings import Strict

SMALL_CARD = "small-card"
Optimiser = Literal["adam", "adafactor", "muon"]  # Adafactor keeps almost no state, for small cards


class Schedule(Strict):
    """What may differ by language and for the constrained runs (multiMWP Table XV)."""

    epochs: PositiveInt | None = None
    optimiser: Optimiser | None = None
    accumulation: PositiveInt | None = None
    learning_rate: PositiveFloat | None = None
    warmup_steps: int | None = Field(default=None, ge=0)


class Decoding(Strict):
    beams: PositiveInt = 4
    length_penalty: float = 1.0  # above 1, beam search prefers longer problems
    no_repeat_ngram: int = Field(default=0, ge=0)
    batch_size: PositiveInt = 32
    # For drawing several candidates.
    temperature: PositiveFloat = 0.8
    top_p: float = Field(default=0.95, gt=0, le=1)


class Seq2SeqSettings(Strict):
    """Training any generator. The defaults are those of multiMWP §V and Table XV, where it gives them."""

    epochs: PositiveInt = 30
    max_steps: PositiveInt | None = None  # a run that this cuts short is marked as undertrained
    batch_size: PositiveInt = 8
    accumulation: PositiveInt = 1  # each batch goes through the model in this many parts, for small cards
    optimiser: Optimiser = "adam"
    learning_rate: PositiveFloat = 1e-4
    warmup_steps: int = Field(default=200, ge=0)
    weight_decay: float = Field(default=0.0, ge=0)
    # Keys: a language's code, "multilingual", "constrained", or "constrained-" and one of the first two.
    # "small-card" changes the runs that have an equation, where the GPU has no room for the generator and mwp2eq.
    schedules: dict[str, Schedule] = {}
    patience: PositiveInt | None = 3  # epochs without a better validation loss; None keeps the last epoch
    mwp2eq_in_control: bool = False  # the control then trains mwp2eq too, only to log L_eq, at over twice the cost
    precision: Literal["auto", "bf16", "fp32"] = "auto"
    max_tokens: int = Field(default=256, ge=16)
    pad_to: PositiveInt | None = None  # pad every batch to this length, as the authors' code does
    continuation_only: bool = False  # learn what follows the opening, and give the opening back unchanged
    number_slots: bool = False  # the given equation's numbers are slots, which are filled after writing
    swap_rate: float = Field(default=0.0, ge=0, le=1)  # the share of examples with their copied rare tokens redrawn
    language_codes: dict[str, str] = {}  # the model's code for a language, such as {mr: mr_IN}
    decoding: Decoding = Decoding()

    @field_validator("decoding", mode="before")
    @classmethod
    def _over_own_defaults(cls, given: object) -> object:
        return {**cls.model_fields["decoding"].default.model_dump(), **given} if isinstance(given, dict) else given

    @field_validator("schedules")
    @classmethod
    def _known_keys(cls, schedules: dict[str, Schedule]) -> dict[str, Schedule]:
        for key in schedules:
            name = key.removeprefix("constrained-")
            if name not in ("constrained", "multilingual", SMALL_CARD) and not (name.islower() and len(name) in (2, 3)):
                raise ValueError(f"{key!r} is no schedule: use the likes of ta, multilingual, constrained-ta")
        return schedules

    @model_validator(mode="after")
    def _whole_parts(self) -> Self:
        for parts in (self.accumulation, *(schedule.accumulation or 1 for schedule in self.schedules.values())):
            if self.batch_size % parts:
                raise ValueError(f"accumulation ({parts}) must divide batch_size ({self.batch_size})")
        return self

    def scheduled(self, language: str, constrained: bool = False, small_card: bool = False) -> Self:
        """The settings of one run. Other runs' schedules are dropped, so that changing them leaves it fresh."""
        changes: dict[str, object] = {"schedules": {}}
        keys = [language, "constrained", f"constrained-{language}"] if constrained else [language]
        for key in [*keys, SMALL_CARD] if constrained and small_card else keys:
            changes |= self.schedules.get(key, Schedule()).model_dump(exclude_none=True)
        return self.model_copy(update=changes)


class HubSettings(Seq2SeqSettings):
    pretrained: str | None = None  # a hub name or folder, in place of the one that the model's name implies
    keep_model: bool = False  # the paper's four take gigabytes a job
    gradient_checkpointing: bool = False  # less memory, for about a third more time
    lora_rank: PositiveInt | None = None  # train low-rank adapters (Hu et al., 2021) and leave the weights as they are
    # Keep only so many of the commonest subwords, besides single characters and those of the training problems.
    vocabulary: PositiveInt | None = None

    @model_validator(mode="after")
    def _adapters_fit_their_model(self) -> Self:
        if self.lora_rank and self.vocabulary:
            raise ValueError("saved adapters need the model's whole vocabulary; leave out lora_rank or vocabulary")
        return self


class CompactSettings(Seq2SeqSettings):
    """Chosen on the validation part of Simple Hindi."""

    vocabulary: PositiveInt = 4000  # subwords besides single characters; three times as many for nine languages
    width: PositiveInt = 192
    feed_forward: PositiveInt = 384
    heads: PositiveInt = 4
    encoder_layers: PositiveInt = 1
    decoder_layers: PositiveInt = 2
    dropout: float = Field(default=0.0, ge=0, lt=1)

    epochs: PositiveInt = 10
    batch_size: PositiveInt = 32
    optimiser: Optimiser = "muon"
    learning_rate: PositiveFloat = 3e-3
    warmup_steps: int = Field(default=60, ge=0)
    weight_decay: float = Field(default=0.01, ge=0)
    patience: PositiveInt | None = None  # BLEU goes on rising long after the validation loss has turned
    continuation_only: bool = True
    decoding: Decoding = Decoding(beams=3, length_penalty=1.5, batch_size=64)

    @model_validator(mode="after")
    def _whole_heads(self) -> Self:
        if self.width % self.heads:
            raise ValueError(f"heads ({self.heads}) must divide width ({self.width})")
        return self


class WarmSettings(Seq2SeqSettings):
    """Trained and decoded like `compact`, but from a pretrained encoder."""

    encoder: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    encoder_layers: PositiveInt = 6  # the pretrained model's lowest layers
    decoder_layers: PositiveInt = 4
    dropout: float = Field(default=0.0, ge=0, lt=1)

    epochs: PositiveInt = 20
    batch_size: PositiveInt = 32
    learning_rate: PositiveFloat = 5e-4
    warmup_steps: int = Field(default=60, ge=0)
    weight_decay: float = Field(default=0.01, ge=0)
    patience: PositiveInt | None = None
    continuation_only: bool = True
    decoding: Decoding = Decoding(beams=3, length_penalty=1.5)


class ConstraintSettings(Strict):
    """The equation constraint (multiMWP §IV-B). A profile sets these under `models: {constraint: ...}`."""

    alpha: float | None = Field(default=None, ge=0)  # None: one of `alphas`, chosen on validation
    alphas: tuple[PositiveFloat, ...] = Field(default=(0.1, 0.3, 1.0), min_length=1)
    tuning_language: str = "hi"
    temperature: PositiveFloat = 1.0  # of the Gumbel-softmax
    mwp2eq_swap_rate: float = Field(default=0.5, ge=0, le=1)  # `swap_rate` while mwp2eq is trained alone
    redrawn_alpha: PositiveFloat = 1.0  # α of the variant `redrawn`
    tries: PositiveInt = 16  # the drafts that the variant `picked` may sample for a problem
