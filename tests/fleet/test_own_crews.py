import asyncio
import threading

import httpx2
import pytest
from sqlalchemy import func, select

from roadcrew import RunCancelled
from roadcrew.crew.journal import load_run
from roadcrew.errors import FleetError, InputError
from roadcrew.store.tables.pacing import call_slots
from roadcrew.web.jobs.queue import JobQueue
from tests.fleet.crews import KEY
from tests.support.model_server import prompt_of
from tests.support.servers import free_port, until

pytest.importorskip("temporalio", reason="needs the fleet extra")
from roadcrew import fleet
from roadcrew.fleet.worker import work

pytestmark = pytest.mark.fleet
CREWS = "tests.fleet.crews"
CREWAI_PROJECT = """
from crewai import Agent, Crew, Task
from crewai.project import CrewBase, crew

@CrewBase
class Tea:
    @crew
    def crew(self):
        agent = Agent(role="a farmer", goal="grow", backstory="old")
        return Crew(agents=[agent], tasks=[Task(description="{what}", expected_output="one", agent=agent)])
"""


def scheduled(events):
    """Each activity's type and summary."""
    return [
        (
            event.activity_task_scheduled_event_attributes.activity_type.name,
            event.user_metadata.summary.data.decode().strip('"'),
        )
        for event in events
        if event.HasField("activity_task_scheduled_event_attributes")
    ]


def asked(model):
    return [
        next(step for step in ("first", "second", "third") if f"{step} of" in prompt_of(body))
        for body in model.requests
    ]


@pytest.fixture
def stalled(model):
    """The second call is not answered while the test lasts."""
    over = threading.Event()
    model.replies.extend(["One.", lambda _: over.wait() and "Too late."])
    yield
    over.set()


def test_tasks_are_activities_that_run_once_and_side_by_side_where_they_may(
    start_worker, model, history, tmp_path
):
    both = threading.Barrier(2, timeout=60)
    model.replies.extend([lambda _: f"Half {both.wait()}."] * 2)
    port = free_port()
    start_worker(f"--metrics=127.0.0.1:{port}")
    inputs = {"notes": str(tmp_path / "notes")}
    run_id = fleet.submit(f"{CREWS}:side_by_side", inputs)

    assert fleet.result(run_id) == "Done."
    assert "Half 0." in prompt_of(model.requests[2]) and "Half 1." in prompt_of(model.requests[2])
    assert sorted(scheduled(history(run_id))) == [
        ("hold", ""),
        *(("task", name) for name in ("join", "north", "note", "south")),
    ]
    assert (
        "temporal_worker_task_slots_available"
        in httpx2.get(f"http://127.0.0.1:{port}/metrics", trust_env=False, timeout=60).text
    )

    assert fleet.result(fleet.submit(f"{CREWS}:side_by_side", inputs, run_id=run_id)) == "Done."
    assert (len(model.requests), (tmp_path / "notes").read_text()) == (3, "noted\n")
    with pytest.raises(InputError, match="taken"):
        fleet.submit(f"{CREWS}:side_by_side", {"notes": "other"}, run_id=run_id)


async def test_tasks_past_the_limit_of_a_history_are_done_without_activities(database, history, monkeypatch):
    monkeypatch.setattr("roadcrew.fleet.activities.MOST_TASK_ACTIVITIES", 2)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    working = asyncio.create_task(work(database, JobQueue(database), runs=1))
    run_id = await asyncio.to_thread(fleet.submit, f"{CREWS}:three_steps", {"topic": "tea"})
    assert await asyncio.to_thread(fleet.result, run_id) == "Done."
    assert scheduled(history(run_id)) == [("hold", ""), ("task", "first"), ("task", "second")]
    working.cancel()
    await asyncio.wait([working])


def test_a_killed_workers_run_goes_to_another_which_repeats_only_the_call_in_flight(
    start_worker, model, stalled, monkeypatch
):
    monkeypatch.setenv("ROADCREW_HEARTBEAT_TIMEOUT", "10")
    doomed = start_worker()
    run_id = fleet.submit(f"{CREWS}:three_steps", {"topic": "tea"})
    until(lambda: len(model.requests) == 2)
    doomed.kill()
    start_worker()
    assert fleet.result(run_id) == "Done."
    assert asked(model) == ["first", "second", "second", "third"]


