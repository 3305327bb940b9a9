"""Finishing an installation, and making a folder to work in."""

import importlib.util
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

from mwplab.runtime.errors import InputError, UnavailableError
from mwplab.runtime.files import set_aside, write_atomic

OPENNMT = ("OpenNMT-py", "3.5.1")
_STUDY_FOLDERS = ("notebooks", "params", "labels", "docs")


def opennmt_missing() -> str | None:
    """Why the BiLSTM can't run here, if it can't."""
    return None if importlib.util.find_spec("onmt") else "OpenNMT-py isn't installed; `mwplab setup` adds it"


def install_opennmt() -> bool:
    """Install OpenNMT-py without its pins: it asks for torch<2.3, and runs on ours. False if it was there already."""
    name, version = OPENNMT
    if any(found.version == version and found.files for found in metadata.distributions(name=name)):
        return False
    if importlib.util.find_spec("pip") is None:
        raise UnavailableError(f"this environment has no pip; install {name}=={version} with your tool's --no-deps")
    options = ["--quiet", "--no-deps", "--ignore-installed"]
    command = [sys.executable, "-m", "pip", "install", *options, f"{name}=={version}"]
    if subprocess.run(command).returncode:
        raise UnavailableError(f"pip couldn't install {name}; mend what it reports above, and run `mwplab setup` again")
    return True


def study_template() -> Path:
    """The folder with the notebooks and params: inside an installed package, or else the checkout."""
    package = Path(__file__).parents[1]
    return package / "template" if (package / "template").is_dir() else package.parents[1]


def _shipped_files() -> dict[Path, Path]:
    """Each file of the template, by its place in a study folder."""
    template = study_template()
    sources = (path for name in _STUDY_FOLDERS for path in (template / name).rglob("*") if path.is_file())
    places = {source.relative_to(template): source for source in sources}
    return {place: source for place, source in places.items() if not any(part.startswith(".") for part in place.parts)}


def init_study(folder: Path) -> None:
    """Copy the notebooks and params into a folder. Nothing there is ever overwritten."""
    if taken := [name for name in _STUDY_FOLDERS if (folder / name).exists()]:
        raise InputError(f"{folder / taken[0]} already exists; choose another folder, or renew this one with --refresh")
    folder.mkdir(parents=True, exist_ok=True)
    # The folders take their places only once all are whole, so that a copy that fails can be tried again.
    with tempfile.TemporaryDirectory(prefix=".init-", dir=folder) as staging:
        for place, source in _shipped_files().items():
            write_atomic(staging / place, source.read_bytes())
        for name in _STUDY_FOLDERS:
            Path(staging, name).rename(folder / name)


def refresh_study(folder: Path) -> list[Path]:
    """Renew the files that `init_study` copied. Returns where each copy that differed is now kept."""
    if not (folder / "notebooks").is_dir():
        raise InputError(f"{folder} has no notebooks/ to refresh; leave out --refresh to make a new study folder")
    kept = []
    for place, source in _shipped_files().items():
        target, content = folder / place, source.read_bytes()
        # A notebook of the same name outside extras/ would be run in its place.
        above = [folder / "notebooks" / place.name] if place.parent.name == "extras" else []
        for old in (target, *above):
            if old.exists() and (old != target or old.read_bytes() != content):
                kept.append(set_aside(old, folder / "previous" / old.parent.relative_to(folder)))
        if not target.exists():
            write_atomic(target, content)
    return kept
