"""Autocomplete: the names that would make a half-typed action legal now."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from bot.rules import actions as do
from bot.rules import names
from bot.rules.refusal import Refusal
from bot.text.cards import MENU
from bot.text.labels import Labels

_LONGEST = 100


def legal(labels: Labels, action: do.Action, field: str) -> Iterator[str]:
    """Follows the action's pickers until each has settled this field."""
    with suppress(Refusal):
        for offer in labels.edition.expand(labels.game, labels.side, action):
            if getattr(offer.action, field) not in (None, ""):
                yield labels.choices(offer.action)[field]
            elif offer.more:
                yield from legal(labels, offer.action, field)


def narrowed(typed: str, known: Iterable[str], *, several: bool = False) -> list[str]:
    """Those that hold what is typed, beginnings first. For `several`, names before the last comma are kept."""
    done, _, typed = typed.rpartition(",") if several else ("", "", typed)
    wanted = names.fold(typed)
    found = sorted(
        (name for name in dict.fromkeys(known) if wanted in names.fold(name)),
        key=lambda name: not names.fold(name).startswith(wanted),
    )
    whole = (", ".join((*names.split(done), name)) for name in found)
    return [text for text in whole if len(text) <= _LONGEST][:MENU]
