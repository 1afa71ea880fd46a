"""Wizard by Wizard: the pool first, then spells, then the re-roll, then the trade."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.rules.common import spell_generation
from bot.rules.effects.timings import GivesLevel, GivesSpells
from bot.rules.engine import prompts
from bot.rules.engine.move import Move, Procedure
from bot.rules.model import actions as do
from bot.rules.model.codes import ASK_PICK, ASK_TRADE
from bot.rules.model.game import Wizard
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import Side
from bot.rules.model.spells import Spell
from bot.rules.old_world import pools
from bot.rules.old_world.actions import ChannelPool, ChannelSpell
from bot.rules.old_world.codes import ASK_REROLL_OR_TRADE
from bot.rules.old_world.game import OldWorld
from bot.rules.old_world.timings import ChoosesSpells


def channel_pool(move: Move[OldWorld], action: ChannelPool) -> Procedure:
    pools.check_channelling(move)
    wizard = move.wizard_for(action)
    if not _level(wizard):
        raise Refusal("no-pool", wizard=wizard.name)
    if wizard.id in move.game.pools:
        raise Refusal("pool-rolled", wizard=wizard.name)
    yield None
    _awaken(move, wizard)
    pools.roll_pool(move, wizard)


def generate_spells(move: Move[OldWorld], action: do.GenerateSpells) -> Procedure:
    wizard = move.wizard_for(action)
    if _is_picking(move.game, wizard):
        raise Refusal("spells-known", wizard=wizard.name)
    spell_generation.check_spells_missing(move, wizard, _level(wizard))
    yield None
    spell_generation.allow_the_rest(move, wizard)
    _prepare(move, wizard)


def begin(move: Move[OldWorld], action: do.Begin) -> Procedure:
    return spell_generation.begin(move, action, _prepare)


def pick_spell(move: Move[OldWorld], action: do.PickSpell) -> Procedure:
    """A Lore Familiar chooses: the signature spell is allowed, faction spells are not."""
    wizard = spell_generation.wizard_asked(move, action, ASK_PICK)
    spell_generation.check_spells_due(move, wizard)
    spell = move.spell_for(replace(action, wizard=wizard.id), spell_generation.unknown_spells(move, wizard))
    yield None
    wizard.spells.append(spell)
    wizard.generated += 1
    move.tell("spell-picked", wizard=wizard.name, spell=spell.name)
    if not spell_generation.spells_due(move, wizard):
        spell_generation.reveal_extra_spells(move, wizard)
        prompts.close_spell_prompt(move.game, wizard)
        move.note("knows", wizard=wizard.name, spells=spell_generation.listed(wizard.spells))


def trade(move: Move[OldWorld], action: do.Trade) -> Procedure:
    """One spell for the lore's signature spell, or for one of a faction list."""
    wizard = spell_generation.wizard_asked(move, action, ASK_REROLL_OR_TRADE, ASK_TRADE)
    return spell_generation.trade(move, action, wizard, _on_offer(move, wizard))


def offer_trade(move: Move[OldWorld], wizard: Wizard) -> None:
    if _on_offer(move, wizard):
        prompts.ask_about_spells(move.game, wizard, ASK_TRADE)
    else:
        prompts.close_spell_prompt(move.game, wizard)


def _on_offer(move: Move[OldWorld], wizard: Wizard) -> list[Spell]:
    signature = [spell for spell in spell_generation.unknown_spells(move, wizard) if spell.number == 0]
    known = {spell.name for spell in wizard.spells}
    faction = [spell for spell in move.edition.catalogue.spells_of(*wizard.factions) if spell.name not in known]
    return signature + faction


def candidates(game: OldWorld, side: Side) -> Iterator[do.Action]:
    for wizard in game.army_of(side):
        if prompt := game.spell_prompt(wizard.id):
            answers = (do.PickSpell,) if prompt.kind == ASK_PICK else (ChannelSpell, do.Trade)
            yield from (answer(wizard.id) for answer in answers)
            yield do.KeepSpells(wizard.id)
        elif not wizard.spells or wizard.effects(GivesSpells) or game.setting_up(side):
            yield do.GenerateSpells(wizard.id)
        if game.turn and pools.lacks_pool(game, wizard):
            yield ChannelPool(wizard.id)


def _is_picking(game: OldWorld, wizard: Wizard) -> bool:
    prompt = game.spell_prompt(wizard.id)
    return prompt is not None and prompt.kind == ASK_PICK


def _level(wizard: Wizard) -> int:
    return wizard.level or max((held.effect.level() for held in wizard.effects(GivesLevel)), default=0)


def _awaken(move: Move[OldWorld], wizard: Wizard) -> None:
    """A model that an item makes a Wizard becomes one in public when it first needs a Level."""
    if not wizard.level and (makers := wizard.effects(GivesLevel)):
        makers[0].use(move.game.turn)
        wizard.kind, wizard.level, wizard.hidden = "wizard", _level(wizard), False
        move.note("item-applies", wizard=wizard.name, item=makers[0].item.name)


def _prepare(move: Move[OldWorld], wizard: Wizard) -> None:
    game = move.game
    _awaken(move, wizard)
    if pools.lacks_pool(game, wizard):
        pools.roll_pool(move, wizard)
    if _is_picking(game, wizard) or not spell_generation.spells_due(move, wizard):
        return
    if choosers := wizard.effects(ChoosesSpells):
        choosers[0].use(game.turn)
        move.tell("item-applies", wizard=wizard.name, item=choosers[0].item.name)
        spell_generation.reveal_extra_spells(move, wizard)
        prompts.ask_about_spells(game, wizard, ASK_PICK)
        return
    first_time = not wizard.generated
    spell_generation.generate(move, wizard)
    if first_time and game.dice_left(wizard):
        prompts.ask_about_spells(game, wizard, ASK_REROLL_OR_TRADE)
    elif first_time:
        offer_trade(move, wizard)
