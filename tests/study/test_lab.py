"""`./run_all.sh lab`, on loopback. The script is the real one; its set-up is left out, and its Python is this one."""

import json
import os
import secrets
import shlex
import shutil
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
import requests
import websocket

ROOT = Path(__file__).parents[2]
PLAYGROUND = "notebooks/playground.ipynb"
TOKEN = secrets.token_hex()


def ask(method, url, token=TOKEN, **options):
    with requests.Session() as session:
        session.trust_env = False  # no proxy
        headers = {"Authorization": f"token {token}"}
        return session.request(method, url, headers=headers, allow_redirects=False, timeout=120, **options)


@pytest.fixture
def lab(project, tmp_path):
    shutil.copy(ROOT / "run_all.sh", project)
    for name, content in {
        "tools/bootstrap.py": "",
        ".venv/bin/python": f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@"\n',
    }.items():
        (project / name).parent.mkdir(parents=True)
        (project / name).write_text(content)
        (project / name).chmod(0o755)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    environment = os.environ | {name: str(tmp_path / name) for name in folders}
    environment |= {"JUPYTER_TOKEN": TOKEN, "PYTHON": sys.executable, "CONDA_PREFIX": ""}
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={port}", "--ServerApp.port_retries=0"]
    log, url = tmp_path / "lab.log", f"http://127.0.0.1:{port}"
    with log.open("w") as output:
        command = ["bash", project / "run_all.sh", "lab", *options]
        server = subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + 120
        while "is running at" not in log.read_text():
            assert server.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        yield url
    finally:
        server.terminate()
        with suppress(subprocess.TimeoutExpired):
            server.wait(30)
        server.kill()


def printed_by(url, kernel, code):
    header = {"msg_id": "1", "msg_type": "execute_request", "session": "test", "username": "", "version": "5.3"}
    request = {"header": header, "parent_header": {}, "metadata": {}, "content": {"code": code, "silent": False}}
    address = f"{url.replace('http', 'ws')}/api/kernels/{kernel}/channels?token={TOKEN}"
    with closing(websocket.create_connection(address, timeout=120, http_no_proxy=["127.0.0.1"])) as channel:
        channel.send(json.dumps(request | {"channel": "shell"}))
        while (reply := json.loads(channel.recv()))["msg_type"] not in ("stream", "error"):
            pass
    return reply["content"].get("text") or reply["content"]["evalue"]


def test_the_lab_opens_on_the_playground_with_a_kernel_that_has_mwplab(lab):
    assert ask("GET", lab).headers["Location"].startswith(f"/lab/tree/{PLAYGROUND}")
    assert "jupyterlab-manager" in ask("GET", f"{lab}/lab/tree/{PLAYGROUND}").text  # which draws the forms
    assert ask("GET", f"{lab}/api/contents/{PLAYGROUND}", token="wrong").status_code == 403
    notebook = ask("GET", f"{lab}/api/contents/{PLAYGROUND}").json()["content"]
    wanted = {"path": PLAYGROUND, "type": "notebook", "kernel": {"name": notebook["metadata"]["kernelspec"]["name"]}}
    kernel = ask("POST", f"{lab}/api/sessions", json=wanted).json()["kernel"]["id"]
    code = "from mwplab.tutor.worksheet import make_worksheet; print(len(make_worksheet('hi').items))"
    assert printed_by(lab, kernel, code).strip() == "10"
