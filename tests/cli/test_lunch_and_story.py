import json

from roadcrew import models
from roadcrew.errors import ModelError
from tests.support.commands import roadcrew  # noqa: F401
from tests.support.small_town import write_table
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


def test_a_storys_versions_are_listed_shown_and_gone_back_to(roadcrew, monkeypatch):  # noqa: F811
    model = Storyteller(rewrite=[2])
    monkeypatch.setattr(models, "resolve_model", lambda _: model)
    first = roadcrew("story", "A cat keeps a lighthouse", "--length", "300")
    id = roadcrew("stories").out.split()[0]
    second = roadcrew("story", "--revise", id, "A happier ending")
    assert roadcrew("stories", id, "--restore", "1").out == first.out != second.out
    assert roadcrew("stories", id, "--show", "2").out == second.out
    reasons = [line.split("  ")[-1] for line in roadcrew("stories", id).out.splitlines()]
    assert reasons == ["A cat keeps a lighthouse", "A happier ending", "Back to version 1"]
    assert "versions 1 to 3" in roadcrew("stories", id, "--restore", "4").err


def test_a_comment_changes_the_last_week_and_tastes_are_listed_and_lifted(roadcrew, tmp_path):  # noqa: F811
    def lunch(*options):
        return roadcrew("lunch", *options, "--model", "none")

    assert "no week to change" in lunch("next week").err
    office = ("--near", "30.258,120.152", "--walk", "40", "--break", "150", "--start", "2026-11-02")
    lunch(
        *office, "--data", write_table(tmp_path / "town.csv"), "--diet", "nut allergy", "--disliked", "sushi"
    )
    swapped = lunch("something else on Tuesday").out
    assert swapped.count("→") == 1 and "Tue 3 Nov:" in swapped and "Allergic to nut" in swapped
    assert "Not sushi again" in lunch("--tastes").out
    assert "Mon 9 Nov" in lunch("next week", "--forget", "sushi", "--today", "2026-11-02").out
    assert lunch("--tastes").out == "Allergic to nut\n"
