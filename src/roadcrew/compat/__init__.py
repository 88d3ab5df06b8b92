"""CrewAI's names on top of Roadcrew: what `crewai`, `crewai.project` and `crewai_tools` hold."""

from roadcrew.compat.arguments import UnsupportedError
from roadcrew.compat.definitions import Agent, Crew, Task
from roadcrew.compat.knowledge import FileKnowledgeSource, StringKnowledgeSource
from roadcrew.compat.models import LLM, BaseLLM
from roadcrew.compat.outputs import CrewOutput, TaskOutput
from roadcrew.compat.project import (
    CrewBase,
    after_kickoff,
    agent,
    before_kickoff,
    callback,
    crew,
    llm,
    output_json,
    output_pydantic,
    task,
)
from roadcrew.compat.retrieval import (
    CSVSearchTool,
    DirectorySearchTool,
    JSONSearchTool,
    MDXSearchTool,
    PDFSearchTool,
    RagTool,
    TXTSearchTool,
    WebsiteSearchTool,
)
from roadcrew.compat.toolkit import (
    BaseTool,
    DirectoryReadTool,
    FileReadTool,
    FileWriterTool,
    FirecrawlScrapeWebsiteTool,
    MCPServerAdapter,
    ScrapeWebsiteTool,
    SerperDevTool,
)
from roadcrew.crew import Process, tool

__all__ = [
    "LLM",
    "Agent",
    "BaseLLM",
    "BaseTool",
    "CSVSearchTool",
    "Crew",
    "CrewBase",
    "CrewOutput",
    "DirectoryReadTool",
    "DirectorySearchTool",
    "FileKnowledgeSource",
    "FileReadTool",
    "FileWriterTool",
    "FirecrawlScrapeWebsiteTool",
    "JSONSearchTool",
    "MCPServerAdapter",
    "MDXSearchTool",
    "PDFSearchTool",
    "Process",
    "RagTool",
    "ScrapeWebsiteTool",
    "SerperDevTool",
    "StringKnowledgeSource",
    "TXTSearchTool",
    "Task",
    "TaskOutput",
    "UnsupportedError",
    "WebsiteSearchTool",
    "after_kickoff",
    "agent",
    "before_kickoff",
    "callback",
    "crew",
    "llm",
    "output_json",
    "output_pydantic",
    "task",
    "tool",
]
