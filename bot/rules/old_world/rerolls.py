"""Items that answer a roll once it is made."""

from msgspec.structs import replace

from bot.rules import actions as do
from bot.rules import equipment, prompts
from bot.rules.game import Casting
from bot.rules.items import Effect
from bot.rules.move import Choose, Move, Ruling
from bot.rules.odds import Odds
from bot.rules.old_world import judging, rolling
from bot.rules.old_world.game import OldWorld
from bot.rules.refusal import Refusal
from bot.rules.rolls import Roll

EFFECTS: tuple[Effect, ...] = (*equipment.REROLLS, "reroll-miscast-table", "skip-miscast-table")


def reroll(move: Move[OldWorld], action: do.Reroll) -> Ruling:
    casting, roll = prompts.own_open_roll(move)
    if not action.item.strip():
        raise Choose("item", (replace(action, item=name) for name in equipment.usable(move.army, *EFFECTS)))
    bearers = move.army if roll.wizard is None else equipment.bearers(move, move.game.wizard(roll.wizard))
    item = equipment.one_named(move, action.item, bearers)
    equipment.check_fit(move, item, EFFECTS, roll.kind, casting.spell)

    if item.effect in equipment.REROLLS:
        prompts.check_may_reroll(roll)
        if item.effect == "reroll-failed" and not roll.failed:
            raise Refusal("no-reroll-miscast" if roll.mishap else "not-failed")
        if roll.wizard is None:
            move.forbid("fated-not-rerolled")
        if roll.kind == "cast" and casting.spell.bound:
            move.forbid("bound-takes-no-items", item=item.name)
        odds = judging.odds(roll.kind, roll.terms)
        yield odds
        equipment.spend(move, roll, [item])
        roll_again(move, casting, roll, odds)
        return

    if not roll.table:
        raise Refusal("no-miscast")
    if roll.table_settled:
        raise Refusal("rerolled")
    yield None
    if item.effect == "skip-miscast-table":
        rolling.skip_table(move, roll, item)
    else:
        equipment.spend(move, roll, [item])
        roll.table_settled = True
        move.note("table-rerolled", item=item.name, total=sum(roll.table))
        rolling.roll_table(move, roll)
    move.tell_roll(casting, roll)
    rolling.follow_through(move, casting, roll)


def roll_again(move: Move[OldWorld], casting: Casting, roll: Roll, odds: Odds) -> None:
    """A re-roll takes all the dice, and wipes the first result together with any Miscast table roll."""
    roll.first = roll.faces
    rolling.throw(move, casting, roll, odds)
