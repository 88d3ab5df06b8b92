"""Stands in for a capable model in the trip crew: valid replies of a realistic length."""

import json
import re

HAN = re.compile("[一-鿿]")
WORDING = {
    "en": {
        "day": "An unhurried day that links {name} with its neighbours and leaves room for a long lunch.",
        "stop": "{name} suits your taste well, so take it slowly and let it show you its quieter corners.",
        "tip": "Wear comfortable shoes, and carry some water, as you will be on your feet a while.",
        "reason": "It has the most to see for your days, and the journey there leaves you plenty of time.",
    },
    "zh": {
        "day": "这一天以{name}为主线，节奏不紧不慢，中间留足了吃饭和休息的时间。",
        "stop": "{name}很合你的口味，不妨放慢脚步，细细体会这里安静从容的气氛。",
        "tip": "要走不少路，建议穿舒适的鞋，随身带点水，累了就歇一歇。",
        "reason": "这里可看的地方最多，路上也不费时间，正好能把这几天安排得从从容容。",
    },
}


def answer(prompt):
    """The JSON object that the prompt asks for."""
    keys = re.findall(r'"(\w+)"\??:', re.findall(r'JSON.*?(\{".*)', prompt)[-1])
    wording = WORDING["zh" if "Simplified Chinese" in prompt else "en"]
    if "stops" in keys and "takes_bags" in keys:
        return _again(prompt) if "cannot be kept" in prompt else sketch(prompt)
    if "highs" in keys:
        return {}  # It knows no other city.
    if "reason" in keys:
        return {"city": re.search(r"^(.+): score", prompt, re.M)[1], "reason": wording["reason"]}
    if "events" in keys:
        return _claims(prompt, keys)
    if "doubts" in keys or "to_city" in keys:
        return {}  # It leaves the reading to the rules.
    return {key: _line(key, prompt, wording) for key in keys}


def sketch(prompt):
    """Each day takes the best sight left that is open and two near it, with a lunch and a dinner."""
    note, days, cities = WORDING["zh" if "Simplified Chinese" in prompt else "en"]["tip"], [], {}
    for city, listed in re.findall(r"(?s)\n([^\n]+)\. Sights \((.*?)(?=\n\n)", prompt):
        lines = re.findall(r"^(.+?)(?: \*)?; \d+; (-?[\d.]+),(-?[\d.]+)(.*)$", listed, re.M)
        cities[city] = [(name, complex(float(x), float(y)), facts) for name, x, y, facts in lines]
    for number, weekday, city in re.findall(r"^Day (\d+), (\w+) [^,]+, ([^:]+):", prompt, re.M):
        left = cities[city]
        open_ = [sight for sight in left if f"shut {weekday}" not in sight[2]]
        near = sorted(open_[:12], key=lambda sight: abs(sight[1] - open_[0][1]))
        chosen = [sight for sight in near[:3] if abs(sight[1] - open_[0][1]) < 0.07]
        cities[city] = [sight for sight in left if sight not in chosen]
        stops = [
            {"at": at, "place": name}
            for at, (name, *_) in zip(("09:00", "13:30", "15:45"), chosen, strict=False)
        ]
        stops += [
            {"at": at, "place": "", "meal": meal} for at, meal in (("12:00", "lunch"), ("18:30", "dinner"))
        ]
        told = [stop | {"minutes": 90, "by": "taxi", "note": note} for stop in stops]
        days.append({"day": int(number), "stops": sorted(told, key=lambda stop: stop["at"])})
    return {"days": days}


def _again(prompt):
    """The days at fault, hardly mended."""
    given = re.findall(r"^Day (\d+),.*\n +You gave: (.+)$", prompt, re.M)
    days = [json.loads(day) | {"day": int(number)} for number, day in given]
    for day in days:
        day["stops"][0]["minutes"] -= 5
    return {"days": days}


def _claims(prompt, keys):
    passages = re.findall(r"^\[(\d+)\] (.+)$", prompt, re.M)
    named = [{"name": text[: 4 if HAN.match(text) else 16], "passage": int(n)} for n, text in passages]
    if "notes" not in keys:
        return {"events": named}
    notes = [{"passage": int(number), "topic": "hidden"} for number, _ in passages[:4]]
    return {"notes": notes, "sights": named[:3], "dishes": named[3:7], "events": named[-2:]}


def _line(key, prompt, wording):
    if key.startswith(("advice", "overview")):
        return (
            wording["tip" if key == "advice1" else "reason"].format(name="")
            if key in ("advice1", "overview")
            else ""
        )
    kind = "day" if key.startswith("day") else "stop"
    start = rf"^{key},.*?: " if kind == "day" else rf"\[{key}\] "
    name = re.search(start + r"(?:\[\w+\] )?[\d:]+ (?:[a-z]+ )?(.+?)(?: \(|;|$)", prompt, re.M)[1]
    return wording[kind].format(name=name)
