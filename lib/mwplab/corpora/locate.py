"""Finding the published corpora: in `MWPLAB_DATA`, else in the cache, else by download."""

import os
from pathlib import Path

from mwplab.corpora.catalogue import CATALOGUE
from mwplab.runtime.downloads import download
from mwplab.runtime.errors import UnavailableError
from mwplab.runtime.files import sha256
from mwplab.runtime.paths import cache_dir, downloads_allowed

SAMPLE_DIR = Path(__file__).parent / "sample"
_FILES = {file.path: (corpus, file) for corpus in CATALOGUE for file in (*corpus.files, *corpus.extras)}
# The files of the papers' corpora, which every study needs and the sample mirrors.
CHECKSUMS = {name: file.sha256 for name, (corpus, file) in sorted(_FILES.items()) if corpus.in_papers}
_MEND = "set MWPLAB_DATA to a folder with the corpora (docs/data.md lists the files)"


def locate(name: str, fetch: bool = True) -> Path:
    """The path of a published file such as `hawp/hawp.json`, checked against its pinned checksum."""
    corpus, file = _FILES[name]
    causes = []
    if folder := os.environ.get("MWPLAB_DATA"):
        path = Path(folder).expanduser() / name
        if path.is_file():
            if sha256(path) != file.sha256:
                raise UnavailableError(f"{path} is not the published file (its checksum differs); replace it")
            return path
        causes.append(f"{path} doesn't exist")
    cached = cache_dir() / "corpora" / name
    if cached.is_file() and sha256(cached) == file.sha256:
        return cached
    causes.append("the cached copy is damaged" if cached.exists() else "it isn't cached")
    if not downloads_allowed():
        causes.append("MWPLAB_NO_DOWNLOAD forbids a download")
    elif fetch:
        try:
            return download(f"{corpus.url}/{cached.name}", file.sha256, cached)
        except UnavailableError as error:
            causes.append(str(error))
    raise UnavailableError(f"can't get {name}: {', and '.join(causes)}; {_MEND}")
