"""Serves old paths and names on import, so that no module has to remember what it used to be."""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from bot.released.attributes import RETIRED
from bot.released.paths import MODULES, NAMES

_CHANGED = {*MODULES, *(name.rpartition(".")[0] for name in (*NAMES, *RETIRED))}


def install() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in _CHANGED:
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.loader is None:  # With no loader, it is only a folder that was left behind.
            spec = ModuleSpec(name, None)
        spec.loader = _Loader(spec.loader)
        return spec


class _Loader(Loader):
    """Runs the module's own code, if it still has any, and then gives it back what it has lost."""

    def __init__(self, own: Loader | None) -> None:
        self._own = own

    def exec_module(self, module: ModuleType) -> None:
        if self._own and module.__spec__:
            module.__loader__ = module.__spec__.loader = self._own
            self._own.exec_module(module)
        vars(module)["__getattr__"] = partial(_old_name, module.__name__)
        for path, attributes in RETIRED.items():
            home, _, owner = path.rpartition(".")
            for name, attribute in attributes.items() if home == module.__name__ else ():
                setattr(getattr(module, owner), name, attribute)


def _old_name(module: str, name: str) -> Any:
    if new := NAMES.get(f"{module}.{name}"):
        home, _, new_name = new.rpartition(".")
        return getattr(import_module(home), new_name)
    # `from package import module` asks the package first, and must not set off the import of every home.
    is_module = PathFinder.find_spec(f"{module}.{name}", vars(sys.modules[module]).get("__path__", []))
    homes = () if is_module or (name.startswith("_") and name != "__all__") else MODULES.get(module, ())
    if name == "__all__" and homes:
        return _old_names(module)
    for home in homes:
        if name in (names := vars(import_module(home))):
            return names[name]
    raise AttributeError(f"module {module!r} has no attribute {name!r}")


def _old_names(module: str) -> list[str]:
    """For `from module import *`."""
    moved = (name for home in MODULES[module] for name in vars(import_module(home)))
    renamed = (name.rpartition(".")[2] for name in NAMES if name.rpartition(".")[0] == module)
    return sorted({name for name in (*vars(sys.modules[module]), *moved, *renamed) if not name.startswith("_")})
