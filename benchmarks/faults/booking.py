"""A user's own crew, with a tool that must never run twice."""

import os
from pathlib import Path

from roadcrew import Agent, Crew, Task, tool


@tool
def book(order: str) -> str:
    """Books an order."""
    with Path(os.environ["BOOKINGS"]).open("a") as bookings:
        bookings.write(f"{order}\n")
    return "Booked."


def crew() -> Crew:
    planner, clerk = Agent(role="a planner"), Agent(role="a clerk", tools=[book])
    return Crew(
        tasks=[
            Task(description="Find trains for order {order}", agent=planner, async_execution=True),
            Task(description="Find hotels for order {order}", agent=planner, async_execution=True),
            Task(description="Book order {order}", agent=clerk),
            Task(description="Sum up order {order}", agent=planner),
        ]
    )
