"""The classic three-agent trip crew. Nothing checks what it says; `roadcrew trip` does check its plans."""

from roadcrew import Agent, Crew, Task
from roadcrew.tools import CalculatorTool, ReadPageTool, SearchTool

web = [SearchTool(), ReadPageTool()]
selector = Agent(role="City selector", goal="Choose by weather, events and fares", tools=web)
expert = Agent(role="Local expert", goal="Know what is worth a visitor's time", tools=web)
concierge = Agent(role="Concierge", goal="Make a plan whose costs add up", tools=[*web, CalculatorTool()])

crew = Crew(
    tasks=[
        Task(
            description="Choose one of {cities} for {days} days in {month}, starting from {origin}.",
            expected_output="A line on each city, then the choice and why.",
            agent=selector,
        ),
        Task(
            description="Write a guide to the chosen city for someone who likes {interests}.",
            expected_output="Six sights and three dishes, each with the link it came from.",
            agent=expert,
        ),
        Task(
            description="Turn the guide into a plan for {days} days. Add up its costs with the calculator.",
            expected_output="A plan by day, a budget and a packing list.",
            agent=concierge,
        ),
    ]
)

if __name__ == "__main__":
    wishes = {
        "origin": "Shanghai",
        "cities": "Hangzhou, Huzhou",
        "days": 3,
        "month": "April",
        "interests": "tea",
    }
    print(crew.kickoff(inputs=wishes))
