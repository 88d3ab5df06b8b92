"""A manager assigns each task, reviews the work, and sends it back if it falls short."""

from roadcrew import Agent, Crew, Process, Task
from roadcrew.tools import CalculatorTool

crew = Crew(
    process=Process.hierarchical,
    agents=[
        Agent(role="Treasurer", goal="Get every sum right", tools=[CalculatorTool()]),
        Agent(role="Secretary", goal="Write clear, friendly notices"),
    ],
    tasks=[
        Task(
            description="A coach costs 1,860 yuan and tickets are 45 each. What does each of 31 people pay?"
        ),
        Task(
            description="Announce the outing and its price to the club.", expected_output="Three sentences."
        ),
    ],
)

if __name__ == "__main__":
    for output in crew.kickoff().tasks_output:
        print(f"{output.agent}: {output}")
