from mwplab.solvers.answering import solve
from mwplab.solvers.evaluation import evaluate
from mwplab.solvers.training import train

TEXT = "Noor had 12 beads and lost 5. How many are left?"


def test_a_servers_model_is_trained_evaluated_and_asked(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "train.csv").write_text("problem,equation\nOmar has 3 kites and buys 8. How many has he?,3+8\n")
    (tmp_path / "test.csv").write_text(f"problem,equation\n{TEXT},12-5\nWhat do 4 pens at 9 rupees cost?,4*9\n")
    server.reply = lambda request: "x = 12 - 5" if "Noor" in request["messages"][-1]["content"] else "No idea."
    result = evaluate("test.csv", "openai:toy", train=["train.csv"], notify=print)
    assert (result["answer"], result["answered"], result["unreadable"]) == (50, 50, 50)
    assert all("Omar" in str(request) and "4*9" not in str(request) for request in server.requests)
    train(["train.csv"], "saved", "openai:toy", settings={"shots": 1})
    assert solve(TEXT, model="saved").answer == 7


def test_a_fallback_is_asked_only_what_the_first_solver_declines(server, monkeypatch):
    monkeypatch.delenv("MWPLAB_DATA", raising=False)
    server.reply = lambda request: "x = 12 - 5" if "Noor" in request["messages"][-1]["content"] else "No idea."
    options = {"model": "linear", "fallback": "openai:toy", "settings": {"shots": 0}, "notify": print}
    assert solve(TEXT, min_confidence=0.01, **options).fallback_for is None
    assert solve("Noor had 12 beads and lost 5.", **options).reason.startswith("no question")
    assert not server.requests
    second = solve(TEXT, min_confidence=1, **options)
    assert (second.answer, second.steps, second.guess) == (7, ("12 - 5 = 7",), None)
    assert "openai:toy" in second.model and second.fallback_for.startswith("no plausible reading")
    neither = solve(TEXT.replace("Noor", "Omar"), min_confidence=1, **options)
    assert (neither.answer, neither.guess) == (None, "x = 12 - 5")
    assert "the fallback has no answer either" in neither.reason
