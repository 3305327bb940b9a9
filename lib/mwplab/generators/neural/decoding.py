"""Writing with a trained model."""

from collections.abc import Sequence
from typing import Any

import torch
from transformers import GenerationConfig

from mwplab.generators.neural.batches import Row, pad_rows
from mwplab.generators.neural.codec import Codec
from mwplab.generators.neural.losses import Likelihood
from mwplab.generators.neural.settings import Seq2SeqSettings
from mwplab.runtime.pretrained import quietly


def _inputs(codec: Codec, rows: Sequence[Row], device: Any) -> tuple[dict[str, Any], int]:
    """What `generate` is given, and how many tokens of it come back at the start of the output."""
    if codec.layout.decoder_only:
        given = {"input_ids": [row["decoder_input_ids"] for row in rows]}
        padded = codec.tokenizer.pad(given, padding_side="left", return_attention_mask=True, return_tensors="pt")
        return dict(padded.to(device)), padded["input_ids"].shape[1]
    batch = pad_rows(rows, codec.pad, device=device)
    source, start = batch["input_ids"], batch["decoder_input_ids"]
    inputs = {"input_ids": source, "attention_mask": (source != codec.pad).long(), "decoder_input_ids": start}
    return inputs | {"decoder_start_token_id": start[:, 0].tolist()}, start.shape[1]


def write(model: Any, codec: Codec, rows: Sequence[Row], settings: Seq2SeqSettings, sample: bool = False) -> list[str]:
    """A text for each row with an empty target: by beam search, or drawn at random if `sample`."""
    decoding = settings.decoding
    search: dict[str, object] = {}
    if sample:
        search = {"do_sample": True, "temperature": decoding.temperature, "top_p": decoding.top_p, "top_k": 0}
    elif decoding.beams > 1:
        search = {"num_beams": decoding.beams, "length_penalty": decoding.length_penalty, "early_stopping": True}
    # A hub model's own defaults, made for translating or summarising, must not show through.
    model.generation_config = GenerationConfig(
        pad_token_id=codec.pad, eos_token_id=codec.end, decoder_start_token_id=None
    )
    texts = [""] * len(rows)
    order = sorted(range(len(rows)), key=lambda index: len(rows[index]["input_ids"]))
    for first in range(0, len(order), decoding.batch_size):
        indices = order[first : first + decoding.batch_size]
        with quietly():
            inputs, given = _inputs(codec, [rows[index] for index in indices], model.device)
            written = model.generate(
                **inputs,
                # An opening is a quarter of its problem. The bound stops one looping row from holding up the rest.
                max_new_tokens=min(settings.max_tokens, 40 + 5 * inputs["input_ids"].shape[1]),
                no_repeat_ngram_size=decoding.no_repeat_ngram,
                **search,
            )
        for index, ids in zip(indices, written[:, given:].tolist(), strict=True):
            texts[index] = codec.decode(ids)
    return texts


@torch.no_grad()
def mean_log_likelihoods(model: Any, codec: Codec, rows: Sequence[Row], batch_size: int) -> list[float]:
    scores = []
    for first in range(0, len(rows), batch_size):
        batch = pad_rows(rows[first : first + batch_size], codec.pad, device=model.device)
        logits, labels = Likelihood(model, codec.pad).logits(batch).float(), batch["labels"]
        losses = torch.nn.functional.cross_entropy(logits.transpose(1, 2), labels, reduction="none")
        scores += (-losses.sum(1) / (labels >= 0).sum(1)).tolist()
    return scores
