import pytest

from roadcrew.trip.grounding import Facts, place_like

EN = Facts("Three Springs Temple (temple, history): 18 halls", "en", ["Three Springs Temple", "Rain Garden"])
ZH = Facts("三泉寺（寺庙, 历史）：有18座殿堂；公园", "zh", ["三泉寺", "听雨园"])


@pytest.mark.parametrize(
    ("facts", "sentence"),
    [
        (EN, "Three Springs Temple has 18 halls, and is a stroll from Rain Garden."),
        (EN, "Wander the quiet courtyards, and you'll feel the history."),
        (EN, "Start with a visit to Rain Garden, and follow with a visit to Three Springs Temple."),
        (ZH, "三泉寺有18座殿堂，十分清静，适合慢慢逛。"),
        (ZH, "先到听雨园感受江南山水，再去古老的寺庙静一静。"),
    ],
)
def test_a_sentence_that_keeps_to_the_facts_stands(facts, sentence):
    assert facts.flaw(sentence) is None


@pytest.mark.parametrize(
    ("facts", "sentence", "flaw"),
    [
        (EN, "The temple has 180 halls to explore.", "number"),
        (EN, "The temple is a thousand years old.", "number"),
        (ZH, "三泉寺是一座千年古刹，值得一看。", "number"),
        (ZH, "三泉寺要逛上半小时才够。", "number"),
        (ZH, "三泉寺有１９座殿堂，值得一看。", "number"),
        (EN, "三泉寺是一座安静的寺庙，很值得慢慢地走一走看一看。", "language"),
        (EN, "Visitez ce magnifique sanctuaire avec votre famille demain.", "language"),
        (ZH, "三泉寺 is a quiet temple to visit.", "language"),
        (EN, "Afterwards, stroll over to Crystal Canyon.", "place"),
        (EN, "Crystal Canyon is right next door.", "place"),
        (EN, "It is the pride of Kyoto and its people.", "place"),
        (ZH, "逛完三泉寺，再去云梦大峡谷看看。", "place"),
        (ZH, "三泉寺旁边就是人民公园，很方便。", "place"),
        (EN, "Entry is free, so take your time.", "claim"),
        (ZH, "三泉寺始建于唐代，值得一看。", "claim"),
        (ZH, "正赶上中秋节，去三泉寺走走。", "claim"),
        (EN, "It is so very very very quiet here.", "loop"),
        (ZH, "这里很美很安静这里很美很安静这里。", "loop"),
        (EN, "Here is the sentence that you asked for.", "boilerplate"),
        (EN, "See <b>more</b> at the temple today.", "boilerplate"),
        (ZH, "详情请看 www.example.com 上的介绍内容和说明。", "boilerplate"),
        (EN, "Three Springs Temple", "length"),
        (EN, "...", "length"),
    ],
)
def test_each_kind_of_flaw_is_caught(facts, sentence, flaw):
    assert facts.flaw(sentence) == flaw


def test_a_text_is_kept_up_to_its_first_flawed_sentence():
    text = "It is a calm place to start. It was built in 1203. You will like it there."
    assert EN.supported(text) == "It is a calm place to start."


@pytest.mark.parametrize(
    ("language", "names", "plain", "invented"),
    [
        (
            "en",
            ["Rain Garden"],
            "Start the day with a walk in Rain Garden.",
            "Feed the swans in Rain Garden.",
        ),
        ("zh", ["听雨园"], "上午先去听雨园走走。", "上午先去听雨园喂天鹅。"),
    ],
)
def test_a_strict_judge_refuses_inventions_in_lower_case(language, names, plain, invented):
    strict = Facts(names[0], language, names, strict=True)
    assert Facts(names[0], language, names).flaw(invented) is None
    assert (strict.flaw(plain), strict.flaw(invented)) == (None, "word")


def test_names_of_places_are_told_from_kinds_of_place():
    text = "晚上逛了河坊街，又去逛老街。We saw Crystal Canyon and Dear Old Friends."
    assert {text[start:end] for start, end in place_like(text)} == {"河坊街", "Crystal Canyon"}
