"""Who is on the table, and in what state."""

from typing import Any, get_args

from msgspec.structs import replace

from bot.rules.common import equipping, lasting, spell_generation
from bot.rules.engine import prompts
from bot.rules.engine.move import Choose, Move, Procedure
from bot.rules.engine.secrecy import seen_by
from bot.rules.model import actions as do
from bot.rules.model import names
from bot.rules.model.game import MOST_ITEMS, MOST_MODELS, MOST_SPELLS, Game, State, Wizard
from bot.rules.model.refusal import Refusal
from bot.rules.model.spells import Spell

LEVELS = range(1, 5)


def add(move: Move[Any], action: do.AddWizard) -> Procedure:
    wizard = _enlist(move, action, move.army)
    yield None
    _deploy(move, wizard)
    move.tell("wizard-added", side=move.side, wizard=wizard.name)
    _introduce(move, wizard)


def muster(move: Move[Any], action: do.Muster) -> Procedure:
    game: Game = move.game
    if game.first is not None:
        raise Refusal("import-too-late")
    army: list[Wizard] = []
    for recruit in action.recruits:
        wizard = _enlist(move, recruit.model, army, recruit.factions)
        wizard.items = [equipping.new_copy(move.edition.catalogue.item(name)) for name in recruit.items]
        if len(wizard.items) > MOST_ITEMS:
            raise Refusal("too-many-items", wizard=wizard.name, most=MOST_ITEMS)
        wizard.hidden = wizard.kind == "other" and not wizard.spells
        army.append(wizard)
    yield None
    for wizard in move.army:
        _withdraw(move, wizard)
    move.edition.take_traits(game.armies[move.side], action.traits)
    shown = [wizard for wizard in army if not wizard.hidden]
    move.tell("army-mustered", side=move.side, count=len(shown))
    # Hidden models take the last ids, so that no gap in a public button's id hints at one.
    for wizard in sorted(army, key=lambda wizard: wizard.hidden):
        _deploy(move, wizard)
    for wizard in shown:
        _introduce(move, wizard)


def remove(move: Move[Any], action: do.RemoveWizard) -> Procedure:
    wizard = move.wizard_for(action)
    yield None
    tell = move.tell if seen_by(move.game, None).wizard(wizard.id) else move.whisper
    tell("wizard-removed", side=move.side, wizard=wizard.name)
    _withdraw(move, wizard)


def set_state(move: Move[Any], action: do.SetState) -> Procedure:
    wizard = move.wizard_for(action)
    if action.state is None:
        raise Choose("state", (replace(action, wizard=wizard.id, state=state) for state in get_args(State)))
    if action.state == wizard.state:
        raise Refusal("no-change")
    yield None
    move.tell("wizard-state", wizard=wizard.name, state=action.state)
    change_state(move, wizard, action.state)


def change_state(move: Move[Any], wizard: Wizard, state: State) -> None:
    was_slain = wizard.state == "slain"
    wizard.state, wizard.hidden = state, False
    if state in ("slain", "absent"):
        lasting.caster_leaves(move, wizard)
    elif was_slain:
        lasting.caster_returns(move, wizard)


def check_able(move: Move[Any], wizard: Wizard) -> None:
    if not wizard.able:
        move.forbid("wizard-unable", wizard=wizard.name, state=wizard.state)


def _enlist(move: Move[Any], action: do.AddWizard, army: list[Wizard], factions: tuple[str, ...] = ()) -> Wizard:
    catalogue = move.edition.catalogue
    name = names.new_name(action.name)
    if len(army) >= MOST_MODELS:
        raise Refusal("too-many-wizards", most=MOST_MODELS)
    if move.means_no_wizard(name) or any(names.same(name, wizard.name) for wizard in army):
        raise Refusal("name-taken", name=name)
    if action.kind != "wizard" and action.level:
        raise Refusal("level-needs-wizard")
    level = 0 if action.kind != "wizard" else 1 if action.level is None else action.level
    if action.kind == "wizard" and level not in LEVELS:
        raise Refusal("bad-level", least=LEVELS[0], most=LEVELS[-1])

    wizard = Wizard(id=0, side=move.side, name=name, kind=action.kind, level=level)
    if action.faction.strip() and not catalogue.factions:
        raise Refusal("foreign-option", option="faction", edition=move.edition.id)
    wizard.lore = catalogue.lore(action.lore).id if action.lore.strip() else ""
    named = (catalogue.faction(typed).id for typed in names.split(action.faction))
    wizard.factions = tuple(dict.fromkeys((*factions, *named)))
    given = [_given_spell(move, wizard, typed) for typed in names.split(action.spells)]
    wizard.spells = list(dict.fromkeys([*move.edition.innate_spells(wizard), *given]))
    wizard.given = bool(given)
    if len(wizard.spells) > MOST_SPELLS:
        raise Refusal("too-many-spells", wizard=name, most=MOST_SPELLS)
    return wizard


def _given_spell(move: Move[Any], wizard: Wizard, typed: str) -> Spell:
    """A spell of the Wizard's own lores if one fits, else of any."""
    catalogue = move.edition.catalogue
    own = catalogue.spells_of(wizard.lore, *wizard.factions)
    elsewhere = not own or (catalogue.spell_named(typed) and not names.matches(typed, own, lambda spell: spell.names))
    return names.find("spell", typed, catalogue.spells if elsewhere else own, lambda spell: spell.names)


def _deploy(move: Move[Any], wizard: Wizard) -> None:
    game: Game = move.game
    wizard.id = game.new_id()
    wizard.late = "added" if game.first is not None else "replaces" if game.armies[move.side].lost_rolls else ""
    game.wizards.append(wizard)


def _withdraw(move: Move[Any], wizard: Wizard) -> None:
    lasting.caster_leaves(move, wizard)
    prompts.close_spell_prompt(move.game, wizard)
    move.game.wizards.remove(wizard)
    move.game.armies[wizard.side].lost_rolls |= wizard.rolled or bool(wizard.generated)


def _introduce(move: Move[Any], wizard: Wizard) -> None:
    lore = move.edition.catalogue.lores.get(wizard.lore)
    move.note("model", wizard=wizard.name, kind=wizard.kind, level=wizard.level, lore=lore.name if lore else "")
    spell_generation.mark_if_late(move, wizard)
    if wizard.spells:
        move.note("knows", wizard=wizard.name, spells=spell_generation.listed(wizard.spells))
