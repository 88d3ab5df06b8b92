"""A table of made-up places in Hangzhou, small enough to plan from in a moment."""

import csv
import datetime as dt
import os

from roadcrew.trip import read_request
from roadcrew.world.atlas import Atlas

TODAY = dt.date(2027, 2, 1)
SIGHTS = [
    ("云栖寺", "Cloud Temple", "temple"),
    ("丝路博物馆", "Silk Road Museum", "museum"),
    ("听雨园", "Rain Garden", "garden"),
    ("柳岸公园", "Willow Park", "park"),
    ("望江塔", "River Tower", "tower"),
    ("南山动物园", "South Hill Zoo", "zoo"),
    ("青山美术馆", "Green Hill Gallery", "art"),
    ("石板巷", "Flagstone Lane", "old street"),
    ("三泉寺", "Three Springs Temple", "temple"),
    ("白鹭公园", "Egret Park", "park"),
    ("盐业博物馆", "Salt Museum", "museum"),
    ("半亩园", "Little Acre Garden", "garden"),
    ("竹隐寺", "Bamboo Temple", "temple;hidden gem"),
    ("灯笼巷", "Lantern Lane", "old street"),
]
FOOD = [
    (f"{zh}记饭庄", f"{en}'s Kitchen", "江浙菜")
    for zh, en in zip("王李张刘陈杨", ("Wang", "Li", "Zhang", "Liu", "Chen", "Yang"), strict=True)
]


def write_table(path, lat=30.25, lon=120.15, sights=SIGHTS, hours="08:00-18:00"):
    os.environ["ROADCREW_NOTES"] = "off"  # they are about the real city; conftest.py switches them on again
    kinds = [
        ("sight", sights, hours, 20, ""),
        ("food", FOOD, "10:30-22:00", 60, "东坡肉,龙井虾仁,葱包桧"),
        ("hotel", [("柳浪客栈", "Willow Inn", "")], "", 300, ""),
    ]
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        file.write("name,name_en,kind,lat,lon,opening_hours,price,currency,tags,note\r\n")
        for kind, rows, times, price, note in kinds:
            for n, (zh, en, tags) in enumerate(rows):
                position = lat + 0.008 * (n % 4), lon + 0.008 * (n // 4) + (kind != "sight") / 500
                writer.writerow([zh, en, kind, *position, times, price, "CNY", tags, note])
    return path


def asked(text, *data, offline=True):
    """The request, and an atlas for it."""
    request = read_request(text, TODAY)
    return request, Atlas(data, offline, TODAY, request.language)
