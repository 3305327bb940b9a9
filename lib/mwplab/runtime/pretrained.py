"""Loading pretrained models through transformers, without its noise or its tracebacks."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mwplab.runtime.errors import InputError, UnavailableError


@contextmanager
def quietly() -> Iterator[None]:
    """Keep transformers' progress bars and notices out of saved notebooks."""
    from transformers.utils import logging

    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()


@contextmanager
def fetching(name: str) -> Iterator[None]:
    """Turn a failure to load a pretrained model into one line."""
    from safetensors import SafetensorError

    try:
        with quietly():
            yield
    except InputError:
        raise
    except (OSError, ValueError, SafetensorError) as error:
        cause = (str(error).strip() or type(error).__name__).splitlines()[0][:160]
        raise UnavailableError(
            f"the model {name!r} can't be loaded ({cause}); check its name and the network, or give a folder with it"
        ) from error


def writer_class(config: Any) -> Any:
    """The class of the text-writing model that a config describes."""
    from transformers import AutoModelForCausalLM, AutoModelForSeq2SeqLM

    return AutoModelForSeq2SeqLM if config.is_encoder_decoder else AutoModelForCausalLM
