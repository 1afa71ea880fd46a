"""The options that several commands share."""

from discord.app_commands import Choice, Range

from bot.rules.editions import EDITIONS
from bot.rules.names import same
from bot.rules.rolls import Side
from bot.text.words import LANGUAGES, words
from bot.ui.descriptions import choices, phrase

Text = Range[str, 1, 600]
Modifier = Range[int, -20, 20]
Value = Range[int, 1, 99]
Level = Range[int, 1, 4]

EDITION_CHOICES = choices("edition", EDITIONS)
ARMY_CHOICES = [Choice(name=phrase(f"side-{side}"), value=name) for side, name in enumerate(("red", "blue"))]
LASTS_CHOICES = choices("lasts", dict.fromkeys(lasts for edition in EDITIONS.values() for lasts in edition.durations))


def side_of(army: str | None) -> Side | None:
    return None if army is None else [choice.value for choice in ARMY_CHOICES].index(army)


def dispeller(typed: str | None) -> str | None:
    """The rules know a Fated dispel by its English name, and a player by their own language's."""
    fated = typed and any(same(typed, words(language).plain("choice-fated")) for language in LANGUAGES)
    return "Fated" if fated else typed
