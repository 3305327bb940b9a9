"""Finding the published corpora: in `MWPLAB_DATA`, else in the cache, else by download."""

import os
from pathlib import Path

from mwplab.runtime.downloads import download
from mwplab.runtime.errors import UnavailableError
from mwplab.runtime.files import sha256
from mwplab.runtime.paths import cache_dir, downloads_allowed

SAMPLE_DIR = Path(__file__).parent / "sample"
CHECKSUMS = {
    name: checksum
    for checksum, name in map(str.split, Path(__file__).with_name("checksums.txt").read_text().splitlines())
}
# Files are fetched singly, at a fixed commit. The multiMWP repository must never be cloned: its newest commit is
# titled as removing malicious payloads, so its history holds them.
_RAW = "https://raw.githubusercontent.com"
URLS = {
    "hawp": f"{_RAW}/hellomasaya/hawp/0155f9b1bdb56ed11420f4642eb24de518f6a084/dataset",
    "multimwp": f"{_RAW}/OmegaGamage/multiMWP/7dea9f00a8124c8b96bfa49b5476880c00438e83/dataset",
    "asdiv": f"{_RAW}/chaochun/nlu-asdiv-dataset/883f90a9a65bf00304ba8f37423910fe743abc47/dataset",
    "mawps": f"{_RAW}/LYH-YF/MWPToolkit/0993beb336c286a0f974d58834e932cf65e32249/dataset/mawps",
}
_MEND = "set MWPLAB_DATA to a folder with the corpora (docs/data.md lists the files)"


def locate(name: str, fetch: bool = True) -> Path:
    """The path of a published file such as `hawp/hawp.json`, checked against its pinned checksum."""
    causes = []
    if folder := os.environ.get("MWPLAB_DATA"):
        path = Path(folder).expanduser() / name
        if path.is_file():
            if sha256(path) != CHECKSUMS[name]:
                raise UnavailableError(f"{path} is not the published file (its checksum differs); replace it")
            return path
        causes.append(f"{path} doesn't exist")
    cached = cache_dir() / "corpora" / name
    if cached.is_file() and sha256(cached) == CHECKSUMS[name]:
        return cached
    causes.append("the cached copy is damaged" if cached.exists() else "it isn't cached")
    if not downloads_allowed():
        causes.append("MWPLAB_NO_DOWNLOAD forbids a download")
    elif fetch:
        source, file = name.split("/")
        try:
            return download(f"{URLS[source]}/{file}", CHECKSUMS[name], cached)
        except UnavailableError as error:
            causes.append(str(error))
    raise UnavailableError(f"can't get {name}: {', and '.join(causes)}; {_MEND}")
