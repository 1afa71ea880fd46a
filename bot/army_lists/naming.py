"""Names for models that fit every card and tell any two apart."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from msgspec.structs import replace

from bot.army_lists.rosters import Model, Note
from bot.rules.model.names import LONGEST_NAME, letters, tidy

NAMELESS = "?"


def named_apart(models: list[Model]) -> Iterator[Model]:
    """Namesakes are numbered, passing over any number that the player gave already."""
    full = [tidy(model.name).strip("\u200d ") or NAMELESS for model in models]
    short = [_shortened(name, LONGEST_NAME) for name in full]
    taken = Counter(map(letters, short))
    for model, whole, name in zip(models, full, short, strict=True):
        notes = (*model.notes, Note("name-shortened")) if name != whole else model.notes
        if taken[letters(name)] > 1:
            name = next(numbered for numbered in _numbered(name) if letters(numbered) not in taken)
            taken[letters(name)] = 1
        yield replace(model, name=name, notes=notes)


def _numbered(name: str) -> Iterator[str]:
    for number in count(1):
        yield f"{_shortened(name, LONGEST_NAME - len(f' {number}'))} {number}"


def _shortened(name: str, longest: int) -> str:
    """Cut at a closing remark in parentheses or else between words, where there is such a place."""
    if len(name) <= longest:
        return name
    start = name[: longest + 1]
    return (start.rpartition(" (")[0] or start.rpartition(" ")[0] or name[:longest]).rstrip(" ,") or NAMELESS
