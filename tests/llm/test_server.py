"""The solver and the generator, against a mock server."""

import hashlib
import json
import logging
import signal
import subprocess
import sys
import threading
import time
import traceback

import pytest

from mwplab.corpora.problem import Problem
from mwplab.generators.base import Draft, Example, Prompt
from mwplab.generators.registry import make_generator
from mwplab.llm.model import asking_again
from mwplab.llm.settings import LlmSettings
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import write_json
from mwplab.solvers.registry import make_solver
from mwplab.study.experiments.store import Experiment

ASKED = Problem("1", "Asha has 12 figs and eats 5. How many figs are left?", "en")
MANY = [Problem(str(n), f"What is {n} and 1?", "en") for n in range(20)]
TRAIN = [
    Problem("a", "A bus has 4 rows of 3 seats, and 2 more. Count the seats.", "en", equation="X=(4*3)+2"),
    Problem("b", "Dev has 9 figs and eats 2. How many figs are left?", "en", equation="x = 9 - 2"),
    Problem("c", "Share 8 pens between 2 boys.", "en", equation="x = 8 / 2"),
    Problem("d", "Asha has 12 figs and eats some. How many figs are left?", "en", equation="x = ="),
    Problem("e", "राम के पास 3 और 4 आम हैं।", "hi", equation="x = 3 + 4"),
]
KEY = "sk-made-up-for-this-test"


def solver(seed=1, **settings):
    return make_solver("openai:tiny:1b", LlmSettings(**{"retries": 0} | settings), seed)


def shown(server, role="assistant"):
    return [turn["content"] for turn in server.requests[-1]["messages"] if turn["role"] == role]


def test_it_is_zero_shot_until_fitted_and_is_never_told_the_answer(server):
    [solution] = solver().solve([Problem("1", ASKED.text, "en", equation="x = 99", answer="99")])
    [request] = server.requests
    assert (solution.equation, solution.confidence) == ("x = 12 - 5", None)
    assert (request["model"], request["temperature"], len(request["messages"])) == ("tiny:1b", 0, 1)
    assert ASKED.text in shown(server, "user")[0] and "99" not in str(request)


@pytest.mark.parametrize(
    ("prompt", "example"),
    [("equation", "x = 4 * 3 + 2"), ("answer", "14"), ("steps", "4 * 3 = 12\n12 + 2 = 14\nEquation: x = 4 * 3 + 2")],
)
def test_each_prompt_shows_its_kind_of_reply_and_reads_it(server, tmp_path, prompt, example):
    model, server.reply = solver(prompt=prompt), lambda request: example
    model.fit(TRAIN[:1], [], tmp_path)
    assert model.solve([ASKED])[0].equation == ("x = 14" if prompt == "answer" else "x = 4 * 3 + 2")
    assert shown(server) == [example]


def test_examples_are_sound_training_rows_of_the_language_by_seed_or_similarity(server, tmp_path):
    def examples(seed=1, **settings):
        model = solver(seed, **settings)
        model.fit(TRAIN, [ASKED], tmp_path)
        return tuple(turn["content"] for turn in model.chats([ASKED])[0][1::2])

    assert examples(shots=2, examples="similar")[-1] == "x = 9 - 2"
    assert set(examples(shots=3)) == {"x = 4 * 3 + 2", "x = 9 - 2", "x = 8 / 2"}
    assert examples(shots=9)[0] == "x = 3 + 4" and examples(shots=0) == ()
    assert examples(2, shots=2) == examples(2, shots=2)
    assert len({examples(seed, shots=2) for seed in range(6)}) > 1


def test_samples_vote_on_the_answer_and_unreadable_ones_lower_the_confidence(server, tmp_path):
    texts = ["x = 12 + 5", "x = 12 - 5", "5 + x = 12", "x = 12 - 5", "No idea."]
    model, server.reply = solver(samples=5), lambda request: texts[request["seed"] % 5]
    facts = model.fit([], [], tmp_path)
    [solution] = model.solve([ASKED])
    assert (solution.equation, solution.confidence, solution.runners_up) == ("x = 12 - 5", 0.6, (("x = 12 + 5", 0.2),))
    assert (facts["replies"], facts["unreadable"]) == (5, 1)


