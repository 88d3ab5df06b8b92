from starlette.testclient import TestClient

from roadcrew.web.accounts import issue_token
from roadcrew.web.app import create_app
from roadcrew.web.configuration import ModelChoice, Options
from roadcrew.web.conversations import Conversations
from roadcrew.web.jobs import JobStore, Outcome
from roadcrew.web.jobs.local import TaskRunner
from tests.support.databases import database, database_url, postgres_server

__all__ = ["database", "database_url", "postgres_server"]


def client_of(database):
    app = create_app(database, Options(needs_tokens=True), TaskRunner(database))
    return TestClient(app, base_url="http://127.0.0.1")


def test_health_needs_no_token_and_follows_the_database(database):
    client = client_of(database)
    assert client.get("/healthz").json() == {"status": "ok"}
    with database.transaction() as connection:
        connection.exec_driver_sql("ALTER TABLE jobs RENAME TO gone")
    assert client.get("/healthz").status_code == 503


def test_metrics_count_the_stores_jobs_for_the_owner_alone(database):
    store = JobStore(database)
    _, running, done = (
        store.add("ann", Conversations(database, "ann").create("trip"), "trip", {}, ModelChoice(), "hello")
        for _ in range(3)
    )
    for job in (running, done, done):
        store.begin(job.id)
    store.end(done, Outcome(kind="done", tokens=120, seconds=2.5))

    def read(name, is_owner):
        token = issue_token(database, name, is_owner)
        return client_of(database).get("/metrics", headers={"authorization": f"Bearer {token}"})

    assert read("ann", False).status_code == 403
    assert set(read("boss", True).text.splitlines()) >= {
        'roadcrew_jobs{status="waiting"} 1',
        'roadcrew_jobs{status="running"} 1',
        'roadcrew_recent_jobs{outcome="done"} 1',
        'roadcrew_recent_jobs{outcome="failed"} 0',
        "roadcrew_recent_retries 1",
        "roadcrew_recent_tokens 120",
        "roadcrew_recent_slowest_seconds 2.5",
    }
