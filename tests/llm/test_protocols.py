"""The field's prompts, and other people's replies."""

import json

import pytest

from mwplab.corpora.problem import Problem
from mwplab.corpora.sources import load_corpus
from mwplab.llm import protocols
from mwplab.llm.reading import read_reply
from mwplab.llm.settings import LlmSettings
from mwplab.llm.stored import stored_runs
from mwplab.runtime.errors import InputError
from mwplab.solvers.judging.scoring import judge
from mwplab.solvers.registry import make_solver

EXEMPLARS = {
    "en": {"1": {"q": "Question: 2 and 3?", "a": "Step-by-Step Answer: 2 + 3 = 5. The answer is 5."}},
    "de": {"1": {"q": "Frage: 2 und 3?", "a": "Schritt-für-Schritt-Antwort: 2 + 3 = 5. Die Antwort ist 5."}},
}
GERMAN = Problem("1", "4 und 4?", "de", "mgsm")


@pytest.fixture
def published(server, tmp_path, monkeypatch):
    code = f"raise SystemExit\nEXEMPLAR_NUMBER_ANSWERS = [5]\nMGSM_EXEMPLARS = {EXEMPLARS}"
    (tmp_path / "exemplars.py").write_text(code, "utf-8")
    rows = [{"question": f"Al has {n} figs and buys 9. How many has he?"} for n in range(10, 17)]
    rows = [row | {"answer": f"<<{n}+9={n + 9}>>{n + 9}\n#### {n + 9}"} for n, row in enumerate(rows, 10)]
    rows += [{"question": "Al has 3 figs and buys 9. How many has he?", "answer": "<<3+9=12>>12\n#### 99"}] * 20
    (tmp_path / "train.jsonl").write_text("\n".join(map(json.dumps, rows)))
    monkeypatch.setattr(protocols, "locate", lambda name: tmp_path / name.split("/")[1])
    for loader in ("_exemplars", "_gsm8k_training"):
        monkeypatch.setattr(protocols, loader, getattr(protocols, loader).__wrapped__)


def sent(problem, **settings):
    return [turn["content"] for turn in make_solver("openai:any", LlmSettings(**settings)).chats([problem])[0]]


@pytest.mark.parametrize(
    ("prompt", "cue", "reply"),
    [
        (None, "Schritt-für-Schritt-Antwort:", "2 + 3 = 5. Die Antwort ist 5."),
        ("mgsm_en_cot", "Step-by-Step Answer:", "2 + 3 = 5. The answer is 5."),
        ("mgsm_direct", "Antwort:", "5"),
    ],
)
def test_mgsms_three_protocols(published, prompt, cue, reply):
    assert sent(GERMAN, prompt=prompt, shots=1) == [f"Frage: 2 und 3?\n{cue}", reply, f"Frage: 4 und 4?\n{cue}"]


def test_gsm8k_shows_five_sound_worked_solutions_and_signs_its_score(published):
    solver, problem = make_solver("openai:any"), Problem("1", "What is 4 and 4?", "en", "gsm8k")
    texts = sent(problem)
    assert len(texts) == 11 and texts[-1] == "Question: What is 4 and 4?\nAnswer:"
    assert all("####" in reply and "99" not in reply for reply in texts[1::2])
    solver.solve([problem])
    assert solver.facts["signature"].startswith("prompt:gsm8k|shots:5|examples:fixed|")
    assert not solver.needs_examples("gsm8k") and solver.needs_examples("hawp")


def test_our_prompt_or_the_users_can_be_had_on_a_benchmark(published, tmp_path):
    assert sent(GERMAN, prompt="equation")[0].endswith("Equation:")
    (tmp_path / "equation.txt").write_text("Mine\n---\n{{ problem }}\n---\n")
    assert sent(GERMAN, prompts=str(tmp_path)) == ["Mine\n\n4 und 4?"]


def test_a_protocol_says_what_it_lacks(published):
    with pytest.raises(InputError, match="no exemplars in Hindi"):
        sent(Problem("1", "४ और ४?", "hi"), prompt="mgsm_native_cot")
    with pytest.raises(InputError, match="lower `shots`"):
        sent(GERMAN, shots=2)


@pytest.mark.corpora
def test_every_published_exemplar_reads_as_its_answer():
    answers = protocols._exemplars()["EXEMPLAR_NUMBER_ANSWERS"]
    for language, exemplars in protocols._exemplars()["MGSM_EXEMPLARS"].items():
        for exemplar, answer in zip(exemplars.values(), answers, strict=True):
            problem = Problem("1", exemplar["q"], language, answer=str(answer))
            assert judge(problem, read_reply(exemplar["a"], language))["answer"]


@pytest.mark.corpora
@pytest.mark.parametrize(
    ("corpus", "language", "model", "figure", "within"),
    [
        ("gsm8k", "en", "gpt-4o-2024-08-06", 96.21, 0.5),
        ("gsm8k", "en", "Meta-Llama-3.1-70B-Instruct", 94.16, 0.5),
        ("gsm8k", "en", "Qwen2-7B-Instruct", 80.06, 0.5),
        # ZeroEval reads the field "8 - 4 = 4" as 8, and so marks 16 right replies wrong.
        ("gsm8k", "en", "gemma-2-2b-it", 51.63 + 100 * 16 / 1319, 0.05),
        ("mgsm", "bn", "gpt-3.5-turbo", 64.8, 1),
        ("mgsm", "te", "gpt-3.5-turbo", 38.8, 1),
        ("mgsm", "zh", "gpt-3.5-turbo", 73.6, 1),
    ],
)
def test_stored_replies_score_as_published(corpus, language, model, figure, within):
    [stored] = [one for one in stored_runs(corpus, language) if one.file.model == model]
    test = [problem for problem in load_corpus(corpus, language) if not problem.id.startswith("train")]
    right = [
        judge(p, read_reply(reply, language))["answer"] for p, reply in zip(test, stored.replies(test), strict=True)
    ]
    assert 100 * sum(right) / len(right) == pytest.approx(figure, abs=within)
