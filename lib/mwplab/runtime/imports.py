"""Start-up time that a batch job needn't spend."""

import sys


def skip_slow_imports() -> None:
    """jsonschema builds a grammar of IRIs on import if it finds this package: a second, which no job needs."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
