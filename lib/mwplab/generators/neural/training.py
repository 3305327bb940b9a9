"""The one training path of every generator, on transformers' Seq2SeqTrainer."""

import gc
import json
import math
import shutil
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_model, save_file, save_model
from transformers import (
    EarlyStoppingCallback,
    PrinterCallback,
    Seq2SeqTrainer,
    Seq2SeqTrainingArguments,
    TrainerCallback,
)
from transformers.optimization import Adafactor

from mwplab.generators.neural.batches import Epochs, Row, pad_rows
from mwplab.generators.neural.codec import Codec
from mwplab.generators.neural.losses import Likelihood
from mwplab.generators.neural.muon import Muon
from mwplab.generators.neural.settings import Seq2SeqSettings
from mwplab.runtime.device import has_bf16
from mwplab.runtime.errors import InputError
from mwplab.runtime.model_folders import is_intact, seal
from mwplab.runtime.pretrained import quietly

_WEIGHTS = "model.safetensors"


def uses_bf16(settings: Seq2SeqSettings, device: str) -> bool:
    return has_bf16(device) if settings.precision == "auto" else settings.precision == "bf16"


def make_optimiser(objective: Likelihood, settings: Seq2SeqSettings, bf16: bool = False) -> Any:
    """None stands for the trainer's own AdamW, which is Adam when there is no weight decay."""
    rate, decay = settings.learning_rate, settings.weight_decay
    if settings.optimiser == "adafactor":  # its steps are then of the size of Adam's, so one learning rate serves both
        return Adafactor(objective.parameters(), rate, weight_decay=decay, scale_parameter=False, relative_step=False)
    return Muon(objective, rate, decay, bf16) if settings.optimiser == "muon" else None


def _adapters(objective: Likelihood) -> dict[str, torch.Tensor]:
    return {name: weight.detach() for name, weight in objective.named_parameters() if "lora_" in name}


class _Trainer(Seq2SeqTrainer):
    def save_model(self, output_dir: str, _internal_call: bool = False) -> None:
        Path(output_dir).mkdir(parents=True, exist_ok=True)
        if adapters := _adapters(self.model):
            save_file(adapters, Path(output_dir) / _WEIGHTS)
        else:  # the trainer's own way refuses tied embeddings inside a plain module
            save_model(self.model, str(Path(output_dir) / _WEIGHTS))


class _EachEpoch(TrainerCallback):
    def __init__(self, epochs: Epochs) -> None:
        self._epochs, self._first_step = epochs, 0

    def on_epoch_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._epochs.arrange(f"{args.seed} {state.global_step}")
        self._first_step = state.global_step

    def on_log(self, args: Any, state: Any, control: Any, logs: dict[str, float], model: Any, **_: Any) -> None:
        if not math.isfinite(logs.get("loss", 0.0)):
            raise InputError("the training loss is not a number; lower learning_rate, or set precision to fp32")
        steps = state.global_step - self._first_step
        state.log_history[-1] |= {name: float(total) / steps for name, total in model.sums.items()}
        model.sums = {}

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
        bf16=uses_bf16(settings, device),
        use_cpu=device == "cpu",
        dataloader_pin_memory=device.startswith("cuda"),
        seed=seed,
        eval_strategy="epoch",
        logging_strategy="epoch",
        logging_nan_inf_filter=False,
        save_strategy="epoch",
        save_total_limit=2,  # the newest, and the best or else the one before it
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
    checkpoints = {}
    for folder in workdir.glob("checkpoint-[0-9]*"):
        if is_intact(folder):
            checkpoints[int(folder.name.removeprefix("checkpoint-"))] = folder
        else:
            shutil.rmtree(folder)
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
            trainer = _Trainer(
                model=objective,
                optimizers=(make_optimiser(objective, settings, arguments.bf16), None),
                args=arguments,
                train_dataset=epochs,
                eval_dataset=sorted(validation, key=lambda row: len(row["labels"])),
                data_collator=partial(pad_rows, pad=codec.pad, pad_to=settings.pad_to),
                callbacks=[_EachEpoch(epochs), *stopping],
            )
            trainer.remove_callback(PrinterCallback)
            trainer.train(resume_from_checkpoint=str(newest[0]) if newest else None)
        del trainer
        gc.collect()  # or the optimiser's state stays on the card through the next training
        newest = _newest(workdir)
    if newest is None:
        raise InputError(f"the checkpoints in {workdir} were damaged as they were written; check the disk")
    state = newest[1]
    kept = state["best_global_step"] or state["global_step"]
    load_model(objective, workdir / f"checkpoint-{kept}" / _WEIGHTS, strict=not _adapters(objective))
    objective.zero_grad()
    objective.to(device).eval()
    logged = {"train": "loss", "validation": "eval_loss", "mwp": "mwp", "equation": "equation"}
    history = {name: [round(e[key], 4) for e in state["log_history"] if key in e] for name, key in logged.items()}
    return {
        "steps": state["global_step"],
        "epochs": round(state["epoch"], 2),
        "kept_step": kept,
        "optimiser": settings.optimiser,
        "precision": "bf16" if uses_bf16(settings, device) else "fp32",
        "resumed_at_step": resumed[1]["global_step"] if resumed else None,
        "undertrained": state["global_step"] == steps < full_steps,
        "history": {name: losses for name, losses in history.items() if losses},
    }
