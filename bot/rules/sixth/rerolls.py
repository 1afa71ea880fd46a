"""Items that answer a roll once it is made."""

from msgspec.structs import replace

from bot.rules import actions as do
from bot.rules import equipment, prompts
from bot.rules.move import Choose, Move, Ruling
from bot.rules.refusal import Refusal
from bot.rules.sixth import judging, rolling
from bot.rules.sixth.game import Sixth


def reroll(move: Move[Sixth], action: do.Reroll) -> Ruling:
    """Only a cast's first faces count: a re-roll makes no Irresistible Force and undoes no Miscast."""
    casting, roll = prompts.own_open_roll(move)
    if not action.item.strip():
        held = equipment.usable(move.army, *equipment.REROLLS)
        raise Choose("item", (replace(action, item=name) for name in held))
    bearers = equipment.bearers(move, move.game.wizard(roll.wizard)) if roll.kind == "cast" else move.army
    item = equipment.one_named(move, action.item, bearers)
    equipment.check_fit(move, item, equipment.REROLLS, roll.kind, casting.spell)
    prompts.check_may_reroll(roll)
    if roll.verdict == "miscast":
        raise Refusal("no-reroll-miscast")
    if not roll.failed and (item.effect == "reroll-failed" or roll.unstoppable):
        raise Refusal("not-failed")
    terms = replace(roll.terms, plain=roll.kind == "cast")
    odds = judging.odds(roll.kind, terms)
    yield odds
    equipment.spend(move, roll, [item])
    roll.first, roll.terms = roll.faces, terms
    rolling.throw(move, casting, roll, odds)
