import json

import pytest

from mwplab.runtime.files import DamagedFileError
from mwplab.runtime.model_folders import checksums, is_intact, seal, verify

ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"  # SHA-256's published test value


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "model.safetensors").write_bytes(b"abc")
    return tmp_path


def test_a_seal_has_the_format_of_version_one(folder):
    seal(folder)
    seal(folder)
    assert json.loads((folder / "checksums.json").read_text()) == {"version": 1, "files": {"model.safetensors": ABC}}
    assert is_intact(folder)


@pytest.mark.parametrize("name", ["model.safetensors", "checksums.json"])
@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_bytes(b"ab")])
def test_a_missing_or_cut_file_breaks_the_seal(folder, name, harm):
    seal(folder)
    harm(folder / name)
    assert not is_intact(folder)


def test_verifying_names_the_damaged_file(folder):
    (folder / "notes.txt").write_text("mine")
    expected = checksums(folder, "*.safetensors")
    assert expected == {"model.safetensors": ABC}
    verify(folder, expected)
    (folder / "model.safetensors").write_bytes(b"abd")
    with pytest.raises(DamagedFileError, match=r"model\.safetensors is missing or damaged"):
        verify(folder, expected)
