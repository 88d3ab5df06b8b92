import re
from pathlib import Path

import pytest

from roadcrew import Run, ScriptedModel
from roadcrew.errors import InputError, ModelError, NotFoundError
from roadcrew.models import Reply
from roadcrew.store import Database
from roadcrew.story import prose
from roadcrew.story.api import carry_out
from roadcrew.story.brief import read_brief
from roadcrew.story.check import problems
from roadcrew.story.cleaning import story_only
from roadcrew.story.correcting import TextCorrection, corrected
from roadcrew.story.store import StoryStore
from roadcrew.story.story import StoryOrder, StorySection
from tests.support.storyteller import Storyteller

IDEAS = {"en": "A cat keeps a lighthouse", "zh": "一只叫 Tom 的猫守着灯塔"}


@pytest.mark.parametrize("language", IDEAS)
@pytest.mark.parametrize("length", [150, 1200])
@pytest.mark.parametrize("factor", [0.4, 1, 3])
def test_the_length_is_met_however_badly_the_model_counts(write, language, length, factor):
    story = write(Storyteller(factor), IDEAS[language], length)
    size = len(story.body.split()) if language == "en" else len(re.sub(r"\s", "", story.body))
    assert story.language == language and not story.problems
    assert 0.9 * length <= size <= 1.1 * length
    assert all(section.heading and section.text[-1] in ".。" for section in story.sections)
    assert Path(story.path).read_text(encoding="utf-8") == story.text


@pytest.mark.parametrize("language", IDEAS)
def test_ten_thousand_words_fit_an_8k_context(write, language):
    model = Storyteller(context_window=8192, small=True)
    story = write(model, IDEAS[language], 10_000)
    assert not story.problems and len(story.sections) == 20
    assert max(request.estimate_tokens() + request.max_tokens for request in model.requests) < 5000
    assert sum(bool(re.search("Sum up|概括", request.text)) for request in model.requests) == 19


def test_labels_remarks_and_loops_never_reach_the_story(write):
    def dress(text):
        loop = "And so the little cat walked on and on through the night.\n\n" * 4
        preamble = "Thought: easy\nFinal Answer: Sure! Here is the story:\n## Part 1\nThe last lines so far:"
        return f"{preamble}\n{text}\n\n{loop}I hope you enjoy it!"

    story = write(Storyteller(dress=dress))
    assert not story.problems and story.body.count("walked on and on") == 1
    assert not re.search("Final Answer|Thought|Here is|#|last lines|I hope", story.text)


@pytest.mark.parametrize(
    "reply",
    [
        "Sure, I can do that! Here is the next scene: {}",
        "{} The End. I hope you enjoyed this story! (Word count: 60)",
        "{}\n\nFinal Answer: See above.",
        "The Lighthouse Cat\n\n1. {}",
        "{}\nIn this scene, the cat is brave. This story teaches us to share.",
        "好的，我来写。以下是故事的开头：{}",
    ],
)
def test_a_remark_goes_wherever_in_the_line_it_stands(reply):
    told = "The cat ran up the stairs. It lit the lamp."
    assert story_only(reply.format(told)) == told


@pytest.mark.parametrize(
    "told",
    [
        '"Sure! Let me know if it leaks," said Mo. "The end."',
        "'Take it. Feel free to keep it,' said Mo.",
        "Mo stared. Of course. The key was under the mat.",
        "Dear Mo,\n\nThe lamp is lit.",
        "猫说：“好的，我来写信。希望你喜欢。”",
    ],
)
def test_what_a_character_says_or_thinks_is_no_remark(told):
    assert story_only(told) == told


@pytest.mark.parametrize(
    ("idea", "sentence", "is_kept"),
    [
        (IDEAS["en"], "At last he saw 一只猫 on the stairs. ", False),
        ("A cat called 小白 keeps Los Angeles dry", "At last he saw 小白 on the stairs. ", True),
        (IDEAS["zh"], "猫说 it was a dark night。", False),
        (IDEAS["zh"], "Tom 爬上了楼梯。", True),
    ],
)
def test_a_lapse_into_the_other_language_goes_but_a_name_stays(write, idea, sentence, is_kept):
    story = write(Storyteller(dress=lambda text: sentence + text), idea)
    assert not story.problems and (sentence.strip() in story.body) == is_kept


def test_chinese_gets_chinese_punctuation():
    assert story_only('"你在哪儿?" 她问, 已是3:15了。') == "“你在哪儿？”她问，已是3:15了。"


