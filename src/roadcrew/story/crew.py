"""The story crew. Agents invent, write and correct; code counts, checks and keeps."""

from pathlib import Path

from roadcrew import Agent, Crew, Task, TaskContext
from roadcrew.story.brief import StoryBrief
from roadcrew.story.check import problems
from roadcrew.story.editing import Editing
from roadcrew.story.outlining import Outlining
from roadcrew.story.revising import Replanning, keeps_sections
from roadcrew.story.saving import save
from roadcrew.story.story import Story
from roadcrew.story.writing import Writing


def story_crew(brief: StoryBrief) -> Crew:
    """The "text" events of tasks named "passage" are the writer at work, and "draft" is all that was kept."""
    analyst = Agent(
        role="an idea analyst", goal="Turn an idea into a plot with a beginning, a turn and an end"
    )
    writer = Agent(role="a fiction writer", goal="Tell it in scenes, with dialogue and concrete detail")
    editor = Agent(role="a copy editor", goal="Mend mistakes, and leave the writer's voice alone")
    outlining: Outlining | Replanning = Outlining(brief)
    if brief.earlier and keeps_sections(brief.earlier, brief.length):
        outlining = Replanning(brief, brief.earlier)

    def checked(context: TaskContext) -> Story:
        story: Story = context["edit"]
        return story.but(problems=problems(story, context["write"], brief))

    def saved(context: TaskContext) -> Story:
        story: Story = context["check"]
        return story.but(path=str(save(story, Path(brief.order.out)))) if brief.order.out else story

    tasks = [
        Task(
            name="outline",
            agent=analyst,
            description=outlining.prompt,
            output_pydantic=outlining.shape,
            guardrail=outlining.vet,
            fallback=outlining.plain,
            max_retries=1,
            max_tokens=outlining.max_tokens,
            temperature=0.0 if isinstance(outlining, Replanning) else 0.7,
        ),
        # These two kick off a small crew for each passage, which joins this run and its journal.
        Task(name="write", code=Writing(brief, writer, analyst).sections),
        Task(name="edit", code=Editing(brief, editor).story),
        Task(name="check", code=checked),
        Task(name="save", code=saved),
    ]
    return Crew(name="story", tasks=tasks, llm=brief.model)
