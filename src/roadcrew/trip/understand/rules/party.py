"""Who travels."""

from collections import Counter
from typing import Any

from roadcrew.errors import InputError
from roadcrew.trip.brief import MAX_PEOPLE, Traveller
from roadcrew.trip.brief import wishes as w
from roadcrew.trip.brief.brief import Group
from roadcrew.trip.understand.rules.message import Clause, Parse
from roadcrew.trip.understand.rules.numbers import count_in
from roadcrew.trip.understand.rules.scanning import meaning
from roadcrew.trip.understand.rules.tokens import Token, Tokens

MOST_COUNTED = 20 * MAX_PEOPLE  # a larger party is refused just the same
TIRING_AGES = (4, 75)  # under the first or over the second, the pace is relaxed

_HOW_MANY = "(number|one&!han) counter? (describing|ages|dash|of){0,3}"
_TOTAL = (
    "number counter? dash? people (?! colon) | group_of number | family number counter? people?"
    " | (people (colon|dash|bracket|be)+|people_label) number people? (?! member|short_member)"
    " | we (be|total|all|now|small)* number counter? people? (?! counter|member|relative"
    "|short_member|unknown|couples)"
    " | (total number counter|(^|break) number people_counter) (?= break|$)"
    " | for number people? (?! member|relative|counter|couples|unit|room|describing|ages)"
)
_PERSON = "(member|relative)"


def read_party(message: Parse) -> None:
    run, old = message.all, message.brief.travellers
    for match in run.find("number counter? describing? room"):
        message.said["rooms"] = count_in(match.read())
    if run.first("one room"):
        message.said.setdefault("rooms", count_in(run.take("one room")))
    _hold_those_elsewhere(message)
    is_tiring = run.has("tires_easily")
    gone = _dropping_out(message)
    ages = [age for token in run.tagged("ages") for age in token["ages"]]
    joining = _joining(message) if old else Counter()
    is_exclusive = run.first("only (the|we)* (number people|party)")  # "just the two of us"
    total = _total(message, gone.total())
    groups, is_sure = (
        _groups(message, ages) if not (joining or (is_exclusive and total)) else (Counter[str](), True)
    )

    if old and (joining or gone) and total is None:
        travellers = _without(old, gone) + _travellers(joining)
    elif old and total is not None and not groups["child"] + groups["senior"]:
        travellers = message.brief.resized(total)
    elif total is not None:
        children = min(groups["child"], max(total - 1, 0))
        seniors = min(groups["senior"], total - children)
        travellers = _travellers(Counter(adult=total - children - seniors, senior=seniors, child=children))
    else:
        travellers = _travellers(groups) if not old or groups["counted"] else ()
        if travellers and not is_sure:
            message.assume("travellers", "party_guessed", people=len(travellers))
    if total == 0:
        raise InputError(message.say("nobody"))
    travellers = _described(message, travellers or old, ages)
    if travellers != old:
        message.said["travellers"] = travellers
    if not message.plan and (is_tiring or any(not TIRING_AGES[0] <= age <= TIRING_AGES[1] for age in ages)):
        message.clauses[0].wishes.append(w.PaceWish(pace="relaxed", must=False))


def _hold_those_elsewhere(message: Parse) -> None:
    """Someone who is visited, met or left at home is not of the party, and "one of us" is not all of it."""
    for clause in message.clauses:
        is_of_some = clause.has("against|need") or not {*clause.values("category")}.isdisjoint(
            meaning("diets")
        )
        is_of_some = is_of_some or bool(message.plan and clause.has("category|place|dish"))
        for match in clause.find("number counter? people") if is_of_some and not clause.had("town") else ():
            if count_in(match) < max(len(message.brief.travellers), 2):
                match.read()
        for match in clause.find(
            f"(see&!han&!go|go&see&!han|meeting|see&han&!go) (one|my|me|with|of)* it:{_PERSON}"
            f" | it:{_PERSON} (living | be {_HOW_MANY} member)"
        ):
            match["it"].tokens[0].meanings = {"acquaintance": True}
        if clause.has("each (couples|party|family|counter number)") or clause.first(
            f"(leaving&!han|negation) (the|my|with)* {_PERSON}"
            f" | {_PERSON} _ (stay _ (home|with)|negation (go|coming) particle? $)"
        ):
            clause.hold()


