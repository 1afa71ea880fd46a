"""One D6 for each Level on the Wizard's lore; then one spell may be traded for spell 1."""

from collections.abc import Iterator

from bot.rules import actions as do
from bot.rules import prompts, spellbook
from bot.rules.game import Wizard
from bot.rules.lores import Spell
from bot.rules.move import Move, Ruling
from bot.rules.refusal import Refusal
from bot.rules.sixth.game import Sixth


def generate_spells(move: Move[Sixth], action: do.GenerateSpells) -> Ruling:
    wizard = move.wizard_for(action)
    spellbook.check_spells_due(move, wizard)
    yield None
    _prepare(move, wizard)


def begin(move: Move[Sixth], action: do.Begin) -> Ruling:
    return spellbook.begin(move, action, _prepare)


def trade(move: Move[Sixth], action: do.Trade) -> Ruling:
    wizard = spellbook.wizard_asked(move, action, "trade")
    return spellbook.trade(move, action, wizard, _first_spell(move, wizard))


def set_army(move: Move[Sixth], action: do.SetArmy) -> Ruling:
    army = move.game.armies[move.side]
    if action.dwarfs in (None, army.dwarfs) and action.own_miscasts in (None, army.own_miscasts):
        raise Refusal("no-change")
    yield None
    army.by_hand = True
    if action.dwarfs is not None:
        army.dwarfs = action.dwarfs
        move.tell("army-dwarfs" if army.dwarfs else "army-not-dwarfs", side=move.side)
    if action.own_miscasts is not None:
        army.own_miscasts = action.own_miscasts
        move.tell("army-own-miscasts" if army.own_miscasts else "army-common-miscasts", side=move.side)


def candidates(game: Sixth, side: int) -> Iterator[do.Action]:
    for wizard in game.army_of(side):
        if game.spell_prompt(wizard.id):
            yield from (do.Trade(wizard.id), do.KeepSpells(wizard.id))
        elif not (wizard.generated or wizard.given) or wizard.holding("extra-spell"):
            yield do.GenerateSpells(wizard.id)


def _first_spell(move: Move[Sixth], wizard: Wizard) -> list[Spell]:
    return [spell for spell in spellbook.unknown_spells(move, wizard) if spell.number == 1]


def _prepare(move: Move[Sixth], wizard: Wizard) -> None:
    if not spellbook.spells_due(move, wizard):
        return
    may_trade = not wizard.generated or move.game.spell_prompt(wizard.id)
    spellbook.generate(move, wizard)
    prompts.close_spell_prompt(move.game, wizard)
    if may_trade and _first_spell(move, wizard):
        prompts.ask_about_spells(move.game, wizard, "trade")
