"""The guide as Markdown."""

import re
from collections.abc import Iterable, Iterator

from roadcrew.render.view import view_of
from roadcrew.render.view.parts import BudgetView, ChoiceView, DayView, Fact, GuideView, Row, Section
from roadcrew.trip.plan import Plan

# What is markup anywhere, and what is markup only at the start or end of a line.
MARKUP = re.compile(r"[\\`*_\[\]<>|~]|&(?=#?\w+;)|\$(?=[^\d\s])|^[#+=-]|(?<=\s)#(?=#*$)")
LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s|$)")


def to_markdown(plan: Plan) -> str:
    return "\n\n".join(filter(None, _blocks(view_of(plan)))) + "\n"


def _blocks(view: GuideView) -> Iterator[str]:
    yield f"# {_text(view.title)}"
    yield _text(f"{view.where} · {view.dates}")
    yield _text(view.summary)
    values = [f"{figure.value} ({figure.note})" if figure.note else figure.value for figure in view.figures]
    yield _table([_text(figure.label) for figure in view.figures], [map(_text, values)])
    if view.verdict.state != "passed":
        yield "\n".join([f"> **{view.verdict.text}**", *(f"> - {_text(p)}" for p in view.verdict.problems)])
    for section in view.alerts:
        yield from _section(section)
    if view.choice:
        yield from _choice(view.choice, view.labels)
    if len(view.days) > 1:
        yield f"## {view.labels['glance']}"
        yield "\n".join(
            f"- **{day.label}** · {day.date} · {_text(day.highlights or day.title)}" for day in view.days
        )
    for day in view.days:
        yield from _day(day)
    for section in view.guides:
        yield from _section(section)
    yield from _budget(view.budget, view.labels)
    for section in view.sections:
        yield from _section(section)
    yield "---"
    yield view.labels["legend"]
    yield _text(f"Roadcrew · {view.labels['version']} · {view.verdict.text}")


def _day(day: DayView) -> Iterator[str]:
    yield "## " + _text(" · ".join(filter(None, [day.label, day.date, day.city, day.title])))
    yield _text(day.summary)
    yield " · ".join([*map(_fact, [day.weather, *day.occasions]), *map(_text, day.figures)])
    yield "\n".join(line for row in day.rows for line in _row(row))


def _row(row: Row) -> Iterator[str]:
    if row.pause:
        yield f"- *{_text(row.pause)}*"
    when = f"{row.time}–{row.until}" if row.until else row.time
    cost = [_fact(row.cost)] if row.cost else []
    if row.kind == "transfer":
        yield f"- {when} " + " · ".join([_text(row.name), *map(_fact, row.facts), *cost])
        details = [_text(row.why)]
    else:
        names = " ".join(filter(None, [f"**{_text(row.name)}**", _text(row.local_name)]))
        yield f"- **{when}** " + " · ".join([row.label, names, *(f"*{b}*" for b in row.badges), *cost])
        links = [row.link] if row.link else []
        details = [_text(row.why), " · ".join(map(_fact, [*row.facts, *row.sources, *links]))]
    yield from (f"  - {detail}" for detail in [*details, *map(_text, row.tips)] if detail)


def _section(section: Section) -> Iterator[str]:
    yield f"## {_text(section.title)}"
    lines = []
    for entry in section.entries:
        text = " — ".join([_text(entry.text), *([_fact(entry.note)] if entry.note else [])])
        if section.style == "prose":
            yield f"### {entry.lead}" if entry.lead else ""
            yield text
        else:
            box = "[ ] " if section.style == "checks" else ""
            lines.append(f"- {box}*{entry.lead}* · {text}" if entry.lead else f"- {box}{text}")
    yield "\n".join(lines)


def _choice(choice: ChoiceView, labels: dict[str, str]) -> Iterator[str]:
    yield f"## {choice.title}"
    yield _text(choice.reason)
    rows = [[_fact(cell) for cell in row.cells] for row in choice.rows]
    for cells, row in zip(rows, choice.rows, strict=True):
        if row.chosen:
            cells[0] = f"**{cells[0]}** ({labels['chosen']})"
    yield _table(choice.columns, rows)
    yield "\n".join(f"- {_text(row.cells[0].text)} — {_text(row.note)}" for row in choice.rows if row.note)


def _budget(budget: BudgetView, labels: dict[str, str]) -> Iterator[str]:
    yield f"## {budget.title}"
    rows = [
        map(_text, [bar.label, bar.sourced, bar.estimated, bar.total]) for bar in (*budget.bars, budget.total)
    ]
    yield _table(["", labels["sourced"], labels["estimated"], labels["total"]], rows)
    yield from map(_text, budget.notes)


def _table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    header = list(header)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in [header, ["---"] * len(header), *rows])


def _fact(fact: Fact) -> str:
    text = f"[{_text(fact.text)}]({fact.link})" if fact.link else _text(fact.text)
    return f"*{text}*" if fact.estimate else text


def _text(text: str) -> str:
    return LIST_NUMBER.sub(r"\1\\\2", MARKUP.sub(r"\\\g<0>", text))
