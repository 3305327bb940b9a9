"""Finishing an installation, and making a folder to work in."""

import importlib.util
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from mwplab.runtime.errors import InputError, UnavailableError

OPENNMT = ("OpenNMT-py", "3.5.1")
_STUDY_FOLDERS = ("notebooks", "params", "labels", "docs")


def opennmt_missing() -> str | None:
    """Why the BiLSTM can't run here, if it can't."""
    if all(importlib.util.find_spec(module) for module in ("onmt", "pyonmttok")):
        return None
    return "OpenNMT-py isn't installed (`mwplab setup` adds it on the systems that docs/install.md lists)"


def install_opennmt() -> bool:
    """Install OpenNMT-py without its pins: it asks for torch<2.3, and runs on ours. False if it was there already."""
    name, version = OPENNMT
    if any(found.version == version and found.files for found in metadata.distributions(name=name)):
        return False
    if importlib.util.find_spec("pip") is None:
        raise UnavailableError(f"this environment has no pip; install {name}=={version} with your tool's --no-deps")
    command = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--no-deps",
        "--ignore-installed",
        f"{name}=={version}",
    ]
    if subprocess.run(command).returncode:
        raise UnavailableError(f"pip couldn't install {name}; mend what it reports above, and run `mwplab setup` again")
    return True


def study_template() -> Path:
    """The folder with the notebooks and params: inside an installed package, or else the checkout."""
    package = Path(__file__).parents[1]
    return package / "template" if (package / "template").is_dir() else package.parents[1]


def init_study(folder: Path) -> None:
    """Copy the notebooks and params into a folder. Nothing there is ever overwritten."""
    if taken := [name for name in _STUDY_FOLDERS if (folder / name).exists()]:
        raise InputError(f"{folder / taken[0]} already exists; choose another folder")
    for name in _STUDY_FOLDERS:
        shutil.copytree(study_template() / name, folder / name, ignore=shutil.ignore_patterns(".*"))
