import datetime as dt
import json
import re

import pytest

from roadcrew.tables import table
from roadcrew.trip import read_request
from roadcrew.web.routes.page import STATIC

WORDS = {path.stem: json.loads(path.read_bytes()) for path in (STATIC / "words").iterdir()}


def test_both_languages_have_the_same_sentences_with_the_same_fields():
    fields = [{key: set(re.findall(r"\{\w+\}", text)) for key, text in one.items()} for one in WORDS.values()]
    assert fields[0] == fields[1]


def test_the_page_asks_for_no_sentence_that_is_missing_and_parses_no_markup():
    code = "\n".join(path.read_text(encoding="utf-8") for path in STATIC.rglob("*.js"))
    asked = set(re.findall(r'\bt\("(\w+)"', code))
    assert len(asked) > 100 and asked <= WORDS["en"].keys()
    assert not re.search(r"innerHTML|outerHTML|insertAdjacentHTML|DOMParser|document\.write", code)


@pytest.mark.parametrize("language", WORDS)
def test_the_pages_own_suggestions_are_understood(client, language):
    words = WORDS[language]
    requests = [line.partition("|")[2] for line in words["suggestions_trip"].splitlines()]
    read = [read_request(text, dt.date(2027, 3, 1)) for text in requests]
    assert [(bool(one.question), one.choose) for one in read] == [(False, False)] * 2 + [
        (False, True),
        (True, False),
    ]
    assert [wish for one in read for wish in one.other_wishes] == []

    chat = client.planned(requests[0])
    for version, comment in enumerate(words["quick_comments"].split("|"), 1):
        regions = client.call("GET", f"{chat}/versions/{version}/pages")["regions"]
        target = {"kind": "item", "id": client.sights(chat)[-1]["id"], "part": ""}
        region = next(one for one in regions if one["target"] == target)
        mark = {"shape": "box", "page": region["page"], "points": [region["box"][:2], region["box"][2:]]}
        outcome = client.do(f"{chat}/revisions", version=version, marks=[mark], comment=comment)
        assert outcome["kind"] == "done", (comment, outcome["text"])


def test_the_page_is_not_told_to_run_a_command(client):
    refusal = client.say(client.open(), "2 days in Ulan-Ude")
    assert refusal["kind"] == "refused" and "upload a places table" in refusal["text"]
    sentences = [refusal["text"], str(table("roadcrew.web", "phrases")), *WORDS["en"].values()]
    assert [text for text in sentences if re.search(r"roadcrew [a-z]| --(?!name)[a-z]", text)] == []
