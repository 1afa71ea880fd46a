"""What the dice mean. The referee and the odds both ask here."""

from fractions import Fraction
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from bot.rules.game import Casting
from bot.rules.items import RollKind
from bot.rules.lores import load
from bot.rules.odds import Odds, chances, on_2d6
from bot.rules.rolls import Judge, Roll, Summary, Terms, Verdict


class Row(Struct, frozen=True, forbid_unknown_fields=True):
    least: int
    most: int
    name: str
    blast: int = 0  # The template, in inches; with none, the Wizard takes one hit.
    strength: int = 0
    piercing: int = 0
    succeeds: bool = False  # The spell is cast, or dispelled, all the same.
    perfect: bool = False
    stops: Literal["", "wizard", "side"] = ""


MISCAST_TABLE = load(__package__, "miscasts", Row)


def judge_cast(terms: Terms, dice: Summary) -> Verdict:
    if dice.ones and not terms.plain:
        return "miscast"
    if dice.sixes and not terms.plain:
        return "perfect"
    return "cast" if terms.total(dice) >= terms.target else "failed"


def judge_dispel(terms: Terms, dice: Summary) -> Verdict:
    if dice.ones:
        return "not-dispelled" if terms.safe else "outclassed"
    if dice.sixes:
        return "unbinding"
    # A tie fails.
    return "dispelled" if terms.automatic or terms.total(dice) > terms.target else "not-dispelled"


JUDGES: dict[RollKind, Judge] = {"cast": judge_cast, "dispel": judge_dispel}


def table_row(roll: Roll) -> Row | None:
    return next((row for row in MISCAST_TABLE if row.least <= sum(roll.table) <= row.most), None)


def judge(roll: Roll) -> None:
    roll.judge(JUDGES[roll.kind])
    if row := table_row(roll):
        roll.success, roll.unstoppable, roll.stops = row.succeeds, row.perfect, row.stops


def casting_result(casting: Casting) -> int:
    """What a dispel must exceed. A miscast that is cast all the same counts as cast at its casting value."""
    return casting.value if casting.roll.verdict == "miscast" else casting.roll.total


@lru_cache(maxsize=4096)
def odds(kind: RollKind, terms: Terms, lucky: bool = False) -> Odds:
    """`lucky`: the Wizard could pay for Channelled Luck."""
    counted = chances(JUDGES[kind], terms)
    saved = sum((on_2d6(row.least, row.most) for row in MISCAST_TABLE if row.succeeds), Fraction(0))
    chance = counted.success + counted.mishap * saved
    return Odds(chance, counted.mishap, chance + counted.failure * chance if lucky else None)
