"""The paper's four models can't be fetched in a test, so each is a tiny random one with its real classes."""

import io
import json

import pytest
import sentencepiece
import torch
import transformers as hf

from mwplab.corpora.problem import Problem
from mwplab.generators.base import Example, Prompt
from mwplab.generators.neural.batches import IGNORED
from mwplab.generators.neural.constraint import ConstrainedGenerator, embed_choices
from mwplab.generators.neural.families import FAMILIES
from mwplab.generators.neural.saving import save_generator
from mwplab.generators.neural.settings import HubSettings, WarmSettings
from mwplab.generators.registry import load_generator, make_generator
from mwplab.runtime.errors import InputError

OPENING, TEXT = "यहाँ 2", "यहाँ 2 आम हैं"
WORDS = ["▁यहाँ", "▁2", "▁आम", "▁हैं"]
PIECES = [(piece, -1.0) for piece in [*WORDS, "▁यह", "▁a", "▁x", "▁=", "▁|", "▁"]]
EXAMPLES = [Example(Prompt(OPENING, "hi", "x = 2"), Problem(str(i), TEXT, "hi")) for i in range(2)]
PLAIN = [Example(Prompt(OPENING, "hi"), example.problem) for example in EXAMPLES]
BART = {"d_model": 16, "encoder_layers": 1, "decoder_layers": 1, "encoder_ffn_dim": 16, "decoder_ffn_dim": 16}
BART |= {"encoder_attention_heads": 2, "decoder_attention_heads": 2, "scale_embedding": True, "dropout": 0.0}
BART |= {"encoder_layerdrop": 0.0, "decoder_layerdrop": 0.0, "attention_dropout": 0.0}
QUICK = {"batch_size": 2, "warmup_steps": 0, "patience": None, "precision": "fp32", "max_tokens": 16}


def vocabulary(*special):
    return [(token, 0.0) for token in special] + PIECES


def mbart50(folder):
    tokenizer = hf.MBart50Tokenizer(vocab=vocabulary("<unk>", "<s>", "</s>"))  # as SentencePiece orders them
    return tokenizer, hf.MBartConfig(vocab_size=len(tokenizer), decoder_start_token_id=2, **BART)


def m2m100(folder):
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter([f"{TEXT} यह a x = |"]),
        model_writer=model,
        model_type="word",
        vocab_size=12,
        minloglevel=2,
    )
    (folder / "spm").write_bytes(model.getvalue())
    pieces = vocabulary("<s>", "<pad>", "</s>", "<unk>")
    (folder / "vocab").write_text(json.dumps({piece: i for i, (piece, _) in enumerate(pieces)}))
    tokenizer = hf.M2M100Tokenizer(str(folder / "vocab"), str(folder / "spm"))
    return tokenizer, hf.M2M100Config(vocab_size=len(pieces) + 108, **BART)


def mt5(folder):
    tokenizer = hf.T5Tokenizer(vocab=vocabulary("<pad>", "</s>", "<unk>"), extra_ids=0)
    size = {"d_model": 16, "d_kv": 8, "d_ff": 16, "num_layers": 1, "num_heads": 2, "dropout_rate": 0.0}
    return tokenizer, hf.MT5Config(vocab_size=len(tokenizer), **size)


def indicbart(folder):
    # Saved with the class's defaults, which drop vowel signs.
    tokenizer = hf.AlbertTokenizer(vocab=vocabulary("<pad>", "<unk>", "[CLS]", "[SEP]", "[MASK]"))
    tokenizer.add_tokens(["<s>", "</s>", "<2as>", "<2en>", "<2hi>", "<2or>", "<2ta>"])
    return tokenizer, hf.MBartConfig(vocab_size=len(tokenizer), pad_token_id=0, **BART)


# The encoder's input, the decoder's input, and the labels (- is no label).
LAYOUTS = {
    mbart50: ("hi_IN ▁यहाँ ▁2 </s>", "</s> hi_IN {}", "- {} </s>"),
    m2m100: ("__hi__ ▁यहाँ ▁2 </s>", "</s> __hi__ {}", "- {} </s>"),
    mt5: ("▁यहाँ ▁2 </s>", "<pad> {}", "{} </s>"),
    indicbart: ("▁यहाँ ▁2 </s> <2hi>", "<2hi> {}", "{} </s>"),
}
each_family = pytest.mark.parametrize("family", LAYOUTS)


