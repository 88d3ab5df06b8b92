"""The jobs of the lunch crew and the story crew. What each makes is stored under the job's id."""

from roadcrew.lunch import LunchOrder
from roadcrew.lunch import api as lunch
from roadcrew.lunch.view import view_of
from roadcrew.lunch.words import LunchWords
from roadcrew.story import api as story
from roadcrew.story.story import StoryOrder
from roadcrew.trip.understand.reading import Unanswered
from roadcrew.web.jobs.execution import Assignment
from roadcrew.web.jobs.job import Outcome
from roadcrew.web.jobs.results import LunchAsked, Lunches, Tale


async def plan_lunches(task: Assignment) -> Outcome:
    order = LunchOrder.model_validate(task.job.arguments).but(id=task.job.id)
    try:
        week = await lunch.carry_out(order, task.model, task.database, task.job.owner, task.tell)
    except Unanswered as asked:
        options = tuple(option.label for option in asked.question.options)
        return Outcome(kind="question", text=asked.question.text, options=options)
    told = "; ".join(dict.fromkeys(wish.quote for wish in week.request.brief.wishes if wish.quote))
    lunches = Lunches(
        view=view_of(week),
        language=order.spoken,
        places=tuple(LunchWords(order.spoken).short_name(day.items[0].place) for day in week.days),
        asked=LunchAsked.model_validate(week.revision(wishes=told), from_attributes=True),
    )
    return Outcome(kind="done", title=week.title, lunches=lunches)


async def write_story(task: Assignment) -> Outcome:
    order = StoryOrder.model_validate(task.job.arguments).but(id=task.job.id, out=None)
    written = await story.carry_out(order, task.model, task.database, task.job.owner, task.tell)
    return Outcome(kind="done", title=written.title, story=Tale.model_validate(written, from_attributes=True))
