"""The Power and Dispel pools, made afresh when each Magic phase begins."""

from collections.abc import Iterator

from bot.rules import actions as do
from bot.rules.events import Event
from bot.rules.game import Wizard
from bot.rules.items import Effect, Item
from bot.rules.move import Choose, Move, Ruling
from bot.rules.refusal import Refusal
from bot.rules.rolls import Part, Side, d3, other
from bot.rules.sixth.game import Sixth

BASE_DICE = 2
DWARF_DISPEL_DICE = 4
MOST_DICE = 100  # In a pool or a roll: no rule, and far beyond any army, but it keeps the odds quick.
POOL_EFFECTS: tuple[Effect, ...] = ("power-dice", "power-d3", "own-power-dice", "dispel-dice", "steal-die")


def check_count(dice: int) -> None:
    if dice < 0:
        raise Refusal("dice-negative")
    if dice > MOST_DICE:
        raise Refusal("too-many-dice", most=MOST_DICE)


def _able(game: Sixth, side: Side) -> list[Wizard]:
    """Fleeing, absent and slain models give nothing."""
    return [wizard for wizard in game.army_of(side) if wizard.able]


def _items(game: Sixth, side: Side, effect: Effect) -> Iterator[Item]:
    return (item for wizard in _able(game, side) for item in wizard.holding(effect))


def _dispel_dice(game: Sixth, wizard: Wizard) -> int:
    if wizard.kind == "runelord" and "runelord_two" in game.house_rules:
        return 2
    return 1 if wizard.kind in ("runesmith", "runelord", "anvil") else (wizard.level + 1) // 2


def count(game: Sixth) -> tuple[list[Part], list[Part]]:
    """Where each Power die and each Dispel die comes from, but for those that are rolled for."""
    caster, enemy = game.active, other(game.active)
    power = [Part("base", BASE_DICE)]
    power += [Part("named", wizard.level, wizard.name) for wizard in _able(game, caster) if wizard.level]
    power += [Part("named", item.amount, item.name) for item in _items(game, caster, "power-dice")]

    dispel = [Part("base", DWARF_DISPEL_DICE if game.armies[enemy].dwarfs else BASE_DICE)]
    dispel += [
        Part("named", dice, wizard.name) for wizard in _able(game, enemy) if (dice := _dispel_dice(game, wizard))
    ]
    dispel += [Part("named", item.amount, item.name) for item in _items(game, enemy, "dispel-dice")]

    for item in _items(game, enemy, "steal-die"):
        if stolen := min(item.amount, _sum(power)):
            power.append(Part("named", -stolen, item.name))
            dispel.append(Part("named", stolen, item.name))
    return power, dispel


def make(move: Move[Sixth]) -> None:
    game = move.game
    caster, enemy = game.active, other(game.active)
    power, dispel = count(game)
    for item in _items(game, caster, "power-d3"):
        power.append(Part("named", d3(move.roll(1)[0]), item.name))
        move.note("pool-d3", item=item.name, count=power[-1].amount)
    game.power, game.dispel, game.own_power = min(_sum(power), MOST_DICE), min(_sum(dispel), MOST_DICE), {}
    move.tell_sum("power-pool", power, side=caster, total=game.power)
    for wizard in _able(game, caster):
        for item in wizard.holding("own-power-dice"):
            game.own_power[wizard.id] = min(game.own_power.get(wizard.id, 0) + item.amount, MOST_DICE)
            move.note("own-power", wizard=wizard.name, item=item.name, count=item.amount)
    move.tell_sum("dispel-pool", dispel, side=enemy, total=game.dispel)

    for effect in POOL_EFFECTS:
        for item in _items(game, enemy if effect in ("dispel-dice", "steal-die") else caster, effect):
            item.use(game.turn)


def spend_power(game: Sixth, wizard: Wizard, dice: int) -> None:
    """A Wizard's own dice go first, since no one else can use them."""
    own = min(dice, game.own_power.get(wizard.id, 0))
    if own:
        game.own_power[wizard.id] -= own
    game.power -= dice - own


def fix_pool(move: Move[Sixth], action: do.FixPool) -> Ruling:
    game = move.game
    if game.phase == "due":
        raise Refusal("phase-not-begun")
    check_count(action.dice)
    if action.pool is None:
        raise Choose("pool", (do.FixPool(action.dice, pool="power"), do.FixPool(action.dice, pool="dispel")))
    before = game.power if action.pool == "power" else game.dispel
    if action.dice == before:
        raise Refusal("no-change")
    yield None
    setattr(game, action.pool, action.dice)
    if game.prompt and game.prompt.kind == "leftover":
        game.prompt.facts["count"] = game.dispel
    move.tell("pool-fixed", pool=action.pool, wizard="", before=before, after=action.dice)


def readout(game: Sixth) -> list[Event]:
    if game.turn == 0:
        return []
    if game.phase == "due":
        power, dispel = count(game)
        return [Event("pools-due", {"power": _sum(power), "dispel": _sum(dispel)})]
    lines = [Event("pools", {"power": game.power, "dispel": game.dispel})]
    for wizard_id, dice in game.own_power.items():
        if dice and (wizard := game.wizard(wizard_id)):
            lines.append(Event("own-power-left", {"wizard": wizard.name, "count": dice}))
    return lines


def _sum(parts: list[Part]) -> int:
    return sum(part.amount for part in parts)
