"""Casting: 2D6 and half the Wizard's Level, against the casting value."""

from bot.rules import actions as do
from bot.rules import casters, corrections, equipment, lasting, names, prompts, roster
from bot.rules.game import Wizard
from bot.rules.items import Item
from bot.rules.lores import Category, Spell
from bot.rules.move import Move, Ruling
from bot.rules.old_world import judging, rolling
from bot.rules.old_world.game import LUCK_COST, OldWorld
from bot.rules.rolls import Part, modifier_part, other

_PHASES: dict[Category, str] = {
    "enchantment": "strategy",
    "hex": "strategy",
    "conveyance": "movement",
    "missile": "shooting",
    "vortex": "shooting",
    "assailment": "combat",
}


def cast(move: Move[OldWorld], action: do.Cast) -> Ruling:
    game = move.game
    prompts.check_may_move(move)
    wizard, spell = casters.caster_and_spell(move, action)
    check_may_cast(move, wizard, spell)
    target = names.target(action.target)
    value = _casting_value(move, action, wizard, spell)
    items, guards = _items(move, action, wizard, spell)
    calm = _enemy_items_raising_values(move)

    own = Part("level", game.level_bonus(wizard.level)) if spell.power is None else Part("power", spell.power)
    parts = [own, *equipment.bonuses(items), *modifier_part(action.modifier)]
    terms = rolling.terms_for(value + equipment.amount(calm, "raise-values"), parts, items, plain=spell.bound)
    odds = judging.odds("cast", terms, game.dice_left(wizard) >= LUCK_COST and not spell.bound)
    yield odds

    prompts.move_on(move)
    game.forget_dispel_ranges()
    if spell.lasts == "remains-in-play":
        lasting.end_where(move, "recast", lambda old: old.wizard == wizard.id and old.spell.key == spell.key)
    spell = casters.remember(move, wizard, spell, value)
    printed = spell.values[0] if spell.values else value
    if spell.edited or value != printed:
        move.note("value-edited" if value == printed else "value-declared", value=value, printed=printed)
    for item in calm:
        item.use(game.turn)
        move.note("value-raised", item=item.name, amount=item.amount)
    if inches := game.spend_magnification(wizard, spell.key):
        move.note("range-magnified", inches=inches)

    casting = casters.attempt(move, wizard, spell, terms, parts, value=min(value, printed), target=target)
    equipment.spend(move, casting.roll, items)
    rolling.throw(move, casting, casting.roll, odds, guards)


def check_may_cast(move: Move[OldWorld], wizard: Wizard, spell: Spell) -> None:
    game = move.game
    if game.active != move.side and spell.category != "assailment":
        move.forbid("cast-out-of-turn", spell=spell.name)
    roster.check_able(move, wizard)
    if wizard.state == "engaged" and spell.category != "assailment" and spell.range != "self":
        move.forbid("cast-engaged", wizard=wizard.name)
    rolling.check_not_stopped(move, "cast", wizard)

    attempts = game.attempts(wizard)
    if any(casting.spell.key == spell.key for casting in attempts):
        move.forbid("spell-tried", wizard=wizard.name, spell=spell.name)
    if spell.bound:
        phase = _PHASES.get(spell.category)
        if phase and any(casting.spell.bound and _PHASES.get(casting.spell.category) == phase for casting in attempts):
            move.forbid("one-bound-spell", wizard=wizard.name)
    elif not wizard.level:
        move.forbid("no-wizard", wizard=wizard.name)
    elif "uncapped_attempts" not in game.house_rules and sum(not c.spell.bound for c in attempts) >= wizard.level:
        move.forbid("attempts-spent", wizard=wizard.name, level=wizard.level)


def _casting_value(move: Move[OldWorld], action: do.Cast, wizard: Wizard, spell: Spell) -> int:
    """The bot cannot measure, so with Drain Magic in play the caster is asked whether it reaches them."""
    drains = [c.spell.drains for c in move.game.castings if c.spell.drains and c.side != move.side and c.lasting]
    if action.value is not None:
        if action.value in spell.values[1:] and action.value - spell.values[0] not in drains:
            move.forbid("tier-declared", spell=spell.name, value=action.value)
        return action.value
    if not spell.values:
        raise casters.values_to_ask(action, wizard, spell, casters.UNKNOWN_VALUES)
    if drains:
        raise casters.values_to_ask(action, wizard, spell, (spell.values[0], spell.values[0] + max(drains)), "drain")
    return spell.values[0]


def _items(move: Move[OldWorld], action: do.Cast, wizard: Wizard, spell: Spell) -> tuple[list[Item], list[Item]]:
    """The items that go into the roll, and those declared against a miscast."""
    if not action.item and not wizard.items:
        return [], []
    declared = [
        pair for pair in equipment.named(move, action.item, equipment.bearers(move, wizard)) if pair[1].spell != spell
    ]
    # A Bound spell never miscasts, so a guard stays unused, and no waiver on the card may name it.
    if spell.bound and (helpers := [item for _, item in declared if item.effect != "skip-miscast-table"]):
        move.forbid("bound-takes-no-items", item=helpers[0].name)
    effects = (*equipment.ROLL_EFFECTS, "skip-miscast-table")
    items = equipment.for_roll(move, declared, () if spell.bound else (wizard,), effects, "cast", spell)
    guards = [item for item in items if item.effect == "skip-miscast-table"]
    return [*equipment.source_of(move, wizard, spell), *(item for item in items if item not in guards)], guards


def _enemy_items_raising_values(move: Move[OldWorld]) -> list[Item]:
    enemies = [model for model in move.game.wizards if model.items and model.side == other(move.side) and model.able]
    return list({item.name: item for model in enemies for item in model.holding("raise-values")}.values())


def fix_roll(move: Move[OldWorld], action: do.FixRoll) -> Ruling:
    """A corrected casting value is also what a later dispel must exceed, unless the printed one is lower."""
    fix = corrections.fix_roll(move, action)
    yield next(fix)
    if action.value is not None:
        casting, _ = corrections.roll_to_fix(move, action)
        casting.value = min((action.value, *casting.spell.values))
    yield from fix


def candidates(game: OldWorld, side: int) -> list[do.Action]:
    """Every card weighs these, so spells already tried, and out of turn all but Assailments, are left out."""
    tried = {(casting.wizard, casting.spell.key) for casting in game.castings if casting.turn == game.turn}
    return [
        do.Cast(wizard.id, spell.key)
        for wizard in game.army_of(side)
        for spell in wizard.repertoire
        if (game.active == side or spell.category == "assailment") and (wizard.id, spell.key) not in tried
    ]
