"""The points in play at which The Old World calls effects, beside those that every edition has."""

from bot.rules.engine.move import Move
from bot.rules.model.items import Effect, Item
from bot.rules.model.rolls import Roll
from bot.rules.old_world.game import OldWorld


class ChoosesSpells(Effect, frozen=True):
    """Acts when its bearer's spells are due: they are picked, and not rolled."""


class OnEnemyCast(Effect, frozen=True):
    """Acts unasked on every enemy Casting roll, while its bearer is able."""

    def raises_value_by(self) -> int:
        raise NotImplementedError


class AfterRoll(Effect, frozen=True):
    """Acts unasked after a roll or a re-roll in which its item took part."""

    catch = True

    def follow(self, move: Move[OldWorld], roll: Roll, item: Item) -> bool:
        """Says whether it acted. If not, any other copy of the item that was used this turn is asked."""
        raise NotImplementedError


class OnMiscast(Effect, frozen=True):
    """Is named after the Miscast table has been rolled on."""

    follows_roll = True
    possible_uses = ("game", "turn", "at-will")

    def answer(self, move: Move[OldWorld], roll: Roll, item: Item) -> None:
        """Settles the roll's Miscast, and tells how. The item has been spent already."""
        raise NotImplementedError


class InPlaceOfMiscast(OnMiscast, frozen=True):
    """May also be declared with the cast. Then it answers before the table is rolled on, and only if it must."""

    follows_roll = False
