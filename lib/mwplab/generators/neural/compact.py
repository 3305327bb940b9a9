"""`compact`: a small transformer trained from scratch, through the same code as the hub models."""

from collections.abc import Sequence
from typing import Any

from transformers import MBartConfig, MBartForConditionalGeneration

from mwplab.generators.base import Example
from mwplab.generators.neural.codec import Codec
from mwplab.generators.neural.seq2seq import Seq2SeqGenerator, attention_for
from mwplab.generators.neural.settings import CompactSettings
from mwplab.generators.neural.subwords import LAYOUT, train_subwords, training_texts


class CompactGenerator(Seq2SeqGenerator[CompactSettings]):
    """mBART's architecture at about a six-hundredth of its size."""

    def build(self, train: Sequence[Example]) -> tuple[Any, Codec]:
        settings = self.settings
        languages = {example.prompt.language for example in train}
        tokenizer = train_subwords(training_texts(train), round(settings.vocabulary * len(languages) ** 0.5))
        config = MBartConfig(
            vocab_size=len(tokenizer),
            d_model=settings.width,
            encoder_layers=settings.encoder_layers,
            decoder_layers=settings.decoder_layers,
            encoder_attention_heads=settings.heads,
            decoder_attention_heads=settings.heads,
            encoder_ffn_dim=settings.feed_forward,
            decoder_ffn_dim=settings.feed_forward,
            max_position_embeddings=max(settings.max_tokens + 2, settings.pad_to or 0),
            dropout=settings.dropout,
            activation_function="relu",
            init_std=0.7 / settings.width**0.5,  # the usual 0.02 suits a width of 1,024; a narrow model stalls on it
            pad_token_id=tokenizer.pad_token_id,
            bos_token_id=tokenizer.bos_token_id,
            eos_token_id=tokenizer.eos_token_id,
            forced_eos_token_id=None,
            attn_implementation=attention_for(self.device),
        )
        return MBartForConditionalGeneration(config), Codec(tokenizer, LAYOUT)
