import json
import os
import shutil
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parents[1]
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):  # tiny models are slower on several threads
    os.environ.setdefault(variable, "1")
os.environ["GIT_CEILING_DIRECTORIES"] = str(ROOT / "lib")  # so that uncommitted edits don't change what tests find


def pytest_runtest_setup(item):
    for marker, variable in (("corpora", "MWPLAB_DATA"), ("hub", "MWPLAB_TEST_HUB")):
        if item.get_closest_marker(marker) and not os.environ.get(variable):
            pytest.skip(f"set {variable} to run this")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """No test touches the user's cache, or downloads a corpus."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MWPLAB_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("MWPLAB_NO_DOWNLOAD", "1")
        if os.environ.get("MWPLAB_DATA"):
            patch.setenv("MWPLAB_DATA", str(Path(os.environ["MWPLAB_DATA"]).absolute()))
        yield


@pytest.fixture
def project(tmp_path, monkeypatch):
    """A folder to work in, with a space in its path."""
    folder = tmp_path / "my study"
    for name in ("notebooks", "params", "labels"):
        if (ROOT / name).exists():
            shutil.copytree(ROOT / name, folder / name)
    monkeypatch.chdir(folder)
    return folder


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request | {"authorization": self.headers["Authorization"]})
        reply = self.server.reply(request)
        if isinstance(reply, str):
            reply = {"text": reply}
        choice = {"message": {"content": reply.get("text")}, "finish_reason": reply.get("finish", "stop")}
        body = reply.get("body", {"choices": [choice]})
        self.send_response(reply.get("status", 200))
        self.send_header("Content-Type", "text/html" if isinstance(body, str) else "application/json")
        self.send_header("retry-after-ms", "1")
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def no_replies_yet(tmp_path, monkeypatch):
    monkeypatch.setenv("MWPLAB_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    for name in ("OPENAI_BASE_URL", "OPENAI_API_KEY", "MWPLAB_PROMPTS"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def server(no_replies_yet, monkeypatch):
    """A mock on loopback. Set `reply` to a function of the request; `requests` holds what was sent."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as mock:
        mock.requests, mock.reply, mock.handle_error = [], lambda request: "x = 12 - 5", lambda *_: None
        threading.Thread(target=mock.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{mock.server_port}/v1")
        yield mock
        mock.shutdown()
