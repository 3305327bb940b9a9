"""Sentence embeddings from any encoder on the Hugging Face hub or in a folder, for multiMWP's Figure 2."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mwplab.runtime.device import choose_device, has_bf16
from mwplab.runtime.errors import UnavailableError

MODELS = {
    "minilm": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "labse": "sentence-transformers/LaBSE",
    "xlm-r": "FacebookAI/xlm-roberta-base",
}
_MAX_TOKENS = 128
_BATCH = 32


class Embedder:
    """Pools as the model's sentence-transformers files say: LaBSE's first token, and otherwise the mean."""

    def __init__(self, model: str, device: str = "auto") -> None:
        import torch
        from transformers import AutoModel, AutoTokenizer
        from transformers.utils import cached_file, logging

        logging.set_verbosity_error()
        logging.disable_progress_bar()
        name, self._device = MODELS.get(model.lower(), model), choose_device(device)
        precision = torch.bfloat16 if has_bf16(self._device) else torch.float32
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(name)
            self._encoder = AutoModel.from_pretrained(name, dtype=precision).to(self._device).eval()
            pooling = cached_file(
                name,
                "1_Pooling/config.json",
                _raise_exceptions_for_missing_entries=False,
                _raise_exceptions_for_connection_errors=False,
            )
        except (OSError, ValueError) as error:
            raise UnavailableError(
                f"the similarity model {name!r} can't be loaded; give one of {', '.join(MODELS)}, a hub name that"
                " this machine can reach, or a folder"
            ) from error
        self._first_token = bool(pooling and json.loads(Path(pooling).read_bytes()).get("pooling_mode_cls_token"))

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """A unit vector for each text. Batches hold texts of like length, so that little is padding."""
        import torch

        distinct = list(dict.fromkeys(texts))
        ids = self._tokenizer(distinct, truncation=True, max_length=_MAX_TOKENS)["input_ids"]
        order = sorted(range(len(distinct)), key=lambda index: len(ids[index]))
        vectors: dict[str, np.ndarray] = {}
        for start in range(0, len(order), _BATCH):
            chosen = order[start : start + _BATCH]
            batch = self._tokenizer.pad({"input_ids": [ids[i] for i in chosen]}, return_tensors="pt").to(self._device)
            with torch.inference_mode():
                output = self._encoder(**batch)
            if self._first_token:
                pooled = output.pooler_output.float()
            else:
                pooled = (output.last_hidden_state.float() * batch["attention_mask"][..., None]).sum(dim=1)
            unit = torch.nn.functional.normalize(pooled, dim=1).cpu().numpy()
            vectors.update(zip((distinct[i] for i in chosen), unit, strict=True))
        return np.stack([vectors[text] for text in texts])


def line_similarities(english: np.ndarray, translated: np.ndarray) -> dict[str, list[float]]:
    """Each line's cosine with its `own` English line, and as a control with an `unrelated` one, half the file away."""
    others = {"own": english, "unrelated": np.roll(english, len(english) // 2, axis=0)}
    return {name: [round(float(x), 3) for x in (other * translated).sum(axis=1)] for name, other in others.items()}
