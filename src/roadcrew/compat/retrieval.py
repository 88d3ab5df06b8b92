"""CrewAI's RAG tools. They match words, which needs no key, and meaning too when given an embedder."""

import os
from pathlib import Path
from typing import Any

from pydantic import PrivateAttr

from roadcrew.compat.arguments import log, unsupported
from roadcrew.compat.knowledge import passages_for, read_named_file
from roadcrew.compat.toolkit import ReadyTool
from roadcrew.errors import InputError
from roadcrew.models.blocking import run_blocking
from roadcrew.tools.builtin import say
from roadcrew.tools.folder import MAX_BYTES, Folder

_PAGES = {"web_page", "website"}
_FILES = {"file", "text_file", "pdf_file", "csv", "json", "mdx", "xml", "directory"}


class RagTool(ReadyTool):
    name: str = "Knowledge base"
    description: str = "Find the passages of a knowledge base that match a query."
    _config: dict[str, Any] = PrivateAttr(default_factory=dict)
    _added: list[str] = PrivateAttr(default_factory=list)

    def __init__(self, fixed: Any = None, /, config: Any = None, **given: Any) -> None:
        super().__init__(fixed, **given)
        self._config = dict(config or {})
        for name in self._config.keys() - {"embedder", "embedding_model"}:
            log.warning("%s(config=...) has no effect but for its embedder: %s.", type(self).__name__, name)

    def add(self, *sources: Any, data_type: Any = None, metadata: Any = None, **named: Any) -> None:
        """Texts, files, folders or pages. Without a `data_type`, each is what it looks like."""
        kind = str(getattr(data_type, "value", data_type) or "")
        if kind not in {"", "text", *_PAGES, *_FILES}:
            raise unsupported(f"add(data_type={kind!r})")
        for name in named.keys() - {"source", "path", "file_path", "directory_path", "url", "website"}:
            raise unsupported(f"add({name}=...)")
        for source in map(str, (*sources, *named.values())):
            # Unlike Path's methods, these take a long text for no file, and do not raise.
            is_folder, is_file = os.path.isdir(source), os.path.isfile(source)  # noqa: PTH112, PTH113
            if kind in _PAGES or (not kind and source.startswith(("http://", "https://"))):
                self._added.append(_page_text(source))
            elif kind != "text" and is_folder:
                self._added.append(_folder_text(Folder(source)))
            elif kind in _FILES or (not kind and (named or is_file)):
                self._added.append(read_named_file(source))
            else:
                self._added.append(source)

    def _run(self, query: str, **chosen: Any) -> str:
        return self._matching(self._text(chosen.get(self.target) or ""), query)

    def _matching(self, text: str, query: str) -> str:
        embedder = self._config.get("embedder") or self._config.get("embedding_model")
        found = run_blocking(passages_for(text, query, embedder))
        return "\n...\n".join(found) or say("no_match", text=text[:1000])

    def _text(self, asked: str) -> str:
        if self.target and (asked or self._fixed or not self._added):
            return "\n\n".join([self._source(asked), *self._added])
        if not self._added:
            raise InputError("Nothing has been added to this knowledge base.")
        return "\n\n".join(self._added)

    @property
    def _needs_target(self) -> bool:
        return not (self._fixed or self._added)

    def _source(self, asked: str) -> str:
        return self._read(asked)


class _SearchTool(RagTool):
    def _run(self, search_query: str, **chosen: Any) -> str:  # type: ignore[override]
        return super()._run(search_query, **chosen)


class WebsiteSearchTool(_SearchTool):
    target = "website"
    name: str = "Search in a specific website"
    description: str = "Find the passages of a web page that match a query."
    website: str | None = None

    def _run(self, search_query: str, **chosen: Any) -> str:  # type: ignore[override]
        found = super()._run(search_query, **chosen)
        return say("page", url=chosen.get("website") or self._fixed or "the site", title="", text=found)

    def _source(self, asked: str) -> str:
        return _page_text(self._chosen(asked))


class DirectorySearchTool(_SearchTool):
    target = "directory"
    name: str = "Search a directory's content"
    description: str = "Find the passages of a folder's files that match a query."
    directory: str | Path | None = None

    def _source(self, asked: str) -> str:
        return _folder_text(self._folder(asked))


class TXTSearchTool(_SearchTool):
    target = "txt"
    name: str = "Search a txt's content"
    description: str = "Find the passages of a text file that match a query."
    txt: str | Path | None = None


class MDXSearchTool(_SearchTool):
    target = "mdx"
    name: str = "Search a MDX's content"
    description: str = "Find the passages of a Markdown file that match a query."
    mdx: str | Path | None = None


class JSONSearchTool(_SearchTool):
    target = "json_path"
    name: str = "Search a JSON's content"
    description: str = "Find the parts of a JSON file that match a query."
    json_path: str | Path | None = None


class PDFSearchTool(RagTool):
    target = "pdf"
    name: str = "Search a PDF's content"
    description: str = "Find the passages of a PDF that match a query."
    pdf: str | Path | None = None


class CSVSearchTool(_SearchTool):
    target = "csv"
    name: str = "Search a CSV's content"
    description: str = "Find the rows of a CSV file that match a query."
    csv: str | Path | None = None

    def _run(self, search_query: str, **chosen: Any) -> str:  # type: ignore[override]
        header, _, rows = self._text(chosen.get("csv") or "").partition("\n")
        return f"{header}\n{self._matching(rows, search_query)}"


def _page_text(url: str) -> str:
    from roadcrew.tools.pages import read_page

    return read_page(url).text


def _folder_text(folder: Folder) -> str:
    texts, size = [], 0
    for name in folder.files():
        try:
            texts.append(f"{name}\n{folder.read(name)}")
        except InputError as error:
            log.warning("Left out of the search: %s", error)
            continue
        if (size := size + len(texts[-1])) > MAX_BYTES:
            raise InputError(f"{folder.root} holds over {MAX_BYTES:,} characters. Search a smaller folder.")
    return "\n\n".join(texts)
