import json

from roadcrew import models
from roadcrew.errors import ModelError
from tests.support.commands import roadcrew  # noqa: F401
from tests.support.storyteller import Storyteller


def test_lunch_prints_json_alone_and_writes_three_files(roadcrew, shared, tmp_path):  # noqa: F811
    data = shared / "china" / "places" / "chengdu.csv"
    options = ("--data", data, "--model", "none", "--start", "2026-11-02", "--out", "week", "--json")
    done = roadcrew("lunch", "--near", "太古里", "--budget", "20-90", *options)
    week = json.loads(done.out)
    items = [item for day in week["days"] for item in day["items"]]
    assert done.code == 0 and [item["kind"] for item in items] == ["meal"] * 5
    assert all(20 <= float(item["cost"]["amount"]) <= 90 and item["place"]["source"] for item in items)
    assert sorted(path.suffix for path in (tmp_path / "week").iterdir()) == [".ics", ".json", ".md"]
    assert items[0]["place"]["name"] in roadcrew("resume", week["id"]).out


def test_a_week_with_no_lunch_is_no_success(roadcrew):  # noqa: F811
    done = roadcrew("lunch", "--near", "60.17,24.94", "--model", "none")
    assert done.code == 3 and "No lunch could be planned" in done.out


def test_a_story_streams_resumes_and_prints_what_its_file_holds(roadcrew, tmp_path, monkeypatch):  # noqa: F811
    model = Storyteller(when={"final scene": ModelError("The server went away.")})
    monkeypatch.setattr(models, "resolve_model", lambda _: model)
    stopped = roadcrew("story", "A cat keeps a lighthouse", "--length", "300")
    assert (stopped.code, stopped.out) == (1, "")
    done = roadcrew("resume", stopped.err.split("roadcrew resume ")[1].split()[0])
    assert done.code == 0 and done.out == (tmp_path / "lore" / "The Lamp.txt").read_text()
    assert done.out.split("\n\n")[2] in stopped.err


def test_a_story_with_no_model_says_how_to_get_one(roadcrew):  # noqa: F811
    done = roadcrew("story", "A cat keeps a lighthouse", "--model", "none")
    assert done.code == 1 and "needs a model" in done.err and "--model local" in done.err
