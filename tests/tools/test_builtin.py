import json

import pytest

from roadcrew import Agent, Crew, ScriptedModel, Task
from roadcrew.errors import SourceError
from roadcrew.tools import CalculatorTool, ReadFileTool, ReadPageTool, SearchTool, WriteFileTool, read_image

HERE = ["127.0.0.1"]
LONG = "The lake is wide.\n" * 40 + "Tickets cost 40 yuan.\n" + "The hills are green.\n" * 40


def result_of(tool, **arguments):
    """What the model is told after it calls the tool."""
    model = ScriptedModel(ScriptedModel.calls(tool.name, **arguments), "Done.")
    Crew(tasks=[Task(description="Go.", agent=Agent(role="A", tools=[tool]))], llm=model).kickoff()
    return model.requests[1].messages[-1].content


def test_search_results_reach_the_model_with_their_links(site, monkeypatch):
    monkeypatch.setenv("SEARXNG_URL", site.url)
    site.serve("/search", {"results": [{"title": "西湖", "url": "https://lake.test/", "content": "A lake"}]})
    assert result_of(SearchTool(), query="西湖") == "西湖\nhttps://lake.test/\nA lake"


def test_a_refusal_goes_back_to_the_model_in_words():
    assert "offline" in result_of(SearchTool(), query="lake")
    assert "divides by zero" in result_of(CalculatorTool(), expression="1/0")


def test_the_calculator_takes_a_bare_number_too():
    assert result_of(CalculatorTool(), expression=12) == "12"


def test_a_long_page_is_cut_to_what_answers_the_question_and_says_so(site):
    url = site.serve("/a", LONG, Content_Type="text/plain")
    text = result_of(ReadPageTool(allow=HERE, max_chars=500), url=url, question="ticket price")
    assert "40 yuan" in text and "Only part" in text and len(text) < 700


def test_a_summary_is_made_by_the_crews_model_and_counted(site):
    url = site.serve("/a", LONG + "{braces}", Content_Type="text/plain")
    notes = {"The lake is wide": ["Note one."], "Part of a web page": ["Note two."]}  # Asked in either order.
    model = ScriptedModel(ScriptedModel.calls("read_page", url=url), "Done.", when=notes)
    agent = Agent(role="A", tools=[ReadPageTool(allow=HERE, max_chars=1000, summarise=True)])
    result = Crew(tasks=[Task(description="Go.", agent=agent)], llm=model).kickoff()
    assert model.requests[-1].messages[-1].content.endswith("Note one.\n\nNote two.")
    assert "{braces}" in json.dumps([request.text for request in model.requests])
    assert result.token_usage.calls == 4


def test_files_are_saved_beside_what_is_there_and_read_back(tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out/a.txt").write_text("old")
    write, read = WriteFileTool(folder=tmp_path / "out"), ReadFileTool(folder=tmp_path / "out")
    assert result_of(write, path="a.txt", content="新") == "Saved as a (2).txt."
    assert result_of(read, path="a (2).txt") == "新"
    assert result_of(read, path=".") == "a (2).txt\na.txt"
    assert "outside the folder" in result_of(write, path="../b.txt", content="x")


def test_an_image_is_fetched_whole_or_not_at_all(site):
    url = site.serve("/a.png", b"\x89PNG", Content_Type="image/png")
    assert read_image(url, allow=HERE) == b"\x89PNG"
    with pytest.raises(SourceError, match="more than 3 bytes"):
        read_image(url, allow=HERE, max_bytes=3)
    with pytest.raises(SourceError, match="text/html"):
        read_image(site.serve("/b.png", "<html>"), allow=HERE)
