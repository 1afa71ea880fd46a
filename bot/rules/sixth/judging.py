"""What the dice mean. The referee and the odds both ask here."""

from fractions import Fraction
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from bot.rules.actions import MiscastEffect
from bot.rules.items import RollKind
from bot.rules.lores import load
from bot.rules.odds import Odds, chances, on_2d6
from bot.rules.rolls import Judge, Summary, Terms, Verdict

LEAST_TO_CAST = 3


class Row(Struct, frozen=True, forbid_unknown_fields=True):
    least: int
    most: int
    effects: tuple[MiscastEffect | Literal["blast", "thrown", "free-cast"], ...] = ()
    dice: int = 1  # How many "lose-dice" takes.
    note: str = ""  # Shown as written, for whatever the bot does not track.


MISCAST_TABLE = load(__package__, "miscasts", Row)


def judge_cast(terms: Terms, dice: Summary) -> Verdict:
    if terms.automatic:
        return "cast"
    if dice.ones and not terms.plain:
        return "miscast"
    if dice.sixes and not terms.plain and not terms.never_irresistible:
        return "irresistible"
    return "cast" if dice.total >= LEAST_TO_CAST and terms.total(dice) >= terms.target else "failed"


def judge_dispel(terms: Terms, dice: Summary) -> Verdict:
    if terms.automatic or (dice.sixes and not (dice.ones and terms.ones_win)):
        return "dispelled"
    # A tie dispels.
    return "dispelled" if not dice.ones and terms.total(dice) >= terms.target else "not-dispelled"


JUDGES: dict[RollKind, Judge] = {"cast": judge_cast, "dispel": judge_dispel}


@lru_cache(maxsize=4096)
def odds(kind: RollKind, terms: Terms, table: tuple[Row, ...] = ()) -> Odds:
    """`table`: the Miscast table's rows, as far as they are known for this caster."""
    counted = chances(JUDGES[kind], terms)
    saved = sum((on_2d6(row.least, row.most) for row in table if "irresistible" in row.effects), Fraction(0))
    return Odds(counted.success + counted.mishap * saved, counted.mishap)
