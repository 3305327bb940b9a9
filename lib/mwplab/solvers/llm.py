"""A prompted language model as a solver. It writes the equation, and we parse and solve it exactly."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from mwplab.corpora.problem import Problem
from mwplab.equations.solve import answer_of
from mwplab.equations.steps import steps
from mwplab.equations.tree import Number, format_value, render
from mwplab.languages.language import get_language
from mwplab.llm.model import LanguageModel, Reply, Request
from mwplab.llm.prompts import Chat, Fields, PromptFile, choose_examples
from mwplab.llm.reading import read_answer, read_equation
from mwplab.llm.settings import LlmSettings
from mwplab.runtime.errors import InputError
from mwplab.solvers.base import Solution
from mwplab.solvers.judging.scoring import gold_answer

UNREADABLE = "unreadable reply"


def _asked(problem: Problem) -> Fields:
    return {"problem": problem.text, "language": get_language(problem.language).name}


def _solved(problem: Problem) -> Fields:
    answer, equation = gold_answer(problem), read_equation(Reply(problem.equation or ""))
    working = steps(equation) if equation else []
    return {**_asked(problem), "equation": equation, "answer": format_value(answer or Fraction(0)), "steps": working}


def vote(equations: Sequence[str | None]) -> Solution:
    """The commonest answer, with its commonest equation. An unreadable reply counts against the agreement."""
    by_answer = defaultdict(list)
    for equation in filter(None, equations):
        by_answer[answer_of(equation)].append(equation)
    groups = sorted(by_answer.values(), key=len, reverse=True)
    if not groups:
        return Solution(None, reason=f"{UNREADABLE}: it holds nothing that can be solved, or was cut off at max_tokens")
    (best, share), *rest = [(Counter(group).most_common(1)[0][0], len(group) / len(equations)) for group in groups]
    return Solution(best, share if len(equations) > 1 else None, runners_up=tuple(rest))


class LlmSolver:
    """Until it is fitted it has no examples, and so is zero-shot."""

    def __init__(self, settings: LlmSettings, seed: int = 1, device: str = "cpu") -> None:
        self.settings, self.seed = settings, seed
        self.model, self._prompt = LanguageModel(settings, device), PromptFile(settings.prompt, settings, "problem")
        self._known: list[Problem] = []
        self.facts = {"examples": 0, "replies": 0, "unreadable": 0, "cut_off": 0}

    def fit(self, train: Sequence[Problem], validation: Sequence[Problem], workdir: Path) -> dict[str, Any]:
        """Keep the training problems that can serve as examples. The facts go on counting replies after this."""
        by_answer = self.settings.prompt == "answer"
        self._known = [p for p in train if (gold_answer(p) if by_answer else answer_of(p.equation)) is not None]
        if train and self.settings.shots and not self._known:
            raise InputError("no problem has an equation to show as an example; set shots to 0, or prompt to answer")
        self.facts["examples"] = len(self._known)
        return self.facts

    def chats(self, problems: Sequence[Problem]) -> list[Chat]:
        known, asked = ([(p.text, p.language) for p in part] for part in (self._known, problems))
        chosen = zip(problems, choose_examples(known, asked, self.settings, self.seed), strict=True)
        return [self._prompt.chat(_asked(p), [_solved(self._known[i]) for i in places]) for p, places in chosen]

    def replies(self, problems: Sequence[Problem]) -> list[list[Reply]]:
        """`samples` replies for each problem."""
        count, chats = self.settings.samples, self.chats(problems)
        requests = [self.model.samples(chat, count, self.seed) if count > 1 else [Request(chat)] for chat in chats]
        replies = iter(self.model.ask([request for some in requests for request in some]))
        return [[next(replies) for _ in some] for some in requests]

    def read(self, reply: Reply, language: str) -> str | None:
        """The reply's equation. A bare answer becomes one, such as `x = 7`."""
        if self.settings.prompt != "answer":
            return read_equation(reply, reasoned=self.settings.prompt == "steps")
        answer = read_answer(reply, language)
        return None if answer is None else f"x = {render(Number(answer))}"

    def solve(self, problems: Sequence[Problem]) -> list[Solution]:
        solutions = []
        for problem, replies in zip(problems, self.replies(problems), strict=True):
            equations = [self.read(reply, problem.language) for reply in replies]
            self.facts["replies"] += len(replies)
            self.facts["unreadable"] += equations.count(None)
            self.facts["cut_off"] += sum(reply.cut_off for reply in replies)
            solutions.append(vote(equations))
        return solutions
