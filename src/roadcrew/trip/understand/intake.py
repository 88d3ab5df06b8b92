"""Turns an order into a brief that can be planned, or asks for what is still needed."""

import datetime as dt
from dataclasses import replace

from roadcrew.models import Model, resolve_model
from roadcrew.models.blocking import run_blocking
from roadcrew.trip.brief import Brief, Request, brief_of, request_of
from roadcrew.trip.brief.request import ReadBy
from roadcrew.trip.order import Order
from roadcrew.trip.understand.confirmations import read_pasted
from roadcrew.trip.understand.fields import read_fields
from roadcrew.trip.understand.framing import framed
from roadcrew.trip.understand.reader import read
from roadcrew.trip.understand.reading import Question, Situation, Unanswered
from roadcrew.trip.understand.rules.scanning import MAX_CHARACTERS, language_of
from roadcrew.trip.understand.settling import settled, with_defaults
from roadcrew.world.atlas import Atlas
from roadcrew.world.value import Value

MOST_ANSWERS = 4  # at the end of one text


class Intake(Value):
    brief: Brief
    read_by: ReadBy = "code"


async def take_in(order: Order, atlas: Atlas | None, model: Model | None) -> Intake:
    """Raises Unanswered, which holds all that was said so far."""
    if order.request:
        brief = brief_of(order.request)
        if order.request.question:
            raise Unanswered(Question(text=order.request.question), brief)
        brief = framed(brief.changed(order.change), order.settings.today)
        return Intake(brief=brief, read_by=order.request.read_by)
    brief = (order.brief or Brief(language=order.language)).changed(order.change)
    situation = Situation(
        brief, order.settings.today, asked=order.asked, currency=order.currency, atlas=atlas
    )
    return await _heard_with_pasted(order.text, situation, order, model)


def read_request(text: str, today: dt.date | None = None, model: str | Model | None = "none") -> Request:
    """What the text asks for. If a destination or a length is missing, the request's `question` asks for it.

    Raises InputError for what cannot be planned: an unknown city, a past date, 0 or 400 days.
    """
    situation = Situation(Brief(language=language_of(text[:MAX_CHARACTERS])), today or dt.date.today())
    try:
        heard = run_blocking(_heard_with_pasted(text, situation, None, resolve_model(model)))
    except Unanswered as unanswered:
        if unanswered.question.is_refusal:
            raise
        return request_of(with_defaults(unanswered.brief, situation.today)).but(question=str(unanswered))
    return request_of(heard.brief, heard.read_by)


async def _heard_with_pasted(
    text: str, situation: Situation, order: Order | None, model: Model | None
) -> Intake:
    own, booked = await read_pasted(text, situation.brief, situation.today, model)
    situation = replace(situation, brief=situation.brief.changed(booked))
    return await _heard_with_answers(own, situation, order, model, MOST_ANSWERS)


async def _heard_with_answers(
    text: str, situation: Situation, order: Order | None, model: Model | None, answers: int
) -> Intake:
    """A program with no conversation answers a question by sending its text again, with a line added."""
    try:
        return await _heard(text, situation, order, model)
    except Unanswered:
        earlier, _, answer = text.strip().rpartition("\n")
        if not (earlier and answers):
            raise
    try:
        first = await _heard_with_answers(earlier, situation, order, None, answers - 1)
        situation = replace(situation, brief=first.brief)
    except Unanswered as unanswered:
        situation = replace(situation, brief=unanswered.brief, asked=unanswered.question)
    return await _heard(answer, situation, order, None)


async def _heard(text: str, situation: Situation, order: Order | None, model: Model | None) -> Intake:
    brief, question, read_by = situation.brief, None, Intake.model_fields["read_by"].default
    if text.strip():
        reading = await read(text, replace(situation, brief=framed(brief, situation.today)), model)
        brief, question, read_by = brief.changed(reading.change, text), reading.question, reading.read_by
    if order and order.corrections:
        brief = brief.changed(read_fields(order.corrections, brief))
        question = None if question and question.about in order.corrections else question
    if question:
        raise Unanswered(question, brief)
    return Intake(brief=settled(brief, situation.today, order.home if order else None), read_by=read_by)