def _dropping_out(message: Parse) -> Counter[str]:
    gone, present = Counter[str](), Counter(one.group for one in message.brief.travellers)
    who = f"(number counter? (people|member)? | {_PERSON})"
    for match in message.all.find(f"{who} _ dropping_out | less number counter? people | number less people"):
        group, count = _group_of(match)
        if not present or present[group] >= count:
            gone[group] += count
            match.read()
    return gone


def _group_of(match: Tokens) -> tuple[Any, int]:
    _, group, count = match.value("relative", f"any {match.value('member', 'adult')} 1").split()
    return group.replace("friend", "adult"), count_in(match, 2 if match.values("plural") else int(count))


def _joining(message: Parse) -> Counter[str]:
    """As in 再加一个人 and "my sister is coming too"."""
    joining = Counter[str]()
    who = f"(number|one)? counter? more? (my|me|of|describing|ages)* (people|{_PERSON})"
    for match in message.all.take_all(
        f"(add|more|another) add? {who} | number more {who} | {who} _ coming"
        f" | with&!and&!go (?! for) (?= number|my|me) {who} (?! _ (place|category|stop|name))"
        " | with&!and my? ages"
    ):
        group, count = _group_of(match)
        if ages := match.value("ages"):
            group, count = Traveller.aged(ages[0]).group, len(ages)
        joining[group] += count
    return joining


def _total(message: Parse, gone: int) -> int | None:
    run = message.all
    counts = [
        (match, count_in(match))
        for match in run.find(_TOTAL)
        if not match.has("digits") or count_in(match) < MOST_COUNTED
    ]
    for match in run.find(f"it:(number describing? couples) ((and|with) more:({_HOW_MANY} member))?"):
        counts.append((match["it"], 2 * count_in(match) + (count_in(match["more"]) if match["more"] else 0)))
    if counts or not (
        run.has("member|ages") or any(not one.startswith("partner") for one in run.values("relative"))
    ):
        counts += [(match, match.value("party")) for match in run.find("party (?! of)")]
    if not counts and gone:  # "there were going to be four of us, but two dropped out"
        former = [Token(t.start, t.end, t.text, t.meanings) for t in run.tokens if t.state == "held"]
        counts = [(match, count_in(match)) for match in Tokens(former, run.source).find(_TOTAL)]
    if not counts:
        return None
    is_corrected = run.first("(correction|now) comma? _ number counter? (people|$)")
    total = min(counts[-1][1] if is_corrected else counts[0][1], MOST_COUNTED)
    for match, count in counts:
        if count == total or is_corrected or match.has("party"):
            match.read()
    run.take_all("replace (?= read)")
    if total <= 2 and run.first(f"read with&!and _ {_HOW_MANY} member"):  # 两个人带一个孩子
        total += count_in(run.first(f"{_HOW_MANY} member"))
    for match in run.find(f"read comma? it:add ((number counter?)? {_PERSON} and?)+"):  # 一家三口加上爷爷奶奶
        total += sum(int(one[-1]) for one in match.values("relative")) or count_in(
            Tokens(match.tokens[1:], "")
        )
        match["it"].read()
    return total - gone