@pytest.mark.parametrize("reply", [{"text": "x = 12 - 5", "finish": "length"}, {"finish": "length"}, "Who knows?"])
def test_a_reply_that_is_cut_off_or_gives_no_answer_is_no_solution(server, reply):
    server.reply = lambda request: reply
    for _ in range(2):
        [solution] = solver(max_tokens=9).solve([ASKED])
        assert solution.equation is None and solution.reason.startswith("unreadable reply")
        assert ("raise `max_tokens`" in solution.reason) == isinstance(reply, dict)
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "failure",
    [*({"text": "x = 1", "finish": why} for why in ("error", "abort", "content_filter")), {"text": None}, {"text": ""}],
)
def test_a_failure_inside_a_200_is_a_failed_request(server, tmp_path, failure):
    server.reply = lambda request: failure
    with pytest.raises(InputError, match="failed on a request"):
        solver().solve([ASKED])
    assert not list(tmp_path.glob("cache/replies/*/*.json"))
    replies = iter([failure, "x = 12 - 5"])
    server.reply = lambda request: next(replies)
    assert solver(retries=1).solve([ASKED])[0].equation == "x = 12 - 5"


def test_the_first_releases_cache_opens_less_its_failures(server, tmp_path):
    for problem, text in ((ASKED, "x = 40 + 2"), (MANY[0], "")):
        request = {"chat": solver().chats([problem])[0], "temperature": 0.0, "seed": 0}
        decisive = [1, [f"127.0.0.1:{server.server_port}", "/v1", "tiny:1b"], request, 512, {}]
        key = hashlib.sha256(json.dumps(decisive, sort_keys=True).encode()).hexdigest()
        write_json(
            tmp_path / f"cache/replies/{key[:2]}/{key[2:32]}.json", {"version": 1, "text": text, "cut_off": False}
        )
    assert [one.equation for one in solver().solve([ASKED, MANY[0]])] == ["x = 40 + 2", "x = 12 - 5"]
    assert len(server.requests) == 1


def test_a_rerun_asks_again_and_resumes(server, tmp_path):
    solver().solve(MANY[:2])
    server.reply = lambda request: "x = 99"
    with asking_again(tmp_path):
        time.sleep(0.02)  # file times are coarse
        assert solver().solve(MANY[:1])[0].equation == "x = 99"
    with asking_again(tmp_path):
        assert {one.equation for one in solver().solve(MANY[:2])} == {"x = 99"}
    assert len(server.requests) == 4


@pytest.mark.parametrize("settings", [{}, {"max_tokens": 900}])
def test_a_model_that_refuses_our_fields_needs_no_settings(server, settings):
    def reply(request):
        refused = next((name for name in ("max_tokens", "temperature") if name in request), None)
        return {"status": 400, "body": {"error": {"message": f"Unsupported: '{refused}'"}}} if refused else "x = 7"

    server.reply = reply
    assert {one.equation for one in solver(parallel=1, **settings).solve(MANY)} == {"x = 7"}
    assert len(server.requests) == len(MANY) + 2
    assert server.requests[-1].get("max_completion_tokens") == settings.get("max_tokens")


@pytest.mark.parametrize("thought", [None, "<think>Let me see"])
def test_our_limit_never_cuts_a_models_thinking(server, thought):
    server.reply = lambda request: {"text": thought, "finish": "length"} if "max_tokens" in request else "x = 7"
    assert solver().solve([ASKED])[0].equation == "x = 7"


def test_ctrl_c_does_not_wait_for_a_hung_server(server):
    asked, done = threading.Event(), threading.Event()
    server.reply = lambda request: (asked.set(), done.wait(200))
    script = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
