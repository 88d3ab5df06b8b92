"""A made-up plan that uses every part of a guide, with no planner behind it."""

import datetime as dt
import random
from decimal import Decimal
from io import BytesIO

from roadcrew.render.artwork import Artwork
from roadcrew.trip.brief import Request
from roadcrew.trip.plan import (
    BudgetLine,
    Candidate,
    Choice,
    Day,
    Guide,
    Item,
    Packing,
    Plan,
    Settings,
    Unmet,
    Verdict,
)
from roadcrew.world.clock import Clock
from roadcrew.world.geo import Point, distance_km
from roadcrew.world.leg import Leg, Stop
from roadcrew.world.money import Cost, Money
from roadcrew.world.place import City, Photo, Place
from roadcrew.world.survey import Credit, Passage, Shape, Weather

START = dt.date(2027, 3, 1)
SIGHTS = [
    ("故宫博物院", "Palace Museum"),
    ("景山公园", "Jingshan Park"),
    ("浅草寺", "Senso-ji"),
    ("天坛", "Temple of Heaven"),
    ("中国国家博物馆", "National Museum of China"),
    ("南锣鼓巷", "Nanluoguxiang"),
    ("雍和宫", "Lama Temple"),
]
WHY = {
    "zh": "上午人少，沿中轴线慢慢走，正合你对历史建筑的兴趣。",
    "en": "Quiet in the morning, and a good match for your interest in old buildings. ",
}


def yuan(amount):
    return Money.of(amount, "CNY")


def city(language, zh, en, lat, lon):
    name = zh if language == "zh" else en
    return City(name=name, lat=lat, lon=lon, country="CN", zone="Asia/Shanghai", currency="CNY")