def _groups(message: Parse, ages: list[int]) -> tuple[Counter[str], bool]:
    """How many there are of each group, the writer included, and whether that is sure."""
    run = message.all
    has_writer = bool(
        run.first(f"(with|(me|party) (and|comma)) (my|me|of)* ({_HOW_MANY})? {_PERSON} | {_PERSON} and me")
    )
    is_on_behalf = bool(
        run.first(f"(trip|scheduling) for my {_PERSON} (?! and me)") and not run.first("we|and me")
    )
    is_couple = bool(
        run.first("we|family (?! trip|describing)") and not run.first("me with|me be with")
    ) or 2 in run.values("party")
    counted = Counter[str]()
    for clause in message.clauses:  # a later clause may count the same people again
        counted |= _counted(clause)
    named: dict[str, str] = {}
    for clause in message.clauses:
        is_along = clause.has("with|me|coming|for") or not clause.has("unknown")
        for token in clause.tagged("relative"):
            if is_along or not token["relative"].startswith(("other", "sister", "brother")):
                named[token["relative"]], token.state = token["relative"], "read"
    groups, has_parents = Counter[str](), any(one.startswith("parents") for one in named)
    for who, group, count in map(str.split, named):
        groups[group] += 0 if has_parents and who in ("mother", "father") else int(count)
    if (old := sum(age >= 60 for age in ages)) and not groups["senior"]:
        groups.update(adult=-min(old, groups["adult"]), senior=min(old, groups["adult"]))
    groups["child"] = max(groups["child"], sum(age < 18 for age in ages))
    groups |= counted
    is_sure = True
    for token in run.tagged("member"):
        group, token.state = token["member"], "read"
        if not groups[group] and (group != "friend" or has_writer):
            groups[group], is_sure = 1 + bool(token["plural"]), False
    friends = run.take("me ((comma|and) name&capital)+ | (name&capital (comma|and))+ me")
    groups["adult"] += groups.pop("friend", 0) + len(friends.values("name"))
    run.take_all("party|tires_easily")
    is_whole = (
        (counted["adult"] and not has_writer)
        or counted["adult"] > 1
        or ((counted["friend"] or counted["senior"]) and not has_writer)
    )
    if groups.total() and not is_whole and not is_on_behalf:
        is_lone = groups["adult"] == 0 and groups["child"] and is_couple
        groups["adult"] += 2 if is_lone else 1
        is_sure = is_sure and not is_lone
    if not groups.total() and run.has("we") and not (message.plan or message.brief.travellers):
        groups["adult"], is_sure = 2, False
    groups["counted"] = bool(counted["adult"] or counted["friend"] or (has_writer and not message.plan))
    return groups, is_sure


def _counted(clause: Clause) -> Counter[str]:
    counts = Counter[str]()
    short = "number short_member (?= number short_member|break|bracket|$|!unknown)"
    labelled = "member (colon|dash|bracket)* number counter? (?! member|short_member|ages)"
    for match in clause.take_all(
        f"{_HOW_MANY} member | number counter? (describing|ages)* relative | {short} | {labelled}"
    ):
        group = match.value("member") or match.value("short_member") or match.value("relative").split()[1]
        group = "child" if match.values("young") and clause.values("ages") else group
        counts[group] += min(count_in(match), MOST_COUNTED)
    return counts


def _travellers(groups: Counter[str]) -> tuple[Traveller, ...]:
    kinds: tuple[Group, ...] = ("adult", "senior", "child")
    return tuple(Traveller(group=group) for group in kinds for _ in range(min(groups[group], MOST_COUNTED)))


def _without(travellers: tuple[Traveller, ...], gone: Counter[str]) -> tuple[Traveller, ...]:
    left = list(travellers)
    for group in gone.elements():
        for one in [one for one in left if one.group == group][-1:]:
            left.remove(one)
    return tuple(left) or travellers[:1]


def _described(message: Parse, travellers: tuple[Traveller, ...], ages: list[int]) -> tuple[Traveller, ...]:
    """With their ages and needs. A need is the oldest traveller's."""
    people = list(travellers)
    for aged in map(Traveller.aged, ages):
        fitting = [at for at, one in enumerate(people) if one.age is None and one.group == aged.group]
        adults = [at for at, one in enumerate(people) if one.age is None and one.group == "adult"]
        if message.plan and aged.group == "child" and not fitting:
            return travellers  # a child that was never mentioned may or may not be one more
        for at in fitting[:1] or adults[1 if aged.group == "child" else 0 :][-1:]:
            people[at] = people[at].but(age=aged.age, group=aged.group)
    if people:
        message.all.take_all("ages")
    for clause in message.clauses:
        if clause.values("student") and not clause.has("negation"):
            people = [one.but(student=one.group == "adult") for one in people or [Traveller()]]
            clause.take_all("student&!style")
        if not clause.has("negation") and (need := clause.take("need").value("need")):
            clause.wishes += wishes_for_a_need(clause.text, message.plan is not None)
            people = people or [Traveller()]
            at = max(
                range(len(people)), key=lambda at: (("child", "adult", "senior").index(people[at].group), at)
            )
            people[at] = people[at].but(needs=(need,))
    return tuple(people)


def wishes_for_a_need(quote: str, has_plan: bool) -> tuple[w.AnyWish, ...]:
    """Little walking, and a relaxed pace, unless that would take stops from a plan unasked."""
    rides = w.TransportWish(quote=quote, mode="walk", in_town=True, avoid=True)
    return (rides,) if has_plan else (rides, w.PaceWish(quote=quote, pace="relaxed", must=False))
