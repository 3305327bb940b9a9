"""Training the network with torch. Each step is taught after the gold steps before it."""

import logging
import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from mwplab.solvers.steps.lexicon import Lexicon
from mwplab.solvers.steps.network import LAYERS, RECURRENT, WIDTH, Batch, Encoded, Network, padded
from mwplab.solvers.steps.programs import OPERATIONS, Program
from mwplab.solvers.steps.reading import Reading
from mwplab.solvers.steps.settings import StepsSettings
from mwplab.solvers.steps.states import advance, view

_FORBIDDEN = -1e4
_LOG = logging.getLogger(__name__)


class Example(NamedTuple):
    reading: Reading
    program: Program  # empty for a problem that has no answer
    verdict: int = 0
    context: np.ndarray | None = None  # an encoder's state for each word


class TorchNetwork(Network):
    def __init__(self, layers: Mapping[str, tuple[int, int]], dropout: float = 0, half: bool = False) -> None:
        plain = {name: nn.Linear(*sizes) for name, sizes in layers.items()}
        lstms = {name: nn.LSTM(*sizes, batch_first=True, bidirectional=True) for name, sizes in RECURRENT.items()}
        self.modules, self.dropout = nn.ModuleDict(plain | lstms), dropout
        self.half = half and torch.cpu._is_avx512_bf16_supported()

    array = staticmethod(torch.from_numpy)
    join = staticmethod(lambda *parts: torch.cat(parts, dim=-1))
    stack = staticmethod(lambda *parts: torch.cat(parts, dim=1))
    relu = staticmethod(torch.relu)
    largest = staticmethod(lambda x: x.max(dim=1).values)
    take = staticmethod(lambda table, rows: functional.embedding(torch.from_numpy(rows), table))

    def drop(self, x: torch.Tensor) -> torch.Tensor:
        """One mask a problem, which is far quicker to draw than one a word."""
        return x * ((torch.rand(len(x), 1, x.shape[2]) >= self.dropout) / (1 - self.dropout))

    def layer(self, name: str, x: torch.Tensor) -> torch.Tensor:
        return self.modules[name](x)

    def norm(self, x: torch.Tensor) -> torch.Tensor:
        return functional.layer_norm(x, x.shape[-1:])

    def softmax(self, x: torch.Tensor) -> torch.Tensor:
        return x.softmax(dim=-1)

    def recur(self, name: str, x: torch.Tensor, real: torch.Tensor) -> torch.Tensor:
        """The backward pass runs through the padding, which batches of like lengths keep short."""
        with torch.autocast("cpu", enabled=self.half):  # the other layers' shapes vary too much to gain by it
            return self.modules[name](x)[0].float()


def _batches(examples: Sequence[Example], size: int, draw: random.Random) -> Iterator[list[Example]]:
    """Problems of about one length and one number of operands, the longest program first."""
    order = sorted(examples, key=lambda example: len(example.reading.words) + 3 * draw.random())
    batches = []
    for start in range(0, len(order), 8 * size):
        alike = sorted(
            order[start : start + 8 * size],
            key=lambda e: len(e.reading.operands) + len(e.program) / 2 + 3 * draw.random(),
        )
        batches += [alike[at : at + size] for at in range(0, len(alike), size)]
    for batch in draw.sample(batches, len(batches)):
        yield sorted(batch, key=lambda example: -len(example.program))


def _types(batch: Batch, lexicon: Lexicon, table: torch.Tensor, rate: float) -> torch.Tensor:
    """Some words lose their learnt vectors, and some nouns and names every vector, so that none is leant on."""
    pretrained, rows = lexicon.look_up(batch.types)
    chance, plain = torch.rand(len(rows)).numpy(), np.array([kind[3].startswith("ending") for kind in batch.types])
    rows[chance < rate * (1 + plain), :2] = 0
    pretrained[plain & (chance < rate / 2)] = 0
    learnt = functional.embedding(torch.from_numpy(rows), table, padding_idx=0, sparse=True).sum(dim=1)
    return torch.cat(
        [
            torch.from_numpy(pretrained) + 2 * rate * torch.randn(pretrained.shape) * torch.from_numpy(pretrained != 0),
            learnt,
        ],
        dim=1,
    )


def _loss(
    network: TorchNetwork, examples: list[Example], batch: Batch, types: torch.Tensor, judge: bool
) -> torch.Tensor:
    states = [example.context for example in examples if example.context is not None]
    context = network.layer("context", network.drop(network.array(padded(states)))) if states else 0
    problem, nodes, verdicts = network.encode(batch, types, context)
    wanted = torch.tensor([example.verdict for example in examples])
    loss = functional.cross_entropy(verdicts, wanted, reduction="sum") * 2 * judge
    state, memory, last, width = batch.state, problem.gist, problem.gist * 0, batch.state.shape[1]
    counts = np.array([len(example.reading.operands) for example in examples])
    for time in range(len(examples[0].program)):
        steps = np.array([example.program[time] for example in examples if len(example.program) > time])
        count = len(steps)
        steps[:, 1:] += (steps[:, 1:] >= counts[:count, None]) * (width - counts[:count, None])  # past the padding
        problem, nodes, seen = Encoded(*(part[:count] for part in problem)), nodes[:count], view(state[:count])
        scores, memory = network.score(problem, nodes, memory[:count], last[:count], seen)
        gold = (steps[:, 1] * nodes.shape[1] + steps[:, 2]) * len(OPERATIONS) + steps[:, 0]
        forbidden = ~seen.allowed.reshape(count, -1)
        forbidden[np.arange(count), gold] = False
        scores = scores.reshape(count, -1) + torch.from_numpy(forbidden * np.float32(_FORBIDDEN))
        loss = loss + functional.cross_entropy(scores, torch.from_numpy(gold), reduction="sum")
        last = network.result(nodes, memory, steps)
        nodes, state = network.stack(nodes, last[:, None]), advance(state[:count], *steps.T)
    return loss


