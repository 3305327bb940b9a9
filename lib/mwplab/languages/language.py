"""Languages. What we know of each is a table, `tables/CODE.yaml`; docs/languages.md lists its keys."""

import json
import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import regex
import yaml

from mwplab.languages.normalise import normalise
from mwplab.runtime.errors import InputError
from mwplab.runtime.yaml_files import yaml_bytes

CODES = ("sq", "as", "zh", "en", "hi", "or", "si", "ta", "ur")  # the languages of multiMWP, in its order
TABLES = Path(__file__).parent / "tables"

_VERSION = 2
_SECTIONS = ("cues", "checks", "worksheets", "headings")  # each belongs to one part of mwplab
_UNUSED = {"worksheets": ("asking", "giving", "receiver")}  # keys that a user's older table may still have


@dataclass(frozen=True, eq=False)  # there is one of each, which makes it a quick key for caches
class Language:
    code: str
    name: str
    script: str = ""  # as Unicode names it
    rtl: bool = False
    spaces: bool = True  # whether words have spaces between them
    digits: str = "0123456789"  # the script's own
    has_table: bool = False
    table: Mapping[str, Any] = field(default_factory=dict, repr=False)
    source: Path | None = None  # the user's file, if one was read

    @property
    def lacks(self) -> str | None:
        """What to tell the user when this language has no table."""
        if self.has_table:
            return None
        return (
            f"{self.name} has no language table, so only digits, signs and whitespace are read: no number words,"
            " unit names, implicit constants or question words (docs/languages.md shows how to add one)"
        )

    def words(self, key: str) -> list[str]:
        """The comma-separated entries under a key of the table."""
        return list(_entries(self.table.get(key, "")))

    def flag(self, key: str) -> bool:
        return self.table.get(key) == "true"

    def section(self, name: str) -> dict[str, str]:
        """The table's `cues`, `checks`, `worksheets` or `headings`; empty if it has none."""
        return self.table.get(name, {})

    def listed(self, section: str, key: str) -> list[str]:
        """The words under a key of a section. Spaces part them, and a comma after a word is let pass."""
        return [word.removesuffix(",") or word for word in normalise(self.section(section).get(key, "")).split()]


def split_entries(entries: str) -> list[str]:
    return [entry for part in entries.split(",") if (entry := normalise(part))]


_entries = cache(split_entries)


def read_table(path: Path) -> dict[str, Any]:
    """Every value stays a string, so that YAML can't turn the word `no` into False."""
    try:
        table = yaml.load(
            path.read_bytes() if path.parent == TABLES else yaml_bytes(path),
            Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader),
        )
    except (OSError, yaml.YAMLError) as error:
        raise InputError(f"the language table {path} can't be read: {normalise(str(error))}") from error
    if not isinstance(table, dict) or table.get("version") not in ("1", str(_VERSION)):
        raise InputError(f"the language table {path} must be a mapping with `version: {_VERSION}`")
    return table


def _checked(path: Path, bundled: Collection[Mapping[str, Any]]) -> dict[str, Any]:
    """A user's table. It may have any key that a bundled one has, and the value must be of the same shape."""
    table = read_table(path)
    table.pop("kinds", None)  # a section that older tables have
    for key, value in table.items():
        examples = [other[key] for other in bundled if key in other]
        if not examples:
            raise InputError(f"{path} has an unknown key {key!r}; docs/languages.md lists the keys")
        if isinstance(examples[0], str):
            if not isinstance(value, str):
                raise InputError(f"{path}: `{key}` must be text, with commas between its entries")
        elif not (isinstance(value, dict) and all(isinstance(words, str) for words in value.values())):
            raise InputError(f"{path}: `{key}` must be a mapping, each of whose values is a line of words")
        elif key in _SECTIONS and (unknown := set(value).difference(*examples, _UNUSED.get(key, ()))):
            raise InputError(f"{path}: `{key}` has an unknown key {min(unknown)!r}; docs/languages.md lists the keys")
    if not regex.fullmatch(r"\d{10}", table.get("digits", "0123456789")):
        raise InputError(f"{path}: `digits` must be the ten digits, from zero to nine")
    try:
        regex.compile(rf"\p{{{table.get('script', 'Latin')}}}")
    except regex.error as error:
        raise InputError(f"{path}: `script` must be a Unicode script's name, such as Devanagari") from error
    return table


