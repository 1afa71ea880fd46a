"""Giving a roll the modifier or casting value that it should have had, on the dice that it has."""

from msgspec.structs import replace

from bot.rules import actions as do
from bot.rules import corrections
from bot.rules.game import Casting
from bot.rules.move import Move, Ruling
from bot.rules.sixth import dispelling, judging
from bot.rules.sixth.game import Sixth


def fix_roll(move: Move[Sixth], action: do.FixRoll) -> Ruling:
    """A bonus forgotten before a dispel stays forgotten, unless the opponent is kind."""
    fixing = corrections.fix_roll(move, action)
    next(fixing)
    _, roll = corrections.roll_to_fix(move, action)
    if roll.kind == "dispel" and action.modifier is not None and action.modifier > roll.modifier:
        move.need_consent()
    yield None
    yield from fixing


def judge_again(game: Sixth, casting: Casting) -> None:
    cast = casting.roll
    if casting.turn == casting.last_roll.turn:
        if cast.verdict == "miscast":  # It stays one, with whatever its table gave.
            cast.total = cast.terms.total(cast.terms.summarise(cast.faces))
        else:
            cast.judge(judging.judge_cast)
        casting.value = cast.total if casting.spell.bound else cast.terms.target
        if game.prompt and game.prompt.kind == "free-cast" and casting.id == game.open:
            game.prompt.facts["value"] = casting.value
    for roll in casting.dispels:
        roll.terms = replace(roll.terms, target=dispelling.needed(casting, later=roll.later))
        roll.judge(judging.judge_dispel)
