"""The parts of a guide around its days: the city choice, the expert's pages, the budget and the lists."""

from collections.abc import Container, Iterable, Iterator
from decimal import Decimal

from roadcrew.render.artwork import Artwork
from roadcrew.render.view.days import picture
from roadcrew.render.view.parts import (
    Bar,
    BudgetView,
    ChoiceRow,
    ChoiceView,
    Entry,
    Fact,
    Section,
    VerdictView,
)
from roadcrew.render.view.words import ViewWords, about, one_line, web_link, whole
from roadcrew.trip.plan import Candidate, Choice, Finding, Plan
from roadcrew.trip.plan.budget import left_out, over_budget
from roadcrew.world.links import source_link
from roadcrew.world.money import Money
from roadcrew.world.place import NOTES
from roadcrew.world.survey import Credit

STREETS_CREDIT = Credit(
    name="© OpenStreetMap contributors", licence="ODbL", url="https://www.openstreetmap.org/copyright"
)


def verdict_view(plan: Plan, words: ViewWords) -> VerdictView:
    if plan.verdict is None:
        return VerdictView(state="unchecked", text=words("unchecked"), problems=())
    if plan.verdict.passed:
        met = sum(wish.status == "met" for wish in plan.wishes)
        text = words("wishes_met", met=met, count=len(plan.wishes)) if plan.wishes else words("passed")
        return VerdictView(state="passed", text=text, problems=())
    return VerdictView(state="failed", text=words("failed"), problems=_findings(plan.verdict.problems, words))


def pressing_warnings(plan: Plan) -> list[str]:
    """Without those about rows that a data file lost, which concern its keeper more than the traveller."""
    return [warning for warning in plan.warnings if warning not in plan.minor_warnings]


def alerts(plan: Plan, words: ViewWords) -> tuple[Section, ...]:
    unmet = tuple(
        Entry(
            text=one_line(wish.reason),
            lead=words("unverified").capitalize() if wish.unverified else "",
            note=Fact(text=words("remedy", remedy=wish.remedy)) if wish.remedy else None,
        )
        for wish in plan.unmet
    )
    # A reason that the planner declared is above already.
    unmet += tuple(
        Entry(text=words.labelled(one_line(wish.label), one_line(wish.reason)))
        for wish in plan.wishes
        if wish.status == "unmet" and not any(wish.reason.startswith(one.reason) for one in plan.unmet)
    )
    return _filled(
        Section(id="doubts", title=words("doubts"), style="list", entries=_entries(plan.request.doubts)),
        Section(id="unmet", title=words("unmet"), style="list", entries=unmet),
        Section(
            id="warnings", title=words("warnings"), style="list", entries=_entries(pressing_warnings(plan))
        ),
    )


def guide_sections(plan: Plan, photos: Container[str], words: ViewWords) -> Iterator[Section]:
    for g, guide in enumerate(plan.guides):
        prose: list[Entry] = []
        for p, passage in enumerate(guide.passages):
            paragraphs = _entries(passage.text.splitlines())
            new_topic = p == 0 or guide.passages[p - 1].topic != passage.topic
            link = web_link(passage.url or source_link(passage.source))
            credit = words("from_facts" if passage.source == "facts" else "source", source=passage.source)
            following = guide.passages[p + 1 : p + 2]
            is_credited_below = passage.source == "notes" or any(  # the plan credits the notes once
                (one.source, one.url) == (passage.source, passage.url) for one in following
            )
            source = None if is_credited_below or passage.source == NOTES else Fact(text=credit, link=link)
            prose += [
                paragraph.but(
                    id=f"{g}.{p}",
                    lead=words(f"topic_{passage.topic}") if new_topic and n == 1 else "",
                    note=source if n == len(paragraphs) else None,
                )
                for n, paragraph in enumerate(paragraphs, 1)
            ]
        city = guide.city.name
        dishes = tuple(
            dish.but(
                photo=picture(guide.dish_photos.get(dish.text), photos, words),
                note=Fact(text=one_line(guide.dish_notes[dish.text]))
                if dish.text in guide.dish_notes
                else None,
            )
            for dish in _entries(guide.dishes)
        )
        yield from _filled(
            Section(id="guide", title=words("city_guide", city=city), style="prose", entries=tuple(prose)),
            Section(
                id="dishes",
                title=words("dishes", city=city),
                style="list" if guide.dish_notes else "names",
                entries=dishes,
            ),
            Section(
                id="also_see",
                title=words("also_see", city=city),
                style="names",
                entries=_entries(guide.also_see),
            ),
        )


