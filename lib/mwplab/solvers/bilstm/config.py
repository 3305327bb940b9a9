"""The BiLSTM's settings in OpenNMT's words."""

from typing import Any

from mwplab.solvers.bilstm.settings import BilstmSettings

FILES: dict[str, Any] = {
    "data": {
        "corpus": {"path_src": "train.src", "path_tgt": "train.tgt"},
        "valid": {"path_src": "valid.src", "path_tgt": "valid.tgt"},
    },
    "src_vocab": "vocab.src",
    "tgt_vocab": "vocab.tgt",
    "save_data": "data",
    "save_model": "model",
    "src_embeddings": "vectors.txt",  # `both_embeddings` fails unless the two vocabularies are the same
    "tgt_embeddings": "vectors.txt",
    "embeddings_type": "GloVe",  # the format with no header line
    "num_workers": 0,
}


def training_options(settings: BilstmSettings, problems: int) -> dict[str, Any]:
    """The network, and how it is trained on so many problems."""
    interval = min(settings.validate_every, settings.max_steps)
    options: dict[str, Any] = {
        "word_vec_size": settings.embedding_size,
        "encoder_type": "brnn",
        "rnn_type": "LSTM",
        "layers": settings.layers,
        "hidden_size": settings.hidden_size,
        "global_attention": settings.attention,
        "dropout": [settings.dropout],
        "optim": "adam",
        "learning_rate": settings.learning_rate,
        "batch_size": settings.batch_size,
        "bucket_size": problems,  # batches are cut from a bucket sorted by length: one epoch
        "train_steps": settings.max_steps,
        "valid_steps": interval,
        "save_checkpoint_steps": interval,
        "report_every": interval,
    }
    if settings.checkpoint == "best":
        options |= {"early_stopping": settings.patience, "early_stopping_criteria": "accuracy"}
    else:
        options |= {"save_checkpoint_steps": settings.max_steps}
    return options | _steadying(settings) if settings.steady else options


def _steadying(settings: BilstmSettings) -> dict[str, Any]:
    """Batches of mixed lengths, a rate that halves three times in the last third, and averaged weights."""
    third = settings.max_steps // 3
    return {
        "bucket_size": 4 * settings.batch_size,
        "learning_rate_decay": 0.5,
        "start_decay_steps": settings.max_steps - third,
        "decay_steps": third // 3 + 1,
        "average_decay": 0.04,
        "average_every": 4,
    }
