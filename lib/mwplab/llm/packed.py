"""Decoding many prompts at once, as one sequence in which each token sees only its own prompt and reply.

The examples that all prompts share are read once and held once, nothing is padded, and a finished reply gives its
place to the next prompt. On a CPU that is most of the work saved.
"""

from collections.abc import Callable, Iterator, Sequence
from inspect import signature
from itertools import accumulate, takewhile
from typing import Any

import torch
from transformers import DynamicCache, DynamicLayer

_SHARED = -1  # the owner of the tokens that every prompt begins with


def can_pack(model: Any) -> bool:
    """Whether it is a decoder whose layers all attend to the whole past, under whatever mask they are given."""
    takes_ours = {"cache", "position_ids", "logits_to_keep"} <= signature(model.forward).parameters.keys()
    if model.config.is_encoder_decoder or not (takes_ours and model.is_backend_compatible()):
        return False
    layers = DynamicCache(config=model.config).layers
    return model.config._attn_implementation == "sdpa" and all(type(layer) is DynamicLayer for layer in layers)


class _Sequence:
    """The keys and values of the tokens read so far, and the row that owns each."""

    def __init__(self, model: Any) -> None:
        self.model, self.cache = model, DynamicCache(config=model.config)
        self.owners = torch.empty(0, dtype=torch.long, device=model.device)

    @torch.inference_mode()
    def read(self, tokens: dict[int, list[int]], starts: dict[int, int]) -> torch.Tensor:
        """Read each row's tokens from its start on. Returns the scores of its next token: (rows, vocabulary)."""
        unread = [(row, place, ids[place]) for row, ids in tokens.items() for place in range(starts[row], len(ids))]
        rows, places, ids = self.owners.new_tensor(unread).T
        past, self.owners = len(self.owners), torch.cat([self.owners, rows])
        sees = ((self.owners == rows[:, None]) | (self.owners == _SHARED)).tril(past)  # (new tokens, all tokens)
        ends = rows.new_tensor(list(accumulate(len(tokens[row]) - starts[row] for row in tokens)))
        inputs = {"input_ids": ids[None], "position_ids": places[None], "attention_mask": sees[None, None]}
        return self.model(**inputs, cache=self.cache, use_cache=True, logits_to_keep=ends - 1).logits[0].float()

    def forget(self, rows: list[int]) -> None:
        kept = ~torch.isin(self.owners, self.owners.new_tensor(rows))
        self.owners = self.owners[kept]
        for layer in self.cache.layers:
            layer.keys, layer.values = layer.keys[:, :, kept], layer.values[:, :, kept]


def decode(
    model: Any,
    prompts: Sequence[list[int]],
    at_once: int,
    choose: Callable[[int, torch.Tensor], int],
    is_finished: Callable[[int, list[int]], bool],
) -> Iterator[tuple[int, list[int]]]:
    """Each prompt's position with its reply's tokens, as they finish. `choose` picks a row's token by its scores."""
    sequence, waiting = _Sequence(model), list(enumerate(prompts))[::-1]
    columns = zip(*(prompt[:-1] for prompt in prompts), strict=False)
    shared = [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
    if shared:
        sequence.read({_SHARED: shared}, {_SHARED: 0})
    tokens: dict[int, list[int]] = {}
    starts: dict[int, int] = {}
    while waiting or tokens:
        while waiting and len(tokens) < at_once:
            row, prompt = waiting.pop()
            tokens[row], starts[row] = list(prompt), len(shared)
        for row, scores in zip(tokens, sequence.read(tokens, starts), strict=True):
            starts[row] = len(tokens[row])
            tokens[row].append(choose(row, scores))
        if finished := [row for row in tokens if is_finished(row, tokens[row][len(prompts[row]) :])]:
            sequence.forget(finished)
            yield from ((row, tokens.pop(row)[len(prompts[row]) :]) for row in finished)
