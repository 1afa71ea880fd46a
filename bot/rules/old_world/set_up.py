"""Wizard by Wizard: what their items leave to choose, the pool, then spells, then the re-roll, then the trade."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.rules.common import spell_generation
from bot.rules.common.items import reminding
from bot.rules.effects.timings import GivesSpells
from bot.rules.engine import prompts
from bot.rules.engine.move import Choose, Move, Procedure
from bot.rules.model import actions as do
from bot.rules.model.codes import ASK_PICK, ASK_TRADE, AT_SET_UP
from bot.rules.model.game import Wizard
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import Side
from bot.rules.model.spells import Spell
from bot.rules.old_world import pools
from bot.rules.old_world.actions import ChannelPool, ChannelSpell
from bot.rules.old_world.codes import ASK_CHOICE, ASK_REROLL_OR_TRADE
from bot.rules.old_world.game import OldWorld
from bot.rules.old_world.items import learning, switching
from bot.rules.old_world.syllabus import Syllabus
from bot.rules.old_world.timings import ChoosesSpells, GivesTrades, RaisesLevel, ShapesSpells


def channel_pool(move: Move[OldWorld], action: ChannelPool) -> Procedure:
    pools.check_channelling(move)
    wizard = move.wizard_for(action)
    syllabus = learning.plan_level(move, replace(action, wizard=wizard.id), wizard)
    if not syllabus.wizard.level:
        raise Refusal("no-pool", wizard=wizard.name)
    if wizard.id in move.game.pools:
        raise Refusal("pool-rolled", wizard=wizard.name)
    yield None
    learning.carry_out(move, wizard, syllabus)
    pools.roll_pool(move, wizard)


def generate_spells(move: Move[OldWorld], action: do.GenerateSpells) -> Procedure:
    wizard = move.wizard_for(action)
    if _is_picking(move.game, wizard):
        raise Refusal("spells-known", wizard=wizard.name)
    syllabus = learning.plan(move, replace(action, wizard=wizard.id), wizard)
    if not syllabus.acting:
        spell_generation.check_spells_missing(move, wizard)
    yield None
    if not syllabus.acting:
        spell_generation.allow_the_rest(move, wizard)
    _prepare(move, wizard, syllabus)


def begin(move: Move[OldWorld], action: do.Begin) -> Procedure:
    return spell_generation.begin(move, action, _prepare_or_ask)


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
    """One spell for its lore's signature spell, or for one of a faction list. An item may allow more."""
    wizard = spell_generation.wizard_asked(move, action, ASK_REROLL_OR_TRADE, ASK_TRADE)
    old = move.spell_for(replace(action, wizard=wizard.id), _tradable(move, wizard))
    on_offer = _on_offer(move, wizard, spell_generation.lore_of(move, wizard, old))
    yield from spell_generation.trade(move, replace(action, spell=old.key), wizard, on_offer, [old])
    if givers := wizard.effects(GivesTrades):
        wizard.traded += 1
        if wizard.traded < max(held.effect.amount for held in givers):
            offer_trade(move, wizard)


def offer_trade(move: Move[OldWorld], wizard: Wizard) -> None:
    """An item that widens the trade is revealed with the question, whose buttons would give it away."""
    for held in wizard.effects(GivesTrades):
        if not held.item.revealed:
            spell_generation.reveal(move, held)
    if any(_on_offer(move, wizard, spell_generation.lore_of(move, wizard, old)) for old in _tradable(move, wizard)):
        prompts.ask_about_spells(move.game, wizard, ASK_TRADE)
    else:
        prompts.close_spell_prompt(move.game, wizard)


def _tradable(move: Move[OldWorld], wizard: Wizard) -> list[Spell]:
    """The spells that were rolled or, where an item gave signature spells in their place, those."""
    if wizard.given:
        return [spell for spell in wizard.spells if spell.number == 0]
    return spell_generation.rolled_spells(move, wizard)


def _on_offer(move: Move[OldWorld], wizard: Wizard, lore: str) -> list[Spell]:
    catalogue, known = move.edition.catalogue, {spell.name for spell in wizard.spells}
    more = (each for held in wizard.effects(GivesTrades) for each in held.effect.lists)
    lores = (catalogue.lores[each] for each in dict.fromkeys((lore, *wizard.factions, *more)) if each)
    spells = (spell for each in lores for spell in each.spells if each.kind == "faction" or spell.number == 0)
    return [spell for spell in spells if spell.name not in known]


def candidates(game: OldWorld, side: Side) -> Iterator[do.Action]:
    for wizard in game.army_of(side):
        if prompt := game.spell_prompt(wizard.id):
            answers = _ANSWERS.get(prompt.kind, (ChannelSpell, do.Trade))
            yield from (answer(wizard.id) for answer in answers)
            yield do.KeepSpells(wizard.id)
        elif not wizard.spells or game.setting_up(side) or (wizard.items and _may_learn_more(wizard)):
            yield do.GenerateSpells(wizard.id)
        if game.turn and pools.lacks_pool(game, wizard):
            yield ChannelPool(wizard.id)


_ANSWERS = {ASK_PICK: (do.PickSpell,), ASK_CHOICE: (do.GenerateSpells,)}


def _may_learn_more(wizard: Wizard) -> bool:
    effects = (effect for item in wizard.items for effect in item.effects)
    return any(isinstance(effect, GivesSpells | RaisesLevel | ShapesSpells) for effect in effects)


def _is_picking(game: OldWorld, wizard: Wizard) -> bool:
    prompt = game.spell_prompt(wizard.id)
    return prompt is not None and prompt.kind == ASK_PICK


def _prepare_or_ask(move: Move[OldWorld], wizard: Wizard) -> None:
    """Set-up closes for everyone at once, so what an item leaves to choose becomes a question for its player."""
    switching.at_set_up(move, wizard)
    for item in wizard.items:
        reminding.remind(move, wizard, item, AT_SET_UP)
    try:
        syllabus = learning.plan(move, do.Action(), wizard)
    except Choose as choice:
        wizard.hidden = False
        item = next(item for item in wizard.items if item.name == choice.facts["item"])
        item.revealed = True
        move.note("item-choice", wizard=wizard.name, item=item.name)
        prompts.ask_about_spells(move.game, wizard, ASK_CHOICE)
    else:
        _prepare(move, wizard, syllabus)


def _prepare(move: Move[OldWorld], wizard: Wizard, syllabus: Syllabus) -> None:
    game = move.game
    if (prompt := game.spell_prompt(wizard.id)) and prompt.kind == ASK_CHOICE:
        prompts.close_spell_prompt(game, wizard)
    learning.carry_out(move, wizard, syllabus)
    if pools.lacks_pool(game, wizard):
        pools.roll_pool(move, wizard)
    if syllabus.may_trade:
        offer_trade(move, wizard)
    if _is_picking(game, wizard) or not spell_generation.spells_due(move, wizard):
        return
    if choosers := wizard.effects(ChoosesSpells):
        choosers[0].use(game.turn)
        move.tell("item-applies", wizard=wizard.name, item=choosers[0].item.name)
        spell_generation.reveal_extra_spells(move, wizard)
        prompts.ask_about_spells(game, wizard, ASK_PICK)
        return
    first_time = not wizard.generated
    spell_generation.generate(move, wizard, syllabus.from_second_lore)
    if first_time:
        offer_trade(move, wizard)
    if first_time and game.dice_left(wizard):
        prompts.ask_about_spells(game, wizard, ASK_REROLL_OR_TRADE)
