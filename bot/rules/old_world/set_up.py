"""Wizard by Wizard: the pool first, then spells, then the re-roll, then the trade."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.rules import actions as do
from bot.rules import prompts, spellbook
from bot.rules.game import Wizard
from bot.rules.lores import Spell
from bot.rules.move import Move, Ruling
from bot.rules.old_world import pools
from bot.rules.old_world.game import OldWorld
from bot.rules.refusal import Refusal


def channel_pool(move: Move[OldWorld], action: do.ChannelPool) -> Ruling:
    pools.check_channelling(move)
    wizard = move.wizard_for(action)
    if not _level(wizard):
        raise Refusal("no-pool", wizard=wizard.name)
    if wizard.id in move.game.pools:
        raise Refusal("pool-rolled", wizard=wizard.name)
    yield None
    _awaken(move, wizard)
    pools.roll_pool(move, wizard)


def generate_spells(move: Move[OldWorld], action: do.GenerateSpells) -> Ruling:
    wizard = move.wizard_for(action)
    if _is_picking(move.game, wizard):
        raise Refusal("spells-known", wizard=wizard.name)
    spellbook.check_spells_due(move, wizard, _level(wizard))
    yield None
    _prepare(move, wizard)


def begin(move: Move[OldWorld], action: do.Begin) -> Ruling:
    return spellbook.begin(move, action, _prepare)


def pick_spell(move: Move[OldWorld], action: do.PickSpell) -> Ruling:
    """A Lore Familiar chooses: the signature spell is allowed, faction spells are not."""
    wizard = spellbook.wizard_asked(move, action, "pick")
    spellbook.check_spells_due(move, wizard)
    spell = move.spell_for(replace(action, wizard=wizard.id), spellbook.unknown_spells(move, wizard))
    yield None
    wizard.spells.append(spell)
    wizard.generated += 1
    move.tell("spell-picked", wizard=wizard.name, spell=spell.name)
    if not spellbook.spells_due(move, wizard):
        spellbook.reveal_extra_spells(move, wizard)
        prompts.close_spell_prompt(move.game, wizard)
        move.note("knows", wizard=wizard.name, spells=spellbook.listed(wizard.spells))


def trade(move: Move[OldWorld], action: do.Trade) -> Ruling:
    """One spell for the lore's signature spell, or for one of a faction list."""
    wizard = spellbook.wizard_asked(move, action, "reroll-or-trade", "trade")
    return spellbook.trade(move, action, wizard, _on_offer(move, wizard))


def offer_trade(move: Move[OldWorld], wizard: Wizard) -> None:
    if _on_offer(move, wizard):
        prompts.ask_about_spells(move.game, wizard, "trade")
    else:
        prompts.close_spell_prompt(move.game, wizard)


def _on_offer(move: Move[OldWorld], wizard: Wizard) -> list[Spell]:
    signature = [spell for spell in spellbook.unknown_spells(move, wizard) if spell.number == 0]
    known = {spell.name for spell in wizard.spells}
    faction = [spell for spell in move.edition.catalogue.spells_of(*wizard.factions) if spell.name not in known]
    return signature + faction


def candidates(game: OldWorld, side: int) -> Iterator[do.Action]:
    for wizard in game.army_of(side):
        if prompt := game.spell_prompt(wizard.id):
            answers = (do.PickSpell,) if prompt.kind == "pick" else (do.ChannelSpell, do.Trade)
            yield from (answer(wizard.id) for answer in answers)
            yield do.KeepSpells(wizard.id)
        elif not wizard.spells or wizard.holding("extra-spell"):
            yield do.GenerateSpells(wizard.id)
        if game.turn and pools.lacks_pool(game, wizard):
            yield do.ChannelPool(wizard.id)


def _is_picking(game: OldWorld, wizard: Wizard) -> bool:
    prompt = game.spell_prompt(wizard.id)
    return prompt is not None and prompt.kind == "pick"


def _level(wizard: Wizard) -> int:
    return wizard.level or int(bool(wizard.holding("make-wizard")))


def _awaken(move: Move[OldWorld], wizard: Wizard) -> None:
    """A model that an item makes a Wizard becomes one in public when it first needs a Level."""
    if not wizard.level and (hats := wizard.holding("make-wizard")):
        hats[0].use(move.game.turn)
        wizard.kind, wizard.level, wizard.hidden = "wizard", 1, False
        move.note("item-applies", wizard=wizard.name, item=hats[0].name)


def _prepare(move: Move[OldWorld], wizard: Wizard) -> None:
    game = move.game
    _awaken(move, wizard)
    if pools.lacks_pool(game, wizard):
        pools.roll_pool(move, wizard)
    if _is_picking(game, wizard) or not spellbook.spells_due(move, wizard):
        return
    if familiars := wizard.holding("choose-spells"):
        familiars[0].use(game.turn)
        move.tell("item-applies", wizard=wizard.name, item=familiars[0].name)
        spellbook.reveal_extra_spells(move, wizard)
        prompts.ask_about_spells(game, wizard, "pick")
        return
    first_time = not wizard.generated
    spellbook.generate(move, wizard)
    if first_time and game.dice_left(wizard):
        prompts.ask_about_spells(game, wizard, "reroll-or-trade")
    elif first_time:
        offer_trade(move, wizard)
