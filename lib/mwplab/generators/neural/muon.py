"""The Muon optimiser (Jordan et al., 2024), which trains `compact` in a fraction of Adam's steps.

torch has one too, but it takes no embeddings or biases, works on one matrix at a time, and always in bf16.
"""

from collections import defaultdict
from typing import Any

import torch

_MOMENTUM = 0.95


def orthogonalise(matrices: torch.Tensor) -> torch.Tensor:
    """Bring the singular values of each of (count, rows, columns) matrices near 1, by Newton-Schulz steps."""
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalise(matrices.mT).mT
    x = (matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-7)).contiguous()
    for _ in range(5):
        gram = x @ x.mT
        x = torch.baddbmm(x, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x


class Muon(torch.optim.AdamW):
    """Orthogonalised momentum for the weights of linear layers, and AdamW for embeddings, norms and biases."""

    def __init__(self, model: torch.nn.Module, learning_rate: float, weight_decay: float, bf16: bool) -> None:
        embeddings = {module.weight for module in model.modules() if isinstance(module, torch.nn.Embedding)}
        matrices = [p for p in model.parameters() if p.ndim == 2 and p not in embeddings]
        others = [p for p in model.parameters() if p.ndim != 2 or p in embeddings]
        groups = [{"params": matrices}, {"params": others}]
        super().__init__(groups, lr=learning_rate, betas=(0.9, 0.98), weight_decay=weight_decay, fused=True)
        self._dtype = torch.bfloat16 if bf16 else torch.float32

    @torch.no_grad()
    def step(self, closure: Any = None) -> None:
        group = self.param_groups[0]
        by_shape = defaultdict(list)
        for weight in group["params"]:
            if weight.grad is not None:
                if not self.state[weight]:  # AdamW expects a `step` in every state that it loads
                    self.state[weight] = {"step": torch.zeros(()), "momentum": torch.zeros_like(weight)}
                momentum = self.state[weight]["momentum"].lerp_(weight.grad, 1 - _MOMENTUM)
                by_shape[weight.shape].append((weight, weight.grad.lerp(momentum, _MOMENTUM)))
                weight.grad = None  # so that AdamW passes it by
        for shape, pairs in by_shape.items():
            updates = orthogonalise(torch.stack([direction for _, direction in pairs]).to(self._dtype))
            size = 0.2 * max(shape) ** 0.5  # that of Adam's updates, so that one learning rate serves both
            for (weight, _), update in zip(pairs, updates, strict=True):
                weight.mul_(1 - group["lr"] * group["weight_decay"]).add_(update, alpha=-group["lr"] * size)
        super().step()
