"""The Reroll action: an item answers the roll just made."""

from msgspec.structs import replace

from bot.rules.common import declaring
from bot.rules.effects.timings import RollsAgain
from bot.rules.engine import prompts
from bot.rules.engine.move import Choose, Move, Procedure
from bot.rules.model import actions as do
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import MISCAST
from bot.rules.sixth import judging
from bot.rules.sixth.game import Sixth
from bot.rules.sixth.play import throw


def reroll(move: Move[Sixth], action: do.Reroll) -> Procedure:
    """Only a cast's first faces count: a re-roll makes no Irresistible Force and undoes no Miscast."""
    casting, roll = prompts.own_open_roll(move)
    if not action.item.strip():
        raise Choose("item", (replace(action, item=name) for name in declaring.names_at(move.army, RollsAgain)))
    bearers = declaring.bearers(move, move.game.wizard(roll.wizard)) if roll.kind == "cast" else move.army
    held = declaring.answering(move, action.item, bearers, (RollsAgain,), roll, casting.spell)
    assert isinstance(held.effect, RollsAgain)
    prompts.check_may_reroll(roll)
    if roll.verdict == MISCAST:
        raise Refusal("no-reroll-miscast")
    if roll.unstoppable or not held.effect.accepts(roll):
        raise Refusal("not-failed")
    terms = replace(roll.terms, plain=roll.kind == "cast")
    odds = judging.odds(roll.kind, terms)
    yield odds
    declaring.use_up(move, roll, [held])
    roll.first, roll.terms = roll.faces, terms
    throw.throw(move, casting, roll, odds)
