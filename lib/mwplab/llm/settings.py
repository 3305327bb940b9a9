"""Settings of a prompted language model. A profile sets them under `models: {NAME: ...}`."""

import os
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import Field, JsonValue, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from mwplab.runtime.errors import InputError
from mwplab.runtime.paths import project_root
from mwplab.runtime.settings import Strict

BUNDLED = Path(__file__).parent / "templates"
Prompt = Literal["equation", "answer", "steps", "mgsm_native_cot", "mgsm_en_cot", "mgsm_direct", "gsm8k"]


def server_address(model: str | None) -> str | None:
    """Where `openai:NAME` is asked, without credentials: a part of every result's key. None for any other model."""
    if not (model or "").startswith("openai:"):
        return None
    # The client's own default is OpenAI's server, which must not get the problems of one who forgot this.
    try:
        parts = urlsplit(os.environ.get("OPENAI_BASE_URL", "").strip())
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}"
    except ValueError:
        pass
    raise InputError(f"{model} needs its server's address in OPENAI_BASE_URL, such as http://localhost:11434/v1")


def replaced_prompts(folder: str | None = None) -> dict[str, str]:
    """The user's prompts by name: the files of `folder`, or else of MWPLAB_PROMPTS, that are named like ours."""
    if not (folder := folder or os.environ.get("MWPLAB_PROMPTS")):
        return {}
    place = Path(str(folder)).expanduser()
    place, names = place if place.is_dir() else project_root() / place, sorted(p.name for p in BUNDLED.glob("*.txt"))
    try:
        found = {path.stem: path.read_text("utf-8-sig") for name in names if (path := place / name).is_file()}
    except (OSError, UnicodeError) as error:
        raise InputError(f"a prompt in {folder} can't be read ({error}); save it as UTF-8 text") from error
    if not found:
        raise InputError(f"{folder} must be a folder with one of {', '.join(names)}; copy them from {BUNDLED}")
    return found


class LlmSettings(Strict):
    model: str | None = None  # a hub name, a folder or openai:NAME, in place of the one that the model's name implies
    prompt: Prompt | None = None  # what a solver is asked for; by default a benchmark's protocol, or else the equation
    # A folder of the user's own prompts. Their text is kept in `templates`, so it is part of a job's key.
    prompts: str | None = Field(default=None, exclude=True)
    templates: dict[str, str] = {}
    shots: NonNegativeInt | None = None  # by default a protocol's own number, or else 4
    examples: Literal["random", "similar"] = "random"
    samples: PositiveInt = 1  # the replies that vote on a problem
    temperature: float = Field(default=0.7, ge=0)  # of several samples; a lone reply is always the likeliest
    max_tokens: PositiveInt = 512
    options: dict[str, JsonValue] = {}  # more fields for a server's request, or for a local model's chat template

    # These decide no result, so they are part of no key.
    parallel: PositiveInt = Field(default=8, exclude=True)  # requests at once
    timeout: PositiveFloat = Field(default=120, exclude=True)
    retries: NonNegativeInt = Field(default=4, exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _with_own_prompts(cls, given: Any) -> Any:
        return {"templates": replaced_prompts(given.get("prompts"))} | given if isinstance(given, dict) else given
