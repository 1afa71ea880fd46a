"""Hands a roll to its judge. The dice that were rolled, and all that could be, go through the same function."""

from fractions import Fraction
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.rules.engine.odds import Odds, chances, on_2d6
from bot.rules.model.data import load
from bot.rules.model.game import Casting
from bot.rules.model.items import RollKind
from bot.rules.model.rolls import MISCAST, Judge, Terms
from bot.rules.model.table_rolls import TableRoll
from bot.rules.sixth import casting as casting_rules
from bot.rules.sixth import codes, dispelling
from bot.rules.sixth.codes import MiscastEffect
from bot.rules.sixth.game import Sixth


class MiscastRow(Struct, frozen=True, forbid_unknown_fields=True):
    least: int
    most: int
    effects: tuple[MiscastEffect | Literal["blast", "thrown", "free-cast"], ...] = ()
    dice: int = 1  # How many "lose-dice" takes.
    note: str = ""  # Shown as written, for whatever the bot does not track.
    rolls: tuple[TableRoll, ...] = ()  # Its damage, which goes on a button. The caster's side rolls it.


MISCAST_TABLE = load(__package__, "miscasts", MiscastRow)


JUDGES: dict[RollKind, Judge] = {"cast": casting_rules.judge_cast, "dispel": dispelling.judge_dispel}


@lru_cache(maxsize=4096)
def odds(kind: RollKind, terms: Terms, table: tuple[MiscastRow, ...] = ()) -> Odds:
    """`table`: the Miscast table's rows, as far as they are known for this caster."""
    counted = chances(JUDGES[kind], terms)
    saved = sum((on_2d6(row.least, row.most) for row in table if "irresistible" in row.effects), Fraction(0))
    return Odds(counted.success + counted.mishap * saved, counted.mishap)


def judge_again(game: Sixth, casting: Casting) -> None:
    cast = casting.roll
    if casting.turn == casting.last_roll.turn:
        if cast.verdict == MISCAST:  # It stays one, with whatever its row gave.
            cast.total = cast.terms.total(cast.terms.summarise(cast.faces))
        else:
            cast.judge(JUDGES["cast"])
        casting.value = cast.total if casting.spell.bound else cast.terms.target
        if game.prompt and game.prompt.kind == codes.ASK_FREE_CAST and casting.id == game.open:
            game.prompt.facts["value"] = casting.value
    for roll in casting.dispels:
        roll.terms = replace(roll.terms, target=dispelling.needed(casting, later=roll.later))
        roll.judge(JUDGES["dispel"])
