"""The Power and Dispel pools, made afresh when each Magic phase begins."""

from bot.rules.engine.move import Choose, Move, Procedure
from bot.rules.model import actions as do
from bot.rules.model.events import Event
from bot.rules.model.game import Held, Wizard
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import Part, Side, other
from bot.rules.sixth import codes
from bot.rules.sixth.game import Sixth, SixthArmy
from bot.rules.sixth.timings import PoolCount, WhenPoolsAreMade

BASE_DICE = 2
DWARF_DISPEL_DICE = 4
MOST_DICE = 100  # In a pool or a roll: no rule, and far beyond any army, but it keeps the odds quick.


def check_count(dice: int) -> None:
    if dice < 0:
        raise Refusal("dice-negative")
    if dice > MOST_DICE:
        raise Refusal("too-many-dice", most=MOST_DICE)


def _able(game: Sixth, side: Side) -> list[Wizard]:
    """Fleeing, absent and slain models give nothing."""
    return [wizard for wizard in game.army_of(side) if wizard.able]


def _effects(game: Sixth) -> list[Held[WhenPoolsAreMade]]:
    held = [
        each for wizard in game.wizards if wizard.items and wizard.able for each in wizard.effects(WhenPoolsAreMade)
    ]
    acting = (each for each in held if each.effect.in_own_phase == (each.bearer.side == game.active))
    return sorted(acting, key=lambda each: each.effect.takes_dice)


def power_dice(wizards: list[Wizard]) -> list[Part]:
    """2, and 1 for each Level."""
    return [Part("base", BASE_DICE), *(Part("named", wizard.level, wizard.name) for wizard in wizards if wizard.level)]


def dispel_dice(game: Sixth, army: SixthArmy, wizards: list[Wizard]) -> list[Part]:
    """2, or 4 for Dwarfs. 1 more for each Level 1 or 2 and each model with runes, and 2 for each Level 3 or 4."""

    def adds(wizard: Wizard) -> int:
        if wizard.kind == "runelord" and codes.RUNELORD_TWO in game.house_rules:
            return 2
        return 1 if wizard.kind in ("runesmith", "runelord", "anvil") else (wizard.level + 1) // 2

    base = Part("base", DWARF_DISPEL_DICE if army.dwarfs else BASE_DICE)
    return [base, *(Part("named", dice, wizard.name) for wizard in wizards if (dice := adds(wizard)))]


def foretell(game: Sixth) -> PoolCount:
    """The pools of the phase that is due, but for the dice that are rolled for."""
    caster, enemy = game.active, other(game.active)
    pools = PoolCount(power_dice(_able(game, caster)), dispel_dice(game, game.armies[enemy], _able(game, enemy)))
    for bearer, item, effect in _effects(game):
        effect.count(pools, bearer, item)
    return pools


def army_totals(army: SixthArmy, models: list[Wizard]) -> tuple[int, int]:
    """An army's own Power and Dispel dice, as a list builder counts them: with none rolled for, and none stolen."""
    pools = PoolCount(power_dice(models), dispel_dice(Sixth(), army, models))
    for bearer, item, effect in (held for model in models for held in model.effects(WhenPoolsAreMade)):
        if not effect.takes_dice:
            effect.count(pools, bearer, item)
    return _sum(pools.power) + _sum([part for _, part in pools.own_power]), _sum(pools.dispel)


def make(move: Move[Sixth]) -> None:
    game = move.game
    pools = foretell(game)
    for held in _effects(game):
        held.effect.roll(move, pools, held.item)
        held.use(game.turn)
    game.power, game.dispel, game.own_power = min(_sum(pools.power), MOST_DICE), min(_sum(pools.dispel), MOST_DICE), {}
    move.tell_sum("power-pool", pools.power, side=game.active, total=game.power)
    for wizard, part in pools.own_power:
        game.own_power[wizard.id] = min(game.own_power.get(wizard.id, 0) + part.amount, MOST_DICE)
        move.note("own-power", wizard=wizard.name, item=part.name, count=part.amount)
    move.tell_sum("dispel-pool", pools.dispel, side=other(game.active), total=game.dispel)


def spend_power(game: Sixth, wizard: Wizard, dice: int) -> None:
    """A Wizard's own dice go first, since no one else can use them."""
    own = min(dice, game.own_power.get(wizard.id, 0))
    if own:
        game.own_power[wizard.id] -= own
    game.power -= dice - own


def fix_pool(move: Move[Sixth], action: do.FixPool) -> Procedure:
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
    game.set_pool(action.pool, action.dice)
    if game.prompt and game.prompt.kind == codes.ASK_LEFTOVER:
        game.prompt.facts["count"] = game.dispel
    move.tell("pool-fixed", pool=action.pool, wizard="", before=before, after=action.dice)


def readout(game: Sixth) -> list[Event]:
    if game.turn == 0:
        return []
    if game.phase == "due":
        due = foretell(game)
        return [Event("pools-due", {"power": _sum(due.power), "dispel": _sum(due.dispel)})]
    lines = [Event("pools", {"power": game.power, "dispel": game.dispel})]
    for wizard_id, dice in game.own_power.items():
        if dice and (wizard := game.wizard(wizard_id)):
            lines.append(Event("own-power-left", {"wizard": wizard.name, "count": dice}))
    return lines


def _sum(parts: list[Part]) -> int:
    return sum(part.amount for part in parts)
