"""Between text and the token ids that a given model expects."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from mwplab.runtime.errors import InputError

TEXT, CODE = "{text}", "{code}"
UNKNOWN = "\ufffd"  # stands in a draft where the model wrote its token for a character that it lacks


@dataclass(frozen=True)
class Layout:
    """The special tokens around a text. The decoder is given those before it in `target`, and stops at the last."""

    source: tuple[str, ...]
    target: tuple[str, ...]
    codes: dict[str, str] = field(default_factory=dict)  # language -> the token that fills CODE
    decoder_only: bool = False  # then the decoder is given the source too, before the target


class Codec:
    """A tokenizer with its model's layout. The tokenizer itself adds no special tokens."""

    def __init__(self, tokenizer: Any, layout: Layout) -> None:
        self.tokenizer, self.layout = tokenizer, layout
        self.pad, self.end = self._id(tokenizer.pad_token), self._id(layout.target[-1])
        named = [*layout.source, *layout.target, *layout.codes.values()]
        self.unknown = tokenizer.unk_token_id if tokenizer.unk_token_id not in (self.pad, self.end) else None
        self._special = {*tokenizer.all_special_ids, *tokenizer.convert_tokens_to_ids(named)} - {self.unknown}

    def _id(self, token: str) -> int:
        # Left to themselves, tokenizers turn a wrong language code into <unk> without a word.
        found = self.tokenizer.convert_tokens_to_ids(token)
        if found is None or self.tokenizer.convert_ids_to_tokens(found) != token:
            raise InputError(f"the model's tokenizer has no token {token!r}; check the model and its language_codes")
        return found

    def _around(self, template: tuple[str, ...], language: str) -> tuple[list[int], list[int]]:
        if CODE in template and language not in self.layout.codes:
            raise InputError(f"the model has no code for {language!r}; give it one under language_codes in the profile")
        tokens = [self.layout.codes[language] if token == CODE else token for token in template]
        middle = template.index(TEXT)
        return list(map(self._id, tokens[:middle])), list(map(self._id, tokens[middle + 1 :]))

    def encode(self, text: str) -> list[int]:
        return self.tokenizer.encode(text, add_special_tokens=False, split_special_tokens=True, verbose=False)

    def decode(self, ids: Sequence[int]) -> str:
        """The text up to the first end token."""
        ids = ids[: ids.index(self.end)] if self.end in ids else ids
        text = self.tokenizer.decode([i for i in ids if i not in self._special], clean_up_tokenization_spaces=False)
        return text if self.unknown is None else text.replace(self.tokenizer.unk_token, UNKNOWN)

    def unknown_share(self, rows: Sequence[Sequence[int]]) -> float:
        """The percentage of these tokens that stand for text which the tokenizer lacks."""
        return 100 * sum(one == self.unknown for ids in rows for one in ids) / max(1, sum(map(len, rows)))

    def source(self, ids: Sequence[int], language: str) -> list[int]:
        before, after = self._around(self.layout.source, language)
        return [*before, *ids, *after]

    def start(self, language: str) -> list[int]:
        """What the decoder is given before it writes."""
        return self._around(self.layout.target, language)[0]
