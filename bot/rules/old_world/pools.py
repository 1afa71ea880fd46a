"""Channelling pools: rolled once, before spells, and never refilled."""

from bot.rules.common import spell_generation
from bot.rules.engine.move import Move, Procedure
from bot.rules.model import actions as do
from bot.rules.model.events import Event, Gauge
from bot.rules.model.game import Wizard
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import d3
from bot.rules.old_world.game import OldWorld, Pool

POOL_BY_LEVEL = {1: (1, 0), 2: (1, 1), 3: (2, 0), 4: (2, 1)}  # So many D3, plus so many.


def lacks_pool(game: OldWorld, wizard: Wizard) -> bool:
    return game.channelling and wizard.level > 0 and wizard.id not in game.pools


def roll_pool(move: Move[OldWorld], wizard: Wizard) -> None:
    spell_generation.about_to_roll(move, wizard)
    d3s, plus = POOL_BY_LEVEL[wizard.level]
    size = sum(map(d3, move.roll(d3s))) + plus
    move.game.pools[wizard.id] = Pool(size, size)
    formula = f"{d3s}D3+{plus}".removeprefix("1").removesuffix("+0")
    move.tell("pool-rolled", side=wizard.side, wizard=wizard.name, formula=formula, size=size)


def check_channelling(move: Move[OldWorld]) -> None:
    if not move.game.channelling:
        raise Refusal("no-channelling")


def check_can_spend(move: Move[OldWorld], wizard: Wizard, cost: int) -> None:
    check_channelling(move)
    if wizard.id not in move.game.pools:
        raise Refusal("pool-first" if wizard.level else "no-pool", wizard=wizard.name)
    if (left := move.game.dice_left(wizard)) < cost:
        raise Refusal("pool-short", wizard=wizard.name, left=left, cost=cost)


def fix_pool(move: Move[OldWorld], action: do.FixPool) -> Procedure:
    check_channelling(move)
    wizard = move.wizard_for(action)
    check_can_spend(move, wizard, 0)
    pool = move.game.pools[wizard.id]
    if action.dice < 0:
        raise Refusal("dice-negative")
    if action.dice == pool.left:
        raise Refusal("no-change")
    yield None
    move.tell("pool-fixed", pool="channelling", wizard=wizard.name, before=pool.left, after=action.dice)
    pool.left, pool.size = action.dice, max(pool.size, action.dice)


def readout(game: OldWorld) -> list[Event]:
    wizards = [wizard for side in (0, 1) for wizard in game.army_of(side) if wizard.state != "slain"]
    gauges = tuple([Gauge(each.name, pool.left, pool.size) for each in wizards if (pool := game.pools.get(each.id))])
    return [Event("channelling", gauges=gauges)] if gauges and game.channelling else []
