import pytest
from hypothesis import given
from hypothesis import strategies as st

from roadcrew.story.reading import kept_parts, length_after, length_of_idea, named_parts
from roadcrew.story.story import Story, StoryOutline, StorySection

STORY = Story(
    id="s",
    idea="A cat",
    language="en",
    length=800,
    counted=800,
    outline=StoryOutline(characters="", setting="", events=tuple("abcd")),
    title="Cat",
    sections=tuple(
        StorySection(heading=name, text="word " * 200) for name in ("Dusk", "Two Boats", "Fog", "Dawn")
    ),
)


@pytest.mark.parametrize(
    ("idea", "length"),
    [
        ("一只猫的故事，五百字左右", 500),
        ("写一个两千字的童话", 2000),
        ("一千五百多字，讲一只猫", 1500),
        ("1.5万字的侦探故事", 15_000),
        ("八百到一千字", 900),
        ("十字路口的猫只会写三个字", 1200),
        ("十千十一字", 1200),
        ("A cat, in five hundred words", 500),
        ("A 1,500-word story about 3 cats", 1500),
        ("A cat, 600-800 words", 700),
        ("A parrot that knows two words", 1200),
    ],
)
def test_the_length_that_an_idea_states(idea, length):
    assert length_of_idea(idea) == length


@pytest.mark.parametrize(
    ("comment", "length", "is_addition"),
    [
        ("Add 200 words about the storm", 1000, True),
        ("add two hundred words to the ending", 1000, True),
        ("100 more words on the cat, please", 900, True),
        ("再加两百字写暴风雨", 1000, True),
        ("Cut 200 words", 600, False),
        ("删掉一百字", 700, False),
        ("Cut it to about 500 words", 500, False),
        ("Keep it under 500 words", 500, False),
        ("增加到一千二百字", 1200, False),
        ("改成600字", 600, False),
        ("Cut the ending to 100 words", 700, False),
        ("Make it shorter", 560, False),
        ("Make the ending shorter", 740, False),
        ("结尾再长一点", 880, False),
        ("Make her hair shorter", 800, False),
    ],
)
def test_the_length_that_a_comment_asks_for(comment, length, is_addition):
    assert length_after(comment, STORY) == (length, is_addition)


@pytest.mark.parametrize(
    ("comment", "named", "kept"),
    [
        ("Give it a happy ending", {3}, set()),
        ("The second part drags, and so does part three", {1, 2}, set()),
        ("Keep the ending but liven up the opening", {0}, {3}),
        ("Rewrite “Two Boats”", {1}, set()),
        ("第二节太平了，结尾不要动", {1}, {3}),
        ("More fog in the middle of the night, as in part 9", set(), set()),
    ],
)
def test_the_parts_that_a_comment_names_or_keeps(comment, named, kept):
    assert (named_parts(comment, STORY), kept_parts(comment, STORY)) == (named, kept)


@given(
    st.lists(
        st.sampled_from([*"零一两三十百千万09.,字到加第节 ", "words", "part ", "hundred ", "²"]), max_size=30
    )
)
def test_any_jumble_of_numbers_is_read_without_failing(pieces):
    comment = "".join(pieces)
    assert length_after(comment, STORY).total > 0 and named_parts(comment, STORY) <= {0, 1, 2, 3}
