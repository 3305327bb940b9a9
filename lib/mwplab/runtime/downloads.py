"""Checksummed downloads into the user's cache."""

import logging
from pathlib import Path

from mwplab.runtime.errors import UnavailableError


def download(url: str, checksum: str | None, target: Path) -> Path:
    """Fetch a file. Nothing is left at `target` unless it came whole, with the expected SHA-256 if one is given."""
    import pooch
    import requests

    pooch.get_logger().setLevel(logging.WARNING)
    try:
        downloader = pooch.HTTPDownloader(timeout=30)
        pooch.retrieve(url, checksum, fname=target.name, path=target.parent, downloader=downloader)
    except requests.HTTPError as error:
        raise UnavailableError(str(error)) from error
    except requests.RequestException as error:
        raise UnavailableError(f"the connection to {url} failed ({type(error).__name__})") from error
    except ValueError as error:
        raise UnavailableError(f"{url} sent a file with the wrong checksum") from error
    return target
