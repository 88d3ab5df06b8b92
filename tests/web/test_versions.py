from sqlalchemy import update

from benchmarks.marks_pen import Stroke, annotate
from roadcrew.store.tables.web import renditions


def test_several_marks_make_one_version(client):
    chat = client.planned()
    before = client.sights(chat)
    doomed = before[0], before[-1]
    marks = [
        dict(zip(("page", "points"), client.box_of(chat, row), strict=True), shape="box") for row in doomed
    ]
    assert [one["id"] for one in client.call("POST", f"{chat}/versions/1/marks", **marks[0])["targets"]] == [
        doomed[0]["id"]
    ]
    done = client.do(f"{chat}/revisions", version=1, marks=marks, comment="replace this")
    assert done["version"] == 2 and done["changes"]
    assert not {row["name"] for row in doomed} & {row["name"] for row in client.sights(chat)}


def test_a_pdf_marked_in_a_reader_revises_the_trip(client):
    chat = client.planned()
    doomed = client.sights(chat)[1]
    page, points = client.box_of(chat, doomed)
    pdf = annotate(client.get(f"{chat}/versions/1/files/pdf").content, [Stroke("Square", page, points)])
    turn = client.post(f"{chat}/marked", params={"name": "m.pdf"}, content=pdf).json()
    assert client.outcome(turn)["kind"] == "question"
    assert client.say(chat, "replace this")["version"] == 2
    assert doomed["name"] not in [row["name"] for row in client.sights(chat)]


def test_the_answer_to_the_editor_is_about_the_same_mark(client):
    chat = client.planned()
    doomed = client.sights(chat)[1]
    page, points = client.box_of(chat, doomed)
    mark = {"shape": "box", "page": page, "points": points, "comment": "hmm"}
    assert client.do(f"{chat}/revisions", version=1, marks=[mark])["kind"] == "question"
    assert client.say(chat, "replace it")["version"] == 2
    assert doomed["name"] not in [row["name"] for row in client.sights(chat)]


def test_a_comment_that_was_not_understood_does_not_cling_to_the_next(client):
    chat = client.planned()
    assert client.say(chat, "florp the wibble")["kind"] == "question"
    done = client.say(chat, f"remove {client.sights(chat)[1]['name']}")
    assert done["version"] == 2 and "florp" not in " ".join(done["changes"])


def test_a_change_to_a_version_that_is_no_longer_current_is_refused(client):
    chat = client.planned()
    lock = {"op": "lock", "item": client.sights(chat)[0]["id"]}
    client.do(f"{chat}/revisions", version=1, edits=[lock])
    assert client.post(f"{chat}/revisions", json={"version": 1, "edits": [lock]}).status_code == 409
    assert client.post(f"{chat}/undo", json={"version": 1}).status_code == 409
    assert client.call("POST", f"{chat}/restore", version=1)["current"] == 1
    assert client.call("POST", f"{chat}/confirm", version=2)["confirmed"] == 2


def test_a_guide_that_an_earlier_release_kept_is_made_again(client, store):
    chat = client.planned("1 day in Kyoto")
    with store.transaction() as connection:
        connection.execute(update(renditions).values(format="guide 00000000", content=b"{}"))
    assert client.sights(chat)


def test_every_format_is_downloaded_and_pages_are_pictures(client):
    version = f"{client.planned('1 day in Kyoto')}/versions/1"
    starts = {
        "pdf": b"%PDF",
        "html": b"<!doctype",
        "md": b"# ",
        "ics": b"BEGIN:",
        "gpx": b"<?xml",
        "json": b"{",
    }
    for format, start in starts.items():
        response = client.get(f"{version}/files/{format}")
        assert response.content.lstrip().startswith(start)
        assert response.headers["content-disposition"].startswith("attachment")
    assert client.get(f"{version}/pages/1?scale=0.2").content.startswith(b"\x89PNG")
    assert client.get(f"{version}/pages/99").status_code == 404
