"""The Cast action."""

from bot.rules.common import casters, declaring, targets
from bot.rules.common.declaring import Acting
from bot.rules.effects.timings import BeforeRoll
from bot.rules.engine import prompts
from bot.rules.engine.move import Move, Procedure
from bot.rules.model import actions as do
from bot.rules.model.game import Held, Wizard
from bot.rules.model.rolls import Side
from bot.rules.model.spells import Spell
from bot.rules.old_world import casting, codes, judging, resisting
from bot.rules.old_world.game import LUCK_COST, OldWorld
from bot.rules.old_world.play import throw
from bot.rules.old_world.timings import InPlaceOfMiscast, OnEnemyCast


def cast(move: Move[OldWorld], action: do.Cast) -> Procedure:
    game = move.game
    prompts.check_may_move(move)
    wizard, spell = casters.caster_and_spell(move, action)
    casting.check_may_cast(move, wizard, spell)
    target = targets.named(action)
    value = _casting_value(move, action, wizard, spell)
    effects, against_miscast = _own_effects(move, action, wizard, spell)
    hindrances = _enemy_effects(move)

    needed = value + sum([held.effect.raises_value_by() for held in hindrances])
    draft = (
        casting.casting_roll(game, wizard, needed)
        if spell.power is None
        else casting.bound_spell_roll(spell.power, needed)
    )
    resisting.as_last_claimed(move, draft, spell, target)
    terms = throw.settle(draft, effects, action.modifier)
    odds = judging.odds("cast", terms, game.dice_left(wizard) >= LUCK_COST and not spell.bound)
    if spell.range != codes.SELF and spell.category != codes.VORTEX:
        targets.ask(move, casters.pinned(action, wizard, spell), odds)
    yield odds

    prompts.move_on(move)
    game.forget_dispel_ranges()
    casting.end_earlier_casting(move, wizard, spell)
    spell = casters.remember(move, wizard, spell, value)
    _tell_value(move, spell, value, hindrances)
    if inches := game.spend_magnification(wizard, spell.key):
        move.note("range-magnified", inches=inches)
    attempt = casters.attempt(
        move, wizard, spell, terms, draft.parts, value=casting.lowest_value(spell, value), target=target
    )
    declaring.use_up(move, attempt.roll, effects)
    throw.throw(move, attempt, attempt.roll, odds, against_miscast)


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


def _own_effects(
    move: Move[OldWorld], action: do.Cast, wizard: Wizard, spell: Spell
) -> tuple[Acting, list[Held[InPlaceOfMiscast]]]:
    """The effects that go into the roll, and those that wait in case it is a miscast."""
    if not action.item and not wizard.items:
        return [], []
    named = declaring.named(move, action.item, declaring.bearers(move, wizard))
    declared = [(bearer, item) for bearer, item in named if spell not in item.spells]
    # A Bound spell never miscasts, so an item against miscasts stays unused, and no waiver on the card may name it.
    if spell.bound and (helpers := [item for _, item in declared if not item.effects.of(InPlaceOfMiscast)]):
        move.forbid("bound-takes-no-items", item=helpers[0].name)
    unasked = () if spell.bound else (wizard,)
    effects = declaring.acting(move, declared, unasked, (BeforeRoll, InPlaceOfMiscast), "cast", spell)
    in_roll = [*declaring.source(move, wizard, spell), *declaring.at(BeforeRoll, effects)]
    return in_roll, declaring.at(InPlaceOfMiscast, effects)


def _enemy_effects(move: Move[OldWorld]) -> list[Held[OnEnemyCast]]:
    """Copies of an item count once."""
    enemies = [model for model in move.game.wizards if model.items and model.side != move.side and model.able]
    return list({held.item.name: held for model in enemies for held in model.effects(OnEnemyCast)}.values())


def _tell_value(move: Move[OldWorld], spell: Spell, value: int, hindrances: list[Held[OnEnemyCast]]) -> None:
    """The opponent is told of a casting value that is not the book's."""
    printed = spell.values[0] if spell.values else value
    if spell.edited or value != printed:
        move.note("value-edited" if value == printed else "value-declared", value=value, printed=printed)
    for held in hindrances:
        held.use(move.game.turn)
        move.note("value-raised", item=held.item.name, amount=held.effect.raises_value_by())


def candidates(game: OldWorld, side: Side) -> list[do.Action]:
    """Every card weighs these, so spells already tried, and out of turn all but Assailments, are left out."""
    tried = {(each.wizard, each.spell.key) for each in game.castings if each.turn == game.turn}
    return [
        do.Cast(wizard.id, spell.key)
        for wizard in game.army_of(side)
        for spell in wizard.repertoire
        if (game.active == side or spell.category == codes.ASSAILMENT) and (wizard.id, spell.key) not in tried
    ]
