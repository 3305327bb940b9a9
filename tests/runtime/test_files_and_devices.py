import errno
import os

import pytest

from mwplab.runtime.device import choose_device
from mwplab.runtime.errors import InputError
from mwplab.runtime.files import atomic_directory, write_atomic
from mwplab.runtime.gpus import claim_gpu, gpus_for, visible_gpus
from mwplab.runtime.install import init_study, refresh_study


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_atomic(tmp_path / "result", "old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        write_atomic(tmp_path / "result", "new")
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"result": "old"}


def test_a_folder_is_replaced_only_when_its_successor_is_whole(tmp_path):
    with atomic_directory(tmp_path / "model") as folder:
        (folder / "old").touch()
    with pytest.raises(KeyboardInterrupt), atomic_directory(tmp_path / "model") as folder:
        (folder / "new").touch()
        raise KeyboardInterrupt
    assert [path.name for path in sorted(tmp_path.rglob("*"))] == ["model", "old"]


def test_each_job_gets_a_gpu_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "2,5")
    with claim_gpu(visible_gpus(), tmp_path) as first:
        with claim_gpu(visible_gpus(), tmp_path) as second:
            assert (first, second) == ("2", "5")
        with claim_gpu(visible_gpus(), tmp_path) as third:
            assert third == "5"


def test_init_on_a_full_disk_leaves_nothing_and_can_be_tried_again(tmp_path, monkeypatch):
    room = iter(range(15))

    def fills(descriptor):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fills)
    with pytest.raises(OSError, match="No space"):
        init_study(tmp_path)
    assert list(tmp_path.iterdir()) == []
    room = iter(range(1000))
    init_study(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["docs", "labels", "notebooks", "params"]
    with pytest.raises(InputError, match="already exists"):
        init_study(tmp_path)


def test_refreshing_a_study_folder_keeps_the_users_copies_aside(tmp_path):
    init_study(tmp_path)
    shipped = (tmp_path / "notebooks/02_diversity.ipynb").read_text()
    for attempt in ("first", "second"):
        for name in ("02_diversity", "03c_transfer", "mine"):
            (tmp_path / f"notebooks/{name}.ipynb").write_text(attempt)
        assert {path.stem for path in refresh_study(tmp_path)} == {"02_diversity", "03c_transfer"}
    assert (tmp_path / "notebooks/02_diversity.ipynb").read_text() == shipped
    assert (tmp_path / "notebooks/mine.ipynb").exists() and not (tmp_path / "notebooks/03c_transfer.ipynb").exists()
    assert {path.read_text() for path in tmp_path.glob("previous/**/02_*")} == {"first", "second"}


def test_a_named_gpu_is_still_shared_between_jobs(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "2,5")
    assert [gpus_for(name) for name in ("auto", "cuda:0", "cuda:1", "cpu")] == [["2", "5"], ["2"], ["5"], []]


@pytest.mark.parametrize(("works", "chosen"), [(True, "cuda"), (False, "cpu")])
def test_auto_takes_cuda_only_where_it_works_and_never_mps(monkeypatch, works, chosen):
    monkeypatch.setattr("torch.cuda.device_count", lambda: 1)
    monkeypatch.setattr("torch.cuda.is_available", lambda: works)
    monkeypatch.setattr("torch.cuda.get_device_capability", lambda card: (9, 0))
    monkeypatch.setattr("torch.backends.mps.is_available", lambda: True)
    assert (choose_device("auto"), choose_device("mps")) == (chosen, "mps")


def test_an_absent_device_is_refused():
    with pytest.raises(InputError, match="no device 'cuda:99'"):
        choose_device("cuda:99")


@pytest.mark.parametrize(("capability", "runs"), [((7, 0), False), ((7, 5), True), ((8, 9), True), ((13, 0), True)])
def test_a_card_that_is_too_old_for_torch_is_refused_with_the_wheel_to_install(monkeypatch, capability, runs):
    import torch

    card = {"is_available": True, "device_count": 1, "get_device_capability": capability, "get_device_name": "V100"}
    for name, answer in (card | {"get_arch_list": ["sm_75", "sm_80", "sm_90a", "sm_120", "compute_120"]}).items():
        monkeypatch.setattr(torch.cuda, name, lambda *_, answer=answer: answer)
    if runs:
        assert choose_device("auto") == "cuda"
    else:
        with pytest.raises(InputError, match=r"V100.*torch==\d.*whl/cu126"):
            choose_device("auto")
