"""Agents draft alone, vote on unnamed drafts and revise. Whoever still disagrees is heard."""

from roadcrew import Agent, Crew, Process, Task

crew = Crew(
    process=Process.consensus,
    max_rounds=1,
    agents=[
        Agent(role="Grandmother", goal="A calm day with little walking"),
        Agent(role="Teenager", goal="Something worth telling friends about"),
        Agent(role="Father", goal="Spend little"),
    ],
    tasks=[
        Task(description="Propose one family outing for a rainy Sunday.", expected_output="Two sentences.")
    ],
)

if __name__ == "__main__":
    result = crew.kickoff()
    print(result)
    for objection in result.dissent:
        print(f"{objection.agent} would rather not: {objection.reason}")
