"""A pretrained encoder's frozen states, word by word, for the stronger form of `steps`."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from mwplab.solvers.steps.reading import Reading

_BATCH, _MOST_TOKENS = 32, 256
_DEPTH = 2 / 3  # the upper layers of a sentence encoder keep the topic, and lose who did what


@cache
def _encoder(name: str) -> tuple[Any, Any, dict[str, np.ndarray]]:
    """The tokeniser, the lower layers, and the states found so far, which ten folds can share."""
    model = AutoModel.from_pretrained(name).eval()
    if layers := getattr(getattr(model, "encoder", None), "layer", None):
        model.encoder.layer = layers[: max(round(len(layers) * _DEPTH), 1)]
    return AutoTokenizer.from_pretrained(name), model, {}


def word_states(readings: Sequence[Reading], name: str, half: bool) -> list[np.ndarray]:
    """For each word the mean of its tokens' states. Words past the encoder's reach get zeros."""
    tokeniser, model, known = _encoder(name)
    new = sorted({r.text: r for r in readings if r.text not in known}.values(), key=lambda r: len(r.text))
    for start in range(0, len(new), _BATCH):
        batch = new[start : start + _BATCH]
        options = {"padding": True, "truncation": True, "max_length": _MOST_TOKENS, "return_offsets_mapping": True}
        inputs = tokeniser([reading.text for reading in batch], return_tensors="pt", **options)
        ends = inputs.pop("offset_mapping")[..., 1].numpy()  # 0 for padding and special tokens
        with torch.inference_mode(), torch.autocast("cpu", enabled=half and torch.cpu._is_avx512_bf16_supported()):
            states = model(**inputs).last_hidden_state.float()
            states = torch.nn.functional.layer_norm(states, states.shape[-1:]).numpy()
        for reading, end, state in zip(batch, ends, states, strict=True):
            owned = np.arange(len(reading.spans))[:, None] == np.searchsorted(reading.spans, end) - 1
            known[reading.text] = (owned @ state / owned.sum(axis=1, keepdims=True).clip(min=1)).astype(np.float32)
    return [known[reading.text] for reading in readings]