def _laid_over(bundled: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    """What a user's table leaves out comes from the bundled one. Version 1 replaces all that it could hold."""
    kept = bundled if own["version"] != "1" else {"tasks": bundled.get("tasks", "")}
    return {**kept, **own, **{name: bundled.get(name, {}) | own.get(name, {}) for name in _SECTIONS}}


def _language(code: str, table: Mapping[str, Any], has_table: bool, source: Path | None = None) -> Language:
    return Language(
        code=code,
        name=table.get("name", code),
        script=table.get("script", ""),
        rtl=table.get("rtl") == "true",
        spaces=table.get("spaces") != "false",
        digits=table.get("digits", "0123456789"),
        has_table=has_table,
        table=table,
        source=source,
    )


def _files(folder: Path) -> dict[str, Path]:
    return {path.stem.lower(): path for path in sorted(folder.glob("[!_.]*.yaml"))}


@cache
def _known(own_folder: str | None) -> dict[str, Language]:
    bundled = {code: read_table(path) for code, path in _files(TABLES).items()}
    named = read_table(TABLES / "_others.yaml")["languages"]
    # English comes first, since a tie in detection goes to the earliest language of the script.
    known = {code: _language(code, bundled[code], True) for code in dict.fromkeys(["en", *CODES, *bundled])}
    if own_folder:
        if not Path(own_folder).expanduser().is_dir():
            raise InputError(f"MWPLAB_LANGUAGES names {own_folder}, which is not a folder; mend it or unset it")
        for code, path in _files(Path(own_folder).expanduser()).items():
            table = _laid_over((named | bundled).get(code, {}), _checked(path, bundled.values()))
            known[code] = _language(code, table, True, source=path)
    return known | {code: _language(code, table, False) for code, table in named.items() if code not in known}


def known_languages() -> dict[str, Language]:
    """Those with a table, the user's included, and then those of _others.yaml."""
    return _known(os.environ.get("MWPLAB_LANGUAGES"))


_extended: dict[str, Language] = {}


def extended(code: str, sections: Mapping[str, Mapping[str, str]]) -> str:
    """A code, good in this process, for the language with these sections wherever its table has none."""
    base = get_language(code)
    name = f"{base.code}+{sha256(json.dumps([base.table, sections], sort_keys=True).encode()).hexdigest()[:10]}"
    added = {key: section for key, section in sections.items() if not base.section(key)}
    _extended.setdefault(name, replace(base, code=name, table={**base.table, **added}))
    return name


def get_language(language: str | Language) -> Language:
    """By code (`hi`, `hi-IN`), English name or own name, in any case. One with no table reads only digits."""
    if isinstance(language, Language):
        return language
    known = known_languages()
    if found := known.get(language) or _extended.get(language):
        return found
    asked = normalise(language).lower().replace("_", "-")
    if found := known.get(asked) or known.get(asked.partition("-")[0]):
        return found
    for candidate in known.values():
        if asked in (name.lower() for name in [candidate.name, *candidate.words("aliases")]):
            return candidate
    if regex.fullmatch(r"[a-z]{2,3}(-[a-z0-9]{1,8}){0,2}", asked):
        return _without_table(asked)
    if code := _code_named(asked):
        return known.get(code) or _without_table(code)
    if not regex.fullmatch(r"[a-z]{2,20}(-[a-z0-9]{1,8}){0,2}", asked):
        raise InputError(f"{language[:40]!r} is no language; give a code or a name, such as hi or Hindi")
    return _without_table(asked)


@cache
def _code_named(name: str) -> str | None:
    from babel import Locale, localedata

    codes = [code for code in map(str, Locale("en").languages) if code.isalpha()]
    english = (code for code in codes if Locale("en").languages[code].lower() == name)
    own = (code for code in codes if localedata.exists(code) and (Locale(code).language_name or "").lower() == name)
    return next(english, None) or next(own, None)


@cache
def _without_table(code: str) -> Language:
    """Its name, direction and decimal mark are from Unicode's locale data, through Babel."""
    from babel import Locale, localedata, numbers

    plain = code.partition("-")[0]
    name = Locale("en").languages.get(plain, code.title() if len(code) > 3 else code)
    table = {"name": "This language" if code == "und" else name}
    if localedata.exists(plain):
        table["rtl"] = str(Locale(plain).text_direction == "rtl").lower()
        if numbers.get_decimal_symbol(plain) == ",":
            table |= {"decimal": ",", "group": "." if numbers.get_group_symbol(plain) == "." else " "}
    return _language(code, table, has_table=False)
