"""A trained generator as a folder: transformers' own files, with safetensors weights, and `generator.json`.

One that was trained with LoRA holds its adapters alone, which name the model that they belong to.
"""

import json
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from transformers import AutoConfig, AutoTokenizer

from mwplab.generators.base import Example
from mwplab.generators.neural.codec import Codec, Layout
from mwplab.generators.neural.constraint import ConstrainedGenerator
from mwplab.generators.neural.seq2seq import Seq2SeqGenerator
from mwplab.generators.neural.settings import Seq2SeqSettings
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import DamagedFileError, atomic_directory, read_versioned, write_json
from mwplab.runtime.model_folders import is_intact, seal
from mwplab.runtime.pretrained import fetching, quietly, writer_class

_DESCRIPTION, _VERSION = "generator.json", 2


def _save(model: Any, folder: Path) -> None:
    # peft would otherwise ask the hub whether the embeddings have been resized.
    model.save_pretrained(folder, **({"save_embedding_layers": False} if hasattr(model, "peft_config") else {}))


def save_generator(trained: Seq2SeqGenerator | ConstrainedGenerator, folder: Path) -> None:
    generator = trained.generator if isinstance(trained, ConstrainedGenerator) else trained
    description = {
        "version": _VERSION,
        "settings": generator.settings.model_dump(mode="json", include=set(Seq2SeqSettings.model_fields)),
        "layout": asdict(generator.codec.layout),
        "needs_equation": generator.needs_equation,
        "dtype": str(generator.model.dtype).removeprefix("torch."),
    }
    with atomic_directory(folder) as partial, quietly():
        _save(generator.model, partial)
        generator.codec.tokenizer.save_pretrained(partial)
        if isinstance(trained, ConstrainedGenerator) and trained.mwp2eq is not None:
            description["constraint"] = {"alpha": trained.alpha, "temperature": trained.temperature}
            _save(trained.mwp2eq, partial / "mwp2eq")
            seal(partial / "mwp2eq")
        write_json(partial / _DESCRIPTION, description, indent=1)
        seal(partial)


def _model(folder: Path, device: str, dtype: str) -> Any:
    if not is_intact(folder):
        raise DamagedFileError(f"the model in {folder} is damaged; copy it again, or delete it and train it again")
    adapters = folder / "adapter_config.json"
    base = json.loads(adapters.read_bytes())["base_model_name_or_path"] if adapters.is_file() else str(folder)
    with fetching(base):
        model = writer_class(AutoConfig.from_pretrained(base, trust_remote_code=False)).from_pretrained(
            base, dtype=dtype
        )
        if adapters.is_file():
            from peft import PeftModel

            model = PeftModel.from_pretrained(model, folder)
    return model.to(device).eval()


class _Saved(Seq2SeqGenerator[Seq2SeqSettings]):
    def build(self, train: Sequence[Example]) -> tuple[Any, Codec]:
        """Further training starts from the trained weights."""
        return deepcopy(self.model), self.codec


def read_generator(folder: Path, device: str) -> Seq2SeqGenerator | ConstrainedGenerator:
    if not (folder / _DESCRIPTION).is_file():
        raise InputError(f"{folder} holds no trained generator; notebooks 04 and 05 save theirs in runs/PROFILE/models")
    description = read_versioned(folder / _DESCRIPTION, _VERSION)
    generator = _Saved(Seq2SeqSettings(**description["settings"]), device=device)
    dtype, layout = description.get("dtype", "float32"), TypeAdapter(Layout).validate_python(description["layout"])
    generator.model = _model(folder, device, dtype)
    with quietly():
        generator.codec = Codec(AutoTokenizer.from_pretrained(folder), layout)
    generator.needs_equation = description["needs_equation"]
    if "constraint" not in description:
        return generator
    constrained = ConstrainedGenerator(generator, **description["constraint"])
    constrained.mwp2eq = _model(folder / "mwp2eq", device, dtype)
    return constrained
