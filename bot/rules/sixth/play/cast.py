"""The Cast action."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.rules.common import casters, declaring, targets
from bot.rules.common.declaring import Acting
from bot.rules.effects.timings import BeforeRoll
from bot.rules.engine import prompts
from bot.rules.engine.move import Choose, Move, Procedure
from bot.rules.model import actions as do
from bot.rules.model.codes import PickerCode
from bot.rules.model.game import Wizard
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import Draft, Side
from bot.rules.model.spells import Spell
from bot.rules.sixth import casting, codes, judging, miscasts, phase, pools
from bot.rules.sixth.game import Sixth
from bot.rules.sixth.play import throw
from bot.rules.sixth.spells import curses
from bot.rules.sixth.timings import OnDiceCap

MISCAST_DICE = 2


def cast(move: Move[Sixth], action: do.Cast) -> Procedure:
    game = move.game
    prompts.check_may_move(move)
    free = game.prompt is not None and game.prompt.kind == codes.ASK_FREE_CAST
    if not free:
        phase.check_own_phase(move)
    wizard, spell = casters.caster_and_spell(move, action)
    casting.check_may_cast(move, wizard, spell)
    curses.check_not_banned(move, wizard, spell)
    victim = curses.victim(move, action, wizard, spell)
    target = victim.name if victim else targets.named(action)
    if spell.range != codes.SELF and not victim:
        targets.ask(move, casters.pinned(action, wizard, spell))

    dice = 0
    if free or spell.bound:
        draft, effects = (_for_free if free else _bound)(move, action, wizard, spell)
    else:
        draft, effects = _with_power_dice(move, action, wizard, spell)
        dice = draft.dice
    curses.on_cast(move, wizard, draft)
    terms = throw.settle(draft, effects, action.modifier)
    odds = None if terms.automatic else judging.odds("cast", terms, miscasts.rows_for(move, wizard))
    yield odds

    prompts.move_on(move)
    casting.end_earlier_spell(move, wizard, spell)
    spell = casters.remember(move, wizard, spell, terms.target)
    if not spell.bound:
        _tell_value(move, spell, terms.target)
    pools.spend_power(game, wizard, dice)
    attempt = casters.attempt(move, wizard, spell, terms, draft.parts, value=terms.target, target=target)
    attempt.victims = (victim.id,) if victim else ()
    declaring.use_up(move, attempt.roll, effects)
    throw.throw(move, attempt, attempt.roll, odds)


def _with_power_dice(move: Move[Sixth], action: do.Cast, wizard: Wizard, spell: Spell) -> tuple[Draft, Acting]:
    pool, own_cap = move.game.power_for(wizard), casting.dice_cap(move, wizard)
    if not pool:
        raise Refusal("pool-empty", pool="power")
    effects: Acting = []
    cap = own_cap
    if action.item or wizard.items:
        declared = declaring.named(move, action.item, declaring.bearers(move, wizard))
        effects = declaring.acting(move, declared, (wizard,), (BeforeRoll, OnDiceCap), "cast", spell)
        for held in declaring.at(OnDiceCap, effects):
            cap = held.effect.cap(cap, pool)
    value = _casting_value(move, action, wizard, spell)

    dice = action.dice
    if dice is None:
        thrown = _dice_thrown(action.rolled, effects)
        if len(thrown) != 1:
            counts = thrown or range(1, min(cap, pool) + 1)
            options = (replace(casters.pinned(action, wizard, spell), dice=count) for count in counts)
            raise Choose(PickerCode.DICE, options, some_legal=not effects and not thrown)
        (dice,) = thrown
    casting.check_power_dice(move, wizard, dice, cap)
    if dice <= own_cap:  # An item that raises the cap was not needed, and so stays secret.
        effects = [held for held in effects if not isinstance(held.effect, OnDiceCap)]
    return casting.casting_roll(dice, value), effects


def _dice_thrown(rolled: str, effects: Acting) -> tuple[int, ...]:
    """How many Power dice the typed faces may stand for. After two 1s, the last two may be the Miscast table's."""
    dice = throw.pool_dice_thrown(rolled, effects)
    if not dice:
        return ()
    before_table = [face for face in rolled if face.isdigit()][:-MISCAST_DICE]
    return (dice - MISCAST_DICE, dice) if before_table.count("1") >= 2 and dice > MISCAST_DICE else (dice,)


def _bound(move: Move[Sixth], action: do.Cast, wizard: Wizard, spell: Spell) -> tuple[Draft, Acting]:
    if action.dice is not None or action.value is not None:
        raise Refusal("bound-takes-no-dice", spell=spell.name)
    for _, item in declaring.named(move, action.item, [wizard]):
        if spell not in item.spells:
            raise Refusal("item-unfit", item=item.name, roll="cast")
    return casting.bound_spell(spell), declaring.source(move, wizard, spell)


def _for_free(move: Move[Sixth], action: do.Cast, wizard: Wizard, spell: Spell) -> tuple[Draft, Acting]:
    miscast = move.game.open_casting
    assert miscast
    if action.dice is not None or action.item or action.modifier or spell.bound:
        raise Refusal("free-cast-is-plain")
    casting.dice_cap(move, wizard)  # It refuses a model that is no Wizard.
    return casting.free_spell(move, spell, _casting_value(move, action, wizard, spell), miscast), []


def _casting_value(move: Move[Sixth], action: do.Cast, wizard: Wizard, spell: Spell) -> int:
    if action.value is not None:
        return action.value
    values = casting.casting_values(move, spell)
    if not values:
        raise casters.values_to_ask(action, wizard, spell, casters.UNKNOWN_VALUES, "unsourced-value")
    if len(values) > 1:
        raise casters.values_to_ask(action, wizard, spell, values)
    return values[0]


def _tell_value(move: Move[Sixth], spell: Spell, value: int) -> None:
    """The opponent is told of a casting value that is not the book's."""
    printed = casting.casting_values(move, spell)
    if printed and value not in printed:
        move.note("value-declared", value=value, printed=printed[0])
    elif spell.edited:
        move.note("value-edited", value=value, printed=value)


def candidates(game: Sixth, side: Side) -> Iterator[do.Action]:
    return (do.Cast(wizard.id, spell.key) for wizard in game.army_of(side) for spell in wizard.repertoire)
