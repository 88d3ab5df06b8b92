"""Plans from the real planner, for the benchmarks of the guide."""

import datetime as dt
import os
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PIL import Image

from roadcrew.render.artwork import Artwork
from roadcrew.trip.plan import Item, Plan
from roadcrew.world.place import Photo

DATA = Path("../shared/data")
CITIES = {"beijing": "北京", "hangzhou": "杭州", "shanghai": "上海"}
REQUESTS = {
    "zh": "两个人3月8日从南京去{zh}玩{days}天，喜欢历史和园林{pace}",
    "en": "Two of us, from Nanjing to {en} for {days} days from 8 March. We like history and gardens{pace}",
}
PACKED = {"zh": "，行程紧凑一些", "en": ", and want a packed schedule"}


def real_plan(data: Path, city: str, language: str, days: int, packed: bool = False) -> Plan:
    pace = PACKED[language] if packed else ""
    text = REQUESTS[language].format(zh=CITIES[city], en=city.title(), days=days, pace=pace)
    return planned(text, data / "china" / "places" / f"{city}.csv")


def planned(text: str, places: Path) -> Plan:
    """Kept out of the user's own history."""
    from roadcrew.trip import plan_trip

    with TemporaryDirectory() as home, patch.dict(os.environ, ROADCREW_HOME=home):
        return plan_trip(text, data=[places], model="none", today=dt.date(2027, 2, 1), offline=True)


def with_test_cards(plan: Plan) -> tuple[Plan, Artwork]:
    """A grainy 960 x 640 JPEG for every sight, as heavy as a photo."""
    photos = {}

    def illustrated(item: Item) -> Item:
        if item.kind != "sight" or not item.place:
            return item
        size, jpeg, url = (960, 640), BytesIO(), f"https://photos.example/{item.id}.jpg"
        tint = Image.new("L", size, 90 + len(photos) * 37 % 150)
        Image.merge(
            "RGB", (Image.linear_gradient("L").resize(size), Image.effect_noise(size, 12), tint)
        ).save(jpeg, "JPEG")
        photos[url] = jpeg.getvalue()
        return item.but(place=item.place.but(photo=Photo(url=url, credit="Test card", licence="CC0")))

    days = tuple(day.but(items=tuple(map(illustrated, day.items))) for day in plan.days)
    return plan.but(days=days), Artwork(photos)
