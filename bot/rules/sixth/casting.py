"""Casting: a chosen number of Power dice, with no Level added, against the casting value."""

from msgspec.structs import replace

from bot.rules import actions as do
from bot.rules import equipment, lasting, names, prompts, roster, spellbook
from bot.rules.game import Casting, Wizard
from bot.rules.items import Effect, Item
from bot.rules.lores import Spell
from bot.rules.move import Choose, Move, Ruling
from bot.rules.odds import Odds
from bot.rules.refusal import Refusal
from bot.rules.rolls import Part, Roll, Terms, modifier_part
from bot.rules.sixth import judging, miscasts, pools
from bot.rules.sixth.game import Sixth

ROLL_EFFECTS: tuple[Effect, ...] = ("bonus", "bonus-d3", "extra-dice")
CAP_EFFECTS: tuple[Effect, ...] = ("dice-cap", "no-dice-cap")


def cast(move: Move[Sixth], action: do.Cast) -> Ruling:
    game = move.game
    prompts.check_may_move(move)
    free = game.prompt is not None and game.prompt.kind == "free-cast"
    if game.active != move.side and not free:
        raise Refusal("not-your-turn", side=game.active)
    wizard, spell = spellbook.caster_and_spell(move, action)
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
        lasting.end_where(move, "recast", lambda old: old.wizard == wizard.id and old.spell.lasts == "remains-in-play")
    elif spell.lasts == "remains-in-play":
        lasting.end_where(move, "recast", lambda old: old.wizard == wizard.id and old.spell.key == spell.key)
    spell = spellbook.remember(wizard, spell, terms.target)
    if spell.edited and not spell.bound:
        move.note("value-edited", value=terms.target, printed=terms.target)
    pools.spend_power(game, wizard, action.dice or 0)

    roll = Roll(kind="cast", side=move.side, turn=game.turn, terms=terms, wizard=wizard.id, parts=tuple(parts))
    equipment.spend(move, roll, items)
    casting = Casting(
        id=game.new_id(),
        wizard=wizard.id,
        caster=wizard.name,
        spell=spell,
        value=terms.target,
        roll=roll,
        target=target,
    )
    game.castings.append(casting)
    throw(move, casting, roll, odds)


def throw(move: Move[Sixth], casting: Casting, roll: Roll, odds: Odds | None) -> None:
    """Rolls or re-rolls a cast or a dispel, and follows it through."""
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
    move.edition.ask_next(move)


def _check_may_cast(move: Move[Sixth], wizard: Wizard, spell: Spell) -> None:
    game = move.game
    roster.check_able(move, wizard)
    silence = game.silenced.get(wizard.id, 0)
    if not spell.bound and (isinstance(silence, str) or silence >= game.turn):
        move.forbid("silenced", wizard=wizard.name, until=silence if isinstance(silence, str) else "phase")
    for casting in game.castings:
        if casting.wizard == wizard.id and casting.spell.name == spell.name and casting.spell.item == spell.item:
            if casting.turn == game.turn:
                move.forbid("spell-tried", wizard=wizard.name, spell=spell.name)
            elif spell.one_at_a_time and casting.lasting:
                move.forbid("one-at-a-time", wizard=wizard.name, spell=spell.name)


def _casting_value(move: Move[Sixth], action: do.Cast, wizard: Wizard, spell: Spell) -> int:
    """Where a spell has several, one is declared before the roll."""
    if action.value is not None:
        return action.value
    if len(spell.values) != 1:
        raise spellbook.values_to_ask(action, wizard, spell, spell.values or spellbook.UNKNOWN_VALUES)
    if not spell.rises_by:
        return spell.values[0]
    earlier = [c for c in move.game.castings if c.turn == move.game.turn and c.side == move.side and c.stands]
    return spell.values[0] + spell.rises_by * sum(casting.spell.name == spell.name for casting in earlier)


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
        items = equipment.for_roll(move, declared, (wizard,), (*ROLL_EFFECTS, *CAP_EFFECTS), "cast", spell)
    uncapped = any(item.effect == "no-dice-cap" for item in items)
    most = pool if uncapped else cap + equipment.amount(items, "dice-cap")
    value = _casting_value(move, action, wizard, spell)

    if action.dice is None:
        counts = range(1, min(most, pool) + 1)
        options = (replace(spellbook.pinned(action, wizard, spell), dice=dice) for dice in counts)
        raise Choose("dice", options, some_legal=True)
    if action.dice < 1:
        raise Refusal("no-dice", most=min(most, pool))
    if action.dice > pool:
        raise Refusal("dice-short", pool="power", wanted=action.dice, left=pool)
    if action.dice > most:
        move.forbid("dice-cap", wizard=wizard.name, most=most, wanted=action.dice)
    if action.dice <= cap:
        items = [item for item in items if item.effect not in CAP_EFFECTS]  # Unneeded, so still secret.

    parts = [*equipment.bonuses(items), *modifier_part(action.modifier)]
    terms = Terms(
        action.dice + equipment.amount(items, "extra-dice"),
        value,
        sum(part.amount for part in parts),
        d3s=sum(item.effect == "bonus-d3" for item in items),
        never_irresistible=any(item.never_irresistible for item in items),
    )
    return terms, parts, items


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
