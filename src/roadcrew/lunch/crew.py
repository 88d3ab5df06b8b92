"""The lunch crew. Code finds what keeps the rules, agents choose among that, and a checker decides."""

from roadcrew import Agent, Crew, Task, TaskContext
from roadcrew.aptitude import aptitude_of
from roadcrew.lunch import keeping, picking
from roadcrew.lunch.arranging import Menu, arrange
from roadcrew.lunch.check import check
from roadcrew.lunch.compose import Composition
from roadcrew.lunch.nearby import Nearby
from roadcrew.lunch.reviews import Reviews, read_reviews
from roadcrew.lunch.week import LunchOrder, Week
from roadcrew.models import Model


def lunch_crew(order: LunchOrder, nearby: Nearby, model: Model | None, earlier: Week | None = None) -> Crew:
    """At most two model calls. With no model, or a useless one, the fallbacks give code's own best week."""
    picker = Agent(role="a colleague who knows every lunch spot", goal="Shortlist good weekday lunches")
    keeper = Agent(role="the keeper of the office lunch rota", goal="Keep the week varied and balanced")

    async def reviews(_: TaskContext) -> Reviews | None:
        return await read_reviews(nearby, model)

    def weeks(context: TaskContext) -> list[Menu]:
        return arrange(nearby.choices, nearby.wet, context["pick"].boosts)

    def checked(context: TaskContext) -> Week:
        week = Composition(nearby, context["pick"], context["balance"]).week(order, earlier)
        return week.but(verdict=check(week, nearby.places))

    tasks = [
        Task(name="reviews", code=reviews),
        Task(
            name="pick",
            agent=picker,
            description=lambda context: picking.prompt(nearby, context),
            output_pydantic=picking.Picks,
            guardrail=lambda output, context: picking.vet(nearby, output, context),
            fallback=lambda _: picking.LunchShortlist(),
            max_retries=0,
            max_tokens=aptitude_of(model).token_cap(400),
        ),
        Task(name="arrange", code=weeks),
        Task(
            name="balance",
            agent=keeper,
            description=lambda context: keeping.prompt(nearby, context),
            output_pydantic=keeping.WeekChoice,
            guardrail=lambda output, context: keeping.vet(nearby, output, context),
            fallback=lambda context: keeping.Kept(context["arrange"][0]),
            max_retries=0,
            max_tokens=aptitude_of(model).token_cap(120),
        ),
        Task(name="check", code=checked),
    ]
    return Crew(name="lunch", tasks=tasks, llm=model)
