import pytest

from mwplab.metrics.intervals import paired_test, share
from mwplab.runtime.errors import InputError


def test_wilson_interval():
    assert f"{share([True] * 8 + [False] * 2):.2f}" == "80.00 (49.02–94.33)"
    assert f"{share([False] * 10)}" == "0.0 (0.0–27.8)"


def test_paired_test_matches_the_sign_test():
    assert paired_test([1] * 5 + [0] * 50, [0] * 55) == pytest.approx(2 / 2**5, abs=0.015)
    assert paired_test([1, 0], [1, 0]) == 1


def test_nothing_to_measure():
    with pytest.raises(InputError):
        share([])
