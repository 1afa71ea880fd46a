"""Casting: a chosen number of Power dice, with no Level added, against the casting value."""

from msgspec.structs import replace

from bot.rules import actions as do
from bot.rules import casters, equipment, lasting, names, prompts, roster
from bot.rules.game import Wizard
from bot.rules.items import Effect, Item
from bot.rules.lores import Spell
from bot.rules.move import Choose, Move, Ruling
from bot.rules.refusal import Refusal
from bot.rules.rolls import Part, Terms, modifier_part
from bot.rules.sixth import judging, miscasts, phase, pools, rolling
from bot.rules.sixth.game import Sixth

CAP_EFFECTS: tuple[Effect, ...] = ("dice-cap", "no-dice-cap")


def cast(move: Move[Sixth], action: do.Cast) -> Ruling:
    game = move.game
    prompts.check_may_move(move)
    free = game.prompt is not None and game.prompt.kind == "free-cast"
    if not free:
        phase.check_own_phase(move)
    wizard, spell = casters.caster_and_spell(move, action)
    _check_may_cast(move, wizard, spell)
    target = names.target(action.target)

    if free:
        terms, parts, items = _for_free(move, action, wizard, spell)
    elif spell.bound:
        terms, parts, items = _bound(move, action, wizard, spell)
    else:
        terms, parts, items = _with_power_dice(move, action, wizard, spell)
    odds = None if terms.automatic else judging.odds("cast", terms, miscasts.table_for(move, wizard))
    yield odds

    prompts.move_on(move)
    if not spell.bound:
        let_go(move, wizard, "recast")
    elif spell.lasts == "remains-in-play":
        lasting.end_where(move, "recast", lambda old: old.wizard == wizard.id and old.spell.key == spell.key)
    spell = casters.remember(move, wizard, spell, terms.target)
    if not spell.bound:
        _mark_value(move, spell, terms.target)
    pools.spend_power(game, wizard, action.dice or 0)

    casting = casters.attempt(move, wizard, spell, terms, parts, value=terms.target, target=target)
    equipment.spend(move, casting.roll, items)
    rolling.throw(move, casting, casting.roll, odds)


def let_go(move: Move[Sixth], wizard: Wizard, why: lasting.Why) -> None:
    """Ends the Wizard's spell that remains in play, and any attempt at one that a fix might yet make good."""
    held = [old for old in move.game.castings if old.wizard == wizard.id and old.spell.lasts == "remains-in-play"]
    lasting.end_where(move, why, held.__contains__)
    for old in held:
        old.ended = "over"


def _check_may_cast(move: Move[Sixth], wizard: Wizard, spell: Spell) -> None:
    game = move.game
    roster.check_able(move, wizard)
    if not spell.bound and (until := game.silence(wizard)):
        move.forbid("silenced", wizard=wizard.name, until=until)
    for casting in game.castings:
        if casting.wizard == wizard.id and casting.spell.key == spell.key:
            if casting.turn == game.turn:
                move.forbid("spell-tried", wizard=wizard.name, spell=spell.name)
            elif spell.one_at_a_time and casting.lasting:
                move.forbid("one-at-a-time", wizard=wizard.name, spell=spell.name)


def _casting_value(move: Move[Sixth], action: do.Cast, wizard: Wizard, spell: Spell) -> int:
    """Where a spell has several, one is declared before the roll."""
    if action.value is not None:
        return action.value
    values = _values_now(move, spell)
    if len(values) != 1:
        raise casters.values_to_ask(action, wizard, spell, values or casters.UNKNOWN_VALUES)
    return values[0]


def _values_now(move: Move[Sixth], spell: Spell) -> tuple[int, ...]:
    """Gut Magic grows harder with each undispelled cast of the same spell in a phase."""
    if not spell.rises_by:
        return spell.values
    earlier = [c for c in move.game.castings if c.turn == move.game.turn and c.side == move.side and c.stands]
    rise = spell.rises_by * sum(casting.spell.name == spell.name for casting in earlier)
    return tuple(value + rise for value in spell.values)


