"""What a Casting roll and a Dispel roll have in common: items, the dice, and what follows them."""

from collections.abc import Iterable

from bot.rules.common import declaring, lasting
from bot.rules.common.declaring import Acting
from bot.rules.engine import prompts
from bot.rules.engine.move import Move
from bot.rules.engine.odds import Odds
from bot.rules.model.game import Casting, Held
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import Draft, Roll, Terms
from bot.rules.old_world import casting as casting_rules
from bot.rules.old_world import judging, miscasts
from bot.rules.old_world.game import OldWorld
from bot.rules.old_world.timings import AfterRoll, OnMiscast

MOST_DICE = 10  # No rule, but it keeps the odds quick.


def settle(draft: Draft, effects: Acting, modifier: int) -> Terms:
    """The roll's terms, once its items and the player's modifier are in."""
    if effects or modifier:
        declaring.shape(draft, effects, modifier)
    if draft.dice > MOST_DICE:
        raise Refusal("too-many-dice", most=MOST_DICE)
    return draft.terms()


def throw(
    move: Move[OldWorld], casting: Casting, roll: Roll, odds: Odds, against_miscast: Iterable[Held[OnMiscast]] = ()
) -> None:
    """Rolls or re-rolls, and follows it through."""
    roll.faces, roll.miscast_dice = move.roll(roll.terms.dice + roll.terms.d3s), ()
    judging.judge(roll)
    told = len(move.events)
    move.tell_roll(casting, roll, odds)
    if roll.mishap:
        if held := next(iter(against_miscast), None):
            answer_miscast(move, roll, held)
        else:
            miscasts.roll_for(move, roll)
        move.amend_roll(told, roll)
    _call_items_after(move, roll)
    follow_through(move, casting, roll)


def answer_miscast(move: Move[OldWorld], roll: Roll, held: Held[OnMiscast]) -> None:
    held.use(move.game.turn)
    roll.miscast_settled = True
    held.effect.answer(move, roll, held.item)


def follow_through(move: Move[OldWorld], casting: Casting, roll: Roll) -> None:
    if roll.kind == "cast":
        tell_tier(move, casting)
        lasting.remind(move, casting)
    else:
        lasting.remind_if_gone(move, casting)
    prompts.open_roll(move.game, casting)
    move.edition.ask_next(move)


def tell_tier(move: Move[OldWorld], casting: Casting) -> None:
    if value := casting_rules.tier(casting):
        move.note("tier", value=value)


def _call_items_after(move: Move[OldWorld], roll: Roll) -> None:
    for name in roll.items:
        roller = move.game.wizard(roll.wizard)
        models = declaring.bearers(move, roller) if roller else move.army
        copies = [item for model in models for item in model.items if item.name == name and item.revealed]
        # The roll keeps only the name, and the copy that was used this turn is the likeliest to be meant.
        for item in sorted(copies, key=lambda item: item.used_in != roll.turn):
            if any([effect.follow(move, roll, item) for effect in item.effects.of(AfterRoll)]):  # noqa: C419
                break
