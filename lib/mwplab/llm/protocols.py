"""The prompts under which MGSM and GSM8K are reported, named after lm-evaluation-harness's tasks.

docs/llms.md says where each differs from the task and from its paper.
"""

import ast
import json
import random
import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

from mwplab.corpora.locate import locate
from mwplab.corpora.problem import Problem
from mwplab.corpora.worked_solutions import chain_equation
from mwplab.languages.language import get_language
from mwplab.llm.messages import Chat
from mwplab.llm.prompts import passes_audit
from mwplab.runtime.errors import InputError

SHOTS = {"mgsm_native_cot": 8, "mgsm_en_cot": 8, "mgsm_direct": 8, "gsm8k": 5}
DEFAULTS = {"mgsm": "mgsm_native_cot", "gsm8k": "gsm8k"}  # by corpus

_DIRECT_CUES = {"de": "Antwort:", "es": "Respuesta:", "fr": "Réponse :"}  # the harness's; the rest get "Answer:"
Turn = tuple[str, str]  # a question with the cue that ends it, and its reply


@cache
def _exemplars() -> dict[str, Any]:
    """MGSM publishes them as a Python file, which is parsed and never run."""
    lines = [line for line in ast.parse(locate("mgsm/exemplars.py").read_bytes()).body if isinstance(line, ast.Assign)]
    return {ast.unparse(line.targets[0]): ast.literal_eval(line.value) for line in lines}


def _labelled(text: str) -> list[str]:
    """The label that opens the text, its colon, and the rest."""
    return re.split(r"([:：]) ?", text, maxsplit=1)


def _mgsm(protocol: str, problem: Problem) -> tuple[list[Turn], str]:
    published = _exemplars()["MGSM_EXEMPLARS"]
    if problem.language not in published:
        name = get_language(problem.language).name
        raise InputError(f"{protocol} has no exemplars in {name}, only in {', '.join(published)}; set prompt to steps")
    questions = [exemplar["q"] for exemplar in published[problem.language].values()]
    if protocol == "mgsm_direct":
        cue, replies = _DIRECT_CUES.get(problem.language, "Answer:"), _exemplars()["EXEMPLAR_NUMBER_ANSWERS"]
    else:
        worked = [
            _labelled(one["a"]) for one in published["en" if protocol == "mgsm_en_cot" else problem.language].values()
        ]
        cue, replies = f"{worked[0][0]}:", [working for _, _, working in worked]
    label, colon, _ = _labelled(questions[0])
    turns = [(f"{question}\n{cue}", str(reply)) for question, reply in zip(questions, replies, strict=True)]
    return turns, f"{label}{colon} {problem.text}\n{cue}"


@cache
def _gsm8k_training(seed: int) -> list[dict[str, str]]:
    rows = [json.loads(line) for line in locate("gsm8k/train.jsonl").read_bytes().splitlines()]
    return random.Random(seed).sample(rows, len(rows))


def _gsm8k(problem: Problem, seed: int) -> Iterator[Turn]:
    """Training problems with their worked solutions as published, where the steps come to the stated answer."""
    for row in _gsm8k_training(seed):
        text, equation = row["question"], chain_equation(row["answer"], row["question"])
        if text != problem.text and equation and passes_audit(Problem("", text, "en", equation=equation)):
            yield f"Question: {text}\nAnswer:", row["answer"]


def chat(protocol: str, problem: Problem, shots: int | None, seed: int) -> Chat:
    """Each example is a turn, and there is no instruction. All the problems of a language get the same examples."""
    shots = SHOTS[protocol] if shots is None else shots
    if protocol == "gsm8k":
        turns, asked = list(islice(_gsm8k(problem, seed), shots)), f"Question: {problem.text}\nAnswer:"
    else:
        turns, asked = _mgsm(protocol, problem)
    if shots > len(turns):
        raise InputError(f"{protocol} has {len(turns)} examples; lower `shots`")
    texts = [*(text for turn in turns[:shots] for text in turn), asked]
    return [{"role": "assistant" if place % 2 else "user", "content": text} for place, text in enumerate(texts)]
