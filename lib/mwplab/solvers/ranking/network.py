"""The network behind `encoder`: a pretrained encoder, and a head that gives the logits of candidates.py."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import regex
import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import nn
from transformers import AutoModel, AutoTokenizer

from mwplab.runtime.device import has_bf16
from mwplab.runtime.files import write_atomic
from mwplab.runtime.pretrained import fetching
from mwplab.solvers.ranking.candidates import PRIORS, RankingExample, grow
from mwplab.solvers.ranking.forms import LABELS
from mwplab.solvers.ranking.settings import EncoderSettings
from mwplab.solvers.reading.operands import Operands

_WIDTH = 256
_FACTS = 10
_LAYER = regex.compile(r"\blayers?\.(\d+)\.")
_CHECKPOINT_VERSION = "1"


@dataclass(frozen=True)
class _Input:
    ids: list[int]
    places: list[int]  # each operand's token
    facts: np.ndarray  # (operand, operand, fact)


def _with_ranks(operands: Operands) -> tuple[str, list[int]]:
    """The text with each number as one digit, its rank by size, and where each operand now starts.

    The encoder then sees which is larger, can't learn a problem by its numbers, and has fewer tokens to read.
    """
    stated = operands.quantities[: operands.stated]
    sizes = sorted({quantity.value for quantity in stated} - {1})
    text, starts = operands.text, [quantity.start for quantity in operands.quantities]
    for quantity in reversed(stated):
        if digits := regex.search(r"\d(?:.*\d)?", text[quantity.start : quantity.end]):
            rank = "1" if quantity.value == 1 else str(min(sizes.index(quantity.value) + 3, 9))
            start, end = quantity.start + digits.start(), quantity.start + digits.end()
            text = text[:start] + rank + text[end:]
            starts = [at - (end - start - 1) if at >= end else at for at in starts]
    return text, starts


def _facts(operands: Operands) -> np.ndarray:
    """What the text no longer shows of each pair's values."""
    a, b = operands.values[:, None], operands.values[None, :]
    implied = np.arange(len(operands)) >= operands.stated
    with np.errstate(all="ignore"):
        ratio = np.nan_to_num(np.log(np.abs(a / b))).clip(-6, 6) / 3
        facts = [a > b, a == b, a % b == 0, b % a == 0, ratio, np.abs(ratio), a % 1 > 0, a < 1]
    return np.stack(np.broadcast_arrays(*facts, implied[:, None], implied[None, :]), axis=-1).astype(np.float32)


class Head(nn.Module):
    def __init__(self, hidden: int) -> None:
        super().__init__()
        self.operand = nn.Linear(2 * hidden, 3 * _WIDTH)
        self.problem = nn.Linear(hidden, _WIDTH)
        self.facts = nn.Linear(_FACTS, _WIDTH)
        self.cell = nn.Linear(_WIDTH, 2 * LABELS)
        self.whole = nn.Linear(_WIDTH, LABELS)
        self.priors = nn.Parameter(torch.zeros(PRIORS))

    def forward(self, states: torch.Tensor, item: _Input) -> torch.Tensor:
        """From one problem's (token, hidden) states to its logits."""
        places = torch.tensor(item.places, device=states.device)
        following = (places + 1).clamp(max=len(states) - 1)
        left, right, both = self.operand(torch.cat([states[places], states[following]], dim=1)).chunk(3, dim=1)
        problem = self.problem(states.mean(dim=0))
        facts = self.facts(torch.from_numpy(item.facts).to(states.device))
        cells = self.cell(nn.functional.gelu(left[:, None] + right + both[:, None] * both + problem + facts))
        diagonal = torch.eye(len(places), dtype=torch.bool, device=states.device)[:, :, None]
        cells = torch.where(diagonal, cells[..., :LABELS], cells[..., LABELS:])
        # The priors are few and start from nothing, so they are scaled to learn faster. The first is padding.
        priors = nn.functional.pad(self.priors[1:] * 10, (1, 0))
        return torch.cat([priors, self.whole(nn.functional.gelu(problem)), cells.flatten()])


