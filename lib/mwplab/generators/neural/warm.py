"""`warm`: an encoder-decoder whose two halves start from a multilingual encoder (Rothe et al., 2020)."""

import copy
import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

import torch
from tokenizers import models
from transformers import AutoModel, AutoModelForCausalLM, AutoTokenizer, EncoderDecoderModel

from mwplab.generators.base import Example
from mwplab.generators.neural.codec import Codec
from mwplab.generators.neural.seq2seq import Seq2SeqGenerator, attention_for
from mwplab.generators.neural.settings import WarmSettings
from mwplab.generators.neural.subwords import LAYOUT, RESERVED, lossless_tokenizer, training_texts
from mwplab.runtime.errors import InputError
from mwplab.runtime.pretrained import fetching


def _trimmed(original: Any, texts: Sequence[str]) -> tuple[Any, dict[int, int]]:
    """A lossless tokenizer with only the pieces that the texts use, and the old id of each piece that has one."""
    word_pieces = isinstance(original.backend_tokenizer.model, models.WordPiece)
    used = Counter(i for ids in original(list(texts), add_special_tokens=False, verbose=False).input_ids for i in ids)
    counts, old_ids = Counter[str](), {"<s>": original.cls_token_id, "</s>": original.sep_token_id}
    for old in sorted(used.keys() - set(original.all_special_ids)):
        piece = original.convert_ids_to_tokens(old)
        piece = f" {piece}".removeprefix(" ##") if word_pieces else piece.replace("▁", " ")
        counts[piece], old_ids[piece] = used[old], old
    counts.update(sorted({" ", *"".join(texts)}))  # the pretrained tokenizer drops some, such as joiners
    total = counts.total()
    scored = [(piece, -100.0) for piece in RESERVED] + [(piece, math.log(n / total)) for piece, n in counts.items()]
    tokenizer = lossless_tokenizer(models.Unigram(scored, unk_id=0, byte_fallback=True))
    return tokenizer, {new: old_ids[piece] for new, (piece, _) in enumerate(scored) if old_ids.get(piece) is not None}


class WarmGenerator(Seq2SeqGenerator[WarmSettings]):
    """Only the cross-attention and the output layer's transform start at random."""

    def build(self, train: Sequence[Example]) -> tuple[Any, Codec]:
        settings = self.settings
        with fetching(settings.encoder):
            original = AutoTokenizer.from_pretrained(settings.encoder)
            pretrained = AutoModel.from_pretrained(settings.encoder, dtype=torch.float32)
        weights, config = pretrained.state_dict(), pretrained.config
        words = "embeddings.word_embeddings.weight"
        if words not in weights or max(settings.encoder_layers, settings.decoder_layers) > config.num_hidden_layers:
            raise InputError(f"{settings.encoder} must be like BERT, and have as many layers as the settings ask for")
        tokenizer, old_ids = _trimmed(original, training_texts(train))
        kept = weights[words][list(old_ids.values())]
        weights[words] = kept.mean(0) + kept.std(0) * torch.randn(len(tokenizer), kept.shape[1])
        weights[words][list(old_ids)] = kept

        def half(kind: Any, layers: int, **role: bool) -> Any:
            own = copy.deepcopy(config)
            own.update({"vocab_size": len(tokenizer), "num_hidden_layers": layers, **role})
            own.update({"hidden_dropout_prob": settings.dropout, "attention_probs_dropout_prob": settings.dropout})
            own.update({"pad_token_id": tokenizer.pad_token_id})
            model = kind.from_config(own, attn_implementation=attention_for(self.device))
            model.base_model.load_state_dict(weights, strict=False)
            return model

        encoder = half(AutoModel, settings.encoder_layers)
        decoder = half(AutoModelForCausalLM, settings.decoder_layers, is_decoder=True, add_cross_attention=True)
        return EncoderDecoderModel(encoder=encoder, decoder=decoder), Codec(tokenizer, LAYOUT)
