"""Someone's travel notes, whose places become must-sees. Names are read from them and nothing else."""

import asyncio
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from roadcrew.errors import InputError
from roadcrew.tables import Phrases, table
from roadcrew.trip.brief import Request
from roadcrew.trip.grounding import place_like
from roadcrew.trip.understand.rules.scanning import HAN, Text, TextSpan
from roadcrew.trip.words import Words
from roadcrew.world.atlas import Atlas
from roadcrew.world.categories import is_meal, mentions
from roadcrew.world.lexicon import Lexicon, fold
from roadcrew.world.names import aliases, bare_name, find_named, spoken_key, spoken_name
from roadcrew.world.place import City, Place

__all__ = ["MAX_CHARACTERS", "read_notes", "with_notes"]

MAX_CHARACTERS = 100_000
SIGHTS_A_DAY, MEALS_A_DAY = 4, 2
WELL_KNOWN = 0.2  # from this fame, a sight is recognised by its short name too
MOST_SEARCHED, MOST_LOOKED_UP = 40, 6
VERDICT_REACH = 60  # letters on either side of a name
_HAN_LINE_BREAK = re.compile(f"(?<=[{HAN}])\n(?=[{HAN}])")


def read_notes(source: str | Path, offline: bool = False) -> str:
    """The text of a web page, a PDF or a UTF-8 file."""
    from roadcrew.tools import Folder, read_page

    if isinstance(source, str) and source.strip().lower().startswith(("http://", "https://")):
        if offline:
            raise InputError(f"{source} cannot be read offline. Save the page as a file, and give that.")
        return checked(read_page(source).text)
    path = Path(source).expanduser().resolve()
    if not path.is_file():
        raise InputError(f"There is no file {source}. Give travel notes as a file, or as an http(s) address.")
    return checked(Folder(path.parent).read(path.name))


def checked(notes: str) -> str:
    if not notes.strip() or "\0" in notes:
        raise InputError("The travel notes have no readable text. Give UTF-8 text, a PDF or a web page.")
    if len(notes) > MAX_CHARACTERS:
        raise InputError(f"Travel notes may have {MAX_CHARACTERS:,} characters, not {len(notes):,}.")
    return notes


async def with_notes(request: Request, notes: str, cities: Sequence[City], atlas: Atlas) -> Request:
    """The request with the notes' places as must-sees. Its assumptions say what became of each."""
    words, text = Words(request.language), Text(checked(notes))
    places = [place for city in cities for place in (await atlas.survey(city)).places]
    found, phrases = await asyncio.to_thread(_recognised, text, places, cities)
    unknown: list[str] = []
    for span in phrases:
        city = cities[0] if len(cities) == 1 and len(unknown) < MOST_LOOKED_UP else None
        if city and (place := await atlas.find(text[span], city)):
            found[span] = place
        else:
            unknown.append(text[span])

    mentioned = sorted(found)
    panned = {found[span].key: found[span] for span in _panned(text, mentioned)}
    praised = {found[span].key: found[span] for span in mentioned if found[span].key not in panned}
    stated = (*request.must_see, *request.must_eat, *request.avoid_places)
    settled = {place.key for name in stated if (place := find_named(name, praised.values()))}
    wanted = [place for key, place in praised.items() if key not in settled]
    sights = [place for place in wanted if place.kind == "sight"][: SIGHTS_A_DAY * (request.days or 1)]
    meals = [place for place in wanted if is_meal(place)][: MEALS_A_DAY * (request.days or 1)]
    left_off = [p for p in wanted if p not in (*sights, *meals) and (p.kind == "sight" or is_meal(p))]

    say = Phrases("roadcrew.trip", "travel_notes", request.language)
    told = {
        "taken": map(words.short_name, (*sights, *meals)),
        "left_off": map(words.short_name, left_off[:12]),
        "advised_against": map(words.short_name, panned.values()),
        "not_found": iter(unknown[:12]),
    }
    remarks = [say(key, names=listed) for key, names in told.items() if (listed := words.listing(names))]
    if not found:
        remarks.append(say("nothing", cities=words.listing(map(words.name, cities))))
    return request.but(
        must_see=(*request.must_see, *(place.name for place in sights)),
        must_eat=(*request.must_eat, *(place.name for place in meals)),
        assumptions=(*request.assumptions, *remarks),
    )


