"""Every recipe's real job, on the bundled sample, with tiny models and no network."""

import json
import string

import pytest

from mwplab.generators.registry import GENERATORS
from mwplab.runtime.errors import UnavailableError
from mwplab.solvers.registry import SOLVERS
from mwplab.study.experiments.generator_runs import GeneratorStudy
from mwplab.study.experiments.generator_scores import score_drafts
from mwplab.study.experiments.solver_probes import Probes
from mwplab.study.experiments.solver_runs import SolverStudy
from mwplab.study.experiments.solver_scores import accuracies, verdicts
from mwplab.study.experiments.translation_runs import similarities
from mwplab.study.fingerprint import digest
from mwplab.study.run import open_run

SIMPLE = "multimwp-simple"
BRIEFLY = {"max_steps": 4, "batch_size": 8, "warmup_steps": 0, "max_tokens": 24, "precision": "fp32"}
BRIEFLY |= {"decoding": {"beams": 1}}


@pytest.fixture(scope="session")
def pretrained(tmp_path_factory):
    """Random models that stand in for the hub's: an encoder and an encoder–decoder."""
    import transformers as hf

    letters = string.ascii_lowercase + string.digits + ".,?$"
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *letters, *(f"##{letter}" for letter in letters)]
    bert = hf.BertTokenizer(vocab={piece: index for index, piece in enumerate(pieces)})
    pieces = ["<pad>", "</s>", "<unk>", "▁", *letters, *string.ascii_uppercase]
    t5 = hf.T5Tokenizer(vocab=[(piece, -1.0) for piece in pieces], extra_ids=0)
    small = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 16}
    t5_size = {"d_model": 16, "d_kv": 8, "d_ff": 16, "num_layers": 1, "num_heads": 2, "decoder_start_token_id": 0}
    models = {
        "bert": (bert, hf.AutoModel, hf.BertConfig(vocab_size=len(bert), **small)),
        "t5": (t5, hf.AutoModelForSeq2SeqLM, hf.T5Config(vocab_size=len(t5), **t5_size)),
    }
    folder = tmp_path_factory.mktemp("pretrained")
    for name, (tokenizer, kind, config) in models.items():
        hf.set_seed(0)
        tokenizer.save_pretrained(folder / name)
        kind.from_config(config).save_pretrained(folder / name)
    return folder


@pytest.fixture
def run(project, pretrained, monkeypatch):
    # Keep to float32 on every processor: for the encoder in this process, and for OpenNMT in its own.
    monkeypatch.setattr("mwplab.solvers.ranking.network.has_bf16", lambda device: False)
    monkeypatch.setenv("ONEDNN_MAX_CPU_ISA", "AVX2")
    (project / "t5").symlink_to(pretrained / "t5")
    bert, narrow = str(pretrained / "bert"), {"width": 16, "feed_forward": 16, "heads": 1, "decoder_layers": 1}
    bilstm = {"embedding_size": 16, "hidden_size": 16, "max_steps": 10, "validate_every": 5, "draws": 1}
    models = {
        "bilstm": bilstm | {"vocabulary_size": 300, "vectors": "trained"},
        "encoder": {"name": bert, "epochs": 1, "frozen_layers": 0, "linear": {"epochs": 1}},
        "steps": {"max_steps": 2, "half": False},
        "steps-encoder": {"max_steps": 2, "half": False, "encoder": bert},
        "compact": BRIEFLY | narrow | {"vocabulary": 100},
        "warm": BRIEFLY | {"encoder": bert, "encoder_layers": 1, "decoder_layers": 1},
        "t5": BRIEFLY | {"learning_rate": 0.01},
        "augment": {"stories": 40},
        "probes": {"folds": 1, "transfer_languages": ["hi"]},
        "constraint": {"alpha": 1, "tries": 2},
    }
    (project / "params/tiny.yaml").write_text(json.dumps({"data": "sample", "folds": 3, "models": models}))
    return open_run("02", "tiny", "cpu")


def solved(run, model, corpus="hawp", language="hi"):
    try:
        result = SolverStudy(run, corpus, language, model).results(train=[0], folds=[0])[0]
    except UnavailableError as missing:  # OpenNMT is optional
        pytest.skip(str(missing))
    rows = result["solutions"].values()
    # Times and the tiny encoder's folder differ from run to run.
    facts = {key: value for key, value in result["facts"].items() if "seconds" not in key and key != "encoder"}
    return {"facts": facts} | {key: [row.get(key) for row in rows] for key in ("equation", "confidence")}


def written(run, model, variant="baseline", language="en"):
    made = GeneratorStudy(run, SIMPLE, language, model, variant).drafts()
    losses = {key: made.facts[key] for key in ("history", "mwp2eq_history", "parameters") if key in made.facts}
    return losses | {"drafts": [draft.text for draft in made.drafts]}


def probed(run, *variants):
    probes = Probes(run, "hawp", "hi")
    tables = [probes.transfer() if name == "transfer" else probes.variant(name) for name in variants]
    return {
        f"{name} {test}": {"right": rows["answer"].tolist(), "kept": int(rows["kept"].max())}
        for name, table in zip(variants, tables, strict=True)
        for test, rows in table.groupby("test")
    }


def prompted(server, job):
    """What a language model is sent is all of its recipe that we decide, besides how its replies are read."""
    server.reply = lambda request: f"Mina has {len(str(request['messages'])) % 50} figs. How many?\nx = 12 - 5"
    outputs = job()
    return outputs | {"requests": sorted(digest(request["messages"]) for request in server.requests)}


def scored(run):
    study = SolverStudy(run, "hawp", "hi", "nearest")
    rows = accuracies(verdicts(study.predictions()), study)
    scores = score_drafts(GeneratorStudy(run, SIMPLE, "hi", "lookup").drafts())
    estimates = {f"{row.subset} {row.metric}": row.estimate for row in rows.itertuples()}
    estimates |= {name: value for name, value in scores.items() if not name.startswith("reference_")}
    return {name: [one] if isinstance(one, float) else [one.value, one.low] for name, one in estimates.items()}


@pytest.fixture
def job(run, pretrained, server):
    """Runs the job of a recipe, and gives what it computed. A new solver or generator needs no entry."""
    jobs = {name: lambda name=name: solved(run, name) for name in SOLVERS}
    jobs |= {name: lambda name=name: written(run, name) for name in GENERATORS}
    jobs |= {
        "encoder": lambda: solved(run, "encoder", SIMPLE, "en"),
        "steps-encoder": lambda: solved(run, "steps-encoder", SIMPLE, "en"),
        "edit": lambda: {code: written(run, "edit", language=code) for code in ("en", "hi", "zh")},
        "stories": lambda: {code: written(run, "stories", language=code) for code in ("en", "hi")},
        "fine-tuned": lambda: written(run, "t5"),
        "constraint": lambda: {
            variant: written(run, "compact", variant) for variant in ("control", "constrained", "redrawn")
        },
        "slots": lambda: {variant: written(run, "compact", variant) for variant in ("slots", "picked")},
        "probes": lambda: probed(run, "baseline", "no-question", "extra-data"),
        "augmentation": lambda: probed(run, "augmented", "transfer"),
        "similarity": lambda: similarities(run, "multimwp-algebraic", str(pretrained / "bert"))["sq"],
        "llm-solver": lambda: prompted(server, lambda: solved(run, "openai:mock", SIMPLE, "en")),
        "llm-generator": lambda: prompted(server, lambda: written(run, "openai:mock")),
        "scoring": lambda: scored(run),
    }
    return lambda recipe: json.loads(json.dumps(jobs[recipe]()))
