"""A 6th edition game. Each turn is one Magic phase."""

from collections.abc import Sequence
from typing import Literal, Self

from msgspec import field

from bot.rules.model.catalogue import Catalogue
from bot.rules.model.game import Army, Game, Wizard
from bot.rules.model.spells import Lore
from bot.rules.sixth.codes import MiscastEffect

Silence = int | Literal["six", "game"]  # The last turn that it lasts; until a 6 is rolled; or for good.


class SixthLore(Lore, frozen=True):
    dice_caps: tuple[int, ...] = ()  # Most dice on one cast, by Level from 0, where the lore has its own.
    own_miscasts: bool = False
    trades_for: int = 1  # The number of the spell that a rolled one may be swapped for.


def lore_of(catalogue: Catalogue, wizard: Wizard) -> SixthLore | None:
    lore = catalogue.lores.get(wizard.lore)
    return lore if isinstance(lore, SixthLore) else None


class SixthArmy(Army):
    dwarfs: bool = False
    own_miscasts: bool | None = None  # None leaves it to the caster's lore.
    by_hand: bool = False  # Its player set those two, and not a list.


class Sixth(Game, kw_only=True):
    armies: Sequence[SixthArmy] = field(default_factory=lambda: [SixthArmy(), SixthArmy()])
    # Due until its player's first action, so that Wizards who fled or fell earlier in the turn add no dice.
    phase: Literal["due", "casting", "closing"] = "due"
    power: int = 0
    dispel: int = 0
    own_power: dict[int, int] = {}  # Power dice that only one Wizard may use.
    silenced: dict[int, Silence] = {}
    applied: list[MiscastEffect] = []  # The effects of the latest Miscast, each of which applies once.

    def copy(self) -> Self:
        game = super().copy()
        game.own_power, game.silenced, game.applied = self.own_power.copy(), self.silenced.copy(), self.applied.copy()
        return game

    @property
    def size(self) -> int:
        """Each number of dice is a choice, with odds to count."""
        return super().size + 2 * max(self.power + sum(self.own_power.values()), self.dispel)

    def set_pool(self, pool: Literal["power", "dispel"], dice: int) -> None:
        setattr(self, pool, dice)

    def power_for(self, wizard: Wizard) -> int:
        return self.power + self.own_power.get(wizard.id, 0)

    def silence(self, wizard: Wizard) -> Literal["", "phase", "six", "game"]:
        """What keeps this Wizard from casting now, if anything does."""
        until = self.silenced.get(wizard.id, -1)
        if isinstance(until, str):
            return until
        return "phase" if until >= self.turn else ""