from mwplab.llm.model import LanguageModel, LlmSettings, Request
LanguageModel(LlmSettings(model="openai:tiny")).ask([Request([])])"""
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.DEVNULL) as child:
        try:
            assert asked.wait(100)
            child.send_signal(signal.SIGINT)
            assert child.wait(30) != 0
        finally:
            done.set()


def test_the_facts_name_the_server_without_credentials_and_count_tokens(server, monkeypatch):
    address = f"127.0.0.1:{server.server_port}/v1"
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://me:made-up@{address}/")
    body = {"model": "tiny-0612", "usage": {"prompt_tokens": 30, "completion_tokens": 4}}
    server.reply = lambda request: {"body": body | {"choices": [{"message": {"content": "7"}}]}}
    for model in (solver(), solver()):  # the second finds its replies kept
        model.solve(MANY[:2])
        assert model.facts["server"] == f"http://{address}" and model.facts["served_models"] == ["tiny-0612"]
        assert (model.facts["prompt_tokens"], model.facts["reply_tokens"]) == (60, 8)
        assert model.signature == "prompt:equation|shots:0|examples:random|seed:1|decoding:greedy|max_tokens:512"


@pytest.mark.parametrize("examples", ["random", "similar"])
def test_a_row_that_the_audit_doubts_is_no_example(tmp_path, server, examples):
    text = "Asha has 4 sisters and 6 brothers. How many has she in all?"
    faulty = [
        Problem("f", text, "en", equation="x = 6 * 4", answer="10"),
        Problem("g", text, "en", equation="x = 6 + 9"),
    ]
    model, writer = solver(examples=examples), make_generator("openai:tiny", LlmSettings(examples=examples))
    model.fit([*faulty, TRAIN[1]], [], tmp_path)
    writer.fit([Example(Prompt(p.text[:8], "en"), p) for p in [*faulty, TRAIN[1]]], [], tmp_path)
    for [chat] in (model.chats([ASKED]), writer.chats([Prompt("Asha has", "en")])):
        assert len(chat) == 3 and "x = 9 - 2" in chat[1]["content"]


def test_the_client_retries_a_rate_limit_and_a_passing_fault(server):
    replies = iter([{"status": 429}, {"status": 503}, "x = 12 - 5"])
    server.reply = lambda request: next(replies)
    assert solver(retries=2).solve([ASKED])[0].equation == "x = 12 - 5"


def test_requests_go_in_parallel_and_replies_keep_their_order(server):
    together = threading.Barrier(4, timeout=20)

    def reply(request):
        together.wait()
        return f"x = {request['messages'][0]['content'].split('What is ')[1].split()[0]} + 1"

    server.reply = reply
    assert [s.equation for s in solver(parallel=4).solve(MANY)] == [f"x = {n} + 1" for n in range(20)]


def test_a_failed_run_resumes_and_asking_again_is_free(server, tmp_path):
    server.reply = lambda request: "x = 1" if len(server.requests) <= 7 else {"status": 500}
    with pytest.raises(InputError, match="answered 500"):
        solver(parallel=1).solve(MANY)
    server.requests, server.reply = [], lambda request: "x = 1"
    for _ in range(2):
        assert len(solver().solve(MANY + MANY)) == 40
        assert len(server.requests) == 13
    next(tmp_path.glob("cache/replies/*/*.json")).write_text('{"vers')
    solver().solve(MANY)
    assert len(server.requests) == 14
    solver(max_tokens=9, options={"seed": None, "top_k": 3}).solve(MANY[:1])
    assert (server.requests[14]["top_k"], "seed" in server.requests[14]) == (3, False)


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ({"status": 401, "body": {"error": {"message": f"Wrong key {KEY[:15]}***"}}}, "401.*check OPENAI_API_KEY"),
        ({"status": 404, "body": {"error": {"message": "no such\nmodel"}}}, r"404 \(no such model\).*name"),
        ({"status": 429}, "lower `parallel`"),
        ({"status": 500, "body": f"<p>Bearer {KEY}</p>"}, r"Bearer \[key\]"),
        ({"body": "<html>Welcome</html>"}, "no chat completion"),
        ({"body": {"choices": []}}, "no chat completion"),
    ],
)
def test_a_fault_is_one_line_without_the_key(server, monkeypatch, caplog, reply, message):
    monkeypatch.setenv("OPENAI_API_KEY", KEY + "\n")
    caplog.set_level(logging.DEBUG)
    server.reply = lambda request: reply
    with pytest.raises(InputError, match=message) as raised:
        solver().solve([ASKED])
    assert server.requests[0]["authorization"] == f"Bearer {KEY}"
    assert "\n" not in str(raised.value)
    assert KEY[:15] not in "".join(traceback.format_exception(raised.value)) + caplog.text


def test_a_key_that_the_server_quotes_is_not_cached(server, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server.reply = lambda request: f"x = 7\nYour key is {KEY}"
    solver().solve([ASKED])
    [kept] = tmp_path.glob("cache/replies/*/*.json")
    assert "Your key is [key]" in kept.read_text()


def test_a_slow_or_stopped_server_is_named(server):
    done = threading.Event()
    server.reply = lambda request: done.wait(20) and "x = 1"
    with pytest.raises(InputError, match=r"no reply in 0\.2 seconds"):
        solver(timeout=0.2).solve([ASKED])
    done.set()
    server.shutdown()
    server.server_close()
    with pytest.raises(InputError, match="can't be reached"):
        solver().solve([ASKED])


@pytest.mark.parametrize("address", ["", "127.0.0.1/v1", "http://127.0.0.1:port/v1"])
def test_there_is_no_default_server(monkeypatch, address):
    monkeypatch.setenv("OPENAI_BASE_URL", address)
    with pytest.raises(InputError, match="address in OPENAI_BASE_URL"):
        solver()


def test_a_replaced_prompt_is_used_and_changes_the_job_key(server, tmp_path, monkeypatch):
    def key(**settings):
        return Experiment("job", dict, settings={"model": LlmSettings(**settings)}).stem

    keys = {key(), key(parallel=2, timeout=5)}
    assert len(keys) == 1
    for word in ("हल", "Solve"):
        (tmp_path / "equation.txt").write_text(f"{word}\n---\n{{{{ problem }}}}\n---\n", "utf-8-sig", newline="\r\n")
        keys.add(key(prompts=str(tmp_path)))
        solver(prompts=str(tmp_path)).solve([Problem("1", "{{ 2 + 2 }} $5", "en")])
        assert shown(server, "user") == [f"{word}\n\n{{{{ 2 + 2 }}}} $5"]
    monkeypatch.setenv("MWPLAB_PROMPTS", str(tmp_path))
    assert len(keys) == 3 and key() == key(prompts=str(tmp_path))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("mine.txt", "", "must be a folder with one of"),
        ("equation.txt", "{{ problem }}", "parted by lines of ---"),
        ("equation.txt", "\n---\n{problem}\n---\n", "leaves out the problem"),
        ("equation.txt", "\n---\n{{ problem }} {{ answer }}\n---\n", "'answer' is undefined"),
    ],
)
def test_a_faulty_prompt_is_refused_before_any_request(server, tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(ValueError, match=message):
        solver(prompts=str(tmp_path)).solve([ASKED])
    assert not server.requests


def test_the_generator_continues_an_opening_with_or_without_the_equation(server, tmp_path):
    generator = make_generator("openai:tiny", LlmSettings(shots=1))
    facts = generator.fit([Example(Prompt("Dev has", "en"), TRAIN[1])], [], tmp_path)
    server.reply = lambda request: f"{ASKED.text}\nEquation: 12-5"
    assert generator.generate([Prompt("Asha has", "en")]) == [Draft(ASKED.text, "x = 12 - 5")]
    assert shown(server) == [f"{TRAIN[1].text}\nEquation: x = 9 - 2"]
    assert "Given equation" not in shown(server, "user")[-1]
    server.reply = lambda request: "Problem:"
    assert generator.generate([Prompt("Asha has", "en", "x = 3 * 4")]) == [Draft("Asha has")]
    assert "Given equation: x = 3 * 4" in shown(server, "user")[-1]
    assert (facts["replies"], facts["unreadable"]) == (2, 1)


def test_candidates_differ_and_the_likeliest_is_first(server):
    server.reply = lambda request: f"Asha has {request['seed'] % 2 + 5 if request['temperature'] else 1} figs."
    drafts = make_generator("openai:tiny").candidates(Prompt("Asha has", "en"), 6)
    assert [draft.text for draft in drafts] == ["Asha has 1 figs.", "Asha has 5 figs.", "Asha has 6 figs."]
