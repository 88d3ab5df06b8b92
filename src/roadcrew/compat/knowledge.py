"""Knowledge sources: texts whose matching passages are put beside each task."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from roadcrew.compat.arguments import log
from roadcrew.compat.models import as_embedder
from roadcrew.errors import InputError, ModelError
from roadcrew.models.embeddings import resolve_embedder
from roadcrew.settings import setting
from roadcrew.tools.folder import Folder
from roadcrew.tools.passages import best_passages, nearest_passages

KNOWLEDGE_CHARS = 3000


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


async def passages_for(text: str, question: str, embedder: Any) -> list[str]:
    """By words; and with an embedder, or ROADCREW_EMBEDDER, by meaning too. If that fails, it says so."""
    if embedder := embedder or setting("ROADCREW_EMBEDDER"):
        try:
            chosen = as_embedder(embedder) if isinstance(embedder, Mapping) else resolve_embedder(embedder)
            return await nearest_passages(text, question, chosen, KNOWLEDGE_CHARS)
        except (InputError, ModelError) as error:
            log.warning("The search is by words alone, since the embedder cannot be used. %s", error)
    return best_passages(text, question, KNOWLEDGE_CHARS)


async def knowledge_for(sources: Sequence[StringKnowledgeSource], question: str, embedder: Any) -> str:
    """All of it if it is short; else what bears on the question; else its start."""
    text = "\n\n".join(source.content for source in sources)
    if len(text) > KNOWLEDGE_CHARS:
        text = "\n...\n".join(await passages_for(text, question, embedder)) or text[:KNOWLEDGE_CHARS]
    return text
