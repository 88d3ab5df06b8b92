import datetime as dt
from itertools import pairwise

import pytest

from roadcrew.errors import OpenQuestion
from roadcrew.trip import plan_trip
from roadcrew.trip.revise.comments import read_remark, why_unread
from roadcrew.trip.revise.edits import Lock, Remark, Remove

TODAY = dt.date(2027, 2, 1)

# THIS is the selected item; LINGYIN, LUNCH2 and HOTEL are the ids of those items.
CASES = {
    "红色部分帮我替换成六和塔": {"op": "replace", "item": "THIS", "place": "六和塔"},
    "把靈隱寺換成六和塔吧": {"op": "replace", "item": "LINGYIN", "place": "六和塔"},
    "灵隐寺去过了，换一个": {"op": "replace", "item": "LINGYIN"},
    "换掉灵隐寺": {"op": "replace", "item": "LINGYIN"},
    "Swap the circled one for a museum please": {"op": "replace", "item": "THIS", "category": "museum"},
    "Liuhe Pagoda instead of Lingyin Temple": {"op": "replace", "item": "LINGYIN", "place": "Liuhe Pagoda"},
    "第二天午餐换成川菜": {"op": "replace", "item": "LUNCH2", "category": "sichuan"},
    "I'd like noodles for lunch on day 2": {"op": "replace", "item": "LUNCH2", "category": "noodles"},
    "酒店太贵了": {"op": "replace", "item": "HOTEL", "price": "cheaper"},
    "换一家好一点的酒店": {"op": "replace", "item": "HOTEL", "price": "dearer"},
    "a hotel with a pool instead": {"op": "replace", "item": "HOTEL", "category": "pool"},
    "换成中南海，我坚持": {"op": "replace", "item": "THIS", "place": "中南海", "insist": True},
    "第三天加上六和塔": {"op": "add", "place": "六和塔", "day": 3},
    "add Liuhe Pagoda on the last day at 3pm": {
        "op": "add",
        "place": "Liuhe Pagoda",
        "day": 3,
        "at": "15:00",
    },
    "想吃火锅": {"op": "add", "category": "hotpot"},
    "不想去灵隐寺了": {"op": "remove", "item": "LINGYIN"},
    "make day 2 lighter": {"op": "lighten", "day": 2},
    "delete this": {"op": "remove", "item": "THIS"},
    "不要博物馆": {"op": "avoid", "category": "museum"},
    "灵隐寺挪到周四下午": {"op": "move", "item": "LINGYIN", "day": 3, "around": "14:30"},
    "改到下午三点半": {"op": "move", "item": "THIS", "at": "15:30"},
    "move Lingyin Temple to day 1": {"op": "move", "item": "LINGYIN", "day": 1},
    "灵隐寺别动": {"op": "lock", "item": "LINGYIN"},
    "unlock it": {"op": "lock", "item": "THIS", "locked": False},
    "灵隐寺玩两个半小时": {"op": "resize", "item": "LINGYIN", "minutes": 150},
    "spend 90 minutes at Lingyin Temple": {"op": "resize", "item": "LINGYIN", "minutes": 90},
    "预算改成三千": {"op": "reframe", "budget": {"amount": "3000", "currency": "CNY"}},
    "预算增加500": {"op": "reframe", "budget": {"amount": "4500", "currency": "CNY"}},
    "keep it under $400": {"op": "reframe", "budget": {"amount": "400", "currency": "USD"}},
    "太累了": {"op": "reframe", "pace": "relaxed"},
    "再玩两天": {"op": "reframe", "days": 5},
    "one day less": {"op": "reframe", "days": 2},
    "改到4月10号出发": {"op": "reframe", "start": "2027-04-10"},
    "postpone the trip by a week": {"op": "reframe", "start": "2027-03-09"},
    "文案帮我调整成小红书风格": {"op": "tone", "tone": "lively"},
    "use a more formal tone": {"op": "tone", "tone": "plain"},
    "文案改成“早点去，人少。”": {"op": "rewrite", "target": "THIS", "text": "早点去，人少。"},
    "灵隐寺不要删": {"op": "lock", "item": "LINGYIN"},
    "别把灵隐寺删了": {"op": "lock", "item": "LINGYIN"},
    "不要取消灵隐寺": {"op": "lock", "item": "LINGYIN"},
    "灵隐寺不用换": {"op": "lock", "item": "LINGYIN"},
    "Don't remove Lingyin Temple": {"op": "lock", "item": "LINGYIN"},
    "不要动物园": {"op": "avoid", "category": "zoo"},
    "这个换成别的": {"op": "replace", "item": "THIS"},
    "不想去灵隐寺，换成六和塔": {"op": "replace", "item": "LINGYIN", "place": "六和塔"},
    "灵隐寺没意思": {"op": "replace", "item": "LINGYIN"},
    "第二天太累了，少安排一个景点": {"op": "lighten", "day": 2},
    "day 2 is too packed": {"op": "lighten", "day": 2},
    "第二天中午想吃烤鸭": {"op": "replace", "item": "LUNCH2", "category": "beijing", "dish": "烤鸭"},
    "酒店换到河坊街附近": {"op": "replace", "item": "HOTEL", "near": "河坊街"},
    "a nicer hotel, ideally a ryokan": {
        "op": "replace",
        "item": "HOTEL",
        "category": "ryokan",
        "price": "dearer",
    },
    "我对海鲜过敏": {"op": "avoid", "category": "seafood", "is_allergy": True},
    "把第二天和第三天对调": {"op": "swap_days", "day": 2, "other": 3},
    "每天10点以后再出门": {"op": "reframe", "not_before": "10:00"},
    "变成4个人": {"op": "reframe", "people": 4},
    "提前一天回": {"op": "reframe", "days": 2},
    "leave at 3pm on the last day": {"op": "move", "item": "HOME", "at": "15:00"},
    "can we do Lingyin Temple first thing in the morning?": {
        "op": "move",
        "item": "LINGYIN",
        "around": "09:00",
    },
    "用六和塔代替灵隐寺": {"op": "replace", "item": "LINGYIN", "place": "六和塔"},
    "I'd rather see Liuhe Pagoda than Lingyin Temple": {
        "op": "replace",
        "item": "LINGYIN",
        "place": "Liuhe Pagoda",
    },
    "we've already been to Lingyin Temple": {"op": "replace", "item": "LINGYIN"},
    "灵隐寺去过了，删掉": {"op": "remove", "item": "LINGYIN"},
    "灵隐寺一定要去": {"op": "lock", "item": "LINGYIN"},
    "能不能加上六和塔？": {"op": "add", "place": "六和塔"},
    "第三天上午加个六和塔": {"op": "add", "place": "六和塔", "day": 3, "around": "09:00"},
    "add Liuhe Pagoda on March 3": {"op": "add", "place": "Liuhe Pagoda", "day": 2},
    "Italian for lunch on Wednesday": {
        "op": "replace",
        "item": "LUNCH2",
        "category": "italian",
    },
    "something cheaper for lunch on day 2": {"op": "replace", "item": "LUNCH2", "price": "cheaper"},
    "换个离灵隐寺近的酒店": {"op": "replace", "item": "HOTEL", "near": "灵隐寺"},
    "酒店不要超过400一晚": {
        "op": "replace",
        "item": "HOTEL",
        "at_most": {"amount": "400", "currency": "CNY"},
    },
    "move lunch on day 2 to 1pm": {"op": "move", "item": "LUNCH2", "at": "13:00"},
    "灵隐寺两小时就够了": {"op": "resize", "item": "LINGYIN", "minutes": 120},
    "晚一点出门": {"op": "reframe", "not_before": "10:00"},
    "第二天晚点出门": {"op": "keep_free", "day": 2, "start": "00:00", "end": "10:00", "at_hotel": True},
    "每天8点前回酒店": {"op": "keep_free", "start": "20:00", "end": "24:00", "at_hotel": True},
    "第一天晚上不要安排": {"op": "keep_free", "day": 1, "start": "18:30", "end": "24:00"},
    "改到12日出发": {"op": "reframe", "start": "2027-03-12"},
    "start a day later": {"op": "reframe", "start": "2027-03-03"},
    "stay one more night": {"op": "reframe", "days": 4},
    "add a sauna": {"op": "add", "place": "sauna"},
    "不坐火车": {"op": "travel", "mode": "train", "avoid": True},
    "change lunch on day 2": {"op": "replace", "item": "LUNCH2"},
    "move the hotel closer to West Lake": {"op": "replace", "item": "HOTEL", "near": "West Lake"},
    "not so lively": {"op": "tone", "tone": "plain"},
    "第二天不要太累": {"op": "lighten", "day": 2},
    "灵隐寺下午去": {"op": "move", "item": "LINGYIN", "around": "14:30"},
    "灵隐寺换成六和塔其他不要动": {"op": "replace", "item": "LINGYIN", "place": "六和塔"},
    "remove Lingyin Temple but keep the rest": {"op": "remove", "item": "LINGYIN"},
    "我们吃素": {"op": "diet", "category": "vegetarian"},
    "take the train instead": {"op": "travel", "mode": "train"},
    "把火车换成飞机": {"op": "travel", "mode": "flight"},
    "take the bus home instead of the train": {"op": "travel", "mode": "coach", "item": "HOME"},
    "不要打车": {"op": "travel", "mode": "taxi", "avoid": True},
    "add the Railway Museum": {"op": "add", "place": "Railway Museum"},
    "这张图片换一下": {"op": "photo", "item": "THIS"},
}


