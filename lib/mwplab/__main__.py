"""`python -m mwplab`."""

from mwplab.cli import main

main()