def closing_sections(plan: Plan, words: ViewWords, artwork: Artwork | None) -> tuple[Section, ...]:
    packing = _entries(thing.text for thing in plan.packing)
    # Unknown hours, areas and unverified places are flagged in their own rows already.
    flagged = {
        i.id for _, i in plan.walk() if i.place and (not i.place.hours or i.place.standing != "sourced")
    }
    unflagged = [one for one in plan.verdict.notices if one.item not in flagged] if plan.verdict else []
    notices = _entries(_findings(unflagged, words))
    assumed = _entries(dict.fromkeys((*plan.request.assumptions, *plan.assumptions)))
    pressing = pressing_warnings(plan)
    lost_rows = _entries(warning for warning in plan.warnings if warning not in pressing)
    wishes = tuple(
        Entry(
            lead=words(f"wish_{wish.status}"), text=words.labelled(*map(one_line, (wish.label, wish.reason)))
        )
        for wish in plan.wishes
    )
    owed = list(dict.fromkeys((*plan.credits, *(artwork.credits if artwork else ()))))
    if artwork and artwork.shapes and not any("OpenStreetMap" in credit.name for credit in owed):
        owed.append(STREETS_CREDIT)
    credits = tuple(
        Entry(
            text=words.series(filter(None, [credit.name, credit.licence])),
            note=Fact(text=one_line(credit.url), link=web_link(credit.url)) if credit.url else None,
        )
        for credit in owed
    )
    return _filled(
        Section(id="advice", title=words("advice"), style="list", entries=_entries(plan.advice)),
        Section(
            id="book_ahead", title=words("book_ahead"), style="checks", entries=_entries(plan.book_ahead)
        ),
        Section(id="wishes", title=words("wishes"), style="list", entries=wishes),
        Section(id="packing", title=words("packing"), style="checks", entries=packing),
        Section(id="assumptions", title=words("assumptions"), style="small", entries=assumed),
        Section(id="notices", title=words("notices"), style="small", entries=notices),
        Section(id="credits", title=words("credits"), style="small", entries=credits),
        Section(id="lost_rows", title=words("lost_rows"), style="small", entries=lost_rows),
    )


