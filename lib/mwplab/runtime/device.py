"""Choosing the device and its precision."""

import re
import sys

from mwplab.runtime.errors import InputError


def choose_device(name: str = "auto") -> str:
    """`auto` is CUDA where it works, else the CPU. Apple's MPS must be asked for, and a device asked for must exist."""
    if name == "cpu":
        return name
    import torch

    # Cards are counted even when their driver is too old for this torch.
    cards = [f"cuda:{index}" for index in range(torch.cuda.device_count())] if torch.cuda.is_available() else []
    present = ["cuda", *cards, "cpu"] if cards else ["cpu"]
    present += ["mps"] if torch.backends.mps.is_available() else []
    chosen = present[0] if name == "auto" else name
    if chosen not in present:
        raise InputError(f"this machine has no device {name!r}; choose auto or one of {', '.join(present)}")
    if chosen.startswith("cuda"):
        _check_card(chosen)
    return chosen


def _check_card(card: str) -> None:
    """torch counts a card that is too old for it, and fails only at the first sum."""
    import torch

    built_for = [int(re.sub(r"\D", "", name)) for name in torch.cuda.get_arch_list() if name.startswith("sm_")]
    major, minor = torch.cuda.get_device_capability(card)
    if built_for and 10 * major + minor < min(built_for):
        wheel = f"torch=={torch.__version__.partition('+')[0]} --index-url https://download.pytorch.org/whl/cu126"
        raise InputError(
            f"this torch has no code for the {torch.cuda.get_device_name(card)}; install the build for older cards "
            f"with `{sys.executable} -m pip install --force-reinstall {wheel}`, or use --device cpu"
        )


def memory_of(device: str) -> float:
    """In GB: that of the smallest card that a job may get, or else the machine's."""
    import psutil

    if not device.startswith("cuda"):
        return float(psutil.virtual_memory().total / 1e9)
    import torch

    cards = [device] if ":" in device else range(torch.cuda.device_count())
    return float(min(torch.cuda.get_device_properties(card).total_memory for card in cards) / 1e9)


def has_bf16(device: str) -> bool:
    """Whether the device computes in bfloat16 natively. Emulating it is slower than float32."""
    import torch

    if device.startswith("cuda"):
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device == "cpu" and bool(torch.cpu._is_avx512_bf16_supported())
