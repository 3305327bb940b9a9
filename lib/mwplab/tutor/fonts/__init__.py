"""The fonts that come with mwplab, so that a worksheet prints on a machine that has none for its script."""

from pathlib import Path

from fontTools.unicodedata import script, script_name

FOLDER = Path(__file__).parent

_SHARED = {"Zyyy", "Zinh", "Zzzz"}  # digits, marks and signs, which belong to no script
# A Chinese font is larger than all the others together, so the machine's own is used.
_CHINESE = ["Noto Sans CJK SC", "Noto Sans SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei"]
_NAMED = {"Arab": ["Noto Nastaliq Urdu"], "Hani": _CHINESE, "Latn": [], "Grek": [], "Cyrl": []}


def script_of(character: str) -> str | None:
    return None if (code := script(character)) in _SHARED else code


def families(text: str) -> dict[str, Path | None]:
    """The fonts that the text needs beyond Noto Sans, each with its file if we have it."""
    scripts = sorted(filter(None, set(map(script_of, set(text)))))
    names = [name for code in scripts for name in _NAMED.get(code, [f"Noto Sans {script_name(code)}"])]
    files = {name: FOLDER / f"{name.replace(' ', '')}-Regular.ttf" for name in names}
    return {name: file if file.exists() else None for name, file in files.items()}


def advice(text: str) -> str | None:
    """What to install for the scripts that we have no font for."""
    lacking = [name for name, file in families(text).items() if file is None and name not in _CHINESE[1:]]
    package = "fonts-noto-cjk" if _CHINESE[0] in lacking else "fonts-noto-core"
    return f"install the font {lacking[0]} (on Debian or Ubuntu, the package {package})" if lacking else None
