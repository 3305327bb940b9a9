import pytest
import yaml

from mwplab.runtime.errors import InputError
from mwplab.runtime.yaml_files import yaml_bytes


@pytest.mark.parametrize("level", ["[", "{a: ", "- "])
def test_deep_yaml_is_refused(tmp_path, level):
    path = tmp_path / "deep.yaml"
    path.write_text(level * 200_000)
    with pytest.raises(
        (InputError, yaml.YAMLError), match="nest"
    ):  # newer versions of libyaml have a limit of their own
        yaml_bytes(path)
    path.write_text("- [a]\n" * 100)
    assert yaml_bytes(path) == path.read_bytes()