def test_an_ending_that_runs_over_keeps_its_last_line(write):
    model = Storyteller(3)
    model.dress = lambda text: (
        text + (" So they all went home." if "final scene" in model.requests[-1].text else "")
    )
    story = write(model)
    assert not story.problems and story.body.endswith("So they all went home.")


def test_a_writer_that_runs_over_leaves_the_ending_its_share(write):
    story = write(Storyteller(3), length=600)
    assert len(story.sections[-1].text.split()) >= 0.9 * 600 / len(story.sections)


def test_a_closing_paragraph_that_runs_over_keeps_its_last_line(write):
    def dress(text):
        if "final scene" in model.requests[-1].text:
            return Reply(text, finish="length")
        return text + (" So they all went home." if "closing" in model.requests[-1].text else "")

    model = Storyteller(3, dress)
    story = write(model)
    assert not story.problems and story.body.endswith("So they all went home.")


def test_a_reply_that_was_cut_off_is_kept_to_its_last_whole_sentence(write):
    story = write(Storyteller(dress=lambda text: Reply(f'{text} "Wait. And then the', finish="length")))
    assert not story.problems and "Wait" not in story.text


@pytest.mark.parametrize(
    ("idea", "reply"),
    [
        (IDEAS["zh"], "The cat climbed up the stairs."),
        (IDEAS["en"], "猫爬上了楼梯。"),
        (IDEAS["en"], "Le chat monte les marches du phare pendant que le vent souffle très fort. " * 3),
        (IDEAS["en"], "I'm sorry, but I can't help with that."),
    ],
)
def test_another_language_or_a_refusal_is_an_error_and_no_file(write, tmp_path, idea, reply):
    with pytest.raises(ModelError, match=r"larger model|更大的模型"):
        write(Storyteller(dress=lambda _: reply), idea)
    assert not (tmp_path / "lore").exists()


def test_a_story_that_stays_short_says_so(write):
    story = write(Storyteller(0.01), length=1200)
    assert "not within 10% of 1,200" in story.problems[0]


def test_the_editor_may_mend_but_neither_cut_nor_comment(write):
    passages = iter(["She recieved a long letter from her aunt in the north. "])
    corrections = [
        {"wrong": "recieved", "right": "received"},
        {"wrong": "a long letter from her aunt in the north", "right": "a letter"},
        {"wrong": "her aunt", "right": "her aunt (I made this clearer for you)"},
        {"wrong": "in the north", "right": "in the north."},
        {"wrong": "not in the text", "right": "not in this text"},
    ]
    story = write(
        Storyteller(dress=lambda text: next(passages, "") + text, edit={"corrections": corrections})
    )
    assert story.body.startswith("She received a long letter from her aunt in the north. The")


@pytest.mark.parametrize(
    ("text", "wrong", "right", "is_taken"),
    [
        ("His eyes widened.", "His eyes", "His eyes gleamed", False),
        ("He did not go there.", "did not go", "did go", False),
        ("He went shop.", "went shop", "went to shop", True),
        ("He ran ran home.", "ran ran", "ran", True),
        ("He ate alot.", "alot", "a lot", True),
        ("He goed home.", "goed", "went", True),
        ("它跑的很快。", "跑的很快", "跑得很快", True),
        ("它不想回家。", "不想回家", "想回家", False),
    ],
)
def test_a_correction_neither_adds_nor_removes_meaning(text, wrong, right, is_taken):
    brief = read_brief(StoryOrder(text=text), ScriptedModel())
    mended = corrected(text, [TextCorrection(wrong=wrong, right=right)], brief)
    assert mended == (text.replace(wrong, right) if is_taken else text)


@pytest.mark.parametrize(
    ("second", "heading", "notes"), [(["Dusk", "Night", "Dawn"], "Dusk", 0), (None, "Part 1", 1)]
)
def test_an_editor_that_copies_sentences_for_subheadings_is_asked_again(write, second, heading, notes):
    copied = ["As the cat stepped into the room, the air was thick with smoke."] * 3
    edits = [{"title": "Smoke", "subheadings": one, "corrections": []} for one in (copied, second or copied)]
    story = write(Storyteller(when={"These are": edits}))
    assert (story.title, story.sections[0].heading, len(story.notes)) == ("Smoke", heading, notes)


