import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parents[1]
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):  # tiny models are slower on several threads
    os.environ.setdefault(variable, "1")


def pytest_runtest_setup(item):
    for marker, variable in (("corpora", "MWPLAB_DATA"), ("hub", "MWPLAB_TEST_HUB")):
        if item.get_closest_marker(marker) and not os.environ.get(variable):
            pytest.skip(f"set {variable} to run this")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """No test touches the user's cache, or downloads a corpus."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MWPLAB_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("MWPLAB_NO_DOWNLOAD", "1")
        if os.environ.get("MWPLAB_DATA"):
            patch.setenv("MWPLAB_DATA", str(Path(os.environ["MWPLAB_DATA"]).absolute()))
        yield


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A folder to work in, with a space in its path."""
    folder = tmp_path / "my study"
    for name in ("notebooks", "params", "labels"):
        if (ROOT / name).exists():
            shutil.copytree(ROOT / name, folder / name)
    monkeypatch.chdir(folder)
    return folder
