import threading
from collections import Counter

import pytest

from roadcrew.web.configuration import ModelChoice
from roadcrew.web.conversations import Conversations
from roadcrew.web.jobs import JobStore
from roadcrew.web.jobs.queue import JobQueue
from tests.support.able_model import answer
from tests.support.model_server import prompt_of
from tests.support.processes import Traveller, serve
from tests.support.servers import free_port, until

pytestmark = pytest.mark.fleet
KEY = "only-the-worker-has-0123456789"


def test_two_servers_and_a_worker_share_everything_through_the_store(
    database, model, start_worker, history, tmp_path
):
    model.respond = lambda body: answer(prompt_of(body))
    start_worker(OPENAI_API_KEY=KEY)
    # The first server never reaches Temporal, so its job is one that was stored and then left behind.
    with serve(ROADCREW_TEMPORAL=f"127.0.0.1:{free_port()}") as first:
        ann = Traveller(first.url, database, "ann", is_owner=True)
        turn = ann.ask("2 days in Kyoto")
        first.says("New jobs wait")
        assert 'roadcrew_jobs{status="waiting"} 1\n' in ann.get("/metrics").text
    with serve() as second:
        ann.base_url = second.url
        events = ann.events(turn)
        assert events[-1]["data"]["kind"] == "done"
        told = Counter((event["kind"], event["text"]) for event in events)
        assert [told[once] for once in [("started", ""), ("step", "schedule"), ("timetable", "")]] == [
            1,
            1,
            1,
        ]
        assert told["usage", ""] == len(model.requests) > 0
        assert "Kyoto" in ann.read(f"/api/conversations/{turn['conversation']}")["title"]
        assert 'roadcrew_recent_jobs{outcome="done"} 1\n' in ann.get("/metrics").text
        kept = b"".join(event.SerializeToString() for event in history(turn["id"]))
        assert b"schedule" in kept and b"Kyoto" not in kept and KEY.encode() not in kept

        refused = ann.put("/api/settings", json={"model": "openai/test", "key": KEY})
        assert "each worker's environment" in refused.json()["error"]

        over, before = threading.Event(), len(model.requests)
        model.respond = lambda _: over.wait() and "Too late."
        turn = ann.ask("3 days in Hangzhou")
        until(lambda: len(model.requests) > before)
        ann.post(f"/api/jobs/{turn['id']}/cancel").raise_for_status()
        assert ann.outcome(turn)["kind"] == "cancelled"
        over.set()
    assert not (tmp_path / "home").exists()


async def test_a_job_that_fails_on_every_attempt_is_given_up_and_its_error_stays_out_of_history(
    database, monkeypatch
):
    from temporalio.client import WorkflowFailureError
    from temporalio.worker import Worker

    from roadcrew.fleet import activities
    from roadcrew.fleet.connection import Fleet
    from roadcrew.fleet.workflow import RunWorkflow

    async def broken(*_):
        raise OSError(f"with {KEY}")

    monkeypatch.setenv("ROADCREW_HEARTBEAT_TIMEOUT", "10")  # The pause between attempts goes by it.
    monkeypatch.setattr(JobQueue, "carry_out", broken)
    monkeypatch.setattr("roadcrew.fleet.workflow.MOST_ATTEMPTS", 2)
    store = JobStore(database)
    job = store.add("ann", Conversations(database, "ann").create("trip"), "trip", {}, ModelChoice(), "hello")
    fleet = await Fleet.connect(database)
    doing = activities.Activities(database, fleet.client, "own", JobQueue(database))
    async with Worker(
        fleet.client, task_queue=fleet.queue, workflows=[RunWorkflow], activities=[doing.hold, doing.give_up]
    ):
        await fleet.start("job", job.id)
        with pytest.raises(WorkflowFailureError):
            await fleet.handle(job.id).result()
    assert "given up" in store.get(job.id, "ann").outcome.text
    kept = (await fleet.handle(job.id).fetch_history()).to_json()
    assert "OSError" in kept and KEY not in kept