def tiny(family, tmp_path, **settings):
    torch.manual_seed(0)
    tokenizer, config = family(tmp_path)
    tokenizer.save_pretrained(tmp_path / "pretrained")
    hf.AutoModelForSeq2SeqLM.from_config(config).save_pretrained(tmp_path / "pretrained")
    return make_generator(family.__name__, HubSettings(pretrained=str(tmp_path / "pretrained"), **QUICK | settings))


def spelt(generator, ids):
    return " ".join("-" if i == IGNORED else generator.codec.tokenizer.convert_ids_to_tokens(i) for i in ids)


@each_family
def test_layout_then_train_save_load_and_generate(family, tmp_path):
    generator = tiny(family, tmp_path, epochs=2, learning_rate=0.03)
    generator.fit(PLAIN * 24, PLAIN, tmp_path / "work")
    save_generator(generator, tmp_path / "saved")
    assert not list((tmp_path / "saved").glob("*.bin"))
    for one in (generator, load_generator(tmp_path / "saved")):
        row = one.row(PLAIN[0].prompt, TEXT)
        assert [spelt(one, ids) for ids in row.values()] == [form.format(" ".join(WORDS)) for form in LAYOUTS[family]]
        assert one.generate([PLAIN[0].prompt])[0].text == TEXT


@pytest.mark.parametrize("family", [mbart50, m2m100, mt5])
def test_layout_is_what_transformers_itself_would_train_on(family, tmp_path):
    generator = tiny(family, tmp_path)
    generator.start(PLAIN)
    tokenizer, row = generator.codec.tokenizer, generator.row(PLAIN[0].prompt, TEXT)
    if family is not mt5:
        tokenizer.src_lang = tokenizer.tgt_lang = "hi_IN" if family is mbart50 else "hi"
    theirs = tokenizer(OPENING, text_target=TEXT)
    assert row["input_ids"] == theirs["input_ids"]
    assert row["decoder_input_ids"] == [generator.model.config.decoder_start_token_id, *theirs["labels"][:-1]]


@each_family
def test_the_constraint_trains_and_embeds_as_the_model_does(family, tmp_path):
    constrained = ConstrainedGenerator(tiny(family, tmp_path, epochs=1), alpha=1.0)
    constrained.fit(EXAMPLES, EXAMPLES, tmp_path / "work")
    assert len(constrained.equations_of([TEXT], "hi")) == 1
    row, model = constrained.joint_row(EXAMPLES[0]), constrained.mwp2eq
    assert spelt(constrained.generator, row["drawn_labels"]).strip("- ") == " ".join(WORDS)
    ids, places = torch.tensor([row["problem_ids"]]), torch.tensor([row["drawn_labels"]]) != IGNORED
    choices = torch.nn.functional.one_hot(ids[places], model.config.vocab_size).float()
    embedded = embed_choices(model, ids.masked_fill(places, 3), places, choices)
    encoder = model.get_encoder()
    torch.testing.assert_close(encoder(inputs_embeds=embedded)[0], encoder(input_ids=ids)[0])


@pytest.mark.parametrize("lora_rank", [None, 2])
def test_the_settings_for_a_small_card_leave_the_joint_loss_alone(lora_rank, tmp_path):
    histories = []
    for checkpointing in (False, True):
        small = {"optimiser": "adafactor", "accumulation": 2, "gradient_checkpointing": checkpointing}
        generator = tiny(mbart50, tmp_path, epochs=3, learning_rate=0.03, lora_rank=lora_rank, **small)
        constrained = ConstrainedGenerator(generator, alpha=1.0)
        histories.append(constrained.fit(EXAMPLES, EXAMPLES, tmp_path / str(checkpointing))["history"])
    assert generator.model.is_activation_checkpointing and histories[0] == histories[1]
    assert histories[0]["mwp"][-1] < histories[0]["mwp"][0]
    save_generator(constrained, tmp_path / "saved")
    assert load_generator(tmp_path / "saved").equations_of([TEXT], "hi") == constrained.equations_of([TEXT], "hi")


