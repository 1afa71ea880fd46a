"""What a Casting roll and a Dispel roll have in common: items, the dice, and what follows them."""

from msgspec.structs import replace

from bot.rules import equipment, lasting, prompts
from bot.rules.game import Casting
from bot.rules.items import Item
from bot.rules.move import Move
from bot.rules.odds import Odds
from bot.rules.rolls import Part, Roll, Terms
from bot.rules.sixth import judging, miscasts, phase, pools
from bot.rules.sixth.game import Sixth


def terms_for(game: Sixth, dice: int, target: int, parts: list[Part], items: list[Item]) -> Terms:
    """The dice chosen and those that items add, all of which count."""
    terms = Terms(dice, target, sum(part.amount for part in parts), ones_win="ones_win" in game.house_rules)
    if items:
        terms = replace(
            terms,
            dice=dice + equipment.amount(items, "extra-dice"),
            d3s=equipment.d3s(items),
            never_irresistible=any(item.never_irresistible for item in items),
        )
    pools.check_count(terms.dice)
    return terms


def throw(move: Move[Sixth], casting: Casting, roll: Roll, odds: Odds | None) -> None:
    """Rolls or re-rolls, and follows it through."""
    roll.faces = move.roll(roll.terms.dice + roll.terms.d3s)
    roll.judge(judging.JUDGES[roll.kind])
    if roll.kind == "cast" and casting.spell.bound:
        casting.value = roll.total
    told = len(move.events)
    move.tell_roll(casting, roll, odds)
    prompts.open_roll(move.game, casting)
    if roll.verdict == "miscast":
        miscasts.roll_table(move, casting)
        move.amend_roll(told, roll)
        return
    if roll.kind == "cast":
        lasting.remind(move, casting)
    else:
        lasting.remind_if_gone(move, casting)
    phase.ask_next(move)