class RankingNetwork(nn.Module):
    def __init__(self, settings: EncoderSettings, device: str, saved: Path | None = None) -> None:
        super().__init__()
        options: dict[str, Any] = {"use_safetensors": True} if saved else {}
        if device == "cpu":
            options["attn_implementation"] = "eager"  # on short texts the fused kernel is several times slower
        with fetching(str(saved or settings.name)):
            self.tokenizer = AutoTokenizer.from_pretrained(saved or settings.name)
            self.encoder = AutoModel.from_pretrained(saved or settings.name, dtype=torch.float32, **options)
        self.head = Head(self.encoder.config.hidden_size)
        self.settings, self.device = settings, device
        for name, parameter in self.encoder.named_parameters():
            layer = _LAYER.search(name)
            parameter.requires_grad = int(layer[1]) >= settings.frozen_layers if layer else "embed" not in name
        # Always in evaluation mode: dropout is slow on a CPU.
        self.to(device).eval()

    def prepare(self, operands: Operands) -> _Input:
        text, starts = _with_ranks(operands)
        encoded = self.tokenizer(
            text, truncation=True, max_length=self.settings.max_tokens, return_offsets_mapping=True
        )
        ends = [end for _, end in encoded["offset_mapping"]]
        places = [next((index for index, end in enumerate(ends) if end > at), len(ends) - 1) for at in starts]
        return _Input(encoded["input_ids"], places, _facts(operands))

    def forward(self, items: Sequence[_Input]) -> list[torch.Tensor]:
        rows = [torch.tensor(item.ids) for item in items]
        ids = nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=self.tokenizer.pad_token_id or 0)
        mask = nn.utils.rnn.pad_sequence([torch.ones_like(row) for row in rows], batch_first=True)
        with torch.autocast(self.device.partition(":")[0], torch.bfloat16, enabled=has_bf16(self.device)):
            states = self.encoder(input_ids=ids.to(self.device), attention_mask=mask.to(self.device))[0]
        return [self.head(row[: len(item.ids)], item) for row, item in zip(states.float().unbind(), items, strict=True)]

    @torch.no_grad()
    def logits(self, problems: Sequence[Operands]) -> list[np.ndarray]:
        items = [self.prepare(operands) for operands in problems]
        order = sorted(range(len(items)), key=lambda index: len(items[index].ids))
        found: dict[int, torch.Tensor] = {}
        for start in range(0, len(order), self.settings.batch_size):
            chosen = order[start : start + self.settings.batch_size]
            found.update(zip(chosen, self([items[index] for index in chosen]), strict=True))
        return [found[index].cpu().numpy() for index in range(len(items))]


def _loss(logits: torch.Tensor, example: RankingExample, beam: int) -> torch.Tensor:
    parts, gold = example.against(grow(example.operands, example.short, logits.detach().cpu().numpy(), beam))
    scores = logits[torch.from_numpy(parts).long().to(logits.device)].sum(dim=1)
    return scores.logsumexp(0) - scores[: gold.sum()].logsumexp(0)


def _batches(items: Sequence[_Input], size: int, draw: np.random.Generator) -> list[np.ndarray]:
    """Problems of about the same length go together, so that little is padding."""
    order = np.argsort(np.array([len(item.ids) for item in items]) * draw.uniform(0.92, 1.08, len(items)))
    return [order[start : start + size] for start in draw.permutation(np.arange(0, len(items), size))]


def _resume(path: Path, trained: dict[str, nn.Parameter], optimiser: torch.optim.Optimizer) -> tuple[int, float]:
    """The steps done and the CPU seconds they took. With no checkpoint, or a damaged one, training starts afresh."""
    try:
        with safe_open(path, "pt") as file:
            tensors, notes = {name: file.get_tensor(name) for name in file.keys()}, file.metadata()  # noqa: SIM118
    except (OSError, SafetensorError):
        return 0, 0.0
    if notes.get("version") != _CHECKPOINT_VERSION:
        return 0, 0.0
    for name, parameter in trained.items():
        parameter.data.copy_(tensors[name])
        for key in ("step", "exp_avg", "exp_avg_sq"):
            if f"{name}:{key}" in tensors:
                optimiser.state[parameter][key] = tensors[f"{name}:{key}"].to(parameter.device)
    return int(notes["steps"]), float(notes["seconds"])


def train_network(
    network: RankingNetwork, examples: Sequence[RankingExample], seed: int, workdir: Path
) -> dict[str, object]:
    """Fine-tune, with a checkpoint after each epoch from which a killed run goes on to the same result."""
    settings, draw, path = network.settings, np.random.default_rng(seed), workdir / "network.safetensors"
    items = [network.prepare(example.operands) for example in examples]
    plan = [batch for _ in range(settings.epochs) for batch in _batches(items, settings.batch_size, draw)]
    epoch, plan = len(plan) // settings.epochs, plan[: settings.max_steps]
    trained = {name: parameter for name, parameter in network.named_parameters() if parameter.requires_grad}
    rates = {"encoder.": settings.learning_rate, "head.": settings.head_learning_rate}
    groups = [{"params": [trained[name] for name in trained if name.startswith(prefix)]} for prefix in rates]
    optimiser = torch.optim.AdamW(groups, fused=True)
    done, seconds = _resume(path, trained, optimiser)
    started = time.process_time()
    for step, batch in enumerate(plan[done:], done + 1):
        for group, rate in zip(optimiser.param_groups, rates.values(), strict=True):
            group["lr"] = rate * min(step / (0.08 * len(plan)), (len(plan) + 1 - step) / (0.92 * len(plan)), 1)
        logits = network([items[index] for index in batch])
        losses = [_loss(own, examples[index], settings.beam) for own, index in zip(logits, batch, strict=True)]
        torch.stack(losses).mean().backward()
        nn.utils.clip_grad_norm_(trained.values(), 1.0, foreach=network.device != "mps")
        optimiser.step()
        optimiser.zero_grad()
        if step % epoch == 0 or step == len(plan):
            seconds, started = seconds + time.process_time() - started, time.process_time()
            tensors = {name: parameter.data for name, parameter in trained.items()}
            for name, parameter in trained.items() if step < len(plan) else ():
                tensors |= {f"{name}:{key}": value for key, value in optimiser.state[parameter].items()}
            notes = {"version": _CHECKPOINT_VERSION, "steps": str(step), "seconds": str(seconds)}
            write_atomic(path, save(tensors, notes))
    return {"steps": len(plan), "network_cpu_seconds": round(seconds, 1)}
