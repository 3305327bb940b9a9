"""Sentence embeddings from any encoder on the Hugging Face hub or in a folder, for multiMWP's Figure 2."""

from collections.abc import Sequence

import numpy as np

from mwplab.runtime.device import choose_device, has_bf16
from mwplab.runtime.pretrained import fetching

MODELS = {
    "minilm": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "labse": "sentence-transformers/LaBSE",
    "xlm-r": "FacebookAI/xlm-roberta-base",
    # The two that the multiMWP authors' script calls XLM-R:
    "xlm-r-paraphrase": "sentence-transformers/paraphrase-xlm-r-multilingual-v1",
    "xlm-r-stsb": "sentence-transformers/stsb-xlm-r-multilingual",
}
_MAX_TOKENS = 128


class Embedder:
    """A plain encoder, such as XLM-R, gives the mean of its tokens' vectors."""

    def __init__(self, model: str, device: str = "auto") -> None:
        from sentence_transformers import SentenceTransformer

        name, device = MODELS.get(model.lower(), model), choose_device(device)
        precision = "bfloat16" if has_bf16(device) else "float32"
        with fetching(name):
            self._model = SentenceTransformer(name, device=device, model_kwargs={"dtype": precision})
        self._model.max_seq_length = _MAX_TOKENS

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """A unit vector for each text."""
        vectors = np.asarray(self._model.encode(list(texts), show_progress_bar=False), np.float32)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def line_similarities(english: np.ndarray, translated: np.ndarray) -> dict[str, list[float]]:
    """Each line's cosine with its `own` English line, and as a control with an `unrelated` one, half the file away."""
    others = {"own": english, "unrelated": np.roll(english, len(english) // 2, axis=0)}
    return {name: [round(float(x), 3) for x in (other * translated).sum(axis=1)] for name, other in others.items()}
