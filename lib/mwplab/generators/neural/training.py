"""The one training path of every encoder-decoder, on transformers' Seq2SeqTrainer."""

import json
import math
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_model, save_model
from transformers import (
    EarlyStoppingCallback,
    PrinterCallback,
    Seq2SeqTrainer,
    Seq2SeqTrainingArguments,
    TrainerCallback,
)
from transformers.utils import logging

from mwplab.generators.neural.batches import IGNORED, Epochs, Row, pad_rows
from mwplab.generators.neural.checkpoints import intact_checkpoints, seal
from mwplab.generators.neural.codec import Codec
from mwplab.generators.neural.muon import Muon
from mwplab.generators.neural.settings import Seq2SeqSettings
from mwplab.runtime.device import has_bf16
from mwplab.runtime.errors import InputError

_WEIGHTS = "model.safetensors"


@contextmanager
def quietly() -> Iterator[None]:
    """Keep transformers' progress bars and notices out of saved notebooks."""
    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()


def token_loss(logits: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    """The mean negative log-likelihood of the labelled tokens. Shapes: (rows, length, vocabulary), (rows, length)."""
    return torch.nn.functional.cross_entropy(logits.flatten(0, 1), labels.flatten(), ignore_index=IGNORED)


class Likelihood(torch.nn.Module):
    """L_mwp (multiMWP Eq. 2), as a mean over tokens. A subclass may add to `loss`."""

    _keys_to_ignore_on_save = None  # the trainer reads this when it resumes

    def __init__(self, model: Any, pad: int) -> None:
        super().__init__()
        self.generator, self.pad = model, pad

    def logits(self, batch: dict[str, torch.Tensor]) -> torch.Tensor:
        return self.generator(
            input_ids=batch["input_ids"],
            attention_mask=batch["input_ids"] != self.pad,
            decoder_input_ids=batch["decoder_input_ids"],
            use_cache=False,
        ).logits

    def loss(self, batch: dict[str, torch.Tensor]) -> torch.Tensor:
        return token_loss(self.logits(batch), batch["labels"])

    def forward(self, num_items_in_batch: torch.Tensor | None = None, **batch: torch.Tensor) -> dict[str, torch.Tensor]:
        # Each part of an accumulated batch counts by its tokens, so the gradient is that of the whole batch.
        share = 1 if num_items_in_batch is None else (batch["labels"] != IGNORED).sum() / num_items_in_batch
        return {"loss": share * self.loss(batch)}


class _Trainer(Seq2SeqTrainer):
    def save_model(self, output_dir: str, _internal_call: bool = False) -> None:
        # The trainer's own way refuses tied embeddings inside a plain module.
        Path(output_dir).mkdir(parents=True, exist_ok=True)
        save_model(self.model, str(Path(output_dir) / _WEIGHTS))


class _EachEpoch(TrainerCallback):
    def __init__(self, epochs: Epochs) -> None:
        self._epochs = epochs

    def on_epoch_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._epochs.arrange(f"{args.seed} {state.global_step}")

    def on_log(self, args: Any, state: Any, control: Any, logs: dict[str, float], **_: Any) -> None:
        if not math.isfinite(logs.get("loss", 0.0)):
            raise InputError("the training loss is not a number; lower learning_rate, or set precision to fp32")

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        seal(Path(args.output_dir) / f"checkpoint-{state.global_step}")


def _arguments(settings: Seq2SeqSettings, steps: int, seed: int, device: str, workdir: Path) -> Any:
    if device.startswith("cuda:") and device != "cuda:0":
        raise InputError(f"generators train on the first visible GPU; choose {device} with CUDA_VISIBLE_DEVICES")
    arguments = Seq2SeqTrainingArguments(
        output_dir=str(workdir),
        max_steps=steps,
        per_device_train_batch_size=settings.batch_size // settings.accumulation,
        per_device_eval_batch_size=settings.batch_size // settings.accumulation,
        gradient_accumulation_steps=settings.accumulation,
        train_sampling_strategy="sequential",  # `Epochs` shuffles, and groups by length
        learning_rate=settings.learning_rate,
        warmup_steps=min(settings.warmup_steps, steps // 2),
        weight_decay=settings.weight_decay,
        bf16=has_bf16(device) if settings.precision == "auto" else settings.precision == "bf16",
        use_cpu=device == "cpu",
        dataloader_pin_memory=device.startswith("cuda"),
        seed=seed,
        eval_strategy="epoch",
        logging_strategy="epoch",
        logging_nan_inf_filter=False,
        save_strategy="epoch",
        save_total_limit=3 if settings.patience else 2,  # one to fall back on, besides the best
        metric_for_best_model="loss" if settings.patience else None,
        restore_callback_states_from_checkpoint=True,
        prediction_loss_only=True,
        label_names=["labels"],
        remove_unused_columns=False,
        disable_tqdm=True,
        report_to="none",
    )
    arguments._n_gpu = min(arguments.n_gpu, 1)  # several would multiply the batch size
    return arguments


def _newest(workdir: Path) -> tuple[Path, dict[str, Any]] | None:
    """The checkpoint to go on from, with its state. One whose best epoch is lost can't give the right result."""
    checkpoints = intact_checkpoints(workdir)
    for step in sorted(checkpoints, reverse=True):
        state = json.loads((checkpoints[step] / "trainer_state.json").read_bytes())
        if (state["best_global_step"] or step) in checkpoints:
            return checkpoints[step], state
        shutil.rmtree(checkpoints[step])
    return None


def _finished(state: dict[str, Any]) -> bool:
    return bool(state["stateful_callbacks"]["TrainerControl"]["args"]["should_training_stop"])


def train(
    objective: Likelihood,
    rows: Sequence[Row],
    validation: Sequence[Row],
    codec: Codec,
    settings: Seq2SeqSettings,
    *,
    seed: int,
    device: str,
    workdir: Path,
) -> dict[str, object]:
    """Train in place, going on from any sound checkpoint in `workdir`, and return facts about the training."""
    if not rows or not validation:
        raise InputError("a generator needs at least one training problem and one validation problem")
    full_steps = settings.epochs * math.ceil(len(rows) / settings.batch_size)
    steps = min(full_steps, settings.max_steps or full_steps)
    resumed = newest = _newest(workdir)
    if not (newest and _finished(newest[1])):
        epochs = Epochs(rows, codec, settings.batch_size, settings.swap_rate)
        stopping = [EarlyStoppingCallback(settings.patience)] if settings.patience else []
        with quietly():
            arguments = _arguments(settings, steps, seed, device, workdir)
            objective.to(device)
            optimiser = None  # the trainer's AdamW, which is Adam when there is no weight decay
            if settings.optimiser == "muon":
                optimiser = Muon(objective, settings.learning_rate, settings.weight_decay, arguments.bf16)
            trainer = _Trainer(
                model=objective,
                optimizers=(optimiser, None),
                args=arguments,
                train_dataset=epochs,
                eval_dataset=sorted(validation, key=lambda row: len(row["labels"])),
                data_collator=partial(pad_rows, pad=codec.pad, pad_to=settings.pad_to),
                callbacks=[_EachEpoch(epochs), *stopping],
            )
            trainer.remove_callback(PrinterCallback)
            trainer.train(resume_from_checkpoint=str(newest[0]) if newest else None)
        newest = _newest(workdir)
    if newest is None:
        raise InputError(f"the checkpoints in {workdir} were damaged as they were written; check the disk")
    state = newest[1]
    kept = state["best_global_step"] or state["global_step"]
    load_model(objective, workdir / f"checkpoint-{kept}" / _WEIGHTS)
    objective.zero_grad()
    objective.to(device).eval()
    log = state["log_history"]
    return {
        "steps": state["global_step"],
        "epochs": round(state["epoch"], 2),
        "kept_step": kept,
        "resumed_at_step": resumed[1]["global_step"] if resumed else None,
        "undertrained": state["global_step"] == steps < full_steps,
        "history": {
            "train": [round(entry["loss"], 4) for entry in log if "loss" in entry],
            "validation": [round(entry["eval_loss"], 4) for entry in log if "eval_loss" in entry],
        },
    }