def _recognised(
    text: Text, places: Sequence[Place], cities: Sequence[City]
) -> tuple[dict[TextSpan, Place], list[TextSpan]]:
    """The known places that the notes name, and the other phrases that read as the name of one."""
    towns = {fold(name) for city in cities for name in (city.name, *city.names.values())}
    visitable = sorted(
        (place for place in places if place.kind in ("sight", "food")),
        key=lambda p: (p.kind != "sight", -p.fame),
    )
    exact = ((name, place) for place in visitable for name in (place.name, *place.names.values()))
    short = ((name, place) for place in visitable for name in _short_names(place, towns))
    lexicon = Lexicon((name, place) for name, place in (*exact, *short) if _is_telling(name, place, towns))
    found = {
        TextSpan(start, end): place
        for start, end, place in _across_lines(lexicon, text.folded)
        # "Home" and "the market" are restaurants somewhere; as names they would have a capital.
        if not (
            text.shown[start:end].islower()
            and (len(text.shown[start:end].split()) == 1 or place.kind == "food")
        )
        and not _is_described_by(text, end)
    }
    taken = {n for span in found for n in range(*span)}
    spans = (TextSpan(*span) for span in place_like(text.shown))
    others = {text[s]: s for s in spans if taken.isdisjoint(range(*s)) and not _is_described_by(text, s.end)}
    sights, unplaced = [place for place in visitable if place.kind == "sight"], []
    for phrase, span in list(others.items())[:MOST_SEARCHED]:
        # A sentence's first word has a capital too: "Visited Forbidden City".
        rest = phrase.partition(" ")[2]
        if place := find_named(phrase, sights) or (find_named(rest, sights) if " " in rest else None):
            found[span] = place
        elif fold(phrase) not in towns:
            opens = " " in rest and not re.search(
                r"[a-z,] ?\Z", text.folded[max(0, span.start - 2) : span.start]
            )
            unplaced.append(TextSpan(span.end - len(rest), span.end) if opens else span)
    return found, unplaced


def _short_names(place: Place, towns: set[str]) -> Iterator[str]:
    yield bare_name(place.name)
    yield from place.note.also if place.note else ()
    if place.kind == "sight" and place.fame >= WELL_KNOWN:
        english = Words("en").short_name(place)
        yield spoken_key(place.name)
        if " " in spoken_name(english):
            yield spoken_name(english)
        for name in (bare_name(place.name), fold(english)):
            yield from (name.removeprefix(town).strip() for town in towns if name.startswith(town))
        for name in (english, *aliases(place.name)):  # Ryoan-ji, Ryoanji, Ryoan ji
            yield from (name.replace("-", joint) for joint in ("-", "", " "))


def _across_lines(lexicon: Lexicon[Place], folded: str) -> Iterator[tuple[int, int, Place]]:
    """Finds place names in the text, even where a line break splits them."""
    breaks = {match.start() for match in _HAN_LINE_BREAK.finditer(folded)}
    kept = [n for n in range(len(folded)) if n not in breaks]
    for start, end, place in lexicon.find(_HAN_LINE_BREAK.sub("", folded).replace("\n", " ")):
        yield kept[start], kept[end - 1] + 1, place


def _is_telling(name: str, place: Place, towns: set[str]) -> bool:
    """Whether a name identifies a place: not the city's name, a kind of place, or a very short word."""
    shortest = 4 if name.isascii() else 2 if place.kind == "sight" and place.fame >= WELL_KNOWN else 3
    if len(name.strip()) < shortest or fold(name) in towns:
        return False
    return all(end - start < len(name) for start, end, _ in mentions(name)) or place.fame >= 0.6


def _is_described_by(text: Text, end: int) -> bool:
    """Whether the name that ends here is only part of another thing's name, as 西湖 is in 西湖醋鱼."""
    return text.folded.startswith(tuple(table("roadcrew.trip", "travel_notes")["lends_its_name"]), end)


def _panned(text: Text, names: Sequence[TextSpan]) -> Iterator[TextSpan]:
    """The mentions that the writer advises against. A mere "not" does not count: "not far away"."""
    cues = table("roadcrew.trip", "travel_notes")
    before, after, joint = ("|".join(cues[key]) for key in ("warns_before", "warns_after", "list_joints"))
    edges = [0, *(edge for span in names for edge in span), len(text.shown)]
    gaps = [text.folded[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    in_warning = False
    for n, span in enumerate(names):
        continues = in_warning and re.fullmatch(rf"(?:[ ,、]|{joint})*", gaps[n][:VERDICT_REACH])
        lead = gaps[n][-VERDICT_REACH:]
        in_warning = bool(continues or re.search(rf"(?:{before})(?:[ :]|the )*\Z", lead))
        verdict, *later = re.split(r"[.!?。\n]", gaps[n + 1][:VERDICT_REACH])
        if not later and n + 1 < len(names):
            verdict = re.sub(r"[,;][^,;]*\Z", "", verdict)  # the last clause is about the next name
        if in_warning or re.search(after, verdict):
            yield span
