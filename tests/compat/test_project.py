import pytest
from pydantic import BaseModel

from roadcrew import ScriptedModel, compat
from roadcrew.compat import Agent, Crew, CrewBase, Task, project
from roadcrew.compat.config import read_config
from roadcrew.errors import InputError

AGENTS = "guide:\n  role: >\n    {city} guide\n  llm: scripted\n  tools: [fares]\n"
TASKS = """
look: {description: "Look at {city}.", agent: guide}
aside: {description: Say hello., agent: retired}
pick: {description: Pick., agent: guide, context: [look], output_pydantic: Pick}
"""


def crew_class(folder, model, tasks=TASKS):
    (folder / "agents.yaml").write_text(AGENTS)
    (folder / "tasks.yaml").write_text(tasks)

    @CrewBase
    class Trip:
        agents_config = folder / "agents.yaml"
        tasks_config = str(folder / "tasks.yaml")
        agents: list

        @compat.output_pydantic
        class Pick(BaseModel):
            city: str

        @compat.llm
        def scripted(self):
            return model

        @project.tool
        def fares(self):
            return compat.tool("fares")(lambda: 73)

        @compat.before_kickoff
        def default_city(self, inputs):
            inputs.setdefault("city", "Hefei")

        @compat.after_kickoff
        def remember(self, output):
            self.last = output

        @compat.agent
        def guide(self):
            return Agent(config=self.agents_config["guide"])

        @compat.task
        def look(self):
            return Task(config=self.tasks_config["look"])

        @compat.task
        def aside(self):
            return Task(config=self.tasks_config["aside"], description="Wave.", agent=self.guide())

        @compat.task
        def pick(self):
            return Task(config=self.tasks_config["pick"])

        @compat.crew
        def crew(self):
            return Crew(agents=self.agents, tasks=self.tasks)

    return Trip


def test_a_crew_is_made_from_its_yaml_in_the_order_of_its_methods(tmp_path):
    model = ScriptedModel(when={"Look at Hefei": "A lake.", "Wave.": "Waving.", "Pick.": {"city": "Hefei"}})
    trip = crew_class(tmp_path, model)()
    result = trip.crew().kickoff()
    assert result.pydantic.city == trip.last["city"] == "Hefei"
    assert [output.name for output in result.tasks_output] == ["look", "aside", "pick"]
    assert trip.tasks[0].agent is trip.guide() is trip.agents[0]
    [picking] = [request for request in model.requests if "Pick." in request.text]
    assert "Hefei guide" in picking.text and "A lake." in picking.text and "Waving." not in picking.text
    assert [spec.name for spec in picking.tools] == ["fares"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("context: [look]", "context: [lok]", "no @task named lok. It has: look, aside, pick"),
        ("context: [look]", "context: [pick]", "pick depends on itself"),
        ("aside:", "beside:", "has no entry aside. It has: look, beside, pick"),
        ('"Look at {city}."', "{city}", "must be text"),
    ],
)
def test_a_mistake_in_the_yaml_is_named(tmp_path, old, new, message):
    with pytest.raises(InputError, match=message):
        crew_class(tmp_path, ScriptedModel(), TASKS.replace(old, new))().crew()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_yaml_as_windows_saves_it_reads_the_same(tmp_path, encoding):
    (tmp_path / "a.yaml").write_bytes("guide:\r\n  role: 导游\r\n".encode(encoding))
    assert read_config(tmp_path / "a.yaml") == {"guide": {"role": "导游"}}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"a: {role: A}\na: {role: B}", "line 2: a is given twice"),
        (b"a:\n\trole: A", "line 2.*Indent with spaces"),
        (b"a:\nrole: A", "a needs its settings indented"),
        (b"- a", "not a list"),
        ("a: {role: 导游}".encode("gbk"), "UTF-8"),
        (b"a: " + b"[" * 99_999, "nesting"),
        (b"#" * 1_000_001, "larger than"),
    ],
    ids=["twice", "tab", "flat", "list", "gbk", "deep", "large"],
)
def test_yaml_that_cannot_be_used_says_why(tmp_path, content, message):
    (tmp_path / "a.yaml").write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_config(tmp_path / "a.yaml")
