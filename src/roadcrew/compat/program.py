"""Finds what to run in a script or a project folder, and runs it as Python or `crewai run` would."""

import ast
import asyncio
import importlib
import inspect
import runpy
import sys
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from roadcrew.compat.arguments import unsupported
from roadcrew.compat.folder import DeclaredCrew, find_yaml
from roadcrew.compat.imports import crewai_names
from roadcrew.errors import InputError

_STARTERS = ("run", "kickoff", "main")
_SIGNS_OF_A_CREW = (b"kickoff(", b"kickoff_", b".execute(", b"@CrewBase")


@dataclass(frozen=True)
class Program:
    """`function` is called once the file has been imported. Without one, the file runs as `__main__`.

    With `takes_inputs` it is a @CrewBase class that nothing starts, and its crew is kicked off for it.
    """

    file: Path
    function: str | None
    takes_inputs: bool = False

    def run(self, arguments: Sequence[str], inputs: Mapping[str, Any]) -> Any:
        root, module = _package_of(self.file)
        folders = [root, self.file.parent] if self.function else [self.file.parent, root]
        saved_argv, sys.argv = sys.argv, [str(self.file), *arguments]
        try:
            with crewai_names(*folders):
                return self._start(module, inputs)
        finally:
            sys.argv = saved_argv

    def _start(self, module: str, inputs: Mapping[str, Any]) -> Any:
        if self.function is None:
            if any(isinstance(node, ast.ImportFrom) and node.level for node in _parse(self.file).body):
                runpy.run_module(module, run_name="__main__", alter_sys=True)
            else:
                runpy.run_path(str(self.file), run_name="__main__")
            return None
        result = getattr(importlib.import_module(module), self.function)()
        if self.takes_inputs:
            return result.crew().kickoff(inputs)
        return asyncio.run(result) if inspect.iscoroutine(result) else result


def find_crew(path: Path) -> Program | DeclaredCrew:
    """What to run, given a file or a folder."""
    if path.is_file() and path.suffix in {".json", ".jsonc"}:
        return DeclaredCrew(path)
    if path.is_file() and path.suffix not in {".yaml", ".yml"}:
        return _program_in(path)
    found = (
        find_yaml(path.parent) if path.is_file() else _declared(path) or _script_in(path) or find_yaml(path)
    )
    if found is None:
        raise InputError(
            f"{path} holds no crew: no main.py, no script that starts one, no crew.jsonc and no tasks.yaml."
        )
    return found


def _script_in(path: Path) -> Program | None:
    for pattern in ("main.py", "src/*/main.py", "src/main.py", "*/main.py", "*.py", "src/*/crew.py"):
        files = [file for file in sorted(path.glob(pattern)) if not file.name.startswith(("_", "."))]
        if pattern == "*.py":
            sources = {file: file.read_bytes() for file in files}
            mentioning = ([file for file in files if sign in sources[file]] for sign in _SIGNS_OF_A_CREW)
            files = next(filter(None, mentioning), [])
        if len(files) > 1:
            raise InputError(f"Name the file to run: {', '.join(str(file) for file in files)}.")
        if files:
            return _program_in(files[0])
    return None


def _declared(folder: Path) -> Program | DeclaredCrew | None:
    """The crew.jsonc, or the script that pyproject.toml gives for running the crew, if it is really there."""
    manifest = folder / "pyproject.toml"
    try:
        settings = tomllib.loads(manifest.read_text(encoding="utf-8-sig")) if manifest.is_file() else {}
    except ValueError as error:
        raise InputError(f"{manifest} cannot be read: {error}") from error
    crewai = settings.get("tool", {}).get("crewai", {})
    if crewai.get("type") == "flow" and "definition" in crewai:
        raise unsupported("A flow that is declared in a file", "Write it in Python.")
    for name in filter(None, (crewai.get("definition"), "crew.jsonc", "crew.json")):
        if (declared := DeclaredCrew(folder / name)).is_project and declared.file.is_file():
            return declared
    project = settings.get("project") or settings.get("tool", {}).get("poetry", {})
    scripts = project.get("scripts", {})
    for name in ("run_crew", "kickoff", project.get("name"), *list(scripts)[:1]):
        module, _, function = str(scripts.get(name, "")).partition(":")
        for base in (folder / "src", folder):
            file = base / f"{module.replace('.', '/')}.py"
            if file.is_file() and function in _functions(_parse(file)):
                return Program(file, function)
    return None


def _program_in(file: Path) -> Program:
    """A project's main.py often defines `run()` and leaves the calling to `crewai run`."""
    tree = _parse(file)
    statements = [node for node in tree.body if not hasattr(node, "decorator_list")]
    used = {
        getattr(part, "id", None) or getattr(part, "attr", "") for s in statements for part in ast.walk(s)
    }
    functions = _functions(tree)
    if used & {"__name__", "execute", *functions} or any("kickoff" in name for name in used):
        return Program(file, None)
    if starter := next((name for name in _STARTERS if name in functions), None):
        return Program(file, starter)
    for node in tree.body:
        if isinstance(node, ast.ClassDef) and "CrewBase" in map(ast.unparse, node.decorator_list):
            return Program(file, node.name, takes_inputs=True)
    return Program(file, None)


def _functions(tree: ast.Module) -> set[str]:
    return {node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)}


def _parse(file: Path) -> ast.Module:
    try:
        return ast.parse(file.read_bytes(), str(file))
    except (SyntaxError, ValueError, OSError) as error:
        raise InputError(f"{file} cannot be read as Python: {error}") from error


def _package_of(file: Path) -> tuple[Path, str]:
    """The folder to import from, and the file's module name there."""
    root = file.parent
    # A folder under src/ is a package even with no __init__.py, unless it is a whole project.
    is_project = any((root / sign).exists() for sign in ("pyproject.toml", "requirements.txt", ".git"))
    while (root / "__init__.py").is_file() or (root.parent.name == "src" and not is_project):
        root = root.parent
    return root, ".".join(file.with_suffix("").relative_to(root).parts)
