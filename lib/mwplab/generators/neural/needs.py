"""Estimates of the memory and disk that fine-tuning takes. They are counted from sizes, and not measured on a GPU."""

from dataclasses import dataclass

from mwplab.generators.neural.families import FAMILIES, Size
from mwplab.generators.neural.settings import HubSettings
from mwplab.runtime.device import choose_device, memory_of
from mwplab.runtime.pretrained import fetching, writer_class

_STATE = {"adam": 8, "muon": 8, "adafactor": 0}  # the optimiser's bytes for each trained parameter, at most
_CUDA = 0.6e9  # its context and libraries


@dataclass(frozen=True)
class Needs:
    parameters: int
    memory: float  # in GB, of the card or else of the machine
    disk: float  # in GB, the download included


def size_of(pretrained: str) -> Size:
    """From our table, or else from the model's config. No weights are fetched."""
    if known := [family.size for family in FAMILIES.values() if family.hub_name == pretrained]:
        return known[0]
    import torch
    from transformers import AutoConfig

    with fetching(pretrained), torch.device("meta"):
        config = AutoConfig.from_pretrained(pretrained, trust_remote_code=False)
        model = writer_class(config).from_config(config)
    layers = config.get_text_config().num_hidden_layers * (2 if config.is_encoder_decoder else 1)
    vocabulary, width = model.get_input_embeddings().weight.shape
    return Size(model.num_parameters(), vocabulary, width, layers)


def estimate(size: Size, settings: HubSettings, with_mwp2eq: bool = False) -> Needs:
    """For one training on problems of `max_tokens` tokens. With LoRA, `precision: auto` is taken to mean bf16."""
    rank, models = settings.lora_rank, 2 if with_mwp2eq else 1
    weights = size.parameters * (2 if rank and settings.precision != "fp32" else 4)
    trained = 24 * rank * size.width * size.layers if rank else size.parameters
    checkpoint = trained * (4 + _STATE[settings.optimiser])
    # The embeddings are used in three places, and two of their gradients wait to be added to the third.
    waiting = 0 if rank else 8 * size.vocabulary * size.width
    tokens = settings.batch_size // settings.accumulation * settings.max_tokens
    activations = 8 * size.vocabulary + (4 if settings.gradient_checkpointing else 100) * size.layers * size.width
    memory = _CUDA + models * (weights + checkpoint + waiting + tokens * activations)  # gradients: 4 bytes each too
    # Two checkpoints are kept while a third is written. mwp2eq's own two stay until the job ends.
    disk = 4 * size.parameters + (3 * models + 2 * with_mwp2eq) * checkpoint
    return Needs(size.parameters, memory / 1e9, disk / 1e9)


def has_room(pretrained: str, settings: HubSettings, device: str) -> bool:
    """Whether the generator and its mwp2eq fit the device together."""
    return estimate(size_of(pretrained), settings, with_mwp2eq=True).memory <= memory_of(choose_device(device))