@pytest.mark.parametrize(
    ("family", "language", "code"),
    [("mbart50", "as", "bn_IN"), ("mbart50", "or", "bn_IN"), ("mbart50", "sq", "en_XX"), ("m2m100", "as", "__bn__")],
)
def test_stand_in_codes(family, language, code):
    assert FAMILIES[family].layout.codes[language] == code
    assert not FAMILIES[family].covers(language)


def test_another_language_needs_a_code_that_the_model_has(tmp_path):
    generator = tiny(mbart50, tmp_path, language_codes={"mr": "mr_IN", "gu": "gu_XX"})
    generator.start(PLAIN)
    assert spelt(generator, generator.codec.start("mr")) == "</s> mr_IN"
    with pytest.raises(InputError, match="no token 'gu_XX'"):
        generator.codec.start("gu")
    with pytest.raises(InputError, match="no code for 'ne'"):
        generator.codec.start("ne")


def test_a_folder_with_no_model_is_refused(tmp_path):
    with pytest.raises(InputError, match="can't be loaded"):
        make_generator(str(tmp_path)).start(PLAIN)
    with pytest.raises(InputError, match="no generator 'compcat'"):
        make_generator("compcat")


def test_warm_keeps_the_pretrained_weights_of_the_pieces_in_use(tmp_path):
    tokenizer = hf.XLMRobertaTokenizer(vocab=vocabulary("<s>", "<pad>", "</s>", "<unk>"))
    size = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 16}
    encoder = hf.BertModel(hf.BertConfig(vocab_size=len(tokenizer), **size))
    for part in (tokenizer, encoder):
        part.save_pretrained(tmp_path / "encoder")
    layers = {"encoder_layers": 2, "decoder_layers": 1}
    warm = make_generator("warm", WarmSettings(encoder=str(tmp_path / "encoder"), epochs=1, **layers, **QUICK))
    warm.start(PLAIN)
    [new], old = warm.codec.encode("आम"), tokenizer.convert_tokens_to_ids("▁आम")
    for half in (warm.model.encoder, warm.model.decoder.bert):
        assert torch.equal(half.get_input_embeddings().weight[new], encoder.get_input_embeddings().weight[old])
        assert torch.equal(half.encoder.layer[0].output.dense.weight, encoder.encoder.layer[0].output.dense.weight)
    assert " यह" not in warm.codec.tokenizer.get_vocab()
    assert warm.codec.decode(warm.codec.encode("ප්‍ර  यह")) == "ප්‍ර  यह"

    constrained = ConstrainedGenerator(warm, alpha=1.0)
    constrained.fit(EXAMPLES, EXAMPLES, tmp_path / "work")
    save_generator(constrained, tmp_path / "saved")
    prompts = [EXAMPLES[0].prompt]
    loaded = load_generator(tmp_path / "saved")
    assert loaded.generate(prompts) == constrained.generate(prompts)
    assert loaded.log_likelihoods(prompts, [TEXT]) == pytest.approx(warm.log_likelihoods(prompts, [TEXT]), abs=1e-4)


@pytest.mark.hub
def test_flan_t5_fine_tunes(tmp_path):
    prompt, text = Prompt("Ira has 3", "en"), "Ira has 3 kites. One flies off. How many are left?"
    examples = [Example(prompt, Problem("1", text, "en"))] * 2
    generator = make_generator("flan-t5-small", HubSettings(epochs=1, learning_rate=1e-3, **QUICK))
    generator.start(examples)
    before = generator.log_likelihoods([prompt], [text])
    generator.fit(examples * 3, examples, tmp_path)
    assert generator.log_likelihoods([prompt], [text]) > before


