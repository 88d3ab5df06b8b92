import asyncio

from sqlalchemy import update
from sqlalchemy.event import listens_for

from roadcrew.crew.journal import Journal, load_run
from roadcrew.crew.redaction import Redactor
from roadcrew.errors import StoreError
from roadcrew.store.tables.web import jobs
from roadcrew.web.configuration import ModelChoice
from roadcrew.web.conversations import Conversations
from roadcrew.web.jobs import JobStore, Lookout, Outcome, carry_out_job
from roadcrew.web.jobs.job import JobEvent
from roadcrew.web.jobs.local import MOST_ATTEMPTS, TaskRunner
from roadcrew.web.limits import LIMITS
from tests.support.model_server import prompt_of
from tests.support.servers import until


def waiting_job(store, owner="ann"):
    conversation = Conversations(store, owner).create("trip")
    return JobStore(store).add(owner, conversation, "trip", {}, ModelChoice(), "hello")


async def kinds_followed(lookout, job):
    return [told.kind async for told in lookout.follow(job.id, 0)]


def start_held(client, held_model, text="1 day in Kyoto"):
    client.call("PUT", "/api/settings", **held_model.settings)
    chat = client.open()
    turn = client.call("POST", f"{chat}/messages", text=text)
    assert held_model.is_held.wait(120)
    return chat, turn


def test_the_timetable_comes_before_the_prose_and_events_resume_where_they_left_off(client, held_model):
    _, turn = start_held(client, held_model)
    seen = []
    for event in client.events(turn):
        seen.append(event)
        if event["kind"] == "timetable":
            break
    assert seen[-1]["data"]["view"]["verdict"]["state"] == "passed"
    held_model.release.set()
    seen += client.events(turn, after=len(seen))
    assert seen == list(client.events(turn))
    steps = [event["text"] for event in seen if event["kind"] == "step"]
    assert steps == ["read", "choose", "notes", "shortlist", "schedule", "check", "write", "layout"]
    assert (
        seen[-1]["data"]["tokens"] == sum(event["tokens"] for event in seen) == 15 * len(held_model.requests)
    )


def test_a_job_is_followed_and_cancelled_through_another_server(
    client, held_model, store, serving, client_for
):
    with serving() as other_url:
        chat, turn = start_held(client, held_model)
        other = client_for(other_url)
        other.call("POST", f"/api/jobs/{turn['id']}/cancel")
        assert other.outcome(turn)["kind"] == "cancelled"
    assert client.call("GET", chat)["current"] is None
    held_model.release.set()
    assert client.do(f"/api/jobs/{turn['id']}/repeat")["version"] == 1


def test_a_restart_finishes_a_job_and_pays_only_for_the_call_in_flight(serving, client_for, held_model):
    with serving() as url:
        _, turn = start_held(client_for(url), held_model)
    held_model.release.set()
    with serving() as url:
        assert client_for(url).outcome(turn)["version"] == 1
    finished = [prompt for body in held_model.requests if "concierge" not in (prompt := prompt_of(body))]
    assert finished and len(finished) == len(set(finished))


def test_a_revision_that_was_stored_just_before_a_crash_is_not_made_twice(client, store):
    chat = client.planned()
    turn = client.call("POST", f"{chat}/messages", text=f"replace {client.sights(chat)[0]['name']}")
    first = client.outcome(turn)
    with store.transaction() as connection:
        connection.execute(update(jobs).where(jobs.c.id == turn["id"]).values(status="running"))
    asyncio.run(carry_out_job(store, Lookout(store), turn["id"]))
    again = client.outcome(turn)
    assert (again["version"], again["changes"]) == (2, first["changes"])
    assert len(client.call("GET", chat)["versions"]) == 2


def test_a_conversation_has_one_job_at_a_time_and_a_user_only_a_few(client, held_model):
    chat, _ = start_held(client, held_model)
    assert client.post(f"{chat}/messages", json={"text": "cheaper"}).status_code == 409
    more = [
        client.post(f"{client.open()}/messages", json={"text": "1 day in Kyoto"})
        for _ in range(LIMITS.running_jobs)
    ]
    assert [one.status_code for one in more] == [202] * (LIMITS.running_jobs - 1) + [429]
    assert str(LIMITS.running_jobs) in more[-1].json()["error"]


async def test_a_job_that_no_worker_has_taken_is_cancelled_at_once(store):
    job = waiting_job(store)
    JobStore(store).cancel(job.id)
    assert JobStore(store).get(job.id, "ann").outcome.kind == "cancelled"
    await carry_out_job(store, Lookout(store), job.id)
    assert await kinds_followed(Lookout(store), job) == ["ended"]


async def test_a_job_that_keeps_being_interrupted_is_given_up_with_its_run(store):
    job = waiting_job(store)
    Journal(store, job.id, Redactor()).begin("ann", {})
    for _ in range(MOST_ATTEMPTS):
        JobStore(store).begin(job.id)
    async with TaskRunner(store).running():
        assert "given up" in JobStore(store).get(job.id, "ann").outcome.text
        assert load_run(store, job.id).status == "failed"


async def test_followers_share_one_query_while_nothing_happens_and_sit_out_an_outage(store):
    crowd, lookout, asked = [waiting_job(store, f"user{n}") for n in range(20)], Lookout(store), []

    @listens_for(store.engine, "before_cursor_execute")
    def count(_connection, _cursor, statement, *_):
        asked.append(statement)
        if len(asked) == 25:
            raise StoreError("It is down.")

    following = asyncio.gather(*(kinds_followed(lookout, job) for job in crowd))
    await asyncio.to_thread(until, lambda: len(asked) > 30)
    assert sum("job_events.body" in statement for statement in asked) == len(crowd)
    for job in crowd:
        JobStore(store).end(job, Outcome(kind="done"), [JobEvent(kind="note")])
    assert await following == [["note", "ended"]] * len(crowd)
