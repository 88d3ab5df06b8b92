"""Making a crew or a flow, and training, testing and replaying it, step by step as a user would."""

import io
import json

import pytest

from roadcrew import Run
from tests.support.commands import roadcrew, server
from tests.support.model_server import Fails, prompt_of

__all__ = ["roadcrew", "server"]


@pytest.fixture
def project(roadcrew, tmp_path, monkeypatch):
    assert roadcrew("create", "crew", "tea").code == 0
    monkeypatch.chdir(tmp_path / "tea")
    return tmp_path / "tea"


def test_a_new_crew_runs_as_made_and_is_never_overwritten(roadcrew, server, project):
    server.replies.extend(["Facts.", "绿茶。"])
    assert roadcrew("run").out == "绿茶。\n" == (project / "report.md").read_text("utf-8") + "\n"
    again = roadcrew("create", "flow", project)
    assert again.code == 2 and not (project / "main.py").exists()


def test_a_new_flow_runs_as_made_and_resumes_after_its_model_fails(roadcrew, server):
    roadcrew("create", "flow", "a b")
    server.replies.extend(["word " * 100, Fails(400), "Short."])
    assert roadcrew("run", "a b", "--run-id", "r").code == 1
    assert roadcrew("resume", "r").out == "Short.\n"
    assert len(server.requests) == 3 and "half as long" in prompt_of(server.requests[2])
    assert "publish" in roadcrew("runs", "r").out


def test_advice_given_in_training_reaches_that_agent_alone_in_later_runs(
    roadcrew, server, project, monkeypatch
):
    server.respond = "Text."
    monkeypatch.setattr("sys.stdin", io.StringIO("Give {sources}\n\n"))
    assert roadcrew("train").code == 0
    server.requests.clear()
    roadcrew("run")
    assert ["Give {sources}" in prompt_of(body) for body in server.requests] == [True, False]


def test_a_pickle_is_neither_opened_nor_overwritten(roadcrew, server, project, caplog):
    server.respond = "Text."
    (project / "trained_agents_data.pkl").write_bytes(pickled := b"\x80\x04}\x94.")
    assert roadcrew("run").code == 0 and "was not written by Roadcrew" in caplog.text
    assert roadcrew("train").code == 2
    assert (project / "trained_agents_data.pkl").read_bytes() == pickled


def test_a_model_marks_each_answer_of_each_round(roadcrew, server, project):
    marks = [6, 9, 7, 10]
    server.respond = lambda body: (
        json.dumps({"quality": marks.pop(0)}) if "Mark the" in prompt_of(body) else "Text."
    )
    lines = roadcrew("test", "-n", "2").out.splitlines()
    assert lines[1:4] == ["  6.5  1. research  (6, 7)", "  9.5  2. write  (9, 10)", "  8.0  Crew"]


def test_a_replay_asks_again_only_from_the_task_named(roadcrew, server, project):
    assert "No run has answered 'research'" in roadcrew("replay", "-t", "write").err
    server.replies.extend(["Old facts.", "First.", "Second."])
    roadcrew("run")
    assert roadcrew("replay", "-t", "write").out == "Second.\n"
    assert len(server.requests) == 3 and "Old facts." in prompt_of(server.requests[2])
    assert "1 research; 2 write" in roadcrew("replay", "-t", "nothing").err


def test_a_run_ends_at_its_cap_and_a_live_run_is_not_resumed(roadcrew, server, project):
    capped = roadcrew("run", "--run-id", "r", "--model-seconds", "0")
    assert capped.code == 1 and "0 s of model time" in capped.err
    with Run("r"):
        assert " running " in roadcrew("runs").out
        refused = roadcrew("resume", "r")
    assert (refused.code, refused.err) == (1, "Run r is still running. Wait for it, or stop it first.\n")
