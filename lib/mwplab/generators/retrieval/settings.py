"""Settings of the two generators that draw on the training problems. The defaults are the `cpu` profile's."""

from pydantic import BaseModel, ConfigDict, Field, field_validator

# Fitted by consensus.fit_weights on the validation splits of the 18 multiMWP data sets together.
WEIGHTS = {
    "alignment": 0.31,
    "topic": 1.45,
    "rare_words": 1.98,
    "same_numbers": 1.03,
    "same_opening": 0.78,
    "same_cut": 0.55,
    "known_junction": 0.35,
    "extra_words": -0.1,
    "other_common_words": -0.35,
    "length_gap": -0.52,
    "same_opening_length": 0.45,
}


class LookupSettings(BaseModel):
    """`lookup` has nothing to set."""

    model_config = ConfigDict(extra="forbid", frozen=True)


class EditSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    neighbours: int = Field(default=48, ge=1, le=1000)  # training problems rewritten for each opening
    consensus: bool = True  # false takes the likeliest draft, not the one that agrees most with the others
    weights: dict[str, float] = WEIGHTS  # of the features in generators/edit.py; any left out keep their default
    refit: bool = False  # fit the weights again on the validation split, as a very different corpus may need

    @field_validator("weights")
    @classmethod
    def _complete(cls, weights: dict[str, float]) -> dict[str, float]:
        if unknown := sorted(set(weights) - set(WEIGHTS)):
            raise ValueError(f"there is no feature {unknown[0]!r}; choose from {', '.join(WEIGHTS)}")
        return WEIGHTS | weights
