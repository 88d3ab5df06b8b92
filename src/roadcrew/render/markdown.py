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
    yield f"# {escaped(view.title)}"
    yield escaped(f"{view.where} · {view.dates}")
    yield escaped(view.summary)
    values = [f"{figure.value} ({figure.note})" if figure.note else figure.value for figure in view.figures]
    yield _table([escaped(figure.label) for figure in view.figures], [map(escaped, values)])
    if view.verdict.state != "passed":
        yield "\n".join([f"> **{view.verdict.text}**", *(f"> - {escaped(p)}" for p in view.verdict.problems)])
    for section in view.alerts:
        yield from _section(section)
    if view.choice:
        yield from _choice(view.choice, view.labels)
    if len(view.days) > 1:
        yield f"## {view.labels['glance']}"
        yield "\n".join(
            f"- **{day.label}** · {day.date} · {escaped(day.highlights or day.title)}" for day in view.days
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
    yield escaped(f"Roadcrew · {view.labels['version']} · {view.verdict.text}")


def _day(day: DayView) -> Iterator[str]:
    yield "## " + escaped(" · ".join(filter(None, [day.label, day.date, day.city, day.title])))
    yield escaped(day.summary)
    yield " · ".join([*map(_fact, [day.weather, *day.occasions]), *map(escaped, day.figures)])
    yield "\n".join(line for row in day.rows for line in _row(row))


def _row(row: Row) -> Iterator[str]:
    if row.pause:
        yield f"- *{escaped(row.pause)}*"
    when = f"{row.time}–{row.until}" if row.until else row.time
    cost = [_fact(row.cost)] if row.cost else []
    if row.kind == "transfer":
        yield f"- {when} " + " · ".join([escaped(row.name), *map(_fact, row.facts), *cost])
        details = [escaped(row.why)]
    else:
        names = " ".join(filter(None, [f"**{escaped(row.name)}**", escaped(row.local_name)]))
        yield f"- **{when}** " + " · ".join([row.label, names, *(f"*{b}*" for b in row.badges), *cost])
        links = [row.link] if row.link else []
        details = [escaped(row.why), " · ".join(map(_fact, [*row.facts, *row.sources, *links]))]
    yield from (f"  - {detail}" for detail in [*details, *map(escaped, row.tips)] if detail)


def _section(section: Section) -> Iterator[str]:
    yield f"## {escaped(section.title)}"
    lines = []
    for entry in section.entries:
        text = " — ".join([escaped(entry.text), *([_fact(entry.note)] if entry.note else [])])
        if section.style == "prose":
            yield f"### {entry.lead}" if entry.lead else ""
            yield text
        else:
            box = "[ ] " if section.style == "checks" else ""
            lines.append(f"- {box}*{entry.lead}* · {text}" if entry.lead else f"- {box}{text}")
    yield "\n".join(lines)


def _choice(choice: ChoiceView, labels: dict[str, str]) -> Iterator[str]:
    yield f"## {choice.title}"
    yield escaped(choice.reason)
    rows = [[_fact(cell) for cell in row.cells] for row in choice.rows]
    for cells, row in zip(rows, choice.rows, strict=True):
        if row.chosen:
            cells[0] = f"**{cells[0]}** ({labels['chosen']})"
    yield _table(choice.columns, rows)
    yield "\n".join(
        f"- {escaped(row.cells[0].text)} — {escaped(row.note)}" for row in choice.rows if row.note
    )


def _budget(budget: BudgetView, labels: dict[str, str]) -> Iterator[str]:
    yield f"## {budget.title}"
    rows = [
        map(escaped, [bar.label, bar.sourced, bar.estimated, bar.total])
        for bar in (*budget.bars, budget.total)
    ]
    yield _table(["", labels["sourced"], labels["estimated"], labels["total"]], rows)
    yield from map(escaped, budget.notes)


def _table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    header = list(header)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in [header, ["---"] * len(header), *rows])


def _fact(fact: Fact) -> str:
    text = f"[{escaped(fact.text)}]({fact.link})" if fact.link else escaped(fact.text)
    return f"*{text}*" if fact.estimate else text


def escaped(text: str) -> str:
    return LIST_NUMBER.sub(r"\1\\\2", MARKUP.sub(r"\\\g<0>", text))
