"""Dispelling: one attempt, Wizardly or Fated, which must exceed the casting result."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.rules import actions as do
from bot.rules import dispels, equipment, names, prompts, roster
from bot.rules.game import Casting, Kind, Wizard
from bot.rules.items import Item
from bot.rules.move import Choose, Move, Ruling
from bot.rules.old_world import judging, pools, rolling
from bot.rules.old_world.game import DISPEL_RANGE, LUCK_COST, OldWorld
from bot.rules.refusal import Refusal
from bot.rules.rolls import Part, Roll, modifier_part

# Rune Lore dispels with no Level: its bonus, and its range in inches.
RUNE_LORE: dict[Kind, tuple[int, int]] = {"runesmith": (1, 18), "runelord": (2, 21), "anvil": (3, 24)}


def dispel_range(wizard: Wizard) -> int:
    return RUNE_LORE[wizard.kind][1] if wizard.kind in RUNE_LORE else 18 if wizard.level <= 2 else 24


def dispel(move: Move[OldWorld], action: do.Dispel) -> Ruling:
    game = move.game
    prompts.check_may_move(move)
    casting, later = dispels.target(move, action)
    if later:
        _check_may_dispel_later(move, casting)
    else:
        dispels.check_first_attempt(casting)
        dispels.check_stoppable(move, casting)
    action = replace(action, spell=casting.id if later else None)

    if automatic := dispels.automatic_item(move, action, casting):
        rolling.check_not_stopped(move, "dispel", automatic[0])
        yield None
        game.forget_dispel_ranges()
        dispels.outright(move, casting, *automatic, later=later)
        return

    wizard = _dispeller(move, action)
    parts, items = _wizardly(move, action, wizard, casting) if wizard else _fated(move, action, casting)
    target = casting.value if later else judging.casting_result(casting)
    channelled = bool(action.channel)
    terms = rolling.terms_for(target, parts, items, channelled=channelled, safe=not wizard or casting.spell.bound)
    odds = judging.odds("dispel", terms, wizard is not None and game.dice_left(wizard) - channelled >= LUCK_COST)
    yield odds

    if later:
        prompts.move_on(move)
    roll = Roll(kind="dispel", side=move.side, turn=game.turn, terms=terms, parts=tuple(parts), later=later)
    if wizard:
        roll.wizard = wizard.id
        if channelled:
            game.pools[wizard.id].left -= 1
            move.note("channelled-dispel", wizard=wizard.name)
        move.note("dispel-range", inches=dispel_range(wizard) + game.spend_magnification(wizard, DISPEL_RANGE))
        if wizard.state == "engaged":
            move.note("engaged-dispel", wizard=wizard.name)
    else:
        move.note("fated-spent")
    if not later:
        game.forget_dispel_ranges()
    equipment.spend(move, roll, items)
    casting.dispels.append(roll)
    rolling.throw(move, casting, roll, odds)


def _check_may_dispel_later(move: Move[OldWorld], casting: Casting) -> None:
    game = move.game
    if casting.spell.lasts != "remains-in-play":
        move.forbid("not-dispellable-later", spell=casting.spell.name)
    if game.active != move.side or casting.turn == game.turn:
        move.forbid("dispel-in-own-turn", spell=casting.spell.name)
    if any(roll.turn == game.turn for roll in casting.dispels):
        raise Refusal("dispel-tried", spell=casting.spell.name)


def _dispeller(move: Move[OldWorld], action: do.Dispel) -> Wizard | None:
    """The Wizard who dispels, or None for a Fated dispel."""
    if action.wizard is None:
        raise Choose("dispeller", ways(move.game, move.side, action))
    if isinstance(action.wizard, str):
        models: list[Wizard | None] = [*move.army, None]
        return names.find("wizard", action.wizard, models, lambda model: (model.name if model else "Fated",))
    return None if action.wizard == do.FATED else move.wizard(action.wizard)


def ways(game: OldWorld, side: int, action: do.Dispel) -> Iterator[do.Dispel]:
    for wizard in game.army_of(side):
        yield replace(action, wizard=wizard.id)
        if action.channel is None and game.dice_left(wizard):
            yield replace(action, wizard=wizard.id, channel=True)
    yield replace(action, wizard=do.FATED)


def check_may_dispel(move: Move[OldWorld], wizard: Wizard) -> None:
    if not wizard.level and wizard.kind not in RUNE_LORE:
        move.forbid("no-wizard", wizard=wizard.name)
    roster.check_able(move, wizard)
    rolling.check_not_stopped(move, "dispel", wizard)


def _wizardly(
    move: Move[OldWorld], action: do.Dispel, wizard: Wizard, casting: Casting
) -> tuple[list[Part], list[Item]]:
    check_may_dispel(move, wizard)
    if action.channel:
        pools.check_can_spend(move, wizard, 1)
    items = []
    if action.item or wizard.items:
        declared = equipment.named(move, action.item, equipment.bearers(move, wizard))
        items = equipment.for_roll(move, declared, (wizard,), equipment.ROLL_EFFECTS, "dispel", casting.spell)
    runes = RUNE_LORE.get(wizard.kind)
    own = Part("runes", runes[0]) if runes else Part("level", move.game.level_bonus(wizard.level))
    return [own, *equipment.bonuses(items), *modifier_part(action.modifier)], items


def _fated(move: Move[OldWorld], action: do.Dispel, casting: Casting) -> tuple[list[Part], list[Item]]:
    """Plain 2D6, once a turn."""
    if action.channel:
        raise Refusal("fated-is-plain")
    if declared := equipment.named(move, action.item, move.army):
        move.forbid("fated-is-plain")
    items = equipment.for_roll(move, declared, (), equipment.ROLL_EFFECTS, "dispel", casting.spell)
    rolling.check_not_stopped(move, "dispel", None)
    if any(roll.kind == "dispel" and roll.wizard is None for roll in move.game.rolls(move.side)):
        move.forbid("fated-spent")
    if action.modifier:
        move.forbid("fated-modifier")
    return [*equipment.bonuses(items), *modifier_part(action.modifier)], items
