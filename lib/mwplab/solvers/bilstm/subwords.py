"""Subwords and their vectors (HAWP §6.1.5): BPEmb's, or a stand-in that is trained or borrowed from another model."""

import re
import string
import tarfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock

from mwplab.runtime.downloads import download
from mwplab.runtime.errors import InputError, UnavailableError
from mwplab.runtime.files import write_atomic
from mwplab.runtime.paths import cache_dir, downloads_allowed
from mwplab.runtime.pretrained import fetching
from mwplab.solvers.bilstm.settings import BilstmSettings

# BPEmb's own site. Its package still names an older host, whose certificate chain Python has refused.
ADDRESS = "https://bpemb.h-its.org/"
_VECTOR_LENGTH = 12.0
_WHOLE = [f"▁{sign}" for sign in "+-*/%^"]  # operators may never occur in the problems' text


@dataclass(frozen=True)
class Subwords:
    encode: Callable[[str], list[str]]
    vectors: Any  # by subword; a rare one may have none
    source: str  # for the report: which vectors these are


def _download(name: str, target: Path) -> None:
    if name.endswith(".model"):
        download(ADDRESS + name, None, target)
        return
    archive = download(f"{ADDRESS}{name}.tar.gz", None, target.with_name(f"{target.name}.tar.gz"))
    try:
        with tarfile.open(archive) as packed:
            (content,) = [file.read() for member in packed if (file := packed.extractfile(member))]
    except (tarfile.TarError, EOFError, ValueError) as error:
        raise UnavailableError(f"the download of {archive.name} is damaged") from error
    finally:
        archive.unlink()
    write_atomic(target, content)


def _fetch(name: str) -> Path:
    """One of BPEmb's files, from its own cache or ours. Its downloader is avoided: it turns TLS checks off."""
    target = cache_dir() / "bpemb" / name
    for path in (target, Path.home() / ".cache" / "bpemb" / name):
        if path.is_file():
            return path
    if not downloads_allowed():
        raise UnavailableError("the pretrained BPEmb files aren't cached, and MWPLAB_NO_DOWNLOAD forbids a download")
    with FileLock(f"{target}.lock"):  # folds start together: one downloads, and the others wait for it
        if not target.is_file():
            _download(name, target)
    return target


def _pretrained_files(language: str, settings: BilstmSettings) -> tuple[Path, Path]:
    stem = f"{language}/{language}.wiki.bpe.vs{settings.vocabulary_size}"
    return _fetch(f"{stem}.model"), _fetch(f"{stem}.d{settings.embedding_size}.w2v.bin")


def kind_of_vectors(language: str, settings: BilstmSettings) -> str:
    """What `auto` comes to on this machine. Any other choice stands."""
    if settings.vectors != "auto":
        return settings.vectors
    try:
        _pretrained_files(language, settings)
    except UnavailableError:
        return "trained"
    return "pretrained"


def _pretrained(language: str, settings: BilstmSettings) -> Subwords:
    from bpemb import BPEmb

    files = _pretrained_files(language, settings)
    try:
        model = BPEmb(model_file=files[0], emb_file=files[1], dim=settings.embedding_size)
    except (OSError, RuntimeError, ValueError, EOFError) as error:
        raise UnavailableError(f"the cached BPEmb files in {files[0].parent} are damaged; delete them") from error
    return Subwords(model.encode, model.emb, "pretrained BPEmb")


def _borrowed(texts: Sequence[str], settings: BilstmSettings) -> Subwords:
    """A multilingual model's own subwords and input vectors, cut down to their principal components."""
    from transformers import AutoModel, AutoTokenizer

    with fetching(settings.vector_model):
        tokenizer = AutoTokenizer.from_pretrained(settings.vector_model)
        table = AutoModel.from_pretrained(settings.vector_model).get_input_embeddings().weight.detach().numpy()
    symbols = tokenizer.tokenize(" ".join(string.ascii_lowercase + "+-*/%^"))
    if not symbols[0].startswith("▁") or table.shape[1] < settings.embedding_size:
        raise InputError(
            f"{settings.vector_model} can't lend vectors: it needs SentencePiece subwords, and at least"
            f" {settings.embedding_size} numbers for each"
        )
    pieces = sorted({*symbols, *(piece for text in texts for piece in tokenizer.tokenize(text))})
    vectors = table[tokenizer.convert_tokens_to_ids(pieces)]
    vectors -= vectors.mean(axis=0)
    _, directions = np.linalg.eigh(vectors.T @ vectors)  # the widest come last
    vectors = vectors @ directions[:, -settings.embedding_size :]
    vectors *= _VECTOR_LENGTH / np.linalg.norm(vectors, axis=1, keepdims=True)
    source = f"a stand-in for pretrained BPEmb, borrowed from {settings.vector_model}"
    return Subwords(tokenizer.tokenize, dict(zip(pieces, vectors, strict=True)), source)


def _trained(texts: Sequence[str], settings: BilstmSettings, folder: Path, seed: int) -> Any:
    import sentencepiece
    from bpemb import BPEmb
    from gensim.models import Word2Vec

    chance = np.random.default_rng(seed)
    lines = [re.sub(r"\d", "0", text.lower()) for text in texts]  # as BPEmb does before it encodes
    folder.mkdir(parents=True, exist_ok=True)
    model_file, vector_file = folder / "subwords.model", folder / "subwords.w2v.bin"
    with model_file.open("wb") as file:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(lines),
            model_writer=file,
            model_type="bpe",
            vocab_size=settings.vocabulary_size,
            hard_vocab_limit=False,
            character_coverage=1.0,
            user_defined_symbols=_WHOLE,
            num_threads=1,
            minloglevel=2,
        )
    pieces = sentencepiece.SentencePieceProcessor(model_file=str(model_file)).encode(lines, out_type=str)
    vectors = Word2Vec(pieces, vector_size=settings.embedding_size, sg=1, min_count=1, workers=1, seed=seed).wv
    # From so little text the vectors all point much the same way; only their differences carry anything.
    vectors.vectors -= vectors.vectors.mean(axis=0)
    # Symbols are drawn at random, so word2vec can't tell them apart, and the solver must.
    for piece in sorted(vectors.key_to_index):
        if settings.letter_vectors == "random" and re.fullmatch("▁[a-z]", piece):
            vectors.vectors[vectors.key_to_index[piece]] = chance.normal(size=settings.embedding_size)
    vectors.vectors *= _VECTOR_LENGTH / ((vectors.vectors**2).sum(axis=1, keepdims=True) ** 0.5 + 1e-9)
    vectors.save_word2vec_format(str(vector_file), binary=True)
    return BPEmb(model_file=model_file, emb_file=vector_file, dim=settings.embedding_size)


def load_subwords(
    texts: Sequence[str], language: str, settings: BilstmSettings, folder: Path, seed: int = 0
) -> Subwords:
    """A stand-in is fitted to `texts`, in `folder`. They must leave out the test problems."""
    kind = kind_of_vectors(language, settings)
    if kind == "pretrained":
        return _pretrained(language, settings)
    if kind == "borrowed":
        return _borrowed(texts, settings)
    model = _trained(texts, settings, folder, seed)
    return Subwords(model.encode, model.emb, "a stand-in for pretrained BPEmb, trained on the training problems alone")
