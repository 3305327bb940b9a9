"""A prompted language model as a solver. It writes an equation, which we solve exactly, or an answer."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from mwplab.corpora.problem import Problem
from mwplab.corpora.worked_solutions import chain_equation
from mwplab.equations.solve import answer_of
from mwplab.equations.steps import steps
from mwplab.equations.tree import format_value
from mwplab.languages.language import get_language
from mwplab.llm import protocols
from mwplab.llm.messages import Chat, Reply, Request
from mwplab.llm.model import LanguageModel
from mwplab.llm.prompts import Fields, PromptFile, choose_examples, passes_audit
from mwplab.llm.reading import read_answer, read_equation, read_reply, worked_sums
from mwplab.llm.settings import LlmSettings
from mwplab.runtime.errors import InputError
from mwplab.solvers.base import Solution
from mwplab.solvers.judging.scoring import gold_answer

UNREADABLE = "unreadable reply"
CUT_OFF = "it was cut off; raise `max_tokens`"


def _asked(problem: Problem) -> Fields:
    return {"problem": problem.text, "language": get_language(problem.language).name}


def _solved(problem: Problem) -> Fields:
    answer, equation = gold_answer(problem), read_equation(problem.equation or "")
    working = steps(equation) if equation else []
    return {**_asked(problem), "equation": equation, "answer": format_value(answer or Fraction(0)), "steps": working}


def vote(equations: Sequence[str | None], cut_off: bool = False) -> Solution:
    """The commonest answer, with its commonest equation. An unreadable reply counts against the agreement."""
    by_answer = defaultdict(list)
    for equation in filter(None, equations):
        by_answer[answer_of(equation)].append(equation)
    groups = sorted(by_answer.values(), key=len, reverse=True)
    if not groups:
        return Solution(None, reason=f"{UNREADABLE}: {CUT_OFF if cut_off else 'it gives no answer'}")
    (best, share), *rest = [(Counter(group).most_common(1)[0][0], len(group) / len(equations)) for group in groups]
    return Solution(best, share if len(equations) > 1 else None, runners_up=tuple(rest))


def whole_equation(problem: Problem, reply: str) -> str | None:
    """A chain of thought as one equation, to set beside the corpus's. None unless its sums lead to its answer."""
    if (answer := read_answer(reply, problem.language)) is None:
        return None
    marked = " ".join(f"<<{written}={format_value(result)}>>" for written, result in worked_sums(reply))
    return chain_equation(f"{marked} #### {format_value(answer)}", problem.text)


class LlmSolver:
    """Our own prompts take their examples from `fit`, and have none before it. A protocol brings its own."""

    def __init__(self, settings: LlmSettings, seed: int = 1, device: str = "cpu") -> None:
        self.settings, self.seed, self.model = settings, seed, LanguageModel(settings, device)
        self._train: Sequence[Problem] = []
        self._shots: dict[str, int] = {}  # of each prompt that has been used
        self.facts = self.model.facts

    def prompt_for(self, corpus: str) -> str:
        """The setting; or else the corpus's protocol, unless the user has replaced our prompt with theirs."""
        usual = "equation" if "equation" in self.settings.templates else protocols.DEFAULTS.get(corpus, "equation")
        return self.settings.prompt or usual

    def needs_examples(self, corpus: str) -> bool:
        return self.settings.shots != 0 and self.prompt_for(corpus) not in protocols.SHOTS

    @property
    def signature(self) -> str:
        """How the scores so far were made."""
        settings, own = self.settings, {name for name in self._shots if name in self.settings.templates}
        parts = {
            "prompt": "+".join(f"{name}-replaced" if name in own else name for name in self._shots),
            "shots": "+".join(map(str, self._shots.values())),
            "examples": "fixed" if self._shots.keys() <= protocols.SHOTS.keys() else settings.examples,
            "seed": self.seed,
            "decoding": f"vote-of-{settings.samples}-at-{settings.temperature:g}" if settings.samples > 1 else "greedy",
            "max_tokens": settings.max_tokens,
        }
        return "|".join(f"{key}:{value}" for key, value in parts.items())

    def fit(self, train: Sequence[Problem], validation: Sequence[Problem], workdir: Path) -> dict[str, Any]:
        """Nothing is trained: the problems are kept as examples. The facts go on counting replies after this."""
        self._train = train
        return self.facts

    def _own_chats(self, prompt: str, problems: Sequence[Problem]) -> list[Chat]:
        def is_sound(place: int) -> bool:
            row = self._train[place]
            answer = gold_answer(row) if prompt == "answer" else answer_of(row.equation)
            return answer is not None and passes_audit(row)

        file, shown = PromptFile(prompt, self.settings, "problem"), cache(lambda place: _solved(self._train[place]))
        known, asked = ([(p.text, p.language) for p in part] for part in (self._train, problems))
        chosen = choose_examples(known, asked, self.settings, self.seed, cache(is_sound))
        if self._train and self.settings.shots != 0 and not any(chosen):
            raise InputError("no problem has an equation that the audit passes; set shots to 0, or prompt to answer")
        return [file.chat(_asked(p), list(map(shown, places))) for p, places in zip(problems, chosen, strict=True)]

    def chats(self, problems: Sequence[Problem]) -> list[Chat]:
        chats: dict[Problem, Chat] = {}
        for prompt in dict.fromkeys(self.prompt_for(problem.corpus) for problem in problems):
            some = [problem for problem in problems if self.prompt_for(problem.corpus) == prompt]
            if prompt in protocols.SHOTS:
                made = [protocols.chat(prompt, problem, self.settings.shots, self.seed) for problem in some]
            else:
                made = self._own_chats(prompt, some)
            chats.update(zip(some, made, strict=True))
            self._shots[prompt] = len(made[0]) // 2
        return [chats[problem] for problem in problems]

    def replies(self, problems: Sequence[Problem]) -> list[list[Reply]]:
        """`samples` replies for each problem."""
        count, chats = self.settings.samples, self.chats(problems)
        requests = [self.model.samples(chat, count, self.seed) if count > 1 else [Request(chat)] for chat in chats]
        replies = iter(self.model.ask([request for some in requests for request in some]))
        self.facts |= {"signature": self.signature, "options": self.settings.options}
        return [[next(replies) for _ in some] for some in requests]

    def solution(self, replies: Sequence[Reply], language: str) -> Solution:
        equations = [read_reply(reply.text, language, reply.cut_off) for reply in replies]
        self.facts["unreadable"] += equations.count(None)
        return vote(equations, any(reply.cut_off for reply in replies))

    def solve(self, problems: Sequence[Problem]) -> list[Solution]:
        return list(map(self.solution, self.replies(problems), (problem.language for problem in problems)))
