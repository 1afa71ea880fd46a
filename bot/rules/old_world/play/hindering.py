"""An item that touches the enemy's rolls is applied by its owner, who knows where it stands, to the same dice."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.rules.common import declaring, fixes
from bot.rules.common.items import reach
from bot.rules.effects.timings import BeforeRoll
from bot.rules.engine.move import Choose, Move, Procedure
from bot.rules.model.catalogue import Catalogue
from bot.rules.model.game import Casting, Held
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import Draft, Side
from bot.rules.old_world.actions import Hinder
from bot.rules.old_world.game import OldWorld
from bot.rules.old_world.items import gathering, testing


def hinder(move: Move[OldWorld], action: Hinder) -> Procedure:
    game, catalogue = move.game, move.edition.catalogue
    if not action.item.strip():
        raise Choose("item", candidates(catalogue, game, move.side))
    casting, name = game.open_casting, declaring.one_named(move, action.item, move.army)[1].name
    fitting = [held for held in _applicable(catalogue, game, move.side) if held.item.name == name]
    if casting is None or not fitting:
        raise Refusal("item-not-now", item=name)
    roll = casting.last_roll
    roller = game.wizard(roll.wizard)
    assert roller
    tests = [testing.settled(action, held, roller) for held in fitting if held.item is fitting[0].item]
    yield None

    move.note("hindered", side=move.side, item=name)
    acting = [test.held for test in tests if testing.acts(move, test, roller)]
    declaring.use_up(move, roll, [test.held for test in tests])
    draft = Draft(roll.terms.dice, roll.terms.target, list(roll.parts), provisos=roll.terms.provisos)
    declaring.shape(draft, acting, 0)
    roll.terms = replace(roll.terms, provisos=draft.provisos)
    fixes.amend(move, casting, roll, draft.parts, draft.target)


def _applicable(catalogue: Catalogue, game: OldWorld, side: Side) -> Iterator[Held[BeforeRoll]]:
    """The side's effects that could still change the roll that the enemy has just made."""
    casting: Casting | None = game.open_casting
    if casting is None or casting.last_roll.side == side:
        return
    roll = casting.last_roll
    roller = game.wizard(roll.wizard)
    if roller is None or roll.terms.automatic or roll.mishap or (casting.dispels and not casting.roll.success):
        return
    for held in reach.touching(game, roller, BeforeRoll):
        bearer, item, effect = held
        if bearer.side != side or not effect.same_dice or not effect.asks or item.name in roll.items:
            continue
        if (roll.success or not effect.is_penalty) and reach.suits(catalogue, effect, roll.kind, casting.spell):
            yield held


def candidates(catalogue: Catalogue, game: OldWorld, side: Side) -> Iterator[Hinder]:
    """Leaves out the items that the enemy was asked about before rolling."""
    left = (held for held in _applicable(catalogue, game, side) if gathering.is_left_to_its_owner(held))
    return map(Hinder, dict.fromkeys(held.item.name for held in left))
