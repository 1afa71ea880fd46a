"""How a Wizard comes to know spells."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from bot.rules import actions as do
from bot.rules import equipment, names, prompts
from bot.rules.game import MOST_SPELLS, Game, Wizard
from bot.rules.lores import Spell
from bot.rules.move import Choose, Move, Ruling
from bot.rules.refusal import Refusal

LONGEST_SPELL_NAME = 40  # Room for every name in the data.
UNKNOWN_VALUES = range(3, 19)  # The buttons offered where we lack a casting value; any other can be typed.


def listed(spells: list[Spell]) -> str:
    return ", ".join(spell.name for spell in spells)


def unknown_spells(move: Move[Any], wizard: Wizard) -> list[Spell]:
    """The spells of the Wizard's lore that they do not know."""
    known = {spell.name for spell in wizard.spells}
    return [spell for spell in move.edition.catalogue.spells_of(wizard.lore) if spell.name not in known]


def rolled_spells(move: Move[Any], wizard: Wizard) -> list[Spell]:
    """The Wizard's spells from the D6 list of their own lore, which alone may be re-rolled or traded."""
    numbered = {spell.name for spell in move.edition.catalogue.spells_of(wizard.lore) if spell.number}
    return [spell for spell in wizard.spells if spell.number and spell.name in numbered]


def spells_due(move: Move[Any], wizard: Wizard, level: int | None = None) -> int:
    """One for each Level and each item that gives another, as far as the lore reaches."""
    lore = move.edition.catalogue.lores.get(wizard.lore)
    level = wizard.level if level is None else level
    if wizard.given or not level or lore is None or lore.kind != "rolled":
        return 0
    due = level + equipment.amount(wizard.items, "extra-spell") - wizard.generated
    if due <= 0:
        return 0
    rollable = sum(1 for spell in unknown_spells(move, wizard) if spell.number)
    return min(due, rollable, MOST_SPELLS - len(wizard.spells))


def check_spells_due(move: Move[Any], wizard: Wizard, level: int | None = None) -> None:
    if not spells_due(move, wizard, level):
        raise Refusal("spells-known" if wizard.spells else "no-lore", wizard=wizard.name)


def roll_spell(move: Move[Any], wizard: Wizard) -> Spell:
    """One D6 on the Wizard's lore, re-rolling duplicates."""
    table = {spell.number: spell for spell in unknown_spells(move, wizard)}
    while (face := move.roll(1)[0]) not in table:
        pass
    return table[face]


def generate(move: Move[Any], wizard: Wizard) -> None:
    reveal_extra_spells(move, wizard)
    for _ in range(spells_due(move, wizard)):
        wizard.spells.append(roll_spell(move, wizard))
        wizard.generated += 1
    move.tell("spells-generated", side=wizard.side, wizard=wizard.name, spells=listed(wizard.spells))


def reveal_extra_spells(move: Move[Any], wizard: Wizard) -> None:
    for item in wizard.holding("extra-spell"):
        if item.used_in is None:
            item.use(move.game.turn)
            move.note("item-applies", wizard=wizard.name, item=item.name)


def wizard_asked(move: Move[Any], action: Any, *kinds: str) -> Wizard:
    """The Wizard whose open prompt about their spells this action answers."""
    wizard = move.wizard_for(action)
    prompt = move.game.spell_prompt(wizard.id)
    if prompt is None or prompt.kind not in kinds:
        raise Refusal("spells-settled" if wizard.spells else "spells-first", wizard=wizard.name)
    return wizard


def trade(move: Move[Any], action: do.Trade, wizard: Wizard, on_offer: list[Spell]) -> Ruling:
    """Swaps one generated spell for one of those on offer, which ends the Wizard's set-up."""
    action = replace(action, wizard=wizard.id)
    old = move.spell_for(action, rolled_spells(move, wizard))
    if action.new is None and len(on_offer) == 1:
        action = replace(action, new=on_offer[0].key)
    new = move.spell_for(replace(action, spell=old.key), on_offer, "new")
    yield None
    wizard.spells[wizard.spells.index(old)] = new
    prompts.close_spell_prompt(move.game, wizard)
    move.tell("traded", wizard=wizard.name, old=old.name, new=new.name)
    move.note("knows", wizard=wizard.name, spells=listed(wizard.spells))


