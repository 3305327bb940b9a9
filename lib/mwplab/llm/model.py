"""Asking a language model. Every reply is kept under its request, so a run resumes and asking again is free."""

import hashlib
import json
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any

from mwplab.llm.local import LocalModel
from mwplab.llm.messages import Chat, Reply, Request
from mwplab.llm.settings import LlmSettings, server_address
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import DamagedFileError, read_versioned, write_json
from mwplab.runtime.paths import cache_dir

_VERSION = 1
_STALE_UNTIL = ContextVar("stale_until", default=-1)


@contextmanager
def asking_again(workdir: Path) -> Iterator[None]:
    """Within it, no reply counts that was kept before `workdir` first came here. So a stopped rerun resumes too."""
    if not (mark := workdir / "asking-again").exists():
        mark.touch()
    token = _STALE_UNTIL.set(mark.stat().st_mtime_ns)
    try:
        yield
    finally:
        _STALE_UNTIL.reset(token)


class LanguageModel:
    """`facts` says who answered and counts the replies, kept ones included."""

    def __init__(self, settings: LlmSettings, device: str = "cpu") -> None:
        if not (settings.model or "").removeprefix("openai:"):
            raise InputError("no language model is named; give a hub name (owner/model), a folder or openai:NAME")
        self.settings, self._is_served = settings, str(settings.model).startswith("openai:")
        self._backend: Any
        if self._is_served:
            from mwplab.llm.server import Server  # the client is slow to import

            self._backend = Server(settings)
        else:
            self._backend = LocalModel(settings, device)
        self.facts: dict[str, Any] = {"server": server_address(settings.model), "served_models": []}
        self.facts |= dict.fromkeys(("replies", "unreadable", "cut_off", "prompt_tokens", "reply_tokens"), 0)

    def _path(self, request: Request) -> Path:
        decisive = [_VERSION, self._backend.identity, asdict(request), self.settings.max_tokens, self.settings.options]
        key = hashlib.sha256(json.dumps(decisive, sort_keys=True).encode()).hexdigest()
        return cache_dir() / "replies" / key[:2] / f"{key[2:32]}.json"

    def _kept(self, path: Path) -> Reply | None:
        try:
            content = read_versioned(path, _VERSION)
            reply = Reply(**{field.name: content[field.name] for field in fields(Reply) if field.name in content})
            is_stale = path.stat().st_mtime_ns <= _STALE_UNTIL.get()
        except (OSError, DamagedFileError, TypeError):
            return None
        # Earlier releases kept a server's failure as an empty reply, and recorded no served model.
        is_failure = self._is_served and not reply.text.strip() and not reply.served_model
        return None if is_stale or is_failure else reply

    def ask(self, requests: Sequence[Request]) -> list[Reply]:
        """A reply for each request. Each is saved as it arrives, and equal requests are sent once."""
        paths = [self._path(request) for request in requests]
        replies = {path: reply for path in paths if (reply := self._kept(path))}

        def keep(request: Request, reply: Reply) -> None:
            replies[path := self._path(request)] = reply
            try:
                write_json(path, {"version": _VERSION, **asdict(reply)})
            except OSError:
                warnings.warn("replies can't be kept; set MWPLAB_CACHE to a folder that can be written", stacklevel=1)

        if missing := {path: request for path, request in zip(paths, requests, strict=True) if path not in replies}:
            self._backend.answer(list(missing.values()), keep)
        for path in paths:
            self._count(replies[path])
        return [replies[path] for path in paths]

    def _count(self, reply: Reply) -> None:
        self.facts["replies"] += 1
        self.facts["cut_off"] += reply.cut_off
        if reply.served_model and reply.served_model not in self.facts["served_models"]:
            self.facts["served_models"].append(reply.served_model)
        for key, tokens in (("prompt_tokens", reply.prompt_tokens), ("reply_tokens", reply.reply_tokens)):
            # A total that leaves out some replies would mislead.
            self.facts[key] = None if tokens is None or self.facts[key] is None else self.facts[key] + tokens

    def samples(self, chat: Chat, count: int, seed: int) -> list[Request]:
        """`count` different draws for one chat."""
        return [Request(chat, self.settings.temperature, (seed * 10_007 + n) % 2**31) for n in range(count)]
