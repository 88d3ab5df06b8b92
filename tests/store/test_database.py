from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from roadcrew.errors import ConflictError, StoreError
from roadcrew.store import Database
from roadcrew.store.tables.runs import runs
from tests.support.servers import until

ROW = {
    "id": "a",
    "owner": "",
    "spec": {"城市": "杭州"},
    "status": "running",
    "error": "",
    "started": 0,
    "updated": 0,
}


def test_a_failed_transaction_leaves_nothing(database):
    with pytest.raises(ConflictError), database.transaction() as connection:
        connection.execute(runs.insert().values(ROW))
        connection.execute(runs.insert().values(ROW))
    with database.reading() as connection:
        assert connection.execute(select(runs)).all() == []


def test_many_openers_and_writers_at_once_lose_nothing(database_url):
    def open_and_add(number):
        with Database.open(database_url) as database, database.transaction() as connection:
            connection.execute(select(runs)).all()
            connection.execute(runs.insert().values({**ROW, "id": str(number)}))

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(open_and_add, range(6)))
    with Database.open(database_url) as database, database.reading() as connection:
        assert connection.execute(select(runs.c.spec)).scalars().all() == [{"城市": "杭州"}] * 6


def test_writers_who_wait_their_turn_leave_the_connections_to_readers(tmp_path):
    def write(number):
        with database.transaction() as connection:
            connection.execute(runs.insert().values({**ROW, "id": str(number)}))

    with Database.open(tmp_path / "busy.db") as database, ThreadPoolExecutor(20) as pool:
        with database.transaction():
            writing = [pool.submit(write, number) for number in range(20)]
            until(lambda: all(one.running() for one in writing))
            with database.reading() as connection:
                assert connection.execute(select(runs)).all() == []
            assert database.engine.pool.checkedout() == 1
        assert [one.result() for one in writing] == [None] * 20


def test_the_default_is_a_file_in_the_home_folder_whatever_its_name(tmp_path, monkeypatch):
    monkeypatch.setenv("ROADCREW_HOME", str(tmp_path / "我的 data?%20"))
    Database.open().close()
    assert (tmp_path / "我的 data?%20" / "roadcrew.db").is_file()


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    path = tmp_path / "notes.db"
    path.write_text("my notes " * 100)
    with pytest.raises(StoreError, match=r"notes\.db"):
        Database.open(path)
    assert path.read_text() == "my notes " * 100


@pytest.mark.parametrize(
    "url", ["mysql://me:hunter2@127.0.0.1/x", "postgresql://me:hunter2@127.0.0.1:port/x", "sqlite://"]
)
def test_an_unusable_address_is_refused_without_showing_its_password(url):
    with pytest.raises(StoreError) as caught:
        Database.open(url)
    assert "hunter2" not in str(caught.value)