@pytest.fixture(scope="module")
def plan(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROADCREW_HOME", str(tmp_path_factory.mktemp("home")))
        return plan_trip(
            "3月2日从上海去杭州玩3天，两个人，预算4000，必去灵隐寺", model="none", today=TODAY, offline=True
        )


@pytest.mark.parametrize(("comment", "expected"), CASES.items())
def test_a_plain_comment_is_read_with_no_model(plan, comment, expected):
    sights = {item.place.name: item.id for _, item in plan.walk("sight")}
    ids = {
        "LINGYIN": sights.pop(next(name for name in sights if "灵隐寺" in name)),
        "THIS": next(iter(sights.values())),
        "LUNCH2": next(item.id for item in plan.days[1].items if item.meal == "lunch"),
        "HOME": plan.days[-1].items[-1].id,
        "HOTEL": next(item.id for _, item in plan.walk("hotel")),
    }
    targets = (ids["THIS"],) if "THIS" in expected.values() else ()
    edits, unread = read_remark(Remark(comment=comment, targets=targets), plan, TODAY)
    read = [{"op": edit.op, **edit.model_dump(mode="json", exclude_defaults=True)} for edit in edits]
    assert read == [{key: ids.get(str(value), value) for key, value in expected.items()}]
    assert not unread


def test_a_clause_that_gives_no_edit_is_reported(plan):
    edits, unread = read_remark(Remark(comment="my aunt is coming along; make it lively"), plan, TODAY)
    assert [edit.op for edit in edits] == ["tone"]
    assert unread == ["my aunt is coming along"]


@pytest.mark.parametrize(
    "comment",
    [
        "don't add Liuhe Pagoda",
        "别加六和塔",
        "不想去雍和宫",
        "I don't want to see Nijo Castle",
        "没去过灵隐寺",
        "灵隐寺不要太早",
        "不要在灵隐寺待太久",
        "不要多玩一天",
        "别太轻松",
        "灵隐寺不用锁定",
        "no need for a nicer hotel",
    ],
)
def test_a_negated_wish_is_never_read_as_its_opposite(plan, comment):
    assert read_remark(Remark(comment=comment), plan, TODAY)[0] == []


@pytest.mark.parametrize(
    ("comment", "answer"),
    [
        ("如果下雨，就把灵隐寺换成博物馆", "conditional"),
        ("looks great, thanks", "only_praise"),
        ("灵隐寺几点开门？", "only_a_question"),
        ("undo that", "wants_undo"),
        ("make it cheaper", "wants_cheaper"),
    ],
)
def test_a_comment_that_is_no_edit_gets_an_answer_of_its_kind(plan, comment, answer):
    assert read_remark(Remark(comment=comment), plan, TODAY)[0] == []
    assert why_unread(comment) == answer


def test_every_stop_of_a_list_is_meant(plan):
    stops = [item for _, item in plan.walk("sight")]
    for one, other in pairwise(stops):
        edits, _ = read_remark(Remark(comment=f"删掉{one.place.name}和{other.place.name}"), plan, TODAY)
        assert edits == [Remove(item=one.id), Remove(item=other.id)]


def test_the_restaurant_near_a_sight_is_not_the_sight(plan):
    (edit,), _ = read_remark(Remark(comment="灵隐寺附近的餐厅换一家"), plan, TODAY)
    assert edit.item in [item.id for _, item in plan.walk("meal")]


@pytest.mark.parametrize("comment", ["周六加上六和塔", "move Lingyin Temple to April 3"])
def test_a_day_outside_the_trip_is_asked_about(plan, comment):
    with pytest.raises(OpenQuestion, match="这一天"):
        read_remark(Remark(comment=comment), plan, TODAY)


@pytest.mark.parametrize("comment", ["keep day 2 as it is", "第二天不要动", "don't change anything on day 2"])
def test_a_whole_day_can_be_locked(plan, comment):
    edits, _ = read_remark(Remark(comment=comment), plan, TODAY)
    assert edits == [Lock(item=item.id) for item in plan.days[1].items if item.kind in ("sight", "meal")]
