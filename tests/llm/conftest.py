import pytest


@pytest.fixture(autouse=True)
def _no_replies_yet(no_replies_yet):
    """Every test here starts with an empty cache of replies."""