def _orthogonalised(matrix: torch.Tensor) -> torch.Tensor:
    """Five Newton-Schulz steps, which bring every singular value near 1."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445)
    return matrix


class _Muon(torch.optim.Optimizer):
    """Muon (Jordan et al., 2024) in float32. Torch's works in bfloat16, which most processors only emulate, slowly."""

    def __init__(self, matrices: list[torch.Tensor], rate: float) -> None:
        super().__init__(matrices, {"lr": rate})
        self.momenta = {matrix: torch.zeros_like(matrix) for matrix in matrices}

    @torch.no_grad()
    def step(self) -> None:
        rate = self.param_groups[0]["lr"]
        for matrix, momentum in self.momenta.items():
            if matrix.grad is not None:
                direction = _orthogonalised(matrix.grad.lerp(momentum.lerp_(matrix.grad, 0.1), 0.9))
                as_adam = 0.2 * max(matrix.shape) ** 0.5  # so that one learning rate suits both
                matrix.mul_(1 - 0.05 * rate).sub_(direction, alpha=rate * as_adam)


def _optimisers(network: TorchNetwork, table: torch.Tensor, settings: StepsSettings) -> list[Any]:
    """Muon for the square-ish matrices, which it trains in about half the steps that Adam needs."""
    parameters, rate = list(network.modules.parameters()), settings.learning_rate
    matrices = [one for one in parameters if one.ndim == 2 and min(one.shape) >= 48]
    others = [one for one in parameters if one.ndim != 2 or min(one.shape) < 48]
    return [
        _Muon(matrices, rate),
        torch.optim.Adam(others, lr=rate, betas=(0.9, 0.98), fused=True),
        torch.optim.SparseAdam([table], lr=settings.word_rate, betas=(0.8, 0.99), eps=1e-5),
    ]


def _pace(done: float, span: tuple[float, float]) -> float:
    """The share of the full learning rate: a short rise, a plateau, and a long fall to nothing."""
    of_whole = span[0] + done * (span[1] - span[0])
    return min(done / 0.03, (1 - of_whole) / 0.7, 1)


def learn(
    rounds: Sequence[Sequence[Example]],
    lexicon: Lexicon,
    start: Mapping[str, np.ndarray],
    settings: StepsSettings,
    seed: int,
    span: tuple[float, float] = (0, 1),
) -> dict[str, np.ndarray]:
    """The weights after an epoch on each round of examples. The lexicon's table is trained in place.

    A long training is done in stages, and `span` says which part of the whole this one is.
    """
    torch.manual_seed(seed)
    draw, sample = random.Random(seed), rounds[0][0].context
    layers = LAYERS | ({} if sample is None else {"context": (sample.shape[1], WIDTH)})
    network, table = (
        TorchNetwork(layers, settings.dropout, settings.half),
        nn.Parameter(torch.from_numpy(lexicon.table)),
    )
    if sample is not None:
        network.modules["context"].weight.data *= 0
    network.modules.load_state_dict({name: torch.tensor(array) for name, array in start.items()}, strict=False)
    plan = [batch for examples in rounds for batch in _batches(examples, settings.batch_size, draw)]
    plan, optimisers, lost = plan[: settings.max_steps], _optimisers(network, table, settings), []
    rates = [optimiser.param_groups[0]["lr"] for optimiser in optimisers]
    judge = any(example.verdict for example in rounds[0])  # with no unanswerable problem there is nothing to learn
    for done, examples in enumerate(plan, start=1):
        batch = Batch.of([example.reading for example in examples])
        loss = _loss(network, examples, batch, _types(batch, lexicon, table, settings.word_dropout), judge)
        (loss / settings.batch_size).backward()
        nn.utils.clip_grad_norm_(network.modules.parameters(), 3.0, foreach=True)
        for optimiser, rate in zip(optimisers, rates, strict=True):
            optimiser.param_groups[0]["lr"] = rate * _pace(done / (len(plan) + 1), span)
            optimiser.step()
            optimiser.zero_grad()
        lost.append(loss.item() / len(examples))
        if done % 100 == 0:
            _LOG.info("step %d of %d: loss %.3f", done, len(plan), np.mean(lost[-100:]))
    return {name: tensor.numpy() for name, tensor in network.modules.state_dict().items()}
