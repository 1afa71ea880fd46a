"""Hands a roll to its judge. The dice that were rolled, and all that could be, go through the same function."""

from fractions import Fraction
from functools import lru_cache

from bot.rules.engine.odds import Odds, chances, on_2d6
from bot.rules.model.items import RollKind
from bot.rules.model.rolls import Judge, Roll, Terms
from bot.rules.old_world import casting, dispelling, miscasts

JUDGES: dict[RollKind, Judge] = {"cast": casting.judge_cast, "dispel": dispelling.judge_dispel}


def judge(roll: Roll) -> None:
    roll.judge(JUDGES[roll.kind])
    if roll.miscast_dice:
        miscasts.apply_row(roll)


@lru_cache(maxsize=4096)
def odds(kind: RollKind, terms: Terms, lucky: bool = False) -> Odds:
    """`lucky`: the Wizard could pay for Channelled Luck."""
    counted = chances(JUDGES[kind], terms)
    saved = sum((on_2d6(row.least, row.most) for row in miscasts.MISCAST_TABLE if row.succeeds), Fraction(0))
    chance = counted.success + counted.mishap * saved
    return Odds(chance, counted.mishap, chance + counted.failure * chance if lucky else None)
