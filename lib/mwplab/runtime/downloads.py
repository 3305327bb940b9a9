"""Checksummed downloads into the user's cache."""

import logging
from pathlib import Path

from mwplab.runtime.errors import UnavailableError


def download(url: str, checksum: str, target: Path) -> Path:
    """Fetch a file. Nothing is left at `target` unless its SHA-256 is the expected one."""
    import pooch
    import requests

    pooch.get_logger().setLevel(logging.WARNING)
    try:
        downloader = pooch.HTTPDownloader(timeout=30)
        pooch.retrieve(url, f"sha256:{checksum}", fname=target.name, path=target.parent, downloader=downloader)
    except requests.HTTPError as error:
        raise UnavailableError(f"{url} answered {error.response.status_code}") from error
    except requests.RequestException as error:
        raise UnavailableError(f"the connection to {url} failed ({type(error).__name__})") from error
    except ValueError as error:
        raise UnavailableError(f"{url} sent a file with the wrong checksum") from error
    return target
