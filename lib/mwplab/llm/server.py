"""A model behind an OpenAI-compatible server. Only this file sees the key."""

import os
import threading
import time
from collections.abc import Sequence
from multiprocessing.pool import ThreadPool
from typing import Any, cast
from urllib.parse import urlsplit

import openai

from mwplab.llm.messages import Keep, Reply, Request
from mwplab.llm.settings import LlmSettings, server_address
from mwplab.runtime.errors import InputError, UnavailableError

_FAILURES = ("error", "abort", "content_filter")  # reasons for finishing that come with a status of 200
_RESUMES = "the replies so far are kept, so running again goes on from here"
_MENDS = {
    401: "check OPENAI_API_KEY",
    403: "check OPENAI_API_KEY",
    404: "check the model's name, and that OPENAI_BASE_URL ends in /v1",
    429: "lower `parallel`, or wait",
}


def _thought(choice: Any) -> bool:
    """Whether a reply's tokens went on thinking, which servers give apart from the text, inside it or not at all."""
    text, apart = choice.message.content or "", choice.message.model_extra or {}
    return bool(not text.strip() or "<think>" in text or apart.get("reasoning_content") or apart.get("reasoning"))


class Server:
    def __init__(self, settings: LlmSettings) -> None:
        self._settings, self._name = settings, str(settings.model).removeprefix("openai:")
        self._key = os.environ.get("OPENAI_API_KEY", "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError("OPENAI_API_KEY holds characters that no key has; copy it again")
        _, self._host, path, *_ = urlsplit(str(server_address(settings.model)))
        self.identity = [self._host, path, self._name]
        self._client = openai.OpenAI(
            base_url=os.environ["OPENAI_BASE_URL"].strip(),
            api_key=self._key or "none",
            timeout=settings.timeout,
            max_retries=settings.retries,
        )
        self._left_out: set[str] = set()  # fields of ours that this model has turned out not to take
        self._limit_is_ours = "max_tokens" not in settings.model_fields_set

    def _without_key(self, text: str) -> str:
        """A server may quote the key back. A short one, such as `x` or `ollama`, is a placeholder and may be a word."""
        return text.replace(self._key, "[key]") if len(self._key) >= 8 else text

    def _body(self, request: Request) -> dict[str, Any]:
        ours = {"max_tokens": self._settings.max_tokens, "temperature": request.temperature, "seed": request.seed}
        if "max_tokens" in self._left_out and not self._limit_is_ours:
            ours["max_completion_tokens"] = self._settings.max_tokens
        fields = {name: value for name, value in ours.items() if name not in self._left_out} | self._settings.options
        return {name: value for name, value in fields.items() if value is not None}

    def _completion(self, request: Request) -> Any:
        """A reasoning model refuses some of our fields, or spends our limit on thinking. It is asked without them."""
        body = self._body(request)
        ours = body.keys() - self._settings.options.keys()
        try:
            completion = self._client.chat.completions.create(
                model=self._name, messages=cast(Any, request.chat), extra_body=body
            )
        except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
            unfit = {name for name in ours & {"max_tokens", "temperature", "seed"} if name in str(error.body)}
            if not unfit:
                raise
        else:
            choice = completion.choices[0]
            if not (choice.finish_reason == "length" and self._limit_is_ours and _thought(choice)):
                return completion
            if not (unfit := ours & {"max_tokens"}):
                return completion
        self._left_out |= unfit
        return self._completion(request)

    def _reply(self, request: Request, tried: int = 0) -> Reply:
        try:
            completion = self._completion(request)
            choice, usage = completion.choices[0], completion.usage
            text, reason = getattr(choice.message, "content", None) or "", choice.finish_reason
            if reason == "length" or (text.strip() and reason not in _FAILURES):
                tokens = (usage.prompt_tokens, usage.completion_tokens) if usage else (None, None)
                served = self._without_key(completion.model or self._name)
                return Reply(self._without_key(text), reason == "length", served, *tokens)
            if tried < self._settings.retries:
                time.sleep(0.1 * 2**tried)
                return self._reply(request, tried + 1)
            fault = f"failed on a request ({reason if reason in _FAILURES else 'no content'}); {_RESUMES}"
        except openai.APITimeoutError:
            fault = f"gave no reply in {self._settings.timeout:g} seconds; raise `timeout` or lower `parallel`"
        except openai.APIConnectionError:
            fault = "can't be reached; start it, or check OPENAI_BASE_URL"
        except openai.APIStatusError as error:
            said = error.body.get("message", error.body) if isinstance(error.body, dict) else error.body
            # A refusal of the key often quotes a part of it.
            said = "refused" if error.status_code in (401, 403) else " ".join(self._without_key(str(said)).split())
            fault = f"answered {error.status_code} ({said[:200]}); {_MENDS.get(error.status_code, _RESUMES)}"
        except UnavailableError:
            raise
        except (openai.OpenAIError, AttributeError, LookupError, TypeError, ValueError):
            fault = "sent something that is no chat completion; check that OPENAI_BASE_URL ends in /v1"
        # Raised out here, so that no traceback holds the client's error.
        raise UnavailableError(f"the server of {self._name} at {self._host} {fault}")

    def answer(self, requests: Sequence[Request], keep: Keep) -> None:
        """A request that fails after its retries cancels those that are waiting: it is no wrong answer."""
        failed = threading.Event()

        def ask(request: Request) -> None:
            try:
                if not failed.is_set():
                    keep(request, self._reply(request))
            except UnavailableError:
                failed.set()
                raise

        # Its threads are daemons, unlike an executor's, so Ctrl-C doesn't wait for a hung server. After a failure,
        # `map` does wait, so that the replies on their way are kept.
        with ThreadPool(self._settings.parallel) as pool:
            pool.map(ask, requests, chunksize=1)
