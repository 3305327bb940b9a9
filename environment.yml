# conda env create -f environment.yml && conda activate mwplab && ./run_all.sh
# The packages are those of pyproject.toml, at the versions in constraints.txt.
# `./run_all.sh` or `mwplab setup` then adds OpenNMT-py, whose pins no metadata can override.
name: mwplab
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pip
  - pip:
      - --constraint constraints.txt
      - --editable .[dev]
