"""Notebook 03b's settings: `probes` under a profile's `models:`."""

from pydantic import Field, PositiveInt

from mwplab.runtime.settings import Strict


class ProbeSettings(Strict):
    folds: PositiveInt | None = None  # probe the first so many; None is all
    transfer_languages: tuple[str, ...] = ("hi", "en")
    most_problems: PositiveInt | None = None  # of each other corpus, evenly spread; None is all
    similarity_model: str | None = None  # a multilingual encoder that finds translations of test problems
    similarity_threshold: float = Field(default=0.85, ge=-1, le=1)
