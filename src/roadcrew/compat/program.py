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
        saved_path, saved_argv = sys.path[:], sys.argv
        sys.path[:0] = map(str, [root, self.file.parent] if self.function else [self.file.parent, root])
        sys.argv = [str(self.file), *arguments]
        try:
            with crewai_names():
                return self._start(module, inputs)
        finally:
            sys.path[:], sys.argv = saved_path, saved_argv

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


def find_program(path: Path) -> Program | None:
    """The program at `path`, or None for a folder that holds no Python to start."""
    if path.is_file():
        return _program_in(path)
    if declared := _declared(path):
        return declared
    for pattern in ("main.py", "src/*/main.py", "src/main.py", "*/main.py", "*.py", "src/*/crew.py"):
        files = [file for file in sorted(path.glob(pattern)) if not file.name.startswith(("_", "."))]
        if pattern == "*.py":
            sources = {file: file.read_bytes() for file in files}
            mentioning = ([file for file in files if sign in sources[file]] for sign in _SIGNS_OF_A_CREW)
            files = next(filter(None, mentioning), [])
        if len(files) > 1:
            raise InputError(f"Name the file to run: {', '.join(str(file) for file in files)}.")
        if files:
            return find_program(files[0])
    if any(path.glob("crew.json*")):
        raise unsupported("A crew.jsonc project", "Use agents.yaml and tasks.yaml.")
    return None


def _declared(folder: Path) -> Program | None:
    """The script that pyproject.toml gives for running the crew, if it is really there."""
    manifest = folder / "pyproject.toml"
    if not manifest.is_file():
        return None
    try:
        settings = tomllib.loads(manifest.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise InputError(f"{manifest} cannot be read: {error}") from error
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
