"""Makes `import crewai` and `import crewai_tools` give Roadcrew's classes, for as long as a program runs."""

import pkgutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType

from roadcrew.compat.arguments import unsupported
from roadcrew.errors import InputError
from roadcrew.tables import table

_PACKAGES = {"crewai", "crewai_tools"}


@contextmanager
def crewai_names(*folders: Path) -> Iterator[None]:
    """The program's own modules are looked for in `folders`."""
    saved_path = sys.path[:]
    sys.path[:0] = map(str, folders)
    modules = _modules()
    hidden = {name: sys.modules.pop(name) for name in list(sys.modules) if _is_crewai(name)}
    sys.modules.update(modules)
    try:
        yield
    except ImportError as error:
        if explained := _explain(error):
            raise explained from error
        raise
    finally:
        sys.path[:] = saved_path
        for name in modules:
            sys.modules.pop(name, None)
        sys.modules.update(hidden)


def _modules() -> dict[str, ModuleType]:
    modules: dict[str, ModuleType] = {}

    def module(name: str) -> ModuleType:
        if name not in modules:
            modules[name] = module_from_spec(ModuleSpec(name, None, is_package=True))
            parent, _, child = name.rpartition(".")
            if parent:
                vars(module(parent)).setdefault(child, modules[name])  # human_feedback is a function too
        return modules[name]

    for path, names in table("roadcrew.compat", "modules").items():
        for entry in names:
            if entry.startswith("*"):
                source = pkgutil.resolve_name(f"roadcrew.compat{entry[1:]}")
                vars(module(path)).update({name: getattr(source, name) for name in source.__all__})
                if hasattr(source, "__getattr__"):
                    vars(module(path))["__getattr__"] = source.__getattr__
                continue
            name, _, target = entry.partition("=")
            setattr(module(path), name, pkgutil.resolve_name(f"roadcrew.compat{target or f':{name}'}"))
    vars(modules["crewai"])["__version__"] = "0+roadcrew"
    return modules


def _is_crewai(module: str) -> bool:
    return module.partition(".")[0] in _PACKAGES


def _explain(error: ImportError) -> InputError | None:
    module = error.name or ""
    is_missing_module = isinstance(error, ModuleNotFoundError)
    if _is_crewai(module):
        name = module if is_missing_module else module + "." + str(error).split("'")[1]
        return unsupported(name)
    if is_missing_module and module:
        return InputError(
            f"The program imports {module}, which is not installed. Install it beside Roadcrew."
        )
    return None
