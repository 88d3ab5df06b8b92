"""CrewAI's `BaseTool`, and the tools of `crewai_tools` on top of Roadcrew's own."""

from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict

from roadcrew import crew as native
from roadcrew.compat.arguments import log, translate, unsupported
from roadcrew.compat.knowledge import read_named_file
from roadcrew.errors import InputError
from roadcrew.models.protocol import JsonSchema
from roadcrew.settings import setting
from roadcrew.tools.builtin import ReadPageTool, SearchTool, say
from roadcrew.tools.folder import Folder
from roadcrew.tools.search import WebSearch

WHOLE_PAGE_CHARS = 40_000


class BaseTool(native.BaseTool):
    model_config = ConfigDict(extra="ignore")

    args_schema: Any = None

    @cached_property
    def arguments_model(self) -> type[BaseModel] | None:
        if isinstance(self.args_schema, type) and not issubclass(self.args_schema, BaseModel):
            self.args_schema = getattr(self.args_schema, "schema")()  # noqa: B009 - a pydantic.v1 class
        return super().arguments_model

    def _generate_description(self) -> None:
        """Subclasses call this after changing their schema, which here is read only when first needed."""


class ReadyTool(BaseTool):
    """`target` names what the program may fix when it makes the tool, and the model must otherwise give."""

    target: ClassVar[str] = ""
    repeatable: bool = True

    def __init__(self, fixed: Any = None, /, **given: Any) -> None:
        given = given if fixed is None else {self.target: fixed, **given}
        super().__init__(**translate("Tool", given, type(self).model_fields, type(self).__name__))
        if self._fixed and "description" not in given:
            self.description += f" It is set to {self._fixed}."

    @property
    def _fixed(self) -> str:
        return str(getattr(self, self.target, None) or "")

    @property
    def _needs_target(self) -> bool:
        return not self._fixed

    @cached_property
    def parameters(self) -> JsonSchema:
        schema = super().parameters
        schema.pop("additionalProperties", None)
        if self.target and self.args_schema is None:
            schema["properties"].pop(self.target, None)
            if self._needs_target:
                schema["properties"][self.target] = {"type": "string"}
                schema["required"] = [*schema.get("required", ()), self.target]
        return schema

    def _chosen(self, asked: str) -> str:
        if not (asked or self._fixed):
            raise InputError(f"Give {self.target}.")
        return asked or self._fixed

    def _read(self, asked: str) -> str:
        path = self._chosen(asked)
        return read_named_file(path) if path == self._fixed else Folder().read(path)

    def _folder(self, asked: str) -> Folder:
        path = self._chosen(asked)
        folder = Folder(path if path == self._fixed else Folder().locate(path))
        if not folder.root.is_dir():
            raise InputError(f"There is no folder {path}.")
        return folder


class SerperDevTool(ReadyTool):
    name: str = "Search the internet"
    description: str = SearchTool.model_fields["description"].default
    n_results: int = 10
    country: str | None = None
    locale: str | None = None
    base_url: str | None = None
    search_url: str | None = None

    def _run(self, search_query: str = "", query: str = "") -> Any:
        address = self.base_url or self.search_url
        if address and address.rstrip("/").endswith(("/news", "/scholar", "/places", "/images")):
            raise unsupported(f"Serper's {address.rpartition('/')[2]} search")
        engine = "serper" if address or setting("SERPER_API_KEY") else None
        base_url = address and address.removesuffix("/search")
        search = WebSearch(engine, base_url, language=self.locale, country=self.country)
        if search.name != "serper":
            log.warning("SERPER_API_KEY is not set, so SerperDevTool searches with %s.", search.name)
        return SearchTool(search=search, limit=self.n_results).run(search_query or query)

    @cached_property
    def parameters(self) -> JsonSchema:
        return {
            "type": "object",
            "properties": {"search_query": {"type": "string"}},
            "required": ["search_query"],
        }


class ScrapeWebsiteTool(ReadyTool):
    target = "website_url"
    name: str = "Read website content"
    description: str = "Read a web page."
    website_url: str | None = None

    async def _run(self, website_url: str = "") -> Any:
        return await ReadPageTool(max_chars=WHOLE_PAGE_CHARS).arun(self._chosen(website_url))


class FirecrawlScrapeWebsiteTool(ReadyTool):
    target = "url"
    name: str = "Firecrawl web scrape tool"
    description: str = "Read a web page, running its scripts."
    url: str | None = None

    async def _run(self, url: str = "") -> Any:
        return await ReadPageTool(max_chars=WHOLE_PAGE_CHARS, firecrawl=True).arun(self._chosen(url))


class FileReadTool(ReadyTool):
    target = "file_path"
    name: str = "Read a file's content"
    description: str = "Read a file, or some of its lines."
    file_path: str | Path | None = None

    def _run(self, file_path: str = "", start_line: int | None = None, line_count: int | None = None) -> str:
        lines = self._read(file_path).splitlines(keepends=True)
        return "".join(lines[max(start_line or 1, 1) - 1 :][: line_count or None])


class FileWriterTool(ReadyTool):
    name: str = "File Writer Tool"
    description: str = "Save text as a file."
    repeatable: bool = False

    def _run(self, filename: str, content: str, directory: str | None = None, overwrite: bool = False) -> str:
        path = Path(directory or ".", filename)
        Folder().write(path, content, if_exists="replace" if overwrite else "fail")
        return say("saved", path=path)


class DirectoryReadTool(ReadyTool):
    target = "directory"
    name: str = "List files in directory"
    description: str = "List the files in a folder and its subfolders."
    directory: str | Path | None = None

    def _run(self, directory: str = "") -> str:
        path = self._chosen(directory)
        return "\n".join(str(Path(path, name)) for name in self._folder(path).files())
