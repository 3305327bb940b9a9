"""Importing this, before anything else, readies a process to run notebooks. Jobs that are forked from it share that."""

import gc
import sys
from importlib import import_module

gc.set_threshold(50_000)  # by default the collector runs after every 700 new objects

# jsonschema would spend a second on a grammar of web addresses, which no notebook's schema uses.
sys.modules["rfc3987_syntax"] = None  # type: ignore[assignment]
_nbformat = import_module("nbformat")
del sys.modules["rfc3987_syntax"]
_nbformat.validate(_nbformat.v4.new_notebook())  # compiles the schema
