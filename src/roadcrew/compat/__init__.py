"""CrewAI's names on top of Roadcrew: what `crewai`, `crewai.project` and `crewai_tools` hold."""

from roadcrew.compat.arguments import UnsupportedError
from roadcrew.compat.definitions import Agent, Crew, Task
from roadcrew.compat.knowledge import (
    CSVKnowledgeSource,
    JSONKnowledgeSource,
    PDFKnowledgeSource,
    StringKnowledgeSource,
    TextFileKnowledgeSource,
)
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
    "CSVKnowledgeSource",
    "CSVSearchTool",
    "Crew",
    "CrewBase",
    "CrewOutput",
    "DirectoryReadTool",
    "DirectorySearchTool",
    "FileReadTool",
    "FileWriterTool",
    "FirecrawlScrapeWebsiteTool",
    "JSONKnowledgeSource",
    "JSONSearchTool",
    "MCPServerAdapter",
    "MDXSearchTool",
    "PDFKnowledgeSource",
    "PDFSearchTool",
    "Process",
    "RagTool",
    "ScrapeWebsiteTool",
    "SerperDevTool",
    "StringKnowledgeSource",
    "TXTSearchTool",
    "Task",
    "TaskOutput",
    "TextFileKnowledgeSource",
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
