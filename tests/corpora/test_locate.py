import hashlib
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from mwplab.corpora import locate as module
from mwplab.corpora.catalogue import Corpus, CorpusFile
from mwplab.corpora.locate import locate
from mwplab.runtime.errors import UnavailableError

NAME, CONTENT = "hawp/hawp.json", b"[]" * 5000


class Host(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        behaviour = self.server.behaviour
        self.send_response(404 if behaviour == "missing" else 200)
        self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        self.wfile.write({"cut": CONTENT[:100], "wrong": CONTENT[::-1]}.get(behaviour, CONTENT))

    def log_message(self, *arguments):
        pass


@pytest.fixture
def host(tmp_path, monkeypatch):
    server = HTTPServer(("127.0.0.1", 0), Host)
    server.behaviour, server.requests = "sound", 0
    threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}, daemon=True).start()
    corpus = Corpus("hawp", "HAWP", url=f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setitem(module._FILES, NAME, (corpus, CorpusFile(NAME, hashlib.sha256(CONTENT).hexdigest())))
    monkeypatch.setenv("MWPLAB_CACHE", str(tmp_path))
    monkeypatch.delenv("MWPLAB_NO_DOWNLOAD")
    monkeypatch.delenv("MWPLAB_DATA", raising=False)
    yield server
    server.shutdown()
    server.server_close()


def test_downloads_once_and_again_when_the_copy_is_damaged(host):
    assert locate(NAME).read_bytes() == CONTENT
    locate(NAME).write_bytes(b"garbled")
    assert host.requests == 1
    assert locate(NAME).read_bytes() == CONTENT
    assert host.requests == 2


@pytest.mark.parametrize(("behaviour", "cause"), [("wrong", "checksum"), ("cut", "connection"), ("missing", "404")])
def test_a_bad_download_names_its_cause_and_leaves_nothing(host, tmp_path, behaviour, cause):
    host.behaviour = behaviour
    with pytest.raises(UnavailableError, match=f"{cause}.*MWPLAB_DATA"):
        locate(NAME)
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_downloads_can_be_forbidden(host, monkeypatch):
    monkeypatch.setenv("MWPLAB_NO_DOWNLOAD", "1")
    with pytest.raises(UnavailableError, match="MWPLAB_NO_DOWNLOAD"):
        locate(NAME)
    assert host.requests == 0


def test_the_data_folder_comes_first_and_is_checked(host, tmp_path, monkeypatch):
    path = tmp_path / "data" / NAME
    path.parent.mkdir(parents=True)
    path.write_bytes(CONTENT)
    monkeypatch.setenv("MWPLAB_DATA", str(tmp_path / "data"))
    assert locate(NAME) == path
    path.write_bytes(b"[]")
    with pytest.raises(UnavailableError, match="checksum differs"):
        locate(NAME)
    assert host.requests == 0
