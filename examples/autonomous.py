"""The best-suited agent claims each task, and may add follow-up tasks within the budget."""

from roadcrew import Agent, Crew, Limits, Process, Task

crew = Crew(
    process=Process.autonomous,
    limits=Limits(calls=20),
    agents=[
        Agent(role="Translator", goal="Put Chinese into plain English, and back"),
        Agent(role="Mountain guide", goal="Keep walkers safe and well equipped"),
    ],
    tasks=[
        Task(description="What does this sign say? 前方落石，请勿停留"),
        Task(description="List five things to carry up Huangshan in March."),
    ],
)

if __name__ == "__main__":
    for output in crew.kickoff().tasks_output:
        print(f"{output.agent}: {output}")
