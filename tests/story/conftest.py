import pytest

from roadcrew.story import write_story


@pytest.fixture
def write(tmp_path):
    def written(model, idea="A cat keeps a lighthouse", length=400, **more):
        return write_story(idea, length, tmp_path / "lore", model, **more)

    return written
