"""Cutting a pretrained model's vocabulary down to what a corpus needs.

A step of a small model spends much of its time on scoring, and drawing from, subwords that no problem has.
"""

import json
from collections.abc import Sequence
from typing import Any

from tokenizers import Tokenizer, models
from transformers import PreTrainedTokenizerFast

from mwplab.runtime.errors import InputError


def _needed(tokenizer: Any, pieces: Sequence[tuple[str, float]], texts: Sequence[str], common: int) -> list[int]:
    """The ids to keep, in order. The characters and the commonest pieces are there to spell words of other texts."""
    used = {token for ids in tokenizer(list(texts), verbose=False).input_ids for token in ids}
    characters = {token for token, (piece, _) in enumerate(pieces) if len(piece) == 1 or piece.startswith("<0x")}
    first = range(min(common, len(pieces)))  # SentencePiece lists its pieces from the commonest down
    return sorted({*used, *characters, *first, *tokenizer.added_tokens_decoder})


def _keep_rows(model: Any, kept: list[int]) -> None:
    """transformers' own resizing would tie the output layer to the embeddings, which in flan-T5 and mT5 differ."""
    embeddings, output = model.get_input_embeddings(), model.get_output_embeddings()
    for weight in {embeddings.weight, output.weight}:
        weight.data = weight.data[kept]
    if hasattr(model, "final_logits_bias"):
        model.final_logits_bias = model.final_logits_bias[:, kept]
    model.config.vocab_size = embeddings.num_embeddings = output.out_features = len(kept)


def trim_vocabulary(model: Any, tokenizer: Any, texts: Sequence[str], common: int) -> Any:
    """Shrink `model` in place, and return its new tokenizer. `texts` are cut into the same subwords as before."""
    if not isinstance(getattr(getattr(tokenizer, "backend_tokenizer", None), "model", None), models.Unigram):
        raise InputError("`vocabulary` can cut only a Unigram tokenizer, such as T5's or mBART50's; leave it out")
    description = json.loads(tokenizer.backend_tokenizer.to_str())
    spelling = description["model"]
    kept = _needed(tokenizer, spelling["vocab"], texts, common)
    new_ids = {old: new for new, old in enumerate(kept)}
    spelling["vocab"] = [spelling["vocab"][old] for old in kept if old < len(spelling["vocab"])]
    spelling["unk_id"] = new_ids[spelling["unk_id"]]
    description["added_tokens"] = [token | {"id": new_ids[token["id"]]} for token in description["added_tokens"]]
    description["post_processor"] = None  # it names the old ids, and the codec adds the special tokens itself

    _keep_rows(model, kept)
    backend = Tokenizer.from_str(json.dumps(description))
    return PreTrainedTokenizerFast(tokenizer_object=backend, **tokenizer.special_tokens_map)
