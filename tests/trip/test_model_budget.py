"""What a week may ask of a model, at its dearest: the web read, and days sent back."""

import pytest

from roadcrew import ScriptedModel
from roadcrew.trip import plan_trip
from tests.support.able_model import answer
from tests.support.small_town import TODAY

pytest_plugins = ["tests.support.crew_fixtures"]

PASSAGE = "杭州第{n}个小众景点值得推荐，特色美食也多，2027年3月6日起有展览，去之前记得问清怎么预约。"


def respond(request):
    return answer(request.text)


@pytest.mark.parametrize("where", ["杭州", "杭州然后北京"])
def test_a_week_takes_at_most_8_calls_and_20000_tokens(shared, travel_web, where):
    for page, cue in enumerate(("攻略", "美食", "活动")):
        travel_web.publish([cue], "杭州和北京", *(PASSAGE.format(n=100 * page + n) for n in range(40)))
    tables = [shared / f"china/places/{city}.csv" for city in ("hangzhou", "beijing")]
    text = f"3月5日从上海去{where}玩7天，喜欢寺庙，想找点安静有年头的角落"
    plan = plan_trip(text, tables, ScriptedModel(respond=respond), TODAY)
    assert plan.answered_by["schedule"] == plan.answered_by["write"] == "agent"
    assert plan.usage.calls <= 8
    assert plan.usage.prompt_tokens + plan.usage.completion_tokens <= 20_000
