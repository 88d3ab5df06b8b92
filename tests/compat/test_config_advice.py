import pytest

from roadcrew.compat.config import read_config
from roadcrew.errors import InputError


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("```yaml\nguide:\n  role: Guide\n```\n", "``` lines"),
        ("guide:\n\trole: Guide\n", "not tabs"),
        ("guide:\n  role:\xa0Guide\n  goal: Help\n", "no-break"),
        ("guide:\n  role：导游\n  goal: Help\n", "full-width colon"),
        ("guide:\n  role: Guide: the best\n", "quote text"),
    ],
)
def test_yaml_that_was_pasted_or_typed_in_chinese_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "agents.yaml").write_text(text, "utf-8")
    with pytest.raises(InputError, match=cause):
        read_config(tmp_path / "agents.yaml")