def test_a_killed_workers_flow_goes_on_from_its_last_step(
    start_worker, model, stalled, history, monkeypatch, tmp_path
):
    monkeypatch.setenv("ROADCREW_HEARTBEAT_TIMEOUT", "10")
    doomed = start_worker()
    run_id = fleet.submit(f"{CREWS}:TwoSteps", {"topic": "tea", "notes": str(tmp_path / "notes")})
    until(lambda: len(model.requests) == 2)
    doomed.kill()
    start_worker()
    assert fleet.result(run_id) == '{"outline": "One.", "text": "Done."}'
    assert (asked(model), (tmp_path / "notes").read_text()) == (["first", "second", "second"], "noted\n")
    assert {("task", "outline"), ("task", "write")} <= set(scheduled(history(run_id)))


def test_a_cancelled_run_stops_and_can_be_resumed(start_worker, model, stalled, roadcrew):
    worker = start_worker("--runs=1")
    run_id = fleet.submit(f"{CREWS}:three_steps", {"topic": "tea"})
    until(lambda: len(model.requests) == 2)
    fleet.cancel(run_id)
    with pytest.raises(RunCancelled):
        fleet.result(run_id)
    # With room for one run, the worker can finish this only once it has let go of the stalled attempt.
    assert roadcrew("resume", run_id).out == "Done.\n"
    assert asked(model) == ["first", "second", "second", "third"]
    worker.process.terminate()
    assert worker.process.wait() == 0


def test_no_key_input_reply_or_error_enters_temporals_history(start_worker, model, database, history):
    model.respond = "A private reply."
    start_worker()
    run_id = fleet.submit(f"{CREWS}:leaky", {"topic": "my honeymoon"})
    with pytest.raises(FleetError, match=r"my honeymoon was refused with \[secret\]"):
        fleet.result(run_id)
    assert model.headers[0]["authorization"] == f"Bearer {KEY}"
    kept = b"".join(event.SerializeToString() for event in history(run_id)).decode(errors="replace")
    assert "Use [secret] for {topic}" in kept
    assert not [text for text in (KEY, "honeymoon", "private", "postgres") if text in kept]
    assert KEY not in repr(load_run(database, run_id))


def test_a_crewai_project_is_found_in_the_workers_folder_and_a_wrong_path_is_explained(
    start_worker, roadcrew, tmp_path
):
    (tmp_path / "tea.py").write_text(CREWAI_PROJECT)
    start_worker(cwd=tmp_path)
    assert roadcrew("submit", "tea:Tea", "-i", "what=a tea").out == "Done.\n"
    for path, why in [
        ("tea:Coffee", "cannot import tea:Coffee"),
        ("tea:__name__", "gives a str"),
        ("tea:Tea", "Missing input"),
    ]:
        refused = roadcrew("submit", path)
        assert refused.code == 1 and why in refused.err


def test_a_models_rate_holds_across_workers(start_worker, model, database):
    def booked():
        with database.reading() as connection:
            return connection.scalar(select(func.count()).select_from(call_slots))

    for worker in [start_worker("--runs=1", ROADCREW_MAX_RPM=3) for _ in range(2)]:
        worker.says("Taking up")
    one_on_each = threading.Barrier(2, timeout=60)
    model.replies.extend([lambda _: f"First {one_on_each.wait()}."] * 2)
    for topic in ("tea", "silk"):
        fleet.submit(f"{CREWS}:three_steps", {"topic": topic})
    # A limit for each worker would let all six calls through.
    until(lambda: booked() >= 4 and len(model.requests) >= 3)
    with database.reading() as connection:
        times = connection.scalars(select(call_slots.c.at).order_by(call_slots.c.at)).all()
    assert (len(model.requests), times[3]) == (3, times[0] + 60)
