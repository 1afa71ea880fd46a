"""One D6 for each Level on the Wizard's lore; then one spell may be traded for spell 1."""

from collections.abc import Iterator

from bot.rules.common import spell_generation
from bot.rules.effects.timings import GivesSpells
from bot.rules.engine import prompts
from bot.rules.engine.move import Move, Procedure
from bot.rules.model import actions as do
from bot.rules.model.codes import ASK_TRADE
from bot.rules.model.game import Wizard
from bot.rules.model.rolls import Side
from bot.rules.model.spells import Spell
from bot.rules.sixth import codes, pools
from bot.rules.sixth.game import Sixth, SixthLore, lore_of
from bot.rules.sixth.timings import PoolCount, WhenPoolsAreMade


def generate_spells(move: Move[Sixth], action: do.GenerateSpells) -> Procedure:
    wizard = move.wizard_for(action)
    spell_generation.check_spells_missing(move, wizard)
    yield None
    spell_generation.allow_the_rest(move, wizard)
    _prepare(move, wizard)


def begin(move: Move[Sixth], action: do.Begin) -> Procedure:
    yield from spell_generation.begin(move, action, _prepare)
    if isinstance(action, do.Arrive) and move.game.phase != "due" and move.game.active != move.side:
        _count_dispel_dice_again(move)


def trade(move: Move[Sixth], action: do.Trade) -> Procedure:
    wizard = spell_generation.wizard_asked(move, action, ASK_TRADE)
    return spell_generation.trade(move, action, wizard, _first_spell(move, wizard))


def candidates(game: Sixth, side: Side) -> Iterator[do.Action]:
    for wizard in game.army_of(side):
        if game.spell_prompt(wizard.id):
            yield from (do.Trade(wizard.id), do.KeepSpells(wizard.id))
        elif not (wizard.generated or wizard.given) or wizard.effects(GivesSpells) or game.setting_up(side):
            yield do.GenerateSpells(wizard.id)


def innate_spells(lore: SixthLore | None) -> list[Spell]:
    """A lore that is known whole, or a spell 0 that is not the one to be traded for."""
    if lore is None:
        return []
    return [spell for spell in lore.spells if lore.kind == "whole" or (spell.number == 0 and lore.trades_for != 0)]


def _first_spell(move: Move[Sixth], wizard: Wizard) -> list[Spell]:
    lore = lore_of(move.edition.catalogue, wizard)
    return [
        spell for spell in spell_generation.unknown_spells(move, wizard) if lore and spell.number == lore.trades_for
    ]


def _prepare(move: Move[Sixth], wizard: Wizard) -> None:
    if not spell_generation.spells_due(move, wizard):
        return
    may_trade = not wizard.generated or move.game.spell_prompt(wizard.id)
    spell_generation.generate(move, wizard)
    prompts.close_spell_prompt(move.game, wizard)
    if may_trade and _first_spell(move, wizard):
        prompts.ask_about_spells(move.game, wizard, ASK_TRADE)


def _count_dispel_dice_again(move: Move[Sixth]) -> None:
    """An army that arrives in the enemy's phase has spent no dice yet. It is too late to take any of theirs."""
    game = move.game
    able = [wizard for wizard in move.army if wizard.able]
    count = PoolCount([], pools.dispel_dice(game, game.armies[move.side], able))
    for held in (each for wizard in able for each in wizard.effects(WhenPoolsAreMade)):
        if not held.effect.in_own_phase and not held.effect.takes_dice:
            held.effect.count(count, held.bearer, held.item)
            held.use(game.turn)
    game.dispel = min(sum(part.amount for part in count.dispel), pools.MOST_DICE)
    if game.prompt and game.prompt.kind == codes.ASK_LEFTOVER:
        game.prompt.facts["count"] = game.dispel
    move.tell_sum("dispel-pool", count.dispel, side=move.side, total=game.dispel)
