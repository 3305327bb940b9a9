"""A trained generator as a folder: transformers' own files, with safetensors weights, and `generator.json`."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from mwplab.generators.base import Example
from mwplab.generators.neural.checkpoints import is_intact, seal
from mwplab.generators.neural.codec import Codec, Layout
from mwplab.generators.neural.constraint import ConstrainedGenerator
from mwplab.generators.neural.seq2seq import Seq2SeqGenerator
from mwplab.generators.neural.settings import Seq2SeqSettings
from mwplab.generators.neural.training import quietly
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import DamagedFileError, atomic_directory, read_versioned, write_json

_DESCRIPTION, _VERSION = "generator.json", 1


def save_generator(trained: Seq2SeqGenerator | ConstrainedGenerator, folder: Path) -> None:
    generator = trained.generator if isinstance(trained, ConstrainedGenerator) else trained
    description = {
        "version": _VERSION,
        "settings": generator.settings.model_dump(mode="json", include=set(Seq2SeqSettings.model_fields)),
        "layout": asdict(generator.codec.layout),
        "needs_equation": generator.needs_equation,
    }
    with atomic_directory(folder) as partial, quietly():
        generator.model.save_pretrained(partial)
        generator.codec.tokenizer.save_pretrained(partial)
        if isinstance(trained, ConstrainedGenerator) and trained.mwp2eq is not None:
            description["constraint"] = {"alpha": trained.alpha, "temperature": trained.temperature}
            trained.mwp2eq.save_pretrained(partial / "mwp2eq")
            seal(partial / "mwp2eq")
        write_json(partial / _DESCRIPTION, description, indent=1)
        seal(partial)


def _model(folder: Path, device: str) -> Any:
    if not is_intact(folder):
        raise DamagedFileError(f"the model in {folder} is damaged; copy it again, or delete it and train it again")
    with quietly():
        return AutoModelForSeq2SeqLM.from_pretrained(folder).to(device).eval()


class _Saved(Seq2SeqGenerator[Seq2SeqSettings]):
    folder: Path
    layout: Layout

    def build(self, train: Sequence[Example]) -> tuple[Any, Codec]:
        model = _model(self.folder, self.device)
        with quietly():
            return model, Codec(AutoTokenizer.from_pretrained(self.folder), self.layout)


def read_generator(folder: Path, device: str) -> Seq2SeqGenerator | ConstrainedGenerator:
    if not (folder / _DESCRIPTION).is_file():
        raise InputError(f"{folder} holds no trained generator; notebooks 04 and 05 save theirs in runs/PROFILE/models")
    description = read_versioned(folder / _DESCRIPTION, _VERSION)
    layout = description["layout"]
    generator = _Saved(Seq2SeqSettings(**description["settings"]), device=device)
    generator.folder, generator.layout = (
        folder,
        Layout(tuple(layout["source"]), tuple(layout["target"]), layout["codes"]),
    )
    generator.model, generator.codec = generator.build([])
    generator.needs_equation = description["needs_equation"]
    if "constraint" not in description:
        return generator
    constrained = ConstrainedGenerator(generator, **description["constraint"])
    constrained.mwp2eq = _model(folder / "mwp2eq", device)
    return constrained
