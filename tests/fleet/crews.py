"""The crews that the fleet's tests submit. Workers import them from here."""

from pathlib import Path

from roadcrew import LLM, Agent, Crew, Flow, Task, listen, start

KEY = "kept-by-the-workers-0123456789"


def three_steps():
    guide = Agent(role="a guide")
    steps = ("first", "second", "third")
    return Crew(tasks=[Task(name=step, description=f"{step} of {{topic}}", agent=guide) for step in steps])


def side_by_side():
    def note(context):
        with Path(context.inputs["notes"]).open("a") as notes:
            notes.write("noted\n")

    guide = Agent(role="a guide")
    halves = [Task(description=half, agent=guide, async_execution=True) for half in ("north", "south")]
    return Crew(tasks=[Task(code=note), *halves, Task(description="join", agent=guide)])


class TwoSteps(Flow):
    def consult(self, step):
        task = Task(name=step, description=f"{step} of {self.state['topic']}", agent=Agent(role="a guide"))
        return Crew(tasks=[task]).kickoff()

    @start()
    def outline(self):
        with Path(self.state["notes"]).open("a") as notes:
            notes.write("noted\n")
        return self.consult("first")

    @listen(outline)
    def write(self, outline):
        return {"outline": outline.raw, "text": self.consult("second").raw}


def leaky():
    def fail(context):
        raise ValueError(f"{context.inputs['topic']} was refused with {KEY}")

    agent = Agent(role="a guide", llm=LLM("openai/test", api_key=KEY))
    return Crew(tasks=[Task(description=f"Use {KEY} for {{topic}}", agent=agent), Task(code=fail)])
