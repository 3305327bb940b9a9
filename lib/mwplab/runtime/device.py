"""Choosing the device and its precision."""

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
    if name == "auto":
        return present[0]
    if name not in present:
        raise InputError(f"this machine has no device {name!r}; choose auto or one of {', '.join(present)}")
    return name


def has_bf16(device: str) -> bool:
    """Whether the device computes in bfloat16 natively. Emulating it is slower than float32."""
    import torch

    if device.startswith("cuda"):
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device == "cpu" and bool(torch.cpu._is_avx512_bf16_supported())
