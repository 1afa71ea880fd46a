"""Reading an edition's data files."""

from importlib.resources import files
from types import GenericAlias
from typing import TypeVar

import msgspec

from bot.rules.model.items import decode_effects

T = TypeVar("T")


def has(package: str, name: str) -> bool:
    return files(package).joinpath(f"{name}.toml").is_file()


def load(package: str, name: str, row: type[T]) -> tuple[T, ...]:
    """The rows of the package's data file `<name>.toml`, validated."""
    file = files(package).joinpath(f"{name}.toml")
    try:
        rows = msgspec.toml.decode(file.read_text(encoding="utf-8-sig")).get(name)
        loaded: tuple[T, ...] = msgspec.convert(rows, GenericAlias(tuple, (row, ...)), dec_hook=decode_effects)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise ValueError(f"{file} has a mistake in its `{name}`: {error}") from None
    return loaded
