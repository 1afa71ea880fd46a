"""The Dispel action."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.rules.common import declaring, dispels
from bot.rules.common.declaring import Acting
from bot.rules.effects.timings import BeforeRoll
from bot.rules.engine import prompts
from bot.rules.engine.move import Choose, Move, Procedure
from bot.rules.model import actions as do
from bot.rules.model import names
from bot.rules.model.game import Casting, Wizard
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import Draft, Roll, Side
from bot.rules.old_world import codes, dispelling, judging, miscasts, pools
from bot.rules.old_world.game import DISPEL_RANGE, LUCK_COST, OldWorld
from bot.rules.old_world.play import throw


def dispel(move: Move[OldWorld], action: do.Dispel) -> Procedure:
    game = move.game
    prompts.check_may_move(move)
    casting, later = dispels.target(move, action)
    if later:
        dispelling.check_spell_in_play(move, casting)
    else:
        dispelling.check_spell_just_cast(move, casting)
    action = replace(action, spell=casting.id if later else None)

    if held := dispels.in_place_of_roll(move, action, casting):
        miscasts.check_not_stopped(move, "dispel", held.bearer)
        yield None
        game.forget_dispel_ranges()
        dispels.without_a_roll(move, casting, held, later=later)
        return

    wizard, target = _dispeller(move, action), dispelling.to_beat(casting, later=later)
    draft, effects = (
        _wizardly(move, action, wizard, casting, target) if wizard else _fated(move, action, casting, target)
    )
    terms = throw.settle(draft, effects, action.modifier)
    channelled = bool(action.channel)
    odds = judging.odds("dispel", terms, wizard is not None and game.dice_left(wizard) - channelled >= LUCK_COST)
    yield odds

    if later:
        prompts.move_on(move)
    roll = Roll(kind="dispel", side=move.side, turn=game.turn, terms=terms, parts=tuple(draft.parts), later=later)
    if wizard:
        roll.wizard = wizard.id
        _spend_and_tell(move, wizard, channelled=channelled)
    else:
        move.note("fated-spent")
    if not later:
        game.forget_dispel_ranges()
    declaring.use_up(move, roll, effects)
    casting.dispels.append(roll)
    throw.throw(move, casting, roll, odds)


def _dispeller(move: Move[OldWorld], action: do.Dispel) -> Wizard | None:
    """The Wizard who dispels, or None for a Fated dispel."""
    if action.wizard is None:
        raise Choose("dispeller", ways(move.game, move.side, action))
    if isinstance(action.wizard, str):
        models: list[Wizard | None] = [*move.army, None]
        fated = move.edition.army_dispeller
        return names.find("wizard", action.wizard, models, lambda model: (model.name if model else fated,))
    return None if action.wizard == do.NO_WIZARD else move.wizard(action.wizard)


def ways(game: OldWorld, side: Side, action: do.Dispel) -> Iterator[do.Dispel]:
    for wizard in game.army_of(side):
        yield replace(action, wizard=wizard.id)
        if action.channel is None and game.dice_left(wizard):
            yield replace(action, wizard=wizard.id, channel=True)
    yield replace(action, wizard=do.NO_WIZARD)


def _wizardly(
    move: Move[OldWorld], action: do.Dispel, wizard: Wizard, casting: Casting, target: int
) -> tuple[Draft, Acting]:
    dispelling.check_may_dispel(move, wizard)
    draft = dispelling.wizardly_dispel(move.game, wizard, casting, target)
    if action.channel:
        pools.check_can_spend(move, wizard, 1)
        dispelling.channel(draft)
    if not action.item and not wizard.items:
        return draft, []
    declared = declaring.named(move, action.item, declaring.bearers(move, wizard))
    return draft, declaring.acting(move, declared, (wizard,), (BeforeRoll,), "dispel", casting.spell)


def _fated(move: Move[OldWorld], action: do.Dispel, casting: Casting, target: int) -> tuple[Draft, Acting]:
    """It is plain, so an item or a modifier is an exception that the player must vouch for."""
    if action.channel:
        raise Refusal("fated-is-plain")
    if declared := declaring.named(move, action.item, move.army):
        move.forbid("fated-is-plain")
    effects = declaring.acting(move, declared, (), (BeforeRoll,), "dispel", casting.spell)
    dispelling.check_fated_dispel(move)
    if action.modifier:
        move.forbid("fated-modifier")
    return dispelling.fated_dispel(target), effects


def _spend_and_tell(move: Move[OldWorld], wizard: Wizard, *, channelled: bool) -> None:
    game = move.game
    if channelled:
        game.pools[wizard.id].left -= 1
        move.note(codes.CHANNELLED_DISPEL, wizard=wizard.name)
    move.note("dispel-range", inches=dispelling.dispel_range(wizard) + game.spend_magnification(wizard, DISPEL_RANGE))
    if wizard.state == "engaged":
        move.note("engaged-dispel", wizard=wizard.name)
