"""A subword tokenizer that loses nothing: decoding returns the very text that was encoded.

SentencePiece's defaults turn the Sinhala joiner into a space, and byte-level BPE cuts Indic letters in
pieces. This is BPE over characters, with no normalising, and bytes only for characters unseen in training.
"""

import json
from collections.abc import Sequence

from tokenizers import Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers, trainers
from transformers import PreTrainedTokenizerFast

from mwplab.generators.base import Example
from mwplab.generators.neural.codec import TEXT, Layout

_SPECIAL = {"pad_token": "<pad>", "bos_token": "<s>", "eos_token": "</s>"}
RESERVED = [*_SPECIAL.values(), *(f"<0x{byte:02X}>" for byte in range(256))]
LAYOUT = Layout(source=(TEXT, "</s>"), target=("<s>", TEXT, "</s>"))
# A word keeps its vowel signs, its joiners and the space before it. Chinese takes no space, so that a name
# is the same token at the start of a problem and inside it.
_WORD = r"\p{Han}+| ?(?:(?!\p{Han})[\p{L}\p{M}\x{200C}\x{200D}])+| ?\p{N}+| ?[^\s\p{L}\p{M}\p{N}]|\s"


def training_texts(train: Sequence[Example]) -> list[str]:
    """The problems, and the equations too if the generator is given them."""
    return [e.problem.text for e in train] + [f"{e.prompt.equation} |" for e in train if e.prompt.equation]


def train_subwords(texts: Sequence[str], size: int) -> PreTrainedTokenizerFast:
    """Learn at most `size` subwords, besides single characters, bytes and special tokens."""
    size += len({" ", *"".join(texts)})
    learner = _tokenizer(models.BPE())
    learner.train_from_iterator(texts, trainers.BpeTrainer(vocab_size=size, min_frequency=2, show_progress=False))
    learned = json.loads(learner.to_str())["model"]
    pieces = [*RESERVED, *learned["vocab"]]
    vocabulary = {piece: index for index, piece in enumerate(pieces)}
    return lossless_tokenizer(models.BPE(vocabulary, [tuple(pair) for pair in learned["merges"]], byte_fallback=True))


def lossless_tokenizer(model: models.Model) -> PreTrainedTokenizerFast:
    """Wrap a subword model whose vocabulary starts with RESERVED."""
    return PreTrainedTokenizerFast(
        tokenizer_object=_tokenizer(model), clean_up_tokenization_spaces=False, split_special_tokens=True, **_SPECIAL
    )


def _tokenizer(model: models.Model) -> Tokenizer:
    tokenizer = Tokenizer(model)
    tokenizer.normalizer = normalizers.Prepend(" ")
    tokenizer.pre_tokenizer = pre_tokenizers.Split(Regex(_WORD), "isolated")
    tokenizer.decoder = decoders.Sequence([decoders.ByteFallback(), decoders.Fuse(), decoders.Strip(" ", 1, 0)])
    return tokenizer