@pytest.mark.parametrize("family", [mbart50, mt5, indicbart])
def test_a_trimmed_model_scores_the_kept_subwords_as_the_whole_one_does(family, tmp_path):
    whole, trimmed = tiny(family, tmp_path), tiny(family, tmp_path, vocabulary=3, epochs=1)
    for generator in (whole, trimmed):
        generator.start(PLAIN)
    kept = trimmed.codec.tokenizer.convert_ids_to_tokens(range(len(trimmed.codec.tokenizer)))
    assert {*WORDS, "▁"} <= {*kept}
    assert "▁यह" not in kept
    before, after = (one.objective().logits(one.batch(PLAIN)) for one in (whole, trimmed))
    torch.testing.assert_close(after, before[..., whole.codec.tokenizer.convert_tokens_to_ids(kept)])

    constrained = ConstrainedGenerator(trimmed, alpha=1.0)
    constrained.fit(EXAMPLES, EXAMPLES, tmp_path / "work")
    save_generator(constrained, tmp_path / "saved")
    asked = [EXAMPLES[0].prompt], [TEXT]
    loaded = load_generator(tmp_path / "saved")
    assert loaded.log_likelihoods(*asked) == pytest.approx(trimmed.log_likelihoods(*asked), abs=1e-4)


@pytest.mark.hub
def test_trimmed_flan_t5_keeps_its_own_output_layer_and_spells_new_words(tmp_path):
    prompt, text = Prompt("Ira has 3", "en"), "Ira has 3 kites. How many has she?"
    examples = [Example(prompt, Problem("1", text, "en"))]
    whole, trimmed = (make_generator("flan-t5-small", HubSettings(vocabulary=size)) for size in (None, 500))
    for generator in (whole, trimmed):
        generator.start(examples)
    save_generator(trimmed, tmp_path / "saved")
    for one in (trimmed, load_generator(tmp_path / "saved")):
        kept = one.codec.tokenizer.convert_ids_to_tokens(range(len(one.codec.tokenizer)))
        assert len(kept) < 1000
        old_ids = whole.codec.tokenizer.convert_tokens_to_ids(kept)
        assert torch.equal(one.model.lm_head.weight, whole.model.lm_head.weight[old_ids])
        assert one.codec.decode(one.codec.encode("Zubair juggles 47 quinces.")) == "Zubair juggles 47 quinces."


def test_a_vocabulary_that_cannot_be_trimmed_is_refused(tmp_path):
    with pytest.raises(InputError, match="only a Unigram tokenizer"):
        tiny(m2m100, tmp_path, vocabulary=3).start(PLAIN)
    with pytest.raises(ValueError, match="leave out lora_rank or vocabulary"):
        HubSettings(vocabulary=3, lora_rank=2)


def test_mt5_spells_unknown_characters_in_bytes_and_still_does_once_saved(tmp_path):
    def with_bytes(folder):
        pieces = [*vocabulary("<pad>", "</s>", "<unk>"), *((f"<0x{byte:02X}>", 0.0) for byte in range(256))]
        config = mt5(folder)[1]
        config.vocab_size = len(pieces)
        return hf.T5Tokenizer(vocab=pieces, extra_ids=0), config

    with_bytes.__name__ = "mt5"
    generator, text = tiny(with_bytes, tmp_path, epochs=1), "यहाँ 2 ଆମ୍ବ हैं"
    examples = [Example(Prompt(OPENING, "hi"), Problem("1", text, "hi"))] * 2
    assert generator.fit(examples, examples, tmp_path / "work")["unknown_tokens"] == 0
    save_generator(generator, tmp_path / "saved")
    for codec in (generator.codec, load_generator(tmp_path / "saved").codec):
        assert codec.decode(codec.encode(text)) == text


def test_what_a_tokenizer_lacks_is_counted_and_shows_in_the_draft(tmp_path):
    generator, text = tiny(mbart50, tmp_path, epochs=1), "यहाँ 2 ଆମ୍ବ हैं"
    examples = [Example(Prompt(OPENING, "hi"), Problem("1", text, "hi"))] * 2
    assert generator.fit(examples, examples, tmp_path / "work")["unknown_tokens"] == pytest.approx(100 / 7, abs=0.01)
    assert generator.codec.decode(generator.codec.encode(text)) == "यहाँ 2 \ufffd हैं"