def budget_view(plan: Plan, words: ViewWords) -> BudgetView:
    lines = [line for line in plan.budget if line.sourced.amount or line.estimated.amount]
    longest = max((line.sourced.amount + line.estimated.amount for line in lines), default=Decimal(1))

    def money(amount: Decimal, estimate: bool = False) -> str:
        return words.money(Money.of(amount, plan.total.currency), estimate) if amount else "–"

    def bar(label: str, sourced: Decimal, estimated: Decimal) -> Bar:
        return Bar(
            label=label,
            total=money(sourced + estimated, bool(estimated)),
            sourced=money(sourced),
            estimated=money(estimated, True),
            sourced_share=round(float(sourced / longest), 4),
            estimated_share=round(float(estimated / longest), 4),
        )

    notes = []
    if plan.paid:
        to_spend = money(plan.total.amount - plan.paid.amount, any(line.estimated.amount for line in lines))
        notes += [words("already_paid", money=words.money(plan.paid))] * bool(plan.paid.amount)
        notes.append(words("left_to_spend", money=to_spend))
        if any(item.cost.paid and not item.cost.amount for _, item in plan.walk("journey", "hotel")):
            notes.append(words("paid_unpriced"))
    if (budget := plan.request.budget) and budget.currency == plan.total.currency:
        over = over_budget(plan)
        left = words.money(Money.of(abs(over), budget.currency))
        notes.append(
            words("over_budget" if over > 0 else "under_budget", budget=words.money(budget), money=left)
        )
        if kinds := [words(f"kind_{kind}") for kind in sorted(left_out(plan.request))]:
            notes.append(words("budget_without", kinds=words.series(kinds)))
    notes += [
        words(
            "rate", base=r.base, quote=r.quote, rate=f"{r.rate.normalize():f}", source=r.source, date=r.dated
        )
        for r in plan.rates
        if r.base != r.quote
    ]
    sourced = sum((line.sourced.amount for line in lines), Decimal())
    estimated = sum((line.estimated.amount for line in lines), Decimal())
    return BudgetView(
        title=words("budget"),
        bars=tuple(
            bar(words(f"kind_{line.kind}"), line.sourced.amount, line.estimated.amount) for line in lines
        ),
        total=bar(words("total"), sourced, estimated).but(total=total_text(plan, words)),
        notes=tuple(notes),
    )


def total_text(plan: Plan, words: ViewWords, roughly: bool = False) -> str:
    estimate = any(item.cost.basis == "estimate" and item.cost.amount for _, item in plan.walk())
    return words.money(whole(plan.total) if estimate and roughly else plan.total, estimate)


def choice_view(choice: Choice, words: ViewWords) -> ChoiceView:
    """A row for every candidate. A column that is unknown for them all is left out."""
    table = [_cells(candidate, words) for candidate in choice.candidates]
    columns = [name for name in (table[0] if table else ()) if any(cells[name].text for cells in table)]
    blank = {
        name: Fact(text="–" if name == "season" else words("unknown"), estimate=True) for name in columns
    }
    return ChoiceView(
        title=words("choice"),
        reason=one_line(choice.reason),
        columns=tuple(words(f"column_{name}") for name in columns),
        rows=tuple(
            ChoiceRow(
                cells=tuple(cells[name] if cells[name].text else blank[name] for name in columns),
                chosen=candidate.chosen,
                note=one_line(candidate.note),
            )
            for candidate, cells in zip(choice.candidates, table, strict=True)
        ),
    )


def _cells(candidate: Candidate, words: ViewWords) -> dict[str, Fact]:
    travel = []
    if leg := candidate.travel:
        travel.append(f"{words(leg.mode)} {about(words.duration(leg.minutes), leg.basis == 'estimate')}")
    if candidate.fare:
        travel.append(words.money(candidate.fare, True))
    counts = [str(n) for n in (candidate.suited, candidate.sights) if n is not None]
    return {
        "city": Fact(text=one_line(candidate.city.name)),
        "score": Fact(text=f"{round(candidate.score, 2):g}" if candidate.sights else "–"),
        "weather": Fact(text=one_line(candidate.weather)),
        "season": Fact(text=one_line(candidate.season)),
        "travel": Fact(text=" · ".join(travel), estimate=True),
        "daily": Fact(
            text=words.money(candidate.daily_cost, True) if candidate.daily_cost else "", estimate=True
        ),
        "sights": Fact(text=" / ".join(counts)),
    }


def _findings(findings: Iterable[Finding], words: ViewWords) -> tuple[str, ...]:
    return tuple(words.labelled(words.date(f.date) if f.date else "", one_line(f.message)) for f in findings)


def _entries(texts: Iterable[str]) -> tuple[Entry, ...]:
    return tuple(Entry(text=line) for text in texts if (line := one_line(text)))


def _filled(*sections: Section) -> tuple[Section, ...]:
    return tuple(section for section in sections if section.entries)
