"""The points in play at which 6th edition calls effects, beside those that every edition has."""

from typing import ClassVar

from msgspec import Struct

from bot.rules.engine.move import Move
from bot.rules.model.game import Casting, Held, Wizard
from bot.rules.model.items import Effect, Item
from bot.rules.model.rolls import Part
from bot.rules.sixth.game import Sixth


class PoolCount(Struct):
    """Where each die of a Magic phase comes from."""

    power: list[Part]
    dispel: list[Part]
    own_power: list[tuple[Wizard, Part]] = []  # Power dice that only that Wizard may use.


class WhenPoolsAreMade(Effect, frozen=True):
    """Acts unasked as a Magic phase begins, if its bearer is able."""

    in_own_phase: ClassVar[bool] = True  # Or else in the enemy's.
    takes_dice: ClassVar[bool] = False  # It acts after those that give them.

    def count(self, pools: PoolCount, bearer: Wizard, item: Item) -> None:
        """Adds the dice that it is sure of, and changes nothing else: it is also called to foretell the pools."""

    def roll(self, move: Move[Sixth], pools: PoolCount, item: Item) -> None:
        """Adds the dice that it rolls for, and tells of the roll."""


class OnDiceCap(Effect, frozen=True):
    """Acts while the number of Power dice for a cast is chosen. It stays secret unless the cast needs it."""

    rolls = ("cast",)

    def cap(self, cap: int, pool: int) -> int:
        """The most dice that may be rolled, given the cap so far."""
        raise NotImplementedError


class GivesFreeDice(Effect, frozen=True):
    """Is declared with a dispel, and gives dice that come from no pool. Only the highest such number counts."""

    rolls = ("dispel",)
    possible_uses = ("at-will", "turn", "game")

    def free_dice(self) -> int:
        raise NotImplementedError


class GivesSecondAttempt(Effect, frozen=True):
    """Is declared with a dispel at a spell just cast, once the first has failed."""

    rolls = ("dispel",)
    possible_uses = ("game", "turn", "at-will")


class AfterDispelWithoutRoll(Effect, frozen=True):
    """Acts unasked when its own item has dispelled with no roll."""

    catch = True

    ends_own_spell: ClassVar[bool] = False  # So that the reader can be warned.

    def follow(self, move: Move[Sixth], casting: Casting, held: Held[Effect]) -> None:
        """It may roll dice and change the game, and tells what it does."""
        raise NotImplementedError
