"""A model behind an OpenAI-compatible server. Only this file sees the key."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, cast
from urllib.parse import urlsplit

import openai

from mwplab.llm.model import Reply, Request
from mwplab.llm.settings import LlmSettings
from mwplab.runtime.errors import InputError, UnavailableError

_MENDS = {
    401: "check OPENAI_API_KEY",
    403: "check OPENAI_API_KEY",
    404: "check the model's name, and that OPENAI_BASE_URL ends in /v1",
    429: "lower `parallel`, or wait",
}


class Server:
    def __init__(self, settings: LlmSettings) -> None:
        self._settings, self._name = settings, str(settings.model).removeprefix("openai:")
        # The client's own default is OpenAI's server, which must not get the problems of one who forgot this.
        url, self._key = os.environ.get("OPENAI_BASE_URL", "").strip(), os.environ.get("OPENAI_API_KEY", "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError("OPENAI_API_KEY holds characters that no key has; copy it again")
        try:
            parts = urlsplit(url)
            if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
                raise ValueError
        except ValueError:
            raise InputError(
                f"{settings.model} needs its server's address in OPENAI_BASE_URL, such as http://localhost:11434/v1"
            ) from None
        self._host = parts.netloc.rpartition("@")[2]
        self.identity = [self._host, parts.path.rstrip("/"), self._name]
        self._client = openai.OpenAI(
            base_url=url, api_key=self._key or "none", timeout=settings.timeout, max_retries=settings.retries
        )

    def _without_key(self, text: str) -> str:
        """A server may quote the key back. A short one, such as `x` or `ollama`, is a placeholder and may be a word."""
        return text.replace(self._key, "[key]") if len(self._key) >= 8 else text

    def _reply(self, request: Request) -> Reply:
        fields = {"max_tokens": self._settings.max_tokens, "temperature": request.temperature, "seed": request.seed}
        body = {name: value for name, value in (fields | self._settings.options).items() if value is not None}
        try:
            choice = self._client.chat.completions.create(
                model=self._name, messages=cast(Any, request.chat), extra_body=body
            ).choices[0]
            return Reply(self._without_key(choice.message.content or ""), choice.finish_reason == "length")
        except openai.APITimeoutError:
            fault = f"gave no reply in {self._settings.timeout:g} seconds; raise `timeout` or lower `parallel`"
        except openai.APIConnectionError:
            fault = "can't be reached; start it, or check OPENAI_BASE_URL"
        except openai.APIStatusError as error:
            said = error.body.get("message", error.body) if isinstance(error.body, dict) else error.body
            # A refusal of the key often quotes a part of it.
            said = "refused" if error.status_code in (401, 403) else " ".join(self._without_key(str(said)).split())
            mend = _MENDS.get(error.status_code, "the replies so far are kept, so running again goes on from here")
            fault = f"answered {error.status_code} ({said[:200]}); {mend}"
        except (openai.OpenAIError, AttributeError, LookupError, TypeError, ValueError):
            fault = "sent something that is no chat completion; check that OPENAI_BASE_URL ends in /v1"
        # Raised out here, so that no traceback holds the client's error.
        raise UnavailableError(f"the server of {self._name} at {self._host} {fault}")

    def answer(self, requests: Sequence[Request], keep: Callable[[Request, Reply], None]) -> None:
        """A request that fails after its retries cancels those that are waiting: it is no wrong answer."""
        with ThreadPoolExecutor(self._settings.parallel) as pool:
            list(pool.map(lambda request: keep(request, self._reply(request)), requests))
