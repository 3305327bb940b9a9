"""A table of tokens, which is all that OpenNMT takes from pyonmttok when it is given text already cut up.

It stands in for that package, which has no wheels for Python 3.13, nor for 3.12 on macOS.
"""

from collections.abc import Iterable


class Vocabulary:
    def __init__(self, tokens: Iterable[str], maximum_size: int = 0, special_tokens: Iterable[str] = ()) -> None:
        self.ids_to_tokens = list(dict.fromkeys([*special_tokens, *tokens]))[: maximum_size or None]
        self.tokens_to_ids = {token: index for index, token in enumerate(self.ids_to_tokens)}
        self.default_id = self.tokens_to_ids["<unk>"]

    def __len__(self) -> int:
        return len(self.ids_to_tokens)

    def __contains__(self, token: str) -> bool:
        return token in self.tokens_to_ids

    def __getitem__(self, token: str) -> int:
        return self.tokens_to_ids.get(token, self.default_id)

    def __call__(self, tokens: Iterable[str]) -> list[int]:
        return [self[token] for token in tokens]

    def lookup_index(self, index: int) -> str:
        return self.ids_to_tokens[index]

    def add_token(self, token: str) -> None:
        self.tokens_to_ids[token] = len(self)
        self.ids_to_tokens.append(token)

    lookup_token = __getitem__


build_vocab_from_tokens = Vocabulary
