import json

import pytest
from pydantic import v1

from roadcrew import ScriptedModel, compat
from roadcrew.errors import InputError
from roadcrew.tools import PrivateAddressError
from tests.tools.conftest import site

__all__ = ["site"]


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    (tmp_path / "project/data").mkdir(parents=True)
    (tmp_path / "private.txt").write_text("one\ntwo\nthree\n")
    (tmp_path / "project/data/jobs.csv").write_text("job,city\n" + "cook,Hefei\n" * 500 + "pilot,Anqing\n")
    monkeypatch.chdir(tmp_path / "project")


def test_the_program_may_name_any_file_but_the_model_only_those_in_the_folder():
    fixed, free = compat.FileReadTool(file_path="../private.txt"), compat.FileReadTool()
    assert fixed.run(start_line=2, line_count=1) == "two\n"
    assert "file_path" not in fixed.parameters["properties"]
    assert free.parameters["required"] == ["file_path"]
    assert free.run(file_path="./data/jobs.csv").startswith("job,city")
    with pytest.raises(InputError, match="outside"):
        free.run(file_path="../private.txt")


def test_a_csv_search_keeps_the_header():
    found = compat.CSVSearchTool().run(search_query="pilot", csv="data/jobs.csv")
    assert found.startswith("job,city\n") and "pilot,Anqing" in found and len(found) < 600


def test_a_file_is_written_listed_and_overwritten_only_when_asked():
    writer = compat.FileWriterTool()
    writer.run(filename="a.md", content="1", directory="data")
    assert compat.DirectoryReadTool(directory="data").run().split() == ["data/a.md", "data/jobs.csv"]
    with pytest.raises(InputError, match="already exists"):
        writer.run(filename="data/a.md", content="2")


def test_serper_gets_the_programs_settings(site, monkeypatch):
    monkeypatch.setenv("SERPER_API_KEY", "k")
    site.serve("/search", {"organic": [{"title": "Lake", "link": "https://lake.test/", "snippet": "Wide"}]})
    assert "https://lake.test/" in compat.SerperDevTool(n_results=2, country="cn").run(search_query="lake")
    assert json.loads(site.seen[0].body) == {"q": "lake", "num": 2, "gl": "cn"}


def test_without_a_serper_key_another_engine_answers_and_that_is_said(site, caplog):
    site.serve("/html/", '<div class="body"><h2>Lake</h2><a href="https://lake.test/">Wide</a></div>')
    assert "Wide" in compat.SerperDevTool().run(search_query="lake")
    assert "searches with duckduckgo" in caplog.text


def test_a_site_is_scraped_and_searched_under_the_guard(site, monkeypatch):
    url = site.serve("/a", "Hills.\n" * 900 + "Tickets cost 40.", Content_Type="text/plain")
    with pytest.raises(PrivateAddressError):
        compat.ScrapeWebsiteTool().run(website_url=url)
    monkeypatch.setenv("ROADCREW_ALLOW_HOSTS", "127.0.0.1")
    assert compat.ScrapeWebsiteTool(url).run().count("Hills") == 900
    found = compat.WebsiteSearchTool().run(search_query="ticket", website=url)
    assert "Tickets cost 40." in found and found.count("Hills") < 100


def test_an_unsupported_tool_setting_fails_by_name():
    with pytest.raises(compat.UnsupportedError, match=r"SerperDevTool\(search_type"):
        compat.SerperDevTool(search_type="news")


def test_a_tool_with_a_pydantic_v1_schema_is_called():
    class Arguments(v1.BaseModel):
        ticker: str

    class Price(compat.BaseTool):
        name: str = "price"
        description: str = "A share's price."
        args_schema: type[v1.BaseModel] = Arguments

        def _run(self, ticker):
            return f"{ticker}: 5"

    model = ScriptedModel(ScriptedModel.calls("price", ticker="X"), "Five.")
    compat.Agent(role="A", llm=model, tools=[Price()]).kickoff("Price?")
    assert model.requests[0].tools[0].parameters["required"] == ["ticker"]
    assert model.requests[1].messages[-1].content == "X: 5"
