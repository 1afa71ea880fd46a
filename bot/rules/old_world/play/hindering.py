"""The Hinder action: an item is applied to the enemy's roll, after any test that it needs."""

from msgspec.structs import replace

from bot.rules.common import declaring
from bot.rules.common.items import enemy_rolls
from bot.rules.engine.move import Choose, Move, Procedure
from bot.rules.model.actions import Hinder
from bot.rules.model.refusal import Refusal
from bot.rules.old_world.game import OldWorld
from bot.rules.old_world.items import testing


def hinder(move: Move[OldWorld], action: Hinder) -> Procedure:
    game, catalogue = move.game, move.edition.catalogue
    if not action.item.strip():
        options = enemy_rolls.candidates(catalogue, game, move.side)
        raise Choose("item", (replace(action, item=each.item) for each in options))
    casting, name = game.open_casting, declaring.one_named(move, action.item, move.army)[1].name
    fitting = [held for held in enemy_rolls.applicable(catalogue, game, move.side) if held.item.name == name]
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
    enemy_rolls.apply(move, casting, acting)
