"""Knowledge sources: texts whose matching passages are put beside each task."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from roadcrew.compat.arguments import log
from roadcrew.errors import InputError
from roadcrew.tools.folder import Folder


class StringKnowledgeSource:
    def __init__(self, content: str, metadata: Any = None, **settings: Any) -> None:
        self.content, self.metadata = content, metadata
        for name in settings:
            log.warning("A knowledge source's %s has no effect: passages are 500 characters long.", name)


class TextFileKnowledgeSource(StringKnowledgeSource):
    """Text, CSV, JSON or PDF files. As in CrewAI, a name given as text is looked for under `knowledge/`."""

    def __init__(self, file_paths: Any = None, file_path: Any = None, **settings: Any) -> None:
        named = file_paths or file_path
        if not named:
            raise InputError("A knowledge source needs file_paths.")
        names: Sequence[str | Path] = [named] if isinstance(named, str | Path) else named
        paths = [name if isinstance(name, Path) else Path("knowledge", name) for name in names]
        super().__init__("\n\n".join(map(read_named_file, paths)), **settings)


CSVKnowledgeSource = JSONKnowledgeSource = PDFKnowledgeSource = TextFileKnowledgeSource


def read_named_file(path: str | Path) -> str:
    """A file that the program itself names may be anywhere."""
    file = Path(path).expanduser().resolve()
    if not file.is_file():
        raise InputError(f"There is no file {file}.")
    return Folder(file.parent).read(file.name)
