"""A summary of the plan for a terminal. Everything goes in as `Text`, so nothing is read as markup."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from roadcrew.render.view import view_of
from roadcrew.render.view.parts import ChoiceView, DayView, Fact, GuideView, Row
from roadcrew.trip.plan import Plan

ESTIMATE = "yellow"
VERDICT = {"passed": ("✓", "green"), "failed": ("✗", "bold red"), "unchecked": ("?", "yellow")}
MAX_WIDTH = 100
SECTIONS = ("advice", "book_ahead", "assumptions")


def to_terminal(plan: Plan) -> RenderableType:
    page = Table.grid()
    page.add_column(max_width=MAX_WIDTH, overflow="fold")
    page.add_row(Group(*_parts(view_of(plan))))
    return page


def _parts(view: GuideView) -> Iterator[RenderableType]:
    length, party, _, total = view.figures
    yield Text(view.title, "bold")
    yield Text(" · ".join(filter(None, [view.where, view.dates, length.note, party.value])), "dim")
    if view.choice:
        yield from _choice(view.choice)
    for day in view.days:
        yield from _day(day, view.labels["no_weather"])

    yield Text.assemble("\n", (f"{total.label} {view.budget.total.total}", "bold"), "  ", (total.note, "dim"))
    yield Text(" · ".join(f"{bar.label} {bar.total}" for bar in view.budget.bars), "dim")
    for section in (*view.alerts, *(one for one in view.sections if one.id in SECTIONS)):
        yield Text(f"\n{section.title}", "bold" if section.id in SECTIONS else "bold yellow")
        yield _bullets([" ".join([e.text, e.note.text]) if e.note else e.text for e in section.entries])
    for section in (one for one in view.sections if one.id == "lost_rows"):
        yield Text("\n".join(["", section.title, *(entry.text for entry in section.entries)]), "dim")
    sign, style = VERDICT[view.verdict.state]
    yield Text.assemble("\n", (f"{sign} {view.verdict.text}", style), "  ", (view.labels["version"], "dim"))
    if view.verdict.problems:
        yield _bullets(list(view.verdict.problems))
    yield Text(view.labels["legend"], "dim")


def _day(day: DayView, no_weather: str) -> Iterator[RenderableType]:
    heading = " · ".join(filter(None, [day.label, day.date, day.city]))
    yield Text.assemble("\n", (heading, "bold cyan"), "  ", (day.title, "bold"))
    if notes := [fact.text for fact in (day.weather, *day.occasions) if fact.text != no_weather]:
        yield Text(" · ".join(notes), "dim")
    if day.summary:
        yield Text(day.summary)
    timetable = Table.grid(padding=(0, 2), expand=True)
    timetable.add_column(no_wrap=True)
    timetable.add_column(ratio=1, overflow="fold")
    timetable.add_column(justify="right", no_wrap=True)
    for row in day.rows:
        if row.pause:
            timetable.add_row(Text(), Text(row.pause, "dim italic"))
        when = f"{row.time}–{row.until}" if row.until and row.kind != "transfer" else row.time
        style = "dim" if row.kind == "transfer" else ""
        timetable.add_row(Text(when), _what(row), _fact(row.cost) if row.cost else Text(), style=style)
    yield Padding(timetable, (0, 0, 0, 2))


def _what(row: Row) -> Text:
    if row.kind == "transfer":
        ride = Text(f"↓ {row.label} " + " · ".join(fact.text for fact in row.facts))
        return Text("\n  ").join([ride, *map(Text, row.tips)])  # why it goes by the hotel
    label = "" if row.kind == "sight" else f"{row.label} · "
    badges = "".join(f" [{badge}]" for badge in row.badges)
    name = Text.assemble(label, (row.name, "bold"), (badges, ESTIMATE), (f"  #{row.id}", "dim"))
    details = [row.why] * (row.kind == "sight") + list(row.tips)
    return Text("\n").join([name, *(Text(line, "dim") for line in details if line)])


def _choice(choice: ChoiceView) -> Iterator[RenderableType]:
    yield Text.assemble("\n", (choice.title, "bold cyan"), "\n", choice.reason)
    table = Table(box=None, header_style="dim")
    for column in choice.columns:
        table.add_column(Text(column), overflow="fold")
    for row in choice.rows:
        table.add_row(*map(_fact, row.cells), style="bold" if row.chosen else "")
    yield table
    yield _bullets([f"{row.cells[0].text} · {row.note}" for row in choice.rows if row.note])


def _bullets(lines: list[str]) -> Table:
    grid = Table.grid(padding=(0, 1))
    grid.add_column()
    grid.add_column(overflow="fold")
    for line in lines:
        grid.add_row(Text("  •"), Text(line))
    return grid


def _fact(fact: Fact) -> Text:
    return Text(fact.text, ESTIMATE if fact.estimate else "")
