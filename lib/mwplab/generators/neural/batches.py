"""Training rows, and their order and padding in each epoch."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import torch

from mwplab.generators.neural.codec import Codec

Row = dict[str, list[int]]  # token ids by field; in a field named `*labels`, IGNORED marks a place with no label
Batch = dict[str, torch.Tensor]  # the same fields, each (rows, length)
IGNORED = -100
_RARE = 0.02  # the share of the rows that a name or a noun stays under


def make_row(codec: Codec, source: Sequence[int], target: Sequence[int], language: str) -> Row:
    source = codec.source(source, language)
    start = [*(source if codec.layout.decoder_only else []), *codec.start(language)]
    return {
        "input_ids": source,
        "decoder_input_ids": [*start, *target],
        "labels": [*[IGNORED] * (len(start) - 1), *target, codec.end],
    }


def pad_rows(rows: Sequence[Row], pad: int, pad_to: int | None = None, device: Any = "cpu") -> Batch:
    """Each field as a tensor (rows, length), as long as its longest row or `pad_to`."""
    batch = {}
    for name in rows[0]:
        length = max(pad_to or 0, *(len(row[name]) for row in rows))
        filler = IGNORED if name.endswith("labels") else pad
        batch[name] = torch.tensor([row[name] + [filler] * (length - len(row[name])) for row in rows], device=device)
    return batch


class Epochs(torch.utils.data.Dataset):
    """Rows in the order of training: batches of like length, shuffled, so that little time goes on padding.

    In a share `swap_rate` of the rows, the numbers and rare tokens that go from input to output are redrawn on
    both sides. That teaches a small model to copy them, where it would else learn 2,000 problems by heart.
    """

    def __init__(self, rows: Sequence[Row], codec: Codec, batch_size: int, swap_rate: float) -> None:
        self._rows, self._batch_size, self._swap_rate = rows, batch_size, swap_rate
        self._arranged = list(rows)
        self._swappable = _swappable(rows, codec) if swap_rate else [{} for _ in rows]

    def arrange(self, seed: str) -> None:
        """An epoch depends on its seed alone, so a resumed run sees what an unbroken one would."""
        draw = random.Random(seed)
        rows = []
        for row, pools in zip(self._rows, self._swappable, strict=True):
            if draw.random() < self._swap_rate:
                swaps = {token: draw.choice(pool) for token, pool in pools.items()}
                row = {name: [swaps.get(token, token) for token in ids] for name, ids in row.items()}
            rows.append(row)
        draw.shuffle(rows)
        whole = len(rows) - len(rows) % self._batch_size
        by_length = sorted(rows, key=lambda row: len(row["labels"]) + 3 * draw.random())
        batches = [by_length[start : start + self._batch_size] for start in range(0, whole, self._batch_size)]
        draw.shuffle(batches)
        self._arranged = [row for batch in batches for row in batch] + by_length[whole:]

    def __len__(self) -> int:
        return len(self._arranged)

    def __getitem__(self, index: int) -> Row:
        return self._arranged[index]


def _swappable(rows: Sequence[Row], codec: Codec) -> list[dict[int, list[int]]]:
    """For each row, its copied tokens and what each may become: a copied token of the same script and shape."""
    rows_with = Counter(token for row in rows for token in {*row["input_ids"], *row["labels"]} - {IGNORED})
    kinds = {}
    for token, count in rows_with.items():
        piece = codec.tokenizer.convert_ids_to_tokens(token).replace("▁", " ")
        first = piece.strip()[:1]
        if first.isdigit() or (count <= _RARE * len(rows) and first and not piece.startswith("<")):
            kinds[token] = (piece[0] == " ", first.isdigit(), first.isupper(), min(ord(first), 0x4E00) // 128)
    pools: dict[object, list[int]] = defaultdict(list)
    copied = [sorted(set(row["input_ids"]) & set(row["labels"]) & kinds.keys()) for row in rows]
    for tokens in copied:
        for token in tokens:
            pools[kinds[token]].append(token)
    return [{token: pools[kinds[token]] for token in tokens} for tokens in copied]
