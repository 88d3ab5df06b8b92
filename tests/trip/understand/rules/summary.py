"""A reading on one line, so that a table of cases can be read at a glance."""

import datetime as dt
from collections import Counter

TODAY = dt.date(2027, 3, 1)  # a Monday


def summary(reading, names=None):
    """`names` stand in for the ids of a plan's items."""
    change, names = reading.change, names or {}
    groups = Counter(one.group for one in change.travellers)
    outline = {
        "from": change.origin and change.origin.name,
        "choose" if change.choose else "to": "|".join(city.name for city in change.destinations)
        or change.choose,
        "region": change.region,
        "start": change.start,
        "days": "+".join(map(str, change.stay_days)) or change.days,
        "party": "+".join(f"{count} {group}" for group, count in sorted(groups.items())),
        "rooms": change.rooms,
    }
    parts = [f"{name}={value}" for name, value in outline.items() if value]
    parts += [_brief(wish.type, wish, names) for wish in change.add]
    parts += [_brief(edit.op.upper(), edit, names) for edit in reading.edits]
    parts += [_brief("now", reading.now, names)] if reading.now else []
    parts += [f"ask({len(reading.question.options)})"] if reading.question else []
    parts += filter(
        None, [reading.query and "query", reading.command, *(f"?{doubt}" for doubt in change.doubts)]
    )
    return "; ".join(parts)


def _brief(kind, value, names):
    def shown(name, field):
        if isinstance(field, dict):
            return f"{field['amount']} {field['currency']}"
        if isinstance(field, list):
            return "+".join(field)
        is_plain = name in ("place", "category", "item", "mode", "pace", "style", "hotel", "moment")
        return (
            name
            if field is True
            else names.get(field, field)
            if is_plain
            else f"{name}={names.get(field, field)}"
        )

    fields = value.model_dump(mode="json", exclude_defaults=True, exclude={"quote", "must", "rate"})
    return f"{kind}({', '.join(shown(*pair) for pair in fields.items()) or getattr(value, 'quote', '')})"
