"""The settings of `steps`. The defaults are the `cpu` profile's, and a profile's `models:` overrides them."""

from pydantic import Field

from mwplab.runtime.settings import Strict


class StepsSettings(Strict):
    pretrained: bool = Field(
        default=True, description="Start from the built-in model; otherwise only its word vectors."
    )
    epochs: int | None = Field(
        default=None, ge=0, description="By default 4 to 30, more for fewer problems. 0 leaves the built-in model."
    )
    max_steps: int | None = Field(default=None, ge=1)
    batch_size: int = Field(default=48, ge=1)
    learning_rate: float = Field(default=2e-3, gt=0)
    word_rate: float = Field(default=2e-2, gt=0, description="The learning rate of the words' own vectors.")
    dropout: float = Field(default=0.15, ge=0, lt=1)
    word_dropout: float = Field(default=0.15, ge=0, lt=1, description="The share of words treated as never seen.")
    half: bool = Field(default=True, description="Train in bfloat16 where the processor has it, at twice the speed.")
    beam: int = Field(default=8, ge=1)
    encoder: str | None = Field(
        default=None, description="A hub encoder, or a folder, whose frozen states are added to the words' vectors."
    )


class EncodedStepsSettings(StepsSettings):
    encoder: str | None = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    learning_rate: float = Field(default=1.2e-3, gt=0)
