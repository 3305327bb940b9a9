"""The versions that decide when work is repeated. A model's own is in its registry.

Raise one when you mean to change its results. The golden tests fail if the results move and it doesn't.
"""

from mwplab.generators import registry as generators
from mwplab.solvers import registry as solvers

SCORING = 2  # of all that turns predictions into figures and pages: raising it reruns notebooks, and trains nothing

_MODELS = (*solvers.RECIPES.values(), solvers.LLM, *generators.RECIPES.values(), generators.HUB, generators.LLM)
VERSIONS: dict[str, int | str] = {
    "constraint": 1,  # the equation in a generator's input, mwp2eq and the joint loss
    "slots": 1,  # numbers as slots, and picking among samples
    "probes": 1,  # notebook 03b's changes to problems, and its removal of overlap
    "augmentation": 2,  # the stories and irrelevant numbers that `linear` can also learn from
    "similarity": 1,  # the embeddings of translations
    **{recipe.name: recipe.version for recipe in _MODELS},
}


def versions(*names: str) -> dict[str, int | str]:
    return {name: VERSIONS[name] for name in names}
