"""Where the study's folders and the user's cache are."""

import os
from pathlib import Path


def cache_dir() -> Path:
    """Downloads and cached models: `MWPLAB_CACHE`, else the user's cache folder."""
    if chosen := os.environ.get("MWPLAB_CACHE"):
        return Path(chosen).expanduser().absolute()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "mwplab"


def project_root() -> Path:
    """The nearest folder, from here upwards, with notebooks/ and params/; else the current one."""
    here = Path.cwd()
    folders = (here, *here.parents)
    return next((f for f in folders if (f / "notebooks").is_dir() and (f / "params").is_dir()), here)


def downloads_allowed() -> bool:
    return os.environ.get("MWPLAB_NO_DOWNLOAD", "").lower() in ("", "0", "false", "no")
