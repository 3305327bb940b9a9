"""The hub's translation models can't be fetched in a test, so each is a tiny random one with its real classes."""

import io
import json

import pytest
import sentencepiece
import transformers as hf
from transformers.models.nllb.tokenization_nllb import FAIRSEQ_LANGUAGE_CODES

from mwplab.building.translators import load_translator
from mwplab.runtime.errors import InputError

TOKENS = ["<s>", "<pad>", "</s>", "<unk>", "▁Add", "▁2", "▁3"]
SIZE = {"d_model": 8, "encoder_layers": 1, "decoder_layers": 1, "encoder_ffn_dim": 8, "decoder_ffn_dim": 8}
SIZE |= {"encoder_attention_heads": 1, "decoder_attention_heads": 1, "pad_token_id": 1, "eos_token_id": 2}


def pieces(folder, *more):
    model = io.BytesIO()
    options = {"model_type": "word", "vocab_size": 6, "minloglevel": 2}
    sentencepiece.SentencePieceTrainer.train(sentence_iterator=iter(["Add 2 3"]), model_writer=model, **options)
    (folder / "spm").write_bytes(model.getvalue())
    (folder / "vocab").write_text(json.dumps({token: number for number, token in enumerate([*TOKENS, *more])}))
    return str(folder / "vocab"), str(folder / "spm")


def nllb(folder):
    vocabulary = {token: number for number, token in enumerate([*TOKENS, *FAIRSEQ_LANGUAGE_CODES])}
    return hf.NllbTokenizer(vocab=vocabulary, merges=[]), hf.M2M100Config(vocab_size=300, **SIZE)


def m2m100(folder):
    return hf.M2M100Tokenizer(*pieces(folder)), hf.M2M100Config(vocab_size=115, **SIZE)


def marian(folder, codes=(), target="hin"):
    vocabulary, model = pieces(folder, *codes)
    tokenizer = hf.MarianTokenizer(model, model, vocabulary, source_lang="eng", target_lang=target)
    return tokenizer, hf.MarianConfig(vocab_size=len(TOKENS) + len(codes), decoder_start_token_id=1, **SIZE)


def marian_of_many(folder):
    return marian(folder, [">>guj<<", ">>npi<<", ">>cmn_Hant<<", ">>cmn_Hans<<"], "mul")


def t5(folder):
    tokenizer = hf.T5Tokenizer(vocab=[(token, 0.0) for token in TOKENS[1:]], extra_ids=0)
    size = {"d_model": 8, "d_kv": 8, "d_ff": 8, "num_layers": 1, "num_heads": 1, "decoder_start_token_id": 0}
    return tokenizer, hf.T5Config(vocab_size=len(tokenizer), task_specific_params={"translation_en_to_fr": {}}, **size)


# For each language: how the model's input starts, and the token that its output must start with.
STEERING = {
    nllb: {
        "ne": ("eng_Latn", "npi_Deva"),
        "or": ("eng_Latn", "ory_Orya"),
        "sq": ("eng_Latn", "als_Latn"),
        "zh": ("eng_Latn", "zho_Hans"),
        "ar": ("eng_Latn", "arb_Arab"),
        "la": None,
    },
    m2m100: {"gu": ("__en__", "__gu__"), "as": None},
    marian: {"hi": ("▁Add", None), "ne": None},
    marian_of_many: {"ne": (">>npi<<", None), "zh": (">>cmn_Hans<<", None), "ta": None},
    t5: {"hi": None},
}


@pytest.mark.parametrize("family", STEERING)
def test_each_family_is_told_the_language_in_its_own_way(tmp_path, monkeypatch, family):
    tokenizer, config = family(tmp_path)
    model = hf.AutoModelForSeq2SeqLM.from_config(config)
    for part in (tokenizer, model):
        part.save_pretrained(tmp_path / "model")
    calls, generate = [], type(model).generate

    def spy(self, **options):
        written = generate(self, **options | {"max_new_tokens": 3})
        first = written[0, 1].item() if "forced_bos_token_id" in options else None
        calls.append((options["input_ids"][0, 0].item(), first))
        return written

    monkeypatch.setattr(type(model), "generate", spy)
    for language, expected in STEERING[family].items():
        if expected is None:
            with pytest.raises(InputError, match="doesn't translate English into"):
                load_translator(str(tmp_path / "model"), "en", language, "cpu")
        else:
            assert len(load_translator(str(tmp_path / "model"), "en", language, "cpu")(["Add 2 3", "Add 3 2"])) == 2
            assert calls[-1] == tuple(token and tokenizer.convert_tokens_to_ids(token) for token in expected)
            assert tokenizer.unk_token_id not in calls[-1]
