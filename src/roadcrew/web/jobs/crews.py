"""The jobs of the lunch crew and the story crew. What each makes is stored under the job's id."""

from roadcrew import lunch, story
from roadcrew.web.jobs.execution import Assignment
from roadcrew.web.jobs.job import Outcome
from roadcrew.web.jobs.results import LunchAsked, Lunches, Tale


async def plan_lunches(task: Assignment) -> Outcome:
    order = lunch.LunchOrder.model_validate(task.job.arguments).but(id=task.job.id)
    week = await lunch.carry_out(order, task.model, task.database, task.job.owner, task.tell)
    lunches = Lunches(
        view=lunch.view_of(week),
        language=order.spoken,
        places=tuple(day.items[0].place.name for day in week.days),
        asked=LunchAsked.model_validate(order, from_attributes=True),
    )
    return Outcome(kind="done", title=week.title, lunches=lunches)


async def write_story(task: Assignment) -> Outcome:
    order = story.StoryOrder.model_validate(task.job.arguments).but(id=task.job.id, out=None)
    written = await story.carry_out(order, task.model, task.database, task.job.owner, task.tell)
    return Outcome(kind="done", title=written.title, story=Tale.model_validate(written, from_attributes=True))
