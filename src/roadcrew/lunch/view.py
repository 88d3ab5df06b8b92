"""A week as display strings, so that the terminal, the files and the web page all say the same."""

from roadcrew.lunch.tastes import Preference, listed
from roadcrew.lunch.week import LunchDay, Week
from roadcrew.lunch.wishes import allergens
from roadcrew.lunch.words import LunchWords
from roadcrew.lunch.workplace import is_located
from roadcrew.world.links import map_link
from roadcrew.world.place import Place
from roadcrew.world.value import Value


class LunchView(Value):
    id: str = ""  # its ISO date
    date: str
    name: str
    link: str
    why: str
    facts: str
    order: str
    backup: str
    tips: tuple[str, ...]
    sources: tuple[str, ...]  # addresses of pages


class WeekView(Value):
    title: str
    subtitle: str
    alerts: tuple[str, ...]  # to be read first
    days: tuple[LunchView, ...]
    notes: tuple[str, ...]
    changes: tuple[str, ...] = ()
    preferences: tuple[Preference, ...] = ()


def view_of(week: Week) -> WeekView:
    request, words = week.request, LunchWords(week.request.language)
    workplace, wishes = request.workplace, request.wishes
    avoided = [words.avoided(thing) for thing in (*wishes.avoid, *wishes.avoid_words)]
    subtitle = (
        request.city.name + f" ({workplace.lat:.4f}, {workplace.lon:.4f})" * is_located(workplace),
        words("within", minutes=request.walk),
        words.budget(request.lowest, request.budget) if request.budget else "",
        *map(words.label, wishes.diets),
        words("without", things=words.listing(avoided)) if avoided else "",
    )
    alerts = (
        *(problem.message for problem in (week.verdict.problems if week.verdict else ())),
        *(words.sentences(unmet.reason, unmet.remedy) for unmet in week.unmet),
    )
    is_priced = week.days and all(day.items[0].place.price for day in week.days)
    credits = words("gap").join(
        f"{one.name} ({one.licence})" if one.licence else one.name for one in week.credits
    )
    notes = (
        week.balance,
        words("total", total=words.money(week.total)) if is_priced else "",
        *week.assumptions,
        *week.warnings,
        words("credits", names=credits) if credits else "",
    )
    tastes = dict.fromkeys(request.liked, True) | dict.fromkeys(request.disliked, False)
    return WeekView(
        title=week.title,
        subtitle=" · ".join(filter(None, subtitle)),
        alerts=alerts,
        days=tuple(_day(day, week, words) for day in week.days),
        notes=tuple(filter(None, notes)),
        changes=week.changes,
        preferences=tuple(listed(request.brief, tastes, allergens(request.brief.wishes))),
    )


def _day(day: LunchDay, week: Week, words: LunchWords) -> LunchView:
    def walk_and_price(place: Place, walk: int) -> tuple[str, str]:
        price = words("price", price=words.money(place.price)) if place.price else words("price_unknown")
        return words("walk", minutes=walk), price

    meal = day.items[0]
    place, backup = meal.place, words("no_backup")
    rating = words("rating", rating=place.rating) if place.rating else words("rating_unknown")
    if meal.backup:
        spare = (words.name(meal.backup.place), *walk_and_price(meal.backup.place, meal.backup.walk))
        backup = words("backup", facts=" · ".join(spare))
    facts = (f"{meal.start}–{meal.end}", *walk_and_price(place, meal.walk), rating, place.address)
    return LunchView(
        id=str(day.date),
        date=words.date(day.date),
        name=words.name(place),
        link=map_link(place, week.request.city.country),
        why=meal.why,
        facts=" · ".join(filter(None, facts)),
        order=words("order", dish=meal.order),
        backup=backup,
        tips=meal.tips,
        sources=meal.links,
    )
