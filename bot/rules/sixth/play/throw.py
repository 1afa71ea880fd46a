"""What a Casting roll and a Dispel roll have in common: items, the dice, and what follows them."""

from bot.rules.common import declaring, lasting
from bot.rules.common.declaring import Acting
from bot.rules.engine import prompts
from bot.rules.engine.move import Move
from bot.rules.engine.odds import Odds
from bot.rules.model.game import Casting
from bot.rules.model.rolls import MISCAST, Draft, Faces, Roll, Terms
from bot.rules.sixth import judging, miscasts, phase, pools
from bot.rules.sixth.game import Sixth


def settle(draft: Draft, effects: Acting, modifier: int) -> Terms:
    """The roll's terms, once its items and the player's modifier are in."""
    if effects or modifier:
        declaring.shape(draft, effects, modifier)
    pools.check_count(draft.dice)
    return draft.terms()


def pool_dice_thrown(rolled: str, effects: Acting, free: int = 0) -> int | None:
    """Faces thrown on the table say how many dice were used, so their player is not asked that as well."""
    if not (faces := sum(map(str.isdigit, rolled))):
        return None
    added = Draft(dice=free, target=0)
    declaring.shape(added, effects, 0)
    return max(faces - added.dice - added.d3s, 0)


def throw(move: Move[Sixth], casting: Casting, roll: Roll, odds: Odds | None) -> None:
    """Rolls or re-rolls, and follows it through."""
    land(move, casting, roll, move.roll(roll.terms.dice + roll.terms.d3s), odds)


def land(move: Move[Sixth], casting: Casting, roll: Roll, faces: Faces, odds: Odds | None) -> None:
    roll.faces = faces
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
