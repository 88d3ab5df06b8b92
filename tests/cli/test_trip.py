import json
import os
import pty
import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.support.model_server import Fails, ModelServer

REQUEST = "3月2日从上海去杭州玩2天，两个人，预算3000元"
OPTIONS = ["--today", "2027-02-01", "--model", "none"]


def roadcrew(*arguments, stdin=subprocess.DEVNULL, **environment):
    command = [sys.executable, "-m", "roadcrew", *map(str, arguments)]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", stdin=stdin, env=os.environ | environment
    )


def test_a_trip_is_planned_written_stored_revised_and_undone(tmp_path):
    done = roadcrew("trip", REQUEST, *OPTIONS, "--json", "--out", tmp_path / "out", PYTHONIOENCODING="ascii")
    plan = json.loads(done.stdout)
    assert (done.returncode, plan["format"], plan["verdict"]["problems"]) == (0, 1, [])
    assert plan["request"]["budget"] == {"amount": "3000", "currency": "CNY"}
    assert "模型撰写的当地笔记" in (tmp_path / "out/plan.md").read_text("utf-8")
    assert json.loads((tmp_path / "out/plan.json").read_text("utf-8")) == plan

    sight = next(item for item in plan["days"][0]["items"] if item["kind"] == "sight")
    revised = roadcrew("revise", plan["id"], "删掉", "--item", sight["id"], "--json")
    assert json.loads(revised.stdout)["version"] == 2
    assert f"去掉{sight['place']['names']['zh']}" in revised.stderr
    assert json.loads(roadcrew("undo", plan["id"], "--json").stdout) == plan
    assert "[current]" in roadcrew("plans", plan["id"]).stdout.splitlines()[0]


@pytest.mark.slow
def test_questions_go_both_ways_from_one_command_to_the_next():
    id = json.loads(roadcrew("trip", REQUEST, *OPTIONS, "--json").stdout)["id"]
    answers = [roadcrew(command, id, "一共花多少钱？") for command in ("ask", "revise")]
    assert [(one.returncode, "全程合计" in one.stdout) for one in answers] == [(0, True)] * 2
    asked = roadcrew("revise", id, "换掉午餐")
    assert (asked.returncode, "哪" in asked.stderr) == (2, True)
    assert json.loads(roadcrew("revise", id, "第二个", "--json").stdout)["version"] == 2
    assert json.loads(roadcrew("revise", id, "撤销", "--json").stdout)["version"] == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["3 days in Xqzzyville"], "Xqzzyville"),
        (["3 days in Kyoto starting 2020-01-05"], "2020"),
        (["400 days in Kyoto"], "400"),
        (["我想去北京玩"], "几天"),
        (["3 days in Zhengzhou"], "--data"),
        (["3 days in Kyoto", "--data", "missing.csv"], "missing.csv"),
    ],
)
def test_bad_input_gets_one_message_and_no_traceback(arguments, cause):
    done = roadcrew("trip", *arguments, *OPTIONS)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr


def test_a_plan_says_when_its_model_ran_out_of_time():
    with ModelServer() as server:
        options = ("--model", "openai/any", "--model-seconds", "0", "--json")
        done = roadcrew("trip", REQUEST, *options, OPENAI_BASE_URL=server.url)
    assert "0 秒的时限" in json.loads(done.stdout)["warnings"][0]


def test_a_model_that_refuses_the_key_gives_a_plan_that_says_so_and_is_not_reused():
    for _ in range(2):
        with ModelServer(respond=lambda body: Fails(401, "bad key")) as server:
            done = roadcrew("trip", REQUEST, "--model", "openai/any", "--json", OPENAI_BASE_URL=server.url)
        assert done.returncode == 0 and server.requests
        assert sum("refused the key" in line for line in json.loads(done.stdout)["warnings"]) == 1
    assert "Traceback" not in done.stderr


def test_a_terminal_is_asked_for_what_is_missing_over_several_turns():
    keyboard, terminal = pty.openpty()
    os.write(keyboard, "杭州\n两天\n".encode())
    done = roadcrew("trip", "想出去玩", *OPTIONS, "--json", stdin=terminal)
    os.close(keyboard)
    os.close(terminal)
    request = json.loads(done.stdout)["request"]
    assert (request["destinations"][0]["name"], request["days"]) == ("杭州", 2)
    assert "failed" not in roadcrew("runs").stdout


def test_the_version_is_told():
    assert roadcrew("--version").stdout == f"roadcrew {version('roadcrew')}\n"
