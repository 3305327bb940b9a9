"""What is sent to a language model, and what comes back."""

from collections.abc import Callable
from dataclasses import dataclass

Chat = list[dict[str, str]]  # messages, each with a `role` and a `content`


@dataclass(frozen=True)
class Request:
    chat: Chat
    temperature: float = 0.0
    seed: int = 0


@dataclass(frozen=True)
class Reply:
    text: str
    cut_off: bool = False  # it reached `max_tokens`
    served_model: str | None = None  # the name that the server gives to the model that answered
    prompt_tokens: int | None = None  # None where the server doesn't count them
    reply_tokens: int | None = None


Keep = Callable[[Request, Reply], None]