def _mark_value(move: Move[Sixth], spell: Spell, value: int) -> None:
    """The opponent is told of a casting value that is not the book's."""
    printed = _values_now(move, spell)
    if printed and value not in printed:
        move.note("value-declared", value=value, printed=printed[0])
    elif spell.edited:
        move.note("value-edited", value=value, printed=value)


def _dice_cap(move: Move[Sixth], wizard: Wizard) -> int:
    lore = move.edition.catalogue.lores.get(wizard.lore)
    # A Wizard who has lost every Level is none; an Anvil never had one.
    if lore and lore.dice_caps and (wizard.level or wizard.kind != "wizard"):
        return lore.dice_caps[wizard.level]
    if not wizard.level:
        move.forbid("no-wizard", wizard=wizard.name)
    return wizard.level + 1


def _with_power_dice(
    move: Move[Sixth], action: do.Cast, wizard: Wizard, spell: Spell
) -> tuple[Terms, list[Part], list[Item]]:
    pool, cap = move.game.power_for(wizard), _dice_cap(move, wizard)
    if not pool:
        raise Refusal("pool-empty", pool="power")
    items: list[Item] = []
    if action.item or wizard.items:
        declared = equipment.named(move, action.item, equipment.bearers(move, wizard))
        items = equipment.for_roll(move, declared, (wizard,), (*equipment.ROLL_EFFECTS, *CAP_EFFECTS), "cast", spell)
    uncapped = any(item.effect == "no-dice-cap" for item in items)
    most = pool if uncapped else cap + equipment.amount(items, "dice-cap")
    value = _casting_value(move, action, wizard, spell)

    if action.dice is None:
        counts = range(1, min(most, pool) + 1)
        options = (replace(casters.pinned(action, wizard, spell), dice=dice) for dice in counts)
        raise Choose("dice", options, some_legal=not items)
    if action.dice < 1:
        raise Refusal("no-dice", most=min(most, pool))
    if action.dice > pool:
        raise Refusal("dice-short", pool="power", wanted=action.dice, left=pool)
    if action.dice > most:
        move.forbid("dice-cap", wizard=wizard.name, most=most, wanted=action.dice)
    if action.dice <= cap:
        items = [item for item in items if item.effect not in CAP_EFFECTS]  # Unneeded, so still secret.

    parts = [*equipment.bonuses(items), *modifier_part(action.modifier)]
    return rolling.terms_for(move.game, action.dice, value, parts, items), parts, items


def _bound(move: Move[Sixth], action: do.Cast, wizard: Wizard, spell: Spell) -> tuple[Terms, list[Part], list[Item]]:
    """No roll and no dice: it is cast at its power level, which an incantation rolls for, with no doubles."""
    if action.dice is not None or action.value is not None:
        raise Refusal("bound-takes-no-dice", spell=spell.name)
    for _, item in equipment.named(move, action.item, [wizard]):
        if item.spell != spell:
            raise Refusal("item-unfit", item=item.name, roll="cast")
    parts = [*([Part("power", spell.power)] if spell.power else []), *modifier_part(action.modifier)]
    terms = Terms(spell.power_dice, 0, sum(part.amount for part in parts), plain=True, automatic=True)
    return terms, parts, equipment.source_of(move, wizard, spell)


def _for_free(move: Move[Sixth], action: do.Cast, wizard: Wizard, spell: Spell) -> tuple[Terms, list[Part], list[Item]]:
    """After an enemy's Miscast: one spell of equal or lower casting value, with no roll."""
    miscast = move.game.open_casting
    assert miscast
    if action.dice is not None or action.item or action.modifier or spell.bound:
        raise Refusal("free-cast-is-plain")
    _dice_cap(move, wizard)
    value = _casting_value(move, action, wizard, spell)
    if value > miscast.value:
        move.forbid("free-cast-too-high", spell=spell.name, value=value, most=miscast.value)
    return Terms(0, value, value, automatic=True), [Part("value", value)], []
