"""The Reroll action: an item answers the roll just made."""

from msgspec.structs import replace

from bot.rules.common import declaring
from bot.rules.effects.timings import RollsAgain
from bot.rules.engine import prompts
from bot.rules.engine.move import Choose, Move, Procedure
from bot.rules.engine.odds import Odds
from bot.rules.model import actions as do
from bot.rules.model.game import Casting, Held
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import Roll
from bot.rules.old_world import judging
from bot.rules.old_world.game import OldWorld
from bot.rules.old_world.play import throw
from bot.rules.old_world.timings import OnMiscast

TIMINGS = (RollsAgain, OnMiscast)


def reroll(move: Move[OldWorld], action: do.Reroll) -> Procedure:
    casting, roll = prompts.own_open_roll(move)
    if not action.item.strip():
        raise Choose("item", (replace(action, item=name) for name in declaring.names_at(move.army, *TIMINGS)))
    bearers = move.army if roll.wizard is None else declaring.bearers(move, move.game.wizard(roll.wizard))
    bearer, item, effect = declaring.answering(move, action.item, bearers, TIMINGS, roll, casting.spell)
    if isinstance(effect, RollsAgain):
        return _reroll_dice(move, casting, roll, Held(bearer, item, effect))
    assert isinstance(effect, OnMiscast)
    return _answer_miscast(move, casting, roll, Held(bearer, item, effect))


def _reroll_dice(move: Move[OldWorld], casting: Casting, roll: Roll, held: Held[RollsAgain]) -> Procedure:
    prompts.check_may_reroll(roll)
    if not held.effect.accepts(roll):
        raise Refusal("no-reroll-miscast" if roll.mishap else "not-failed")
    if roll.wizard is None:
        move.forbid("fated-not-rerolled")
    if roll.kind == "cast" and casting.spell.bound:
        move.forbid("bound-takes-no-items", item=held.item.name)
    odds = judging.odds(roll.kind, roll.terms)
    yield odds
    declaring.use_up(move, roll, [held])
    roll_again(move, casting, roll, odds)


def _answer_miscast(move: Move[OldWorld], casting: Casting, roll: Roll, held: Held[OnMiscast]) -> Procedure:
    if not roll.miscast_dice:
        raise Refusal("no-miscast")
    if roll.miscast_settled:
        raise Refusal("rerolled")
    yield None
    throw.answer_miscast(move, roll, held)
    move.tell_roll(casting, roll)
    throw.follow_through(move, casting, roll)


def roll_again(move: Move[OldWorld], casting: Casting, roll: Roll, odds: Odds) -> None:
    """A re-roll takes all the dice, and wipes the first result together with any Miscast table roll."""
    roll.first = roll.faces
    throw.throw(move, casting, roll, odds)
