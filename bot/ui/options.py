"""The options that several commands share, and their autocomplete."""

from collections.abc import Callable, Coroutine, Iterable
from contextlib import suppress
from typing import Any

from discord import app_commands
from discord.app_commands import Choice, Range

from bot.referee.table import Table
from bot.rules import actions as do
from bot.rules.catalogue import Catalogue
from bot.rules.editions import EDITIONS
from bot.rules.names import same
from bot.rules.refusal import Refusal
from bot.rules.rolls import Side
from bot.store.store import DamagedGame
from bot.text import suggestions
from bot.text.menus import labels_for
from bot.text.words import LANGUAGES, language_of, words
from bot.ui.descriptions import choices, phrase
from bot.ui.visit import Interaction

Text = Range[str, 1, 600]
Modifier = Range[int, -20, 20]
Value = Range[int, 1, 99]
Level = Range[int, 1, 4]

EDITION_CHOICES = choices("edition", EDITIONS)
ARMY_CHOICES = [Choice(name=phrase(f"side-{side}"), value=name) for side, name in enumerate(("red", "blue"))]
LASTS_CHOICES = choices("lasts", dict.fromkeys(lasts for edition in EDITIONS.values() for lasts in edition.durations))

Autocomplete = Callable[[Interaction, str], Coroutine[Any, Any, list[Choice[str]]]]
Typed = app_commands.Namespace  # The options filled in so far.


def side_of(army: str | None) -> Side | None:
    return None if army is None else [choice.value for choice in ARMY_CHOICES].index(army)


def legal(field: str, action: Callable[[Typed], do.Action]) -> Autocomplete:
    """Suggests what would be legal in this field of the action, given the other options."""

    def known(table: Table, side: Side, interaction: Interaction) -> Iterable[str]:
        labels = labels_for(words(language_of(interaction.locale.value)), table, side)
        return suggestions.legal(labels, action(interaction.namespace), field)

    return _autocomplete(known, several=field == "item")


def listed(names: Callable[[Catalogue], Iterable[Any]], *, several: bool = False) -> Autocomplete:
    """Suggests from the edition's data files."""
    return _autocomplete(lambda table, _, __: (each.name for each in names(table.edition.catalogue)), several=several)


def dispeller(typed: str | None) -> str | None:
    """The rules know a Fated dispel by its English name, and a player by their own language's."""
    fated = typed and any(same(typed, words(language).plain("choice-fated")) for language in LANGUAGES)
    return "Fated" if fated else typed


def earlier(typed: str | None) -> str:
    """The names before the one being typed."""
    return (typed or "").rpartition(",")[0]


def _autocomplete(known: Callable[[Table, Side, Interaction], Iterable[str]], *, several: bool = False) -> Autocomplete:
    async def suggest(interaction: Interaction, current: str) -> list[Choice[str]]:
        table = None
        with suppress(Refusal, DamagedGame):
            table = await interaction.client.referee.peek(interaction.channel_id or 0)
        if table is None or table.header.ended:
            return []
        names = [name for side in table.sides_of(interaction.user.id) for name in known(table, side, interaction)]
        return [Choice(name=name, value=name) for name in suggestions.narrowed(current, names, several=several)]

    return suggest


own_wizards = _autocomplete(lambda table, side, _: (wizard.name for wizard in table.game.army_of(side)))
spells_in_record = _autocomplete(lambda table, _, __: (casting.names[0] for casting in reversed(table.game.castings)))
