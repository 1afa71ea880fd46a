"""The Power and Dispel pools, made afresh when each Magic phase begins."""

from msgspec.structs import replace

from bot.rules.engine.move import Choose, Move, Procedure
from bot.rules.model import actions as do
from bot.rules.model.events import Event
from bot.rules.model.game import Held, Wizard
from bot.rules.model.items import Item
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import Part, Side, other
from bot.rules.sixth import codes
from bot.rules.sixth.books.listed import book_of
from bot.rules.sixth.game import Sixth, SixthArmy
from bot.rules.sixth.timings import PoolCount, WhenPhaseEnds, WhenPoolsAreMade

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
    acting = (each for each in held if each.effect.acts(each.item, own_phase=each.bearer.side == game.active))
    return sorted(acting, key=lambda each: each.effect.takes_dice)


def power_dice(wizards: list[Wizard]) -> list[Part]:
    """2, and 1 for each Level."""
    return [Part("base", BASE_DICE), *(Part("named", wizard.level, wizard.name) for wizard in wizards if wizard.level)]


def dispel_dice(game: Sixth, army: SixthArmy, wizards: list[Wizard]) -> list[Part]:
    """2, or 4 for Dwarfs. 1 more for each Level 1 or 2 and each model with runes, and 2 for each Level 3 or 4."""

    def adds(wizard: Wizard) -> int:
        if wizard.kind == "runelord":
            return 2 if codes.RUNELORD_TWO in game.house_rules else book_of(army).runelord_dice
        if wizard.kind == "anvil":
            return book_of(army).anvil_dice(game.army_of(wizard.side))
        return 1 if wizard.kind == "runesmith" else (wizard.level + 1) // 2

    base = Part("base", DWARF_DISPEL_DICE if army.dwarfs else BASE_DICE)
    return [base, *(Part("named", dice, wizard.name) for wizard in wizards if (dice := adds(wizard)))]


def foretell(game: Sixth) -> PoolCount:
    """The pools of the phase that is due, but for the dice that are rolled for."""
    caster, enemy = game.active, other(game.active)
    pools = PoolCount(power_dice(_able(game, caster)), dispel_dice(game, game.armies[enemy], _able(game, enemy)))
    pools.active = caster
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
        _roll_for(move, pools, held)
    game.power, game.dispel, game.own_power = within_limits(_sum(pools.power)), within_limits(_sum(pools.dispel)), {}
    move.tell_sum("power-pool", merged(pools.power), side=game.active, total=game.power)
    _give_own_dice(move, pools)
    move.tell_sum("dispel-pool", merged(pools.dispel), side=other(game.active), total=game.dispel)


def _roll_for(move: Move[Sixth], pools: PoolCount, held: Held[WhenPoolsAreMade]) -> None:
    side = held.bearer.side
    before = _sum(pools.of(side))
    held.effect.roll(move, pools, held)
    held.use(move.game.turn)
    _note_gain(move.game, side, held.item, _sum(pools.of(side)) - before)


def _note_gain(game: Sixth, side: Side, item: Item, dice: int) -> None:
    """A change of army may take a rule away, and must then be able to take its dice."""
    if dice and item.granted:
        game.armies[side].gains += ((item.name, dice),)


def _give_own_dice(move: Move[Sixth], pools: PoolCount) -> None:
    own = move.game.own_power
    for wizard, part in pools.own_power:
        own[wizard.id] = within_limits(own.get(wizard.id, 0) + part.amount)
        move.note("own-power", wizard=wizard.name, item=part.name, count=part.amount)


def merged(parts: list[Part]) -> list[Part]:
    """Six units with one mark are one term of the sum."""
    dice: dict[Part, int] = {}
    for part in parts:
        term = replace(part, amount=0)
        dice[term] = dice.get(term, 0) + part.amount
    return [replace(term, amount=amount) for term, amount in dice.items()]


def within_limits(dice: int) -> int:
    return min(max(dice, 0), MOST_DICE)


def add(move: Move[Sixth], side: Side, item: Item, dice: int) -> None:
    """An item changes a pool that has been made."""
    before, after = move.game.dice_of(side), _change(move.game, side, dice)
    _note_gain(move.game, side, item, after - before)
    move.note("pool-changed", item=item.name, pool=move.game.pool_of(side), before=before, after=after)


def _change(game: Sixth, side: Side, dice: int) -> int:
    game.set_pool(game.pool_of(side), within_limits(game.dice_of(side) + dice))
    if game.prompt and game.prompt.kind == codes.ASK_LEFTOVER:
        game.prompt.facts["count"] = game.dispel
    return game.dice_of(side)


def sure_of(game: Sixth, side: Side) -> int:
    """The dice that the side's pool would be made with now, but for any that are rolled or asked for."""
    return _sum(foretell(game).of(side))


def mend(move: Move[Sixth], dice: int) -> None:
    """After a change of army: these dice, and whatever its new rules have yet to roll for."""
    game, pools = move.game, PoolCount([], [], active=move.game.active)
    for held in _effects(game):
        if held.bearer.side == move.side and held.item.granted and held.item.used_in != game.turn:
            _roll_for(move, pools, held)
    _give_own_dice(move, pools)
    before, after = game.dice_of(move.side), _change(game, move.side, dice + _sum(pools.of(move.side)))
    move.tell("pool-fixed", pool=game.pool_of(move.side), wizard="", before=before, after=after)


def store_unused(move: Move[Sixth]) -> None:
    """Unused dice are lost, but for those that an item keeps."""
    game = move.game
    for side, army in enumerate(game.armies):
        army.unused, army.owed, army.gains = game.dice_of(side), None, ()
    storing = (each for model in game.wizards for each in model.effects(WhenPhaseEnds))
    for held in sorted(storing, key=lambda each: each.effect.from_either):  # A side has first claim on its own.
        if held.bearer.able:
            held.effect.end(move, held)
        else:
            held.item.number = 0
    game.power, game.dispel, game.own_power, game.risky_power, game.apart = 0, 0, {}, {}, ()


def spend_power(game: Sixth, wizard: Wizard, dice: int) -> None:
    """A Wizard's own dice go first, since no one else can use them."""
    own = min(dice, game.own_power.get(wizard.id, 0))
    if own:
        game.own_power[wizard.id] -= own
    if wizard.id in game.risky_power:
        game.risky_power[wizard.id] = max(game.risky_power[wizard.id] - dice, 0)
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
