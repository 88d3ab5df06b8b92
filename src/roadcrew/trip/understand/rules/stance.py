"""Negation and hedging, in requests and comments. A negation that is not explained here is a loose end."""

from roadcrew.trip.understand.rules.message import ITEM, Clause, Parse
from roadcrew.trip.understand.rules.scanning import meaning
from roadcrew.trip.understand.rules.tokens import Meanings, Tokens

# What a negation reaches over: "don't really want to go to", but not "not only" or "don't have to".
_REACH = (
    "(want|see|go|eat|stay|by|very|too&han|the|one|be|to|in|of|at|for|auxiliary|bit|scheduling"
    "|particle|dash|any|this){0,7}?"
)
_REASONS = ("surfeit", "allergy", "seen", "dull", "than", "remove")
_KIND = "(sight|lodging|eatery|trip&!aspect|particle|ending)"
_LIST = f"{ITEM} (((?! {ITEM}) {_KIND})? (and|or)? (the|see|eat|stay)? {ITEM}){{0,20}}"
_ASIDE = f"({_KIND}|be|all|also|we|me|only|very|small|of|this|want|read|bit|number counter){{0,6}}?"


ASKING = "want|must|see|eat|stay|by|add|praise"
LISTING = "(category|place|dish|read) and | and _ (category|place|dish|read)"


def is_sour(clause: Clause) -> bool:
    """Whether a word of dislike is left that no rule has explained."""
    return clause.has("negation|spurned|dull|sour|remove|surfeit|except|than|away|allergy", "too .")


def hold_hedges(message: Parse) -> None:
    """Holds back what is supposed, bygone, joked about or denied twice."""
    for at, clause in enumerate(message.clauses):
        sentence = message.sentence_of(clause)
        if message.plan and clause.has("condition|except"):
            sentence.hold()
        elif clause.has(
            "condition"
        ):  # A whole request may be one sentence, so only what depends on it is held.
            after = [one for one in message.clauses[at + 1 : at + 2] if one.sentence == clause.sentence]
            after = [clause] if after and not clause.has("^ _ condition") else after
            before = message.clauses[max(at - 1, 0) : at] if clause.has("^ condition&!han") else []
            for one in (clause, *(after or (one for one in before if one.sentence == clause.sentence))):
                one.hold()
        is_rhetorical = clause.first("asking&!very !break* negation") and not clause.has("can|choosing")
        if is_rhetorical or clause.first(
            f"negation {_REACH} negation | negation unknown negation | negation .* without"
            f" | want _ {ITEM} (to&!han|over) category | {ITEM} (we|me) negation&!han $"
        ):
            clause.hold()
        if not clause.has("seen"):
            clause.first("bygone !now*").hold()
        else:
            clause.take_all("bygone")
    if message.all.has("joking"):
        message.all.first(".* joking").hold()


def fold_negations(clause: Clause, has_plan: bool) -> None:
    """Turns a negation and the word that it bears on into what the two mean."""

    def fold(pattern: str, meanings: Meanings) -> None:
        for match in clause.find(pattern):
            for token in match.tagged("negation", "too", "add", "another", "number"):
                token.state = "read"
            match.tokens[-1].meanings, match.tokens[-1].state = meanings, "open"

    must = {"must": True, "see": True, "glue": True}
    fold(f"negation {_REACH} missing", must)
    fold(f"negation {_REACH} minding", {"want": True, "glue": True})
    fold(f"negation {_REACH} seen", {"see": True, "glue": True})
    fold("negation _ over", {"at_most": True, "glue": True})
    fold(f"negation {_REACH} rising", {"lie_in": True})
    if not clause.has("place|category"):
        fold(
            f"negation {_REACH} scheduling (?= _ (day|date|part|hours|(before|after)? clock|$))",
            {"free": True},
        )
    fold("nothing (?= (before|after) _ clock | (at|in) _ (day|part|date))", {"free": True})
    fold(
        f"negation {_REACH} ({ITEM} _)? (remove{'|replace&!correction|move' * has_plan})",
        {"keep": True} if has_plan else must,
    )
    fold("move&!with _ (stop|place)? back", {"rather": "late"})
    fold(
        "add (one|another|number|counter|small|bit|describing){0,3} sight (?! category)", {"rather": "packed"}
    )
    fold("again&han (?= city)" if has_plan else "", {"add": True})
    clause.take_all("indifferent")
    for match in clause.find(
        f"(negation {_REACH} (lodging|stay)?)? too? quality | (more|less|bit) _ quality"
    ):
        _compare(match, clause)
    for match in clause.find("be very* it:unwelcome") if has_plan and not clause.has("negation") else ():
        match["it"].tokens[0].meanings = {"rather": _opposite(match.value("quality"))}
    for match in clause.find("quality bit"):
        match.tokens[0].meanings = {"rather": match.value("quality")}


def _opposite(quality: str) -> str:
    return str(next(pair[pair[0] == quality] for pair in meaning("opposites") if quality in pair))


def _compare(match: Tokens, clause: Clause) -> None:
    """ "Too dear", "not so dear" and "less dear" all ask for something cheaper."""
    quality = match.value("quality")
    if match.has("negation"):
        is_reassuring = clause.first("(this|lodging|stop|day) be&!han negation") or match.has("lacking")
        is_a_fact = match.first("plain_no quality") and not clause.has("want|replace|another|add|stay|eat")
        if is_reassuring or is_a_fact or not match.has("too|very|unwelcome"):
            return
    if match.has("negation|too|less|more|bit"):
        is_reversed = match.has("negation|too|less") or match.first("bit&!han")
        match.read().tokens[-1].meanings = {"rather": _opposite(quality) if is_reversed else quality}
        match.tokens[-1].state = "open"


def mark_refusals(clause: Clause) -> None:
    """Tags each thing that is refused as `against`, and reads the words that refuse it."""
    for match in clause.find(
        f"verb:(leaving|keep|with|remove)? _ (this|{ITEM}) _ it:away (?! of|from|for|at|to|in)"
    ):
        has_verb = match["verb"] or match.has("with _ (this|stop)")
        match["it"].tokens[0].meanings = {
            "remove" if has_verb and not clause.has("negation") else "unknown": True
        }
        match["verb"].read()
    refusing = "negation&!lacking|remove|surfeit&!length"
    patterns = [
        f"cue:({refusing}|than) {_REACH} it:({_LIST})",
        f"cue:allergy _ it:({_LIST})",
        f"it:({_LIST}) {_ASIDE} cue:(spurned|allergy|dull|remove|surfeit&han)",
        f"it:({_LIST}) {_ASIDE} cue:negation ((very|too|small|asking|auxiliary)* (want|see|eat|stay"
        f"|by|scheduling) {_REACH})? $",
    ]
    if not clause.has("again"):
        patterns += [f"cue:seen _ it:({_LIST})", f"it:({_LIST}) {_ASIDE} cue:seen"]
    for pattern in patterns:
        for match in clause.find(pattern):
            why = next(filter(match["cue"].has, _REASONS), "negation")
            for item in match["it"].find(ITEM):
                item.tag(against=why)
            match["cue"].read()
            match.take_all("too&han | number counter")
    clause.take_all("before (?= _ $)" if clause.had("seen") and clause.has("against") else "")
    for match in clause.find(f"against _ it:except _ {ITEM}"):
        match["it"].read()
