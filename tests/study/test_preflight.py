from types import SimpleNamespace

import pytest

from mwplab.generators.neural.families import FAMILIES, Size
from mwplab.generators.neural.needs import estimate, size_of
from mwplab.generators.neural.settings import HubSettings
from mwplab.generators.registry import HUB
from mwplab.runtime.errors import InputError
from mwplab.study.batch import preflight
from mwplab.study.batch.launch import run_study
from mwplab.study.batch.plan import plan
from mwplab.study.profiles import load_profile


@pytest.fixture
def check(project, monkeypatch):
    """Checks the paper profile's jobs against a made-up machine."""
    profile = load_profile("paper")
    profile.runs.mkdir(parents=True)

    def check(found="cuda", asked="auto", cards=1, memory=16, disk=25, at_once=None, model=None):
        monkeypatch.setattr(preflight, "choose_device", lambda name: found)
        monkeypatch.setattr(preflight, "gpus_for", lambda name: ["card"] * cards)
        monkeypatch.setattr(preflight, "memory_of", lambda device: memory)
        monkeypatch.setattr(preflight.shutil, "disk_usage", lambda path: SimpleNamespace(free=disk * 1e9))
        jobs = [job for job in plan(profile) if job.recipe is HUB and model in (None, job.parameters["model"])]
        preflight.check_machine(profile, jobs, asked, at_once)

    return check


@pytest.mark.parametrize(
    ("machine", "refusal", "mended"),
    [
        ({"memory": 12}, "GB of memory, and cuda has 12.0", {"memory": 16}),
        ({"disk": 20}, "GB of disk", {"disk": 25}),
        ({"cards": 2}, "fewer jobs at once", {"at_once": 1}),
        ({"found": "cpu"}, "611M parameters on CPUs", {"asked": "cpu"}),
        ({"found": "cpu"}, "on CPUs", {"model": "flan-t5-small"}),
    ],
)
def test_paper_fits_a_16_gb_card_and_25_gb_of_disk_and_less_is_refused(check, machine, refusal, mended):
    with pytest.raises(InputError, match=refusal):
        check(**machine)
    check(**machine | mended)


def test_the_dry_run_states_the_needs_and_a_real_run_refuses_before_any_job(project, capsys, monkeypatch):
    assert run_study("paper", model="mt5", dry_run=True) == 0
    assert "A job of mt5 (582M parameters) needs an estimated" in "".join(capsys.readouterr())
    monkeypatch.setattr(preflight, "choose_device", lambda name: "cpu")
    with pytest.raises(InputError, match="582M parameters on CPUs"):
        run_study("paper", model="mt5")
    assert not list(project.glob("runs/paper/logs/*"))


def test_a_training_that_is_stored_needs_nothing(project):
    profile = load_profile("paper")
    jobs = [job for job in plan(profile) if job.name == "04-multimwp-simple-hi-mt5"]
    assert preflight.describe_needs(profile, jobs)
    (profile.reports / "jobs").mkdir(parents=True)
    (profile.reports / "jobs/generator-multimwp-simple-hi-mt5-baseline-standard-1.0123456789ab.json").touch()
    assert not preflight.describe_needs(profile, jobs)


def test_the_estimate_counts_weights_gradients_and_adam():
    size = Size(10**9, vocabulary=0, width=0, layers=0)
    alone, joint = estimate(size, HubSettings()), estimate(size, HubSettings(optimiser="adafactor"), with_mwp2eq=True)
    assert (alone.memory, alone.disk) == pytest.approx((16.6, 4 + 3 * 12))
    assert (joint.memory, joint.disk) == pytest.approx((16.6, 4 + 2 * 4 + 3 * 8))
    assert estimate(size, HubSettings(lora_rank=8)).memory == pytest.approx(2.6)


def test_another_model_is_sized_from_its_config_as_the_table_has_mbart50(tmp_path):
    from transformers import MBartConfig

    MBartConfig(vocab_size=250_054).save_pretrained(tmp_path)
    assert size_of(str(tmp_path)) == pytest.approx(FAMILIES["mbart50"].size, rel=1e-3)