def sample_plan(language="zh", days=3, stops=5, photos=False, seed=1):
    """`stops` counts a day's sights and meals."""
    rng = random.Random(seed)
    ids = iter(range(1, 10_000))

    def say(zh, en):
        return zh if language == "zh" else en

    def place(kind, zh, en, lat, lon, **more):
        n = next(ids)
        return Place(
            name=f"{zh}{n}",
            names={"zh": f"{zh}{n}", "en": f"{en} {n}"},
            kind=kind,
            source=f"places.csv:{n}",
            lat=lat + rng.uniform(-0.012, 0.012),
            lon=lon + rng.uniform(-0.02, 0.02),
            **more,
        )

    def item(kind, start, end, each, basis="sourced", **more):
        cost = Cost.times(
            yuan(each), 1 if kind == "hotel" else 2, "room" if kind == "hotel" else "person", basis
        )
        return Item(
            id=f"{kind[0]}{next(ids)}", kind=kind, start=Clock.at(start), end=Clock.at(end), cost=cost, **more
        )

    def transfer(a, b, now):
        km = distance_km(a, b) * 1.3
        ends = {"start": Stop.at(a, a.names[language]), "end": Stop.at(b, b.names[language])}
        leg = Leg(mode="walk" if km < 1.5 else "transit", km=km, minutes=15, **ends)
        return item("transfer", now, now + 15, 0 if km < 1.5 else 4, "estimate", leg=leg)

    beijing, tianjin = (
        city(language, "北京", "Beijing", 39.91, 116.40),
        city(language, "天津", "Tianjin", 39.14, 117.18),
    )
    hotel = place("hotel", "胡同小院", "Courtyard Inn", 39.92, 116.41)
    station = place("station", "北京南站", "Beijing South", 39.87, 116.38)
    train = Leg(
        mode="train",
        km=120,
        minutes=35,
        link="https://www.12306.cn/",
        start=Stop(name=tianjin.name, lat=tianjin.lat, lon=tianjin.lon, zone=tianjin.zone),
        end=Stop.at(station, station.names[language], beijing.zone),
    )

    def day(n):
        date, now, here = START + dt.timedelta(days=n), 8 * 60 + 30, hotel if n else station
        items = [] if n else [item("journey", now - 35, now, 55, "estimate", leg=train)]
        lat, lon, slot = 39.92 + rng.uniform(-0.03, 0.03), 116.40 + rng.uniform(-0.04, 0.04), 660 // stops
        for k in range(stops):
            if meal := {1: "lunch", stops - 1: "dinner"}.get(k):
                there = place("food", "四季烤鸭店", "Four Seasons Duck", lat, lon, rating=4.6)
                details = {"kind": "meal", "each": 90, "basis": "estimate", "meal": meal}
            else:
                photo = Photo(url=f"https://photos.example/{n}-{k}.jpg", credit="Test card", licence="CC0")
                there = place(
                    "sight",
                    *rng.choice(SIGHTS),
                    lat,
                    lon,
                    hours="08:00-20:00",
                    photo=photo if photos else None,
                )
                details = {
                    "kind": "sight",
                    "each": rng.choice([0, 40, 60]),
                    "why": WHY[language] * rng.randint(1, 3),
                }
            items += [
                transfer(here, there, now),
                item(start=now + 15, end=now + slot, place=there, **details),
            ]
            now, here = now + slot, there
        items += [transfer(here, hotel, now), item("hotel", now + 15, 24 * 60, 420, place=hotel)]
        return Day(
            date=date,
            items=tuple(items),
            city=beijing,
            title=say("皇城中轴线", "Down the imperial axis"),
            summary=say(
                "从宫殿走到胡同，傍晚吃烤鸭。", "From the palaces to the lanes, with duck for dinner."
            ),
            weather=Weather(date=date, low=-1, high=11, rain_mm=0, basis="past_years", source="Open-Meteo"),
        )

    timetable = tuple(day(n) for n in range(days))

    def spent(kind, basis):
        costs = (i.cost for d in timetable for i in d.items if i.kind == kind and i.cost.basis == basis)
        return yuan(sum((cost.amount for cost in costs), Decimal()))

    budget = tuple(
        BudgetLine(kind=kind, sourced=spent(kind, "sourced"), estimated=spent(kind, "estimate"))
        for kind in ("journey", "hotel", "meal", "sight", "transfer")
    )
    about = say(
        "北京的老城沿一条中轴线铺开，两侧是胡同。",
        "The old city lies along one axis, with lanes on both sides. ",
    )
    passages = [
        Passage(topic=topic, text=about * 5, language=language, source="notes.txt")
        for topic in ("about", "food", "getting_around")
    ]
    candidates = (
        Candidate(
            city=beijing,
            score=0.82,
            chosen=True,
            weather="-1 – 11 °C",
            travel=train,
            fare=yuan(55),
            sights=80,
            suited=31,
        ),
        Candidate(
            city=city(language, "承德", "Chengde", 40.95, 117.96),
            score=0.4,
            chosen=False,
            note=say("资料很少。", "Little is known."),
        ),
    )
    return Plan(
        id="k3f9",
        request=Request(
            text="",
            language=language,
            origin=tianjin,
            destinations=(beijing,),
            start=START,
            days=days,
            people=2,
            budget=yuan(1500 * days),
        ),
        days=timetable,
        total=yuan(sum(line.sourced.amount + line.estimated.amount for line in budget)),
        summary=about * 2,
        unmet=(
            Unmet(
                wish="pool",
                reason=say("资料没有说酒店是否有泳池。", "No source says if the hotel has a pool."),
                unverified=True,
            ),
        ),
        assumptions=(say("按两人一间房计算。", "Two people share a room."),),
        warnings=(say("三月初风大。", "Early March is windy."),),
        budget=budget,
        packing=(
            Packing(id="coat", text=say("厚外套", "A warm coat")),
            Packing(id="id", text=say("身份证", "Passport")),
        ),
        book_ahead=(say("去程火车票", "The train out"),),
        guides=(
            Guide(
                city=beijing,
                passages=tuple(passages),
                dishes=(say("烤鸭", "Roast duck"), say("炸酱面", "Noodles")),
            ),
        ),
        choice=Choice(candidates=candidates, reason=say("北京的古迹最多。", "Beijing has the most history.")),
        credits=(
            Credit(
                name="OpenStreetMap contributors",
                licence="ODbL",
                url="https://www.openstreetmap.org/copyright",
            ),
        ),
        verdict=Verdict(),
        settings=Settings(today=dt.date(2027, 2, 1)),
    )


def sample_artwork(plan, size=(960, 640)):
    """A grainy test card for each photo, a street grid and a lake."""
    from PIL import Image

    photos = {}
    for n, url in enumerate(i.place.photo.url for _, i in plan.walk() if i.place and i.place.photo):
        sky = Image.linear_gradient("L").resize(size)
        card = Image.merge(
            "RGB", (sky, Image.effect_noise(size, 12), Image.new("L", size, 90 + n * 37 % 150))
        )
        card.save(jpeg := BytesIO(), "JPEG")
        photos[url] = jpeg.getvalue()
    steps = [n * 0.006 for n in range(-20, 21)]
    streets = [(Point(39.92 + s, 116.2), Point(39.92 + s, 116.6)) for s in steps]
    streets += [(Point(39.7, 116.4 + s), Point(40.1, 116.4 + s)) for s in steps]
    shapes = [Shape(kind="street" if n % 4 else "main_road", points=line) for n, line in enumerate(streets)]
    lake = (Point(39.92, 116.38), Point(39.935, 116.383), Point(39.93, 116.392), Point(39.92, 116.38))
    return Artwork(photos, [*shapes, Shape(kind="water", points=lake)])
