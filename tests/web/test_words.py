import json
import re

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
