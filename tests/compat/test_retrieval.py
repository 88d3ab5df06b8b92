from pathlib import Path

import pytest
from pydantic import v1

from roadcrew import ScriptedModel
from roadcrew.compat import Agent, DirectorySearchTool, RagTool, Task, TXTSearchTool, UnsupportedError
from roadcrew.errors import InputError

FILLER = "Nothing of note happened that day.\n" * 200


@pytest.fixture(autouse=True)
def notes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("notes").mkdir()
    Path("notes/tea.txt").write_text(f"{FILLER}Longjing is picked in April.")
    Path("notes/photo.jpg").write_bytes(b"\xff\xd8\xff")


class Query(v1.BaseModel):
    search_query: str


def test_a_subclass_adds_its_own_text_and_changes_its_schema():
    class Filing(RagTool):
        def __init__(self):
            super().__init__()
            self.add(f"{FILLER}Revenue rose by a tenth.", data_type="text")
            self.args_schema = Query

        def _run(self, search_query, **others):
            return super()._run(query=search_query, **others)

    model = ScriptedModel(ScriptedModel.calls("Knowledge_base", search_query="revenue"), "Up.")
    Task(description="How did it go?", agent=Agent(role="Analyst", tools=[Filing()], llm=model)).execute()
    result = model.requests[1].messages[-1].content
    assert result.endswith("Revenue rose by a tenth.") and len(result) < len(FILLER)


@pytest.mark.parametrize(
    "source", ["notes/tea.txt", "notes", f"{FILLER}Longjing is picked in April."], ids=len
)
def test_what_is_added_is_taken_for_what_it_looks_like_and_the_model_need_name_no_file(source):
    tool = TXTSearchTool()
    tool.add(source)
    assert "picked in April" in tool.run("Longjing")
    assert list(tool.parameters["properties"]) == ["search_query"]


def test_what_cannot_be_added_is_named():
    with pytest.raises(InputError, match="no file"):
        RagTool().add(path="coffee.txt")
    with pytest.raises(UnsupportedError, match="youtube_video"):
        RagTool().add("https://video.test/", data_type="youtube_video")


def test_a_folder_is_searched_and_what_is_left_out_is_said(caplog):
    assert "picked in April" in DirectorySearchTool().run("Longjing", directory="notes")
    assert "photo.jpg" in caplog.text
    with pytest.raises(InputError, match="outside"):
        DirectorySearchTool().run("Longjing", directory="..")
