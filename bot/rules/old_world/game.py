"""An Old World game."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from bot.rules.model.game import Game, Wizard
from bot.rules.old_world.codes import CHANNELLING

DISPEL_RANGE = 0  # In place of a spell's key.
LUCK_COST = 2


class Pool(Struct, omit_defaults=True):
    size: int
    left: int
    magnified: dict[int, int] = {}  # Inches gained for the next attempt, by spell.


class Frog(Struct, frozen=True):
    """What an item has made of an enemy caster, or of the item that held their Bound spell."""

    item: str
    ends_on: int  # A D6 is rolled for it as each turn starts.
    spell: int = 0  # The Bound spell's key.


class OldWorld(Game, kw_only=True):
    frogs: dict[int, Frog] = {}  # By Wizard.
    pools: dict[int, Pool] = {}  # Channelling pools, by Wizard.

    def copy(self) -> Self:
        game = super().copy()
        game.pools = {wizard: replace(pool, magnified=pool.magnified.copy()) for wizard, pool in self.pools.items()}
        game.frogs = self.frogs.copy()
        return game

    @property
    def channelling(self) -> bool:
        return CHANNELLING in self.house_rules

    def dice_left(self, wizard: Wizard) -> int:
        return self.pools[wizard.id].left if self.channelling and wizard.id in self.pools else 0

    def spend_magnification(self, wizard: Wizard, key: int) -> int:
        return self.pools[wizard.id].magnified.pop(key, 0) if wizard.id in self.pools else 0

    def forget_dispel_ranges(self) -> None:
        """A magnified Dispel range was for one attempt, and lapses with the chance to make it."""
        for pool in self.pools.values():
            pool.magnified.pop(DISPEL_RANGE, None)
