#!/usr/bin/env bash
# Sets up the environment when needed, then runs the study.
#   ./run_all.sh [OPTIONS]    the study; --help lists the options
#   ./run_all.sh test [ARGS]  the tests, with ARGS for pytest
#   ./run_all.sh lab          JupyterLab
#   ./run_all.sh setup        set up, and nothing more
set -euo pipefail

for variable in MWPLAB_DATA MWPLAB_CACHE MWPLAB_LANGUAGES MWPLAB_PROMPTS; do  # they must survive the change of folder
  case "${!variable:-}" in "" | /* | "~"*) ;; *) export "$variable=$PWD/${!variable}" ;; esac
done
cd "$(dirname "${BASH_SOURCE[0]}")"

suits() { "$1" -c 'import sys; sys.exit(sys.version_info[:2] not in ((3, 11), (3, 12), (3, 13)))' 2>/dev/null; }

# An active conda environment is used, unless it is `base` or has another Python.
if [ -n "${CONDA_PREFIX:-}" ] && [ "${CONDA_DEFAULT_ENV:-}" != base ] && suits "$CONDA_PREFIX/bin/python"; then
  python=$CONDA_PREFIX/bin/python
  "$python" tools/bootstrap.py "$CONDA_PREFIX"
else
  for base in "${PYTHON:-python3}" python3.13 python3.12 python3.11 .venv/bin/python ""; do
    [ -n "$base" ] || { echo "run_all.sh: needs Python 3.11, 3.12 or 3.13; install one, or set PYTHON to its path" >&2; exit 2; }
    suits "$base" && break
  done
  python=$PWD/.venv/bin/python
  "$base" tools/bootstrap.py "$PWD/.venv"
fi
export PATH="${python%/*}:$PATH" JUPYTER_PREFER_ENV_PATH=1

case "${1:-}" in
  setup) echo "Ready. To use the mwplab command, put ${python%/*} on your PATH." ;;
  test) shift; exec "$python" -m pytest "$@" ;;
  lab) shift; exec "$python" -m jupyterlab --LabApp.default_url=/lab/tree/notebooks/playground.ipynb "$@" ;;
  *) exec "$python" -m mwplab run "$@" ;;
esac
