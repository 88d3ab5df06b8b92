from pathlib import Path

import pytest

from roadcrew.errors import NotFoundError
from roadcrew.store import Database
from roadcrew.story import restore_story, story_versions
from roadcrew.story.api import carry_out
from roadcrew.story.story import StoryOrder
from tests.support.storyteller import Storyteller


@pytest.fixture
def first(write):
    return write(Storyteller(), length=800)


@pytest.fixture
def revise(write, first):
    def revised(comment, story=first, **settings):
        return write(Storyteller(seed=len(comment), **settings), comment, None, revises=story.id)

    return revised


def changed(old, new):
    return [
        at + 1 for at, pair in enumerate(zip(old.sections, new.sections, strict=True)) if pair[0] != pair[1]
    ]


def test_a_comment_rewrites_only_the_parts_that_it_touches(write, first):
    model = Storyteller(rewrite=[2], seed=2, edit={"title": "Another"})
    second = write(model, "Let the cat fall ill", None, revises=first.id)
    assert (changed(first, second), second.title, second.problems) == ([2], first.title, ())
    assert "fall ill" in model.requests[1].text and first.sections[1].text in model.requests[1].text
    assert second.path != first.path


@pytest.mark.parametrize(
    ("comment", "parts"), [("Give it a happy ending", [3]), ("Funnier, but keep the opening", [2])]
)
def test_the_readers_own_word_on_the_parts_beats_a_small_models(revise, first, comment, parts):
    assert changed(first, revise(comment, rewrite=[1, 2], small=True)) == parts


@pytest.mark.parametrize("small", [False, True])
@pytest.mark.parametrize("factor", [0.4, 3])
def test_added_words_are_added_and_every_old_one_stays(revise, first, small, factor):
    second = revise("Add 200 words about the storm", rewrite=[3], small=small, factor=factor)
    assert 140 <= second.counted - first.counted <= 300 and not second.problems
    assert changed(first, second) == [2] and second.sections[1].text.startswith(first.sections[1].text)


@pytest.mark.parametrize("small", [False, True])
def test_a_new_name_is_put_in_everywhere_and_nothing_is_rewritten(revise, first, small):
    renames = [{"old": "fox", "new": "Tom"}, {"old": "o", "new": "Tom"}]
    second = revise("Call the fox Tom", small=small, rewrite=[1] * small, revision={"renames": renames})
    assert "fox" in first.body and second.body == first.body.replace("fox", "Tom")
    assert second.usage.calls == 1


def test_a_few_added_words_go_in_one_place(revise, first):
    assert changed(first, revise("Add 30 words", rewrite=[1, 2, 3])) == [1]


def test_a_small_model_shortens_every_part_and_not_one_alone(revise, first):
    second = revise("Cut 100 words", rewrite=[2], small=True)
    assert changed(first, second) == [1, 2, 3]


def test_a_small_model_cannot_invent_a_name_or_a_title(revise, first):
    invented = {"renames": [{"old": "fox", "new": "wolf"}], "title": "Wolves"}
    second = revise("A happier ending", small=True, revision=invented)
    assert (changed(first, second), second.title) == ([3], first.title)


def test_a_new_title_changes_no_word_of_the_story(revise, first):
    second = revise("Title it Night Watch", revision={"title": "Night Watch"})
    assert (second.title, second.sections) == ("Night Watch", first.sections)


@pytest.mark.parametrize(
    ("comment", "length"), [("Make it shorter", 560), ("改成3000字", 3000), ("100 words", 100)]
)
def test_a_comment_may_change_the_length_but_not_the_language(revise, comment, length):
    second = revise(comment)
    assert (second.length, second.language, second.problems) == (length, "en", ())


def test_a_comment_that_changes_nothing_is_reported(revise):
    assert "changed nothing" in revise("Hmm").problems[0]


def test_code_stands_in_for_an_analyst_that_cannot_read_the_comment(revise, first):
    second = revise("A happier ending", when={"Say what must change": ["no", "no"]})
    assert changed(first, second) == [3] and "could not say" in second.notes[0]


def test_a_story_goes_back_to_any_version_and_on_from_there(write, revise, first, tmp_path):
    second = revise("Make it shorter")
    unrelated = write(Storyteller(seed=9))
    third = restore_story(first.id, tmp_path / "lore")
    fourth = revise("A happier ending", third, rewrite=[3])
    assert Path(third.path).read_text() == first.text
    assert (changed(first, fourth), fourth.comments) == ([3], ("A happier ending",))
    assert story_versions(second.id) == [first, second, third, fourth]
    assert story_versions(unrelated.id) == [unrelated]


async def test_an_order_restores_with_no_model_and_for_the_owner_alone(first):
    with Database.open() as database:
        order = StoryOrder(text="", restores=first.id)
        with pytest.raises(NotFoundError):
            await carry_out(order, None, database, "bob")
        restored = await carry_out(order, None, database)
    assert (restored.id, restored.text) == (order.id, first.text)
