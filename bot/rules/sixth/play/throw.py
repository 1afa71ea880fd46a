"""What a Casting roll and a Dispel roll have in common: items, the dice, and what follows them."""

from bot.rules.common import declaring, lasting
from bot.rules.common.declaring import Acting
from bot.rules.engine import prompts
from bot.rules.engine.move import Move
from bot.rules.engine.odds import Odds
from bot.rules.model.game import Casting
from bot.rules.model.rolls import MISCAST, Draft, Roll, Terms
from bot.rules.sixth import judging, miscasts, phase, pools
from bot.rules.sixth.game import Sixth


def settle(draft: Draft, effects: Acting, modifier: int) -> Terms:
    """The roll's terms, once its items and the player's modifier are in."""
    if effects or modifier:
        declaring.shape(draft, effects, modifier)
    pools.check_count(draft.dice)
    return draft.terms()


def throw(move: Move[Sixth], casting: Casting, roll: Roll, odds: Odds | None) -> None:
    """Rolls or re-rolls, and follows it through."""
    roll.faces = move.roll(roll.terms.dice + roll.terms.d3s)
    roll.judge(judging.JUDGES[roll.kind])
    if roll.kind == "cast" and casting.spell.bound:
        casting.value = roll.total
    told = len(move.events)
    move.tell_roll(casting, roll, odds)
    prompts.open_roll(move.game, casting)
    if roll.verdict == MISCAST:
        miscasts.roll_for(move, casting)
        move.amend_roll(told, roll)
        return
    if roll.kind == "cast":
        lasting.remind(move, casting)
    else:
        lasting.remind_if_gone(move, casting)
    phase.ask_next(move)
