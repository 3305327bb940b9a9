"""The BiLSTM's settings. The defaults are the `cpu` profile's."""

from typing import Literal

from pydantic import Field, PositiveFloat, PositiveInt

from mwplab.runtime.settings import Strict


class BilstmSettings(Strict):
    # HAWP's Table 7
    embedding_size: PositiveInt = 300
    layers: PositiveInt = 2
    max_length: PositiveInt = 200
    dropout: float = Field(default=0.3, ge=0, lt=1)
    batch_size: PositiveInt = 32
    # What the paper doesn't state
    hidden_size: int = Field(default=128, gt=0, multiple_of=2)
    learning_rate: PositiveFloat = 0.003
    max_steps: PositiveInt = 800
    validate_every: PositiveInt = 100
    patience: PositiveInt = 3  # validations without a better accuracy
    draws: PositiveInt = 20  # times that each training problem gets its symbols drawn
    vectors: Literal["auto", "pretrained", "trained", "borrowed"] = "auto"
    vector_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"  # lends the `borrowed` ones
    attention: Literal["mlp", "general"] = "mlp"  # Bahdanau's, which the paper cites, or OpenNMT's default
    checkpoint: Literal["best", "last"] = "best"  # "last" also turns early stopping off
    vocabulary_size: PositiveInt = 3000
    steady: bool = False  # shuffled batches, a falling rate, averaged weights and a seed for each fold
    # For ablations
    letter_vectors: Literal["random", "word2vec"] = "random"  # where vectors are trained
    number_words: bool = True  # the paper's §6.1.1 and §6.1.2: read number words, and merge co-occurring units
    fixed_letters: bool = False  # a stated 1 to 4 is b to e, as in the example under the paper's Table 9