def test_code_stands_in_for_a_useless_analyst_and_editor_and_says_so(write):
    story = write(Storyteller(when={"Plan this story": ["no", "no"], "These are": ["no", "no"]}))
    assert not story.problems and len(story.notes) == 4
    assert (story.title, story.sections[0].heading) == (IDEAS["en"], "Part 1")


@pytest.mark.parametrize(
    ("idea", "mature", "is_kept"),
    [
        ("A heist", False, False),
        ("A heist, no adult content", False, False),
        ("A heist, for adults", False, True),
        ("A heist", True, True),
    ],
)
def test_content_suits_all_ages_unless_asked_otherwise(write, idea, mature, is_kept):
    story = write(Storyteller(dress=lambda text: f'"Oh, shit. Run!" {text}'), idea, mature=mature)
    assert ("shit" in story.text) == ("Run!" in story.text) == is_kept


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("../../etc/passwd", "etc passwd.txt"),
        ("猫/狗：v1.0？", "猫 狗 v1 0.txt"),
        ("...", "story.txt"),
        ("NUL", "NUL story.txt"),
        ("-rf C:\\a\x00b", "rf C a b.txt"),
        ("长" * 200, "长" * 50 + ".txt"),
    ],
)
def test_any_title_makes_a_safe_name(write, title, name):
    assert write(Storyteller(), length=100).but(title=title).file_name == name


def test_nothing_is_overwritten(write):
    first, second = write(Storyteller(seed=1)), write(Storyteller(seed=2))
    assert [Path(story.path).name for story in (first, second)] == ["The Lamp.txt", "The Lamp (2).txt"]
    assert Path(first.path).read_text() == first.text != second.text


def test_the_writer_sees_the_whole_story_so_far_behind_a_head_that_never_changes(write):
    model = Storyteller(small=True)
    story = write(model)
    first, *_, last = [request.text for request in model.requests if "Write in English, in" in request.text]
    assert story.sections[0].text + "\n\n" + story.sections[1].text in last
    assert last.startswith(first.partition("Write only")[0])


async def test_a_stopped_run_pays_for_no_call_twice_and_is_kept_for_its_owner_alone(tmp_path):
    order, model = (
        StoryOrder(text=IDEAS["en"], length=400),
        Storyteller(when={"final scene": ModelError("down")}),
    )
    with Database.open(tmp_path / "db") as database:
        with pytest.raises(ModelError), Run(order.id, database=database):
            await carry_out(order, model, database, "ann")
        with Run(order.id, database=database):
            story = await carry_out(order, model, database, "ann")
        assert len(model.requests) == story.usage.calls + 1 and story.path is None
        assert StoryStore(database, "ann").load(order.id) == story
        with pytest.raises(NotFoundError):
            StoryStore(database, "bob").load(order.id)


@pytest.mark.parametrize(
    ("idea", "length", "says"),
    [
        (" ", 400, "empty"),
        ("a" * 2001, 400, "2,000"),
        ("A cat", 0, "100"),
        ("Кот и маяк", 400, "Chinese or English"),
        ("Un chat garde le phare", 400, "Chinese or English"),
        ("一只猫", 5, "篇幅"),
    ],
)
def test_bad_input_is_refused_before_any_call(write, idea, length, says):
    with pytest.raises(InputError, match=says):
        write(ScriptedModel(), idea, length)


@pytest.mark.parametrize(
    ("change", "says"),
    [
        (lambda text: text + "\n\nFinal Answer: done.", "remarks"),
        (lambda text: text + " " + next(prose.sentences(text)), "repeats"),
        (lambda text: text.partition("\n")[0], "shortened"),
        (lambda text: text + " I hope you enjoyed it.", "remarks"),
        (lambda text: "猫" * 900, "English"),
        (lambda text: text + " He saw 一只猫.", "English"),
        (lambda text: text + " Bullshit.", "all ages"),
    ],
)
def test_each_check_can_fail(write, change, says):
    story = write(Storyteller())
    spoiled = story.but(sections=(StorySection(text=change(story.sections[0].text)), *story.sections[1:]))
    brief = read_brief(StoryOrder(text=story.idea, length=400), ScriptedModel())
    assert says in " ".join(problems(spoiled, [one.text for one in story.sections], brief))


def test_sentences_end_neither_at_a_title_nor_inside_a_speech():
    text = 'Mr. Fox ran. "Stop! Wait!" she cried. 他说：“好。走吧。”'
    assert list(prose.speeches(text)) == ["Mr. Fox ran.", ' "Stop! Wait!" she cried.', " 他说：“好。走吧。”"]
