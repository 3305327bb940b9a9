"""Asking a language model. Every reply is kept under its request, so a run resumes and asking again is free."""

import hashlib
import json
import warnings
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from mwplab.llm.prompts import Chat
from mwplab.llm.settings import LlmSettings
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import DamagedFileError, read_versioned, write_json
from mwplab.runtime.paths import cache_dir

_VERSION = 1


@dataclass(frozen=True)
class Request:
    chat: Chat
    temperature: float = 0.0
    seed: int = 0


@dataclass(frozen=True)
class Reply:
    text: str
    cut_off: bool = False  # it reached `max_tokens`


def _kept(path: Path) -> Reply | None:
    try:
        content = read_versioned(path, _VERSION)
        return Reply(content["text"], content["cut_off"])
    except (OSError, DamagedFileError, KeyError):
        return None


class LanguageModel:
    def __init__(self, settings: LlmSettings, device: str = "cpu") -> None:
        if not (settings.model or "").removeprefix("openai:"):
            raise InputError("no language model is named; give a hub name (owner/model), a folder or openai:NAME")
        self.settings = settings
        self._backend: Any
        if str(settings.model).startswith("openai:"):
            from mwplab.llm.server import Server

            self._backend = Server(settings)
        else:
            from mwplab.llm.local import LocalModel

            self._backend = LocalModel(settings, device)

    def _path(self, request: Request) -> Path:
        decisive = [_VERSION, self._backend.identity, asdict(request), self.settings.max_tokens, self.settings.options]
        key = hashlib.sha256(json.dumps(decisive, sort_keys=True).encode()).hexdigest()
        return cache_dir() / "replies" / key[:2] / f"{key[2:32]}.json"

    def ask(self, requests: Sequence[Request]) -> list[Reply]:
        """A reply for each request. Each is saved as it arrives, and equal requests are sent once."""
        paths = [self._path(request) for request in requests]
        replies = {path: reply for path in paths if (reply := _kept(path))}

        def keep(request: Request, reply: Reply) -> None:
            replies[path := self._path(request)] = reply
            try:
                write_json(path, {"version": _VERSION, **asdict(reply)})
            except OSError:
                warnings.warn("replies can't be kept; set MWPLAB_CACHE to a folder that can be written", stacklevel=1)

        if missing := {path: request for path, request in zip(paths, requests, strict=True) if path not in replies}:
            self._backend.answer(list(missing.values()), keep)
        return [replies[path] for path in paths]

    def samples(self, chat: Chat, count: int, seed: int) -> list[Request]:
        """`count` different draws for one chat."""
        return [Request(chat, self.settings.temperature, (seed * 10_007 + n) % 2**31) for n in range(count)]
