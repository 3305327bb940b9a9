"""A prompted language model's runs, as job files. Each is keyed on the very messages that the model is sent."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mwplab.corpora.problem import Problem
from mwplab.generators import registry as generators
from mwplab.generators.base import Example, Prompt
from mwplab.llm.settings import LlmSettings, server_address
from mwplab.runtime.errors import InputError
from mwplab.solvers import registry as solvers
from mwplab.solvers.models import best_model
from mwplab.study.fingerprint import local_model, reading
from mwplab.study.recipes import versions
from mwplab.study.run import Experiment, Run


def names_in(llms: str | None) -> list[str]:
    return [name.strip() for name in (llms or "").split(",") if name.strip()]


def sample_of(problems: Sequence[Problem], rows: int | None) -> list[Problem]:
    """A seeded sample, which holds every smaller one. Parallel corpora give the same rows in every language."""
    if rows is not None and not (isinstance(rows, int) and rows > 0):
        raise InputError(f"rows must be a whole number above 0, or None, and not {rows!r}")
    return random.Random(0).sample(problems, len(problems))[:rows]


def _settings(run: Run, name: str) -> tuple[LlmSettings, dict[str, Any]]:
    """The model's settings, and all else but the messages that decides its replies."""
    if solvers.solver_recipe(name) is not solvers.LLM:
        raise InputError(f"{name} is no language model; give owner/model, a folder or openai:NAME")
    settings = run.settings(name, LlmSettings)
    model = settings.model or name
    where = {"server": server_address(model), "files": local_model(model)}
    return settings, {"model": settings, "seed": run.profile.seed, **where}


def solving(run: Run, name: str, train: Sequence[Problem], test: Sequence[Problem]) -> Experiment:
    """Its result holds `facts`, and under `rows` each test problem's equation and whether its reply was cut off."""
    (settings, decisive), corpus, language = _settings(run, name), test[0].corpus, test[0].language
    solver = solvers.make_solver(name, settings, run.profile.seed, run.device)
    solver.fit(train, [], run.profile.runs)

    def compute(_workdir: Path) -> dict[str, Any]:
        rows = []
        for problem, replies in zip(test, solver.replies(test), strict=True):
            equation, cut_off = solver.solution(replies, language).equation, any(one.cut_off for one in replies)
            shown = replies[0].text if run.quotes(corpus) else None  # a reply may repeat its problem
            rows.append({"id": problem.id, "equation": equation, "cut_off": cut_off, "reply": shown})
        return {"facts": solver.facts, "rows": rows}

    recipe = {solvers.LLM.name: solvers.LLM.version}
    return Experiment(f"llm-{name}-{corpus}-{language}-{len(test)}", compute, recipe, solver.chats(test), decisive)


def built_in_equations(run: Run, test: Sequence[Problem]) -> list[str | None]:
    """What the built-in solver makes of the rows that a language model was asked."""
    model = best_model(test[0].language)

    def compute(_workdir: Path) -> dict[str, Any]:
        return {"equations": [solution.equation for solution in model.solve(test)]}

    name = f"built-in-{test[0].corpus}-{test[0].language}-{len(test)}"
    return run.result(Experiment(name, compute, versions("steps"), test, model.card.checksums, reading(test)))[
        "equations"
    ]


def writing(run: Run, name: str, train: Sequence[Example], test: Sequence[Example]) -> Experiment:
    """Its result holds `facts`, and under `drafts` a text and an equation for each test opening."""
    (settings, decisive), first = _settings(run, name), test[0].problem
    prompted = name if name.startswith(("llm:", "openai:")) else f"llm:{name}"
    generator = generators.make_generator(prompted, settings, run.profile.seed, run.device)
    generator.fit(train, [], run.profile.runs)
    prompts: list[Prompt] = [example.prompt for example in test]

    def compute(_workdir: Path) -> dict[str, Any]:
        drafts = [[draft.text, draft.equation] for draft in generator.generate(prompts)]
        return {"facts": generator.facts, "drafts": drafts}

    job, recipe = f"llm-writer-{name}-{first.corpus}-{first.language}", {generators.LLM.name: generators.LLM.version}
    return Experiment(f"{job}-{len(test)}", compute, recipe, generator.chats(prompts), decisive)
