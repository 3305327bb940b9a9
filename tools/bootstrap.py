"""Bring an environment to the pinned versions. run_all.sh calls this, with the standard library alone.

A stamp is written last, so a set-up that was cut short is done again.
"""

import fcntl
import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def run(*command: str | Path) -> None:
    if subprocess.run(command, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("run_all.sh: set-up failed; mend what is reported above, and run the same command again")


def main(environment: Path) -> None:
    python, stamp, begun = environment / "bin/python", environment / ".mwplab-ready", environment / ".mwplab-begun"
    inputs = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt")]
    wanted = hashlib.sha256(b"".join([*inputs, bytes(ROOT)])).hexdigest()
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    cut_short = begun.exists()
    print("Repairing the set-up." if cut_short else "Setting up. The first time takes a few minutes.", file=sys.stderr)
    ours = environment == ROOT / ".venv"
    # pip takes a half-written package for installed, and a moved environment's scripts point to its old place.
    if ours and (cut_short or not python.exists() or str(environment) not in (environment / "pyvenv.cfg").read_text()):
        base = Path(sys.executable).resolve()
        shutil.rmtree(environment, ignore_errors=True)
        environment.mkdir()
        begun.touch()
        run(base, "-m", "venv", environment)
    stamp.unlink(missing_ok=True)
    begun.touch()
    again = ["--force-reinstall"] if cut_short and not ours else []
    run(python, "-m", "pip", "install", "--quiet", *again, "--constraint", "constraints.txt", "--editable", ".[dev]")
    if subprocess.run([python, "-m", "mwplab", "setup"], cwd=ROOT, stdout=sys.stderr).returncode:
        print("Going on without OpenNMT-py: all but the BiLSTM will run.", file=sys.stderr)
    stamp.write_text(wanted)
    begun.unlink()


if __name__ == "__main__":
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # a second set-up waits for the first
        main(Path(sys.argv[1]).resolve() if Path(sys.argv[1]).name != ".venv" else ROOT / ".venv")
