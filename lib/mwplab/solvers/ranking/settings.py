"""The solvers' settings. The defaults are the `cpu` profile's, and a profile's `models:` overrides them."""

from typing import Literal

from pydantic import Field

from mwplab.runtime.settings import Strict


class LinearSettings(Strict):
    epochs: int = Field(default=8, ge=1)
    beam: int = Field(default=4, ge=0, description="Two-operator expressions that are grown to three; 0 stops at two.")
    structure_rate: float = Field(default=0.03, gt=0)
    word_rate: float = Field(default=0.06, gt=0)
    prior_rate: float = Field(default=0.3, gt=0)
    damping: float = Field(default=1.0, gt=0, description="AdaGrad's first sum of squares, which slows rare features.")
    dropout: float = Field(default=0.5, ge=0, lt=1)
    without: tuple[Literal["structure", "words", "learnt-tables"], ...] = Field(
        default=(), description="Features left out, for ablations."
    )


class EncoderSettings(Strict):
    name: str = Field(default="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2")  # or a folder
    epochs: int = Field(default=4, ge=1)
    max_steps: int | None = Field(default=None, ge=1)
    batch_size: int = Field(default=16, ge=1)
    learning_rate: float = Field(default=2e-4, gt=0)
    head_learning_rate: float = Field(default=2e-3, gt=0)
    frozen_layers: int = Field(
        default=4, ge=0, description="The lowest layers, which like the embeddings are not trained."
    )
    max_tokens: int = Field(default=256, ge=8)
    beam: int = Field(default=4, ge=0)
    linear_weight: float = Field(
        default=0.5, ge=0, lt=1, description="`linear`'s share of a score; 0 is the network alone."
    )
    linear: LinearSettings = LinearSettings()


class AugmentSettings(Strict):
    """What is added to the corpora for the model behind `mwplab solve`."""

    irrelevant: float = Field(
        default=0.3, ge=0, le=1, description="The share of problems offered an irrelevant number."
    )
    stories: int = Field(default=1500, ge=0, description="Curriculum stories, in the languages that have them.")