def keep(move: Move[Any], action: do.Pass) -> Ruling:
    """Declines the side's prompts about new spells, or one Wizard's. Spells left unchosen are rolled."""
    game: Game = move.game
    wizards = move.army if action.wizard is None else [move.wizard(action.wizard)]
    asked = [wizard for wizard in wizards if game.spell_prompt(wizard.id)]
    if not asked:
        if game.prompt and game.prompt.side != move.side:
            raise Refusal("waiting", side=game.prompt.side)
        raise Refusal("no-prompt")
    yield None
    for wizard in asked:
        prompt = game.spell_prompt(wizard.id)
        prompts.close_spell_prompt(game, wizard)
        if prompt and prompt.kind == "pick":
            generate(move, wizard)
        else:
            move.tell("spells-kept", wizard=wizard.name, spells=listed(wizard.spells))


def begin(move: Move[Any], action: do.Begin, prepare: Callable[[Move[Any], Wizard], None]) -> Ruling:
    """Closes set-up. `prepare` rolls whatever a Wizard still lacks."""
    game: Game = move.game
    if game.first is not None:
        raise Refusal("begun" if game.turn else "spells-unanswered")
    yield None
    game.first = move.side if action.first is None else action.first
    for wizard in game.wizards:
        prepare(move, wizard)
    move.tell("set-up-closed", side=game.first)


def learn(move: Move[Any], action: do.Learn) -> Ruling:
    """Adds a spell from any lore or a custom one or, if the Wizard knows it, edits it for this game."""
    wizard = move.wizard_for(action)
    name = names.new_name(action.spell, LONGEST_SPELL_NAME)
    if action.lasts and action.lasts not in move.edition.durations:
        raise Refusal("foreign-option", option=f"lasts: {action.lasts}", edition=move.edition.id)
    known = next((spell for spell in wizard.spells if names.same(spell.name, name)), None)
    printed = known or move.edition.catalogue.spell_named(name, wizard.lore, *wizard.factions)
    if printed is None and action.value is None and action.power is None:
        printed = names.find("new-spell", name, [*wizard.spells, *move.edition.catalogue.spells], lambda s: s.names)
        known = printed if printed in wizard.spells else None
    spell = _edited(printed or Spell(name), action)
    if spell == known:
        raise Refusal("no-change")
    if not known and len(wizard.spells) >= MOST_SPELLS:
        raise Refusal("too-many-spells", wizard=wizard.name, most=MOST_SPELLS)
    yield None
    wizard.hidden = False
    value = spell.values[0] if spell.values else 0
    if known:
        wizard.spells[wizard.spells.index(known)] = spell
        before = known.values[0] if known.values else 0
        move.tell("spell-edited", wizard=wizard.name, spell=spell.name, before=before, value=value)
    else:
        wizard.spells.append(spell)
        move.tell("spell-learnt", wizard=wizard.name, spell=spell.name, value=value)
    if spell.lasts != "instant":
        move.note("will-last", lasts=spell.lasts)


def _edited(spell: Spell, action: do.Learn) -> Spell:
    given = {"lasts": action.lasts, "category": action.category, "range": action.range, "power": action.power}
    spell = replace(spell, **{field: value for field, value in given.items() if value is not None})
    if action.value is None or (action.value,) == spell.values[:1]:
        return spell
    shift = action.value - spell.values[0] if spell.values else 0
    return replace(spell, values=(action.value, *(value + shift for value in spell.values[1:])), edited=True)


def forget(move: Move[Any], action: do.Forget) -> Ruling:
    wizard = move.wizard_for(action)
    spell = move.spell_for(replace(action, wizard=wizard.id), wizard.spells)
    yield None
    wizard.spells.remove(spell)
    move.tell("spell-forgotten", wizard=wizard.name, spell=spell.name)


