"""The dice that a spell, an item or a Miscast calls for on the table: hits, tests, healing and the like.

They are data, written in TOML and stored with events: add a field with a default, and never rename one.
"""

import re
from typing import Final, Literal

from msgspec import Struct

from bot.rules.model.battle.asks import Amount
from bot.rules.model.rolls import Side

Quantity = int | str  # A number, or dice such as "D3" and "2D6+2".
Kind = Literal["hits", "wounds", "test", "d6", "heal"]
Stat = Literal["Ld", "Panic", "S", "T", "I", "Level"]

_DICE: Final = re.compile(r"([1-9]\d?)?D([36])(?:\+(\d\d?))?")


def amount(quantity: Quantity) -> Amount:
    if isinstance(quantity, int) or quantity.isdecimal():
        return Amount(int(quantity))
    if not (found := _DICE.fullmatch(quantity.strip().upper())):
        raise ValueError(f'"{quantity}" is neither a number nor dice such as "D3" or "2D6+1"')
    return Amount(int(found[3] or 0), int(found[1] or 1), int(found[2]))


class TableRoll(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One step, such as `{ roll = "hits", count = "2D6", strength = 4, ap = -1 }`.

    hits: `count` automatic hits, which the battle dice carry on to wounds and saves.
    wounds: `count` Wounds lost with no roll to wound. With `no_armour` the other saves are taken; without it, none.
    test: `count` tests of `stat`, whose value the player gives.
    d6: `count` dice that each need `needs`.
    heal: `count` Wounds regained.
    """

    roll: Kind
    count: Quantity = 1
    only_if: Literal["", "passed", "failed", "wounded"] = ""  # Of the step above. It is made once for each such die.

    strength: Quantity = 0
    ap: int = 0  # 0 or less.
    no_armour: bool = False
    no_regen: bool = False
    flaming: bool = False
    multiple_wounds: Quantity = 0
    template: Literal[0, 3, 5, "flame", "line"] = 0  # `count` is then for each model hit, which the player gives.

    stat: Stat | None = None
    needs: int = 0

    def __post_init__(self) -> None:
        for quantity in (self.count, self.strength, self.multiple_wounds):
            amount(quantity)
        required = {"hits": "strength", "test": "stat", "d6": "needs"}.get(self.roll)
        if required and not getattr(self, required):
            raise ValueError(f"a roll of `{self.roll}` needs its `{required}`")
        if self.ap > 0:
            raise ValueError("`ap` is 0 or less")


class OfferedRolls(Struct, frozen=True, omit_defaults=True):
    """What a rule has put on a button of its card."""

    source: str  # The name of an item, or of a row of the Miscast table.
    rolls: tuple[TableRoll, ...]
    side: Side  # Who rolls them.
