"""Dispelling: one attempt, with any number of dice, which need only equal the caster's total."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.rules import actions as do
from bot.rules import dispels, equipment, names, prompts, roster
from bot.rules.game import Casting, Wizard
from bot.rules.items import Effect, Item
from bot.rules.move import Choose, Move, Ruling
from bot.rules.refusal import Refusal
from bot.rules.rolls import Roll, Side, modifier_part
from bot.rules.sixth import casting as casting_rules
from bot.rules.sixth import judging, phase, pools, rolling
from bot.rules.sixth.game import Sixth

EFFECTS: tuple[Effect, ...] = (*equipment.ROLL_EFFECTS, "resistance", "second-attempt")
_ROW = 5
RESISTANCES = range(1, 5)  # The buttons offered; any other can be typed.


def dispel(move: Move[Sixth], action: do.Dispel) -> Ruling:
    game = move.game
    prompts.check_may_move(move)
    casting, later = dispels.target(move, action)
    if later:
        _check_may_dispel_later(move, casting)
    else:
        dispels.check_stoppable(move, casting)
    action = replace(action, spell=casting.id if later else None)
    if isinstance(action.wizard, str) and names.fold(action.wizard) == "fated":
        raise Refusal("foreign-option", option="wizard: Fated", edition=move.edition.id)
    wizard = None if action.wizard is None else move.wizard(action.wizard)
    if wizard:
        roster.check_able(move, wizard)

    if automatic := dispels.automatic_item(move, action, casting):
        if later:
            move.forbid("scroll-too-late", item=automatic[1].name)
        else:
            dispels.check_first_attempt(casting)
        _ask_whose(move, action, automatic[1])
        yield None
        _dispel_outright(move, casting, *automatic, later=later)
        return

    items = _items(move, action, casting)
    _check_attempts(casting, items, later=later)
    free = _free_dice(move, action, items, later=later)
    dice = _pool_dice(move, action, free, items)
    parts = [*equipment.bonuses(items), *modifier_part(action.modifier)]
    terms = rolling.terms_for(game, dice + free, needed(casting, later=later), parts, items)
    odds = judging.odds("dispel", terms)
    yield odds

    if later:
        prompts.move_on(move)
    if game.active == move.side:
        game.power -= dice
    else:
        game.dispel -= dice
    if free:
        move.note("resistance", count=free)
    roll = Roll(kind="dispel", side=move.side, turn=game.turn, terms=terms, parts=tuple(parts), later=later)
    roll.wizard = wizard.id if wizard else None
    equipment.spend(move, roll, items)
    casting.dispels.append(roll)
    rolling.throw(move, casting, roll, odds)


def needed(casting: Casting, *, later: bool) -> int:
    """The caster's total or, against a spell in play, its casting value."""
    return (casting.spell.later_value or casting.value) if later else casting.roll.total


def _check_may_dispel_later(move: Move[Sixth], casting: Casting) -> None:
    game, spell = move.game, casting.spell.name
    if game.phase == "due" or game.active == move.side:
        phase.check_own_phase(move)
    if any(roll.later and roll.turn == game.turn for roll in casting.dispels):
        raise Refusal("dispel-tried", spell=spell)
    if casting.turn == game.turn:
        dispels.check_stoppable(move, casting)
        if "same_phase_dispel" not in game.house_rules:
            move.forbid("same-phase", spell=spell)
    if game.active != move.side and game.phase != "closing":
        move.forbid("casting-not-over", spell=spell)


def _ask_whose(move: Move[Sixth], action: do.Dispel, item: Item) -> None:
    """It matters who reads a scroll: their own spell ends, and the other Wizard may not live to read theirs."""
    holders = [
        wizard
        for wizard in move.army
        if wizard.able and any(copy.name == item.name and not copy.spent(move.game.turn) for copy in wizard.items)
    ]
    if item.uses == "game" and action.wizard is None and len(holders) > 1:
        raise Choose("wizard", (replace(action, wizard=wizard.id) for wizard in holders))


def _items(move: Move[Sixth], action: do.Dispel, casting: Casting) -> list[Item]:
    """The army dispels as one, so every able model's items count. All are declared before the roll."""
    bearers = [wizard for wizard in move.army if wizard.items]
    if not bearers and not action.item:
        return []
    declared = equipment.named(move, action.item, bearers)
    unasked = [wizard for wizard in bearers if wizard.able]
    return equipment.for_roll(move, declared, unasked, EFFECTS, "dispel", casting.spell)


def _check_attempts(casting: Casting, items: list[Item], *, later: bool) -> None:
    granted = [item for item in items if item.effect == "second-attempt"]
    if granted and (later or not casting.dispels):
        raise Refusal("not-a-second-attempt", item=granted[0].name)
    if not later and len(casting.dispels) > bool(granted):
        raise Refusal("dispel-tried", spell=casting.spell.name)


def _free_dice(move: Move[Sixth], action: do.Dispel, items: list[Item], *, later: bool) -> int:
    """Magic Resistance: the highest counts, never the sum."""
    if action.resistance == do.ASK:
        options = (replace(action, resistance=n) for n in RESISTANCES)
        raise Choose("resistance", options, some_legal=not later and not items and action.dice is None)
    pools.check_count(action.resistance or 0)
    free = max((action.resistance or 0, *(item.amount for item in items if item.effect == "resistance")))
    if free and later:
        move.forbid("resistance-too-late")
    return free


def _pool_dice(move: Move[Sixth], action: do.Dispel, free: int, items: list[Item]) -> int:
    """In its own phase a side spends Power dice as if they were Dispel dice."""
    pool, left = ("power", move.game.power) if move.game.active == move.side else ("dispel", move.game.dispel)
    least = 0 if free else 1
    if action.dice is None and free and not left:
        return 0
    if left < least:
        raise Refusal("pool-empty", pool=pool)
    if action.dice is None:
        options = (replace(action, dice=dice) for dice in range(least, left + 1))
        raise Choose("dice", options, some_legal=not items)
    if action.dice < least:
        raise Refusal("no-dice", most=left)
    if action.dice > left:
        raise Refusal("dice-short", pool=pool, wanted=action.dice, left=left)
    return action.dice


def _dispel_outright(move: Move[Sixth], casting: Casting, bearer: Wizard, item: Item, *, later: bool) -> None:
    dispels.outright(move, casting, bearer, item, later=later)
    if item.scroll:
        casting_rules.let_go(move, bearer, "scroll")
    if item.eats_on:
        eaten = move.roll(1)[0] >= item.eats_on
        move.note("spell-eaten" if eaten else "spell-not-eaten", spell=casting.spell.name, needs=item.eats_on)
        if eaten and (caster := move.game.wizard(casting.wizard)):
            caster.spells = [spell for spell in caster.spells if spell.key != casting.spell.key]
            for source in caster.items:
                source.destroyed |= source.spell == casting.spell and source.revealed
    phase.ask_next(move)


def answers(game: Sixth, side: Side) -> Iterator[do.Action]:
    """The number of dice is a button. A pool too large for one row has the rest in a picker."""
    left = game.power if game.active == side else game.dispel
    yield from (do.Dispel(dice=dice) for dice in range(1, (left if left <= _ROW else _ROW - 1) + 1))
    if left > _ROW:
        yield do.Dispel()
    yield do.Dispel(resistance=do.ASK)
    yield from (do.Dispel(item=name) for name in equipment.usable(game.army_of(side), "auto-dispel", "resistance"))
