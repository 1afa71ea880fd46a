"""The points in play at which every edition calls effects. An edition's `timings` adds its own."""

from typing import ClassVar

from bot.rules.model.items import Effect, Item, Uses
from bot.rules.model.rolls import Draft, Roll


class GivesSpells(Effect, frozen=True):
    """Acts when its bearer's spells are generated."""

    def extra_spells(self) -> int:
        """How many more than their Level the bearer knows."""
        raise NotImplementedError


class GivesLevel(Effect, frozen=True):
    """Acts in set-up, on a bearer that is no Wizard."""

    def level(self) -> int:
        """The Level of the Wizard that the bearer becomes."""
        raise NotImplementedError


class BeforeRoll(Effect, frozen=True):
    """Acts on a Casting or Dispel roll before any die is drawn."""

    personal = True
    possible_uses: ClassVar[tuple[Uses, ...]] = ("game", "turn", "at-will", "always")

    def shape(self, roll: Draft, item: Item) -> None:
        """Changes the draft, and nothing else: it is also called to weigh offers that are never made."""
        raise NotImplementedError


class InPlaceOfDispel(Effect, frozen=True):
    """Is named alone, and dispels with no roll."""

    rolls = ("dispel",)
    possible_uses = ("game", "turn", "at-will")


class RollsAgain(Effect, frozen=True):
    """Is named after a roll, to re-roll all of its dice."""

    follows_roll = True
    possible_uses = ("game", "turn", "at-will")

    def accepts(self, roll: Roll) -> bool:
        """Whether it may re-roll this result. The edition's own limits on re-rolls apply as well."""
        raise NotImplementedError