def caster_and_spell(move: Move[Any], action: do.Cast) -> tuple[Wizard, Spell]:
    """Who casts what. With a `value`, a spell may be one that the Wizard is not known to have."""
    typed = action.spell if isinstance(action.spell, str) else None
    if action.spell is None and action.item:
        bearers = move.army if action.wizard is None else equipment.bearers(move, move.wizard(action.wizard))
        for bearer, item in equipment.named(move, action.item, bearers):
            if item.spell:
                return bearer, item.spell
    if action.wizard is None and typed:
        wizard = _who_knows(move, action, typed)
    elif action.wizard is None and move.army:
        casts = [(wizard.id, spell.key) for wizard in move.army for spell in wizard.repertoire]
        raise Choose("spell", (replace(action, wizard=wizard, spell=spell) for wizard, spell in casts))
    else:
        wizard = move.wizard_for(action)

    if typed and (stranger := _unlisted_spell(move, wizard, typed, action.value)):
        return wizard, stranger
    if action.spell is None and not wizard.repertoire:
        raise Refusal("no-spells", wizard=wizard.name)
    spell = move.spell_for(replace(action, wizard=wizard.id), wizard.repertoire)
    for bearer, item in equipment.named(move, action.item, equipment.bearers(move, wizard)):
        if bearer is wizard and item.spell and item.spell.name == spell.name:
            return wizard, item.spell
    return wizard, spell


def _who_knows(move: Move[Any], action: do.Cast, typed: str) -> Wizard:
    every = [spell for wizard in move.army for spell in wizard.repertoire]
    found = names.matches(typed, every, lambda spell: spell.names)
    wizards = [wizard for wizard in move.army if any(spell in found for spell in wizard.repertoire)]
    if not wizards and move.army and action.value is None and not move.edition.catalogue.spell_named(typed):
        names.find("spell", typed, every, lambda spell: spell.names)
    wizards = wizards or [wizard for wizard in move.army if wizard.level]
    if not wizards:
        raise Refusal("no-wizards")
    if len(wizards) > 1:
        raise Choose("wizard", (replace(action, wizard=wizard.id) for wizard in wizards))
    return wizards[0]


def _unlisted_spell(move: Move[Any], wizard: Wizard, typed: str, value: int | None) -> Spell | None:
    """The spell meant, if the typed name is none of the Wizard's own and there is enough to go on."""
    listed_lore = bool(wizard.lore or wizard.given)
    own = names.matches(typed, wizard.repertoire, lambda spell: spell.names)
    # Where any name will do, a mere beginning of a known one may well be a new spell.
    if own and (listed_lore or value is None or any(names.same(typed, n) for n in (own[0].name, *own[0].names))):
        return None
    spell = move.edition.catalogue.spell_named(typed, wizard.lore)
    if spell is None and value is not None:
        spell = Spell(names.new_name(typed, LONGEST_SPELL_NAME), (value,))
    if spell and listed_lore:
        move.forbid("spell-not-known", wizard=wizard.name, spell=spell.name)
    return spell


def remember(wizard: Wizard, spell: Spell, value: int) -> Spell:
    """Keeps a spell or a casting value that the player had to type, so that next time it is a button."""
    if spell.item or (spell.values and spell in wizard.spells):
        return spell
    known = spell if spell.values or spell.bound else replace(spell, values=(value,), edited=True)
    if spell in wizard.spells:
        wizard.spells[wizard.spells.index(spell)] = known
    elif len(wizard.spells) < MOST_SPELLS:
        wizard.spells.append(known)
    return known


def pinned(action: do.Cast, wizard: Wizard, spell: Spell) -> do.Cast:
    """The action with ids in place of typed names, for a picker's buttons."""
    return replace(action, wizard=wizard.id, spell=spell.key if spell in wizard.repertoire else action.spell)


def values_to_ask(action: do.Cast, wizard: Wizard, spell: Spell, values: Iterable[int], code: str = "value") -> Choose:
    return Choose(code, (replace(pinned(action, wizard, spell), value=value) for value in values))
