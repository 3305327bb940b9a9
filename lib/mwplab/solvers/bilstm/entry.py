"""OpenNMT, quicker and lighter to install: `python -m mwplab.solvers.bilstm.entry train -config FILE`."""

import sys
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any

import torch
from torch.nn.utils.rnn import PackedSequence, pack_padded_sequence, pad_packed_sequence

# OpenNMT imports all its text transforms. We use none, and these would need spaCy, fastText and more.
_UNUSED_TRANSFORMS = ("clean", "fuzzymatch", "inlinetags", "terminology")


class PaddedLstm(torch.nn.LSTM):
    """A BiLSTM with torch's results in half its time: on a CPU, the fused kernel takes padded batches only.

    An extra input marks the padding. Its weights shut the input gate and open the forget gate, so the cell crosses
    the padding unchanged.
    """

    def forward(self, words: Any, state: Any = None) -> Any:
        if not (isinstance(words, PackedSequence) and self.bidirectional and state is None and words.data.is_cpu):
            return super().forward(words, state)
        inputs, lengths = pad_packed_sequence(words, batch_first=True)
        rows, size = len(lengths), self.hidden_size
        padding = (torch.arange(inputs.shape[1]) >= lengths[:, None]).float()[..., None]
        gates = torch.tensor([-100.0, 100.0, 0, 0]).repeat_interleave(size)[:, None]
        start, hidden, cells = [torch.zeros(2, rows, size)] * 2, [], []
        for layer in range(self.num_layers):
            directions = self.all_weights[2 * layer : 2 * layer + 2]
            weights = [w for first, *rest in directions for w in (torch.cat([first, gates], 1), *rest)]
            inputs = torch.nn.functional.dropout(inputs, self.dropout if layer else 0, self.training)
            marked = torch.cat([inputs, padding], 2)
            inputs, last, cell = torch.lstm(marked, start, weights, self.bias, 1, 0.0, self.training, True, True)
            hidden += [inputs[torch.arange(rows), lengths - 1, :size], last[1]]
            cells.append(cell)
        outputs = pack_padded_sequence(inputs, lengths, batch_first=True, enforce_sorted=False)
        return outputs, (torch.stack(hidden), torch.cat(cells))


def mlp_scores(attention: Any, queries: Any, source: Any) -> Any:
    """OpenNMT's own `mlp` scores, but the source is projected once, and not again for each token of the output."""
    if source is not getattr(attention, "source", None):
        attention.source, attention.keys = source, attention.linear_context(source)
    return attention.v(torch.tanh(attention.linear_query(queries)[:, :, None] + attention.keys[:, None]))[..., 0]


if __name__ == "__main__":
    sys.modules.update({f"onmt.transforms.{name}": ModuleType(name) for name in _UNUSED_TRANSFORMS})
    sys.modules["pyonmttok"] = import_module("mwplab.solvers.bilstm.vocabulary")
    torch.set_flush_denormal(True)  # a trained LSTM is full of denormal numbers, which are many times slower
    torch.set_float32_matmul_precision("medium")  # products in bfloat16, on hardware that has it
    torch.nn.LSTM = PaddedLstm
    torch.optim.Adam = partial(torch.optim.Adam, fused=True)
    if sys.argv[1] == "translate":  # skipping the initialisation imports torch's compiler, which takes seconds
        torch.nn.utils.skip_init = lambda module, *given, **named: module(*given, **named)
    attention = import_module("onmt.modules").GlobalAttention
    own_scores = attention.score
    attention.score = lambda self, *given: (mlp_scores if self.attn_type == "mlp" else own_scores)(self, *given)
    import_module(f"onmt.bin.{sys.argv.pop(1)}").main()
