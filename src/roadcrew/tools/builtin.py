"""The tools that an agent can be given as they are."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import Field

from roadcrew.crew import Agent, BaseTool, Crew, Task
from roadcrew.models.blocking import in_thread
from roadcrew.tables import table
from roadcrew.tools.arithmetic import calculate
from roadcrew.tools.folder import Folder, IfExists
from roadcrew.tools.passages import best_passages, split_passages
from roadcrew.tools.search import WebSearch

SUMMARY_PARTS = 8


def say(key: str, /, **fields: object) -> str:
    return str(table("roadcrew.tools", "prompts")[key]).format(**fields)


class SearchTool(BaseTool):
    name: str = "web_search"
    description: str = "Search the web. Gives titles, links and snippets."
    repeatable: bool = True
    search: WebSearch = Field(default_factory=WebSearch, repr=False)
    limit: int = 5

    def _run(self, query: str) -> str:
        found = self.search.search(query, self.limit)
        return "\n\n".join(f"{hit.title}\n{hit.url}\n{hit.snippet}" for hit in found) or say("no_results")


class ReadPageTool(BaseTool):
    """A page longer than `max_chars` is cut to the passages that answer the question, or with `summarise` is
    condensed by `llm` (by default the crew's), whose calls count towards the run."""

    name: str = "read_page"
    description: str = "Read a web page. Say in `question` what you are looking for."
    repeatable: bool = True
    allow: Sequence[str] = ()
    firecrawl: bool = False
    max_chars: int = Field(default=6000, ge=100)
    summarise: bool = False
    llm: Any = None

    async def _run(self, url: str, question: str = "") -> str:
        from roadcrew.tools.pages import read_page

        page = await in_thread(lambda: read_page(url, allow=self.allow, firecrawl=self.firecrawl))
        room = self.max_chars * (SUMMARY_PARTS if self.summarise else 1)
        text = excerpt(page.text, question, room)
        if len(text) > self.max_chars and self.summarise:
            text = await self._summary(text, question)
        if page.truncated or len(page.text) > room:
            text += say("partial")
        return say("page", title=page.title, url=page.url, text=text)

    async def _summary(self, text: str, question: str) -> str:
        reader = Agent(role=say("summariser"), llm=self.llm)

        def condense(part: str) -> Task:
            brief = say("summarise", text=part, question=question or say("main_facts"))
            return Task(name="summarise", description=lambda _: brief, agent=reader, context=[])

        parts = split_passages(text, self.max_chars)
        output = await Crew(tasks=[condense(part) for part in parts]).kickoff_async()
        return "\n\n".join(part.raw for part in output.tasks_output)


class CalculatorTool(BaseTool):
    name: str = "calculator"
    description: str = "Work out an arithmetic expression, such as (120 + 45) * 3."
    repeatable: bool = True

    def _run(self, expression: str) -> str:
        return str(calculate(expression))


class ReadFileTool(BaseTool):
    name: str = "read_file"
    description: str = "Read a text or PDF file. The path . lists the files."
    repeatable: bool = True
    folder: Path

    def _run(self, path: str) -> str:
        folder = Folder(self.folder)
        return "\n".join(folder.files(path)) if folder.locate(path).is_dir() else folder.read(path)


class WriteFileTool(BaseTool):
    name: str = "write_file"
    description: str = "Save text as a file."
    folder: Path
    if_exists: IfExists = "number"

    def _run(self, path: str, content: str) -> str:
        folder = Folder(self.folder)
        saved = folder.write(path, content, if_exists=self.if_exists)
        return say("saved", path=saved.relative_to(folder.root).as_posix())


def excerpt(text: str, question: str, max_chars: int) -> str:
    """All of a text that fits; else what matches the question; else its start."""
    if len(text) <= max_chars:
        return text
    return "\n...\n".join(best_passages(text, question, max_chars)) or text[:max_chars]
