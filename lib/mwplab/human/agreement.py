"""Agreement between raters."""

from collections.abc import Iterable, Sequence
from statistics import variance


def krippendorff_alpha(items: Iterable[Sequence[float]]) -> float | None:
    """Krippendorff's α for interval data, which on marks of 0 and 1 is the nominal α too.

    Each item lists the ratings that it got, so any number of raters may leave any items out. 1 is perfect agreement
    and 0 is chance. None when no item was rated twice, or all ratings are the same.
    """
    paired = [ratings for ratings in items if len(ratings) > 1]
    pooled = [rating for ratings in paired for rating in ratings]
    if len(set(pooled)) < 2:
        return None
    within = sum(len(ratings) * variance(ratings) for ratings in paired) / len(pooled)
    return 1 - within / variance(pooled)
