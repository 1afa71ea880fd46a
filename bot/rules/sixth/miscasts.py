"""The Miscast table: the rows that we have a source for, and a menu of effects for the rest."""

from typing import get_args

from bot.rules.common import lasting, roster
from bot.rules.engine import prompts
from bot.rules.engine.move import Choose, Move, Procedure
from bot.rules.engine.secrecy import seen_by
from bot.rules.model import actions as do
from bot.rules.model.codes import PickerCode
from bot.rules.model.game import Casting, Wizard
from bot.rules.model.refusal import Refusal, refuse_idle
from bot.rules.model.rolls import MISCAST, other
from bot.rules.sixth import codes, judging, phase, pools
from bot.rules.sixth.actions import ApplyMiscast
from bot.rules.sixth.codes import MiscastEffect
from bot.rules.sixth.game import Silence, Sixth, lore_of

MENU: tuple[MiscastEffect, ...] = get_args(MiscastEffect)
MISCAST_ROLLS = "Miscast"  # The name on the button for a row's damage.


def rows_for(move: Move[Sixth], wizard: Wizard) -> tuple[judging.MiscastRow, ...]:
    """No rows at all for an army with a table of its own."""
    own = move.game.armies[wizard.side].own_miscasts
    if own is None:
        lore = lore_of(move.edition.catalogue, wizard)
        own = lore is not None and lore.own_miscasts
    return () if own else judging.MISCAST_TABLE


def roll_for(move: Move[Sixth], casting: Casting) -> None:
    game, wizard = move.game, move.wizard(casting.wizard)
    casting.roll.miscast_dice, game.applied = move.roll(2), []
    total = sum(casting.roll.miscast_dice)
    row = next((row for row in rows_for(move, wizard) if row.least <= total <= row.most), None)
    move.note("miscast-table", total=total, name=row.note if row else "")
    if row is None:
        prompts.ask(game, move.side, codes.ASK_MISCAST, total=total, spell=casting.spell.name)
        return
    move.offer_rolls(MISCAST_ROLLS, row.rolls)
    # Ending the phase comes last, whatever the row's order.
    for effect in sorted(row.effects, key=lambda effect: effect == "end-phase"):
        if effect in ("blast", "thrown"):
            move.note(f"miscast-{effect}", wizard=wizard.name)
        elif effect == "free-cast":
            _offer_free_cast(move, casting)
        else:
            _apply(move, casting, wizard, effect, min(row.dice, game.power_for(wizard)))


def apply_effect(move: Move[Sixth], action: ApplyMiscast) -> Procedure:
    """The caster reads the book's row. One with several effects is applied one by one, until they say that is all."""
    game = move.game
    if not game.prompt or game.prompt.kind != codes.ASK_LEFTOVER:  # The rest of a row may follow "the phase ends".
        prompts.check_may_move(move)
    casting = game.open_casting
    if casting is None or casting.side != move.side or casting.last_roll.verdict != MISCAST:
        raise Refusal("no-miscast")
    wizard = move.wizard(casting.wizard)
    if action.effect is None:
        raise Choose("effect", (ApplyMiscast(effect, action.dice) for effect in MENU))
    if action.effect in game.applied:
        raise Refusal("no-change")
    if action.effect == "lose-dice":
        left = game.power_for(wizard) if game.phase == "casting" else 0
        if not left:
            raise Refusal("pool-empty", pool="power")
        if action.dice is None:
            raise Choose(PickerCode.DICE, (ApplyMiscast("lose-dice", dice) for dice in range(1, left + 1)))
        if not 0 < action.dice <= left:
            raise Refusal("dice-short", pool="power", wanted=action.dice, left=left)
    else:
        refuse_idle(dice=action.dice)
    yield None
    prompts.ask(game, move.side, codes.ASK_MISCAST_MORE, total=sum(casting.roll.miscast_dice), spell=casting.spell.name)
    _apply(move, casting, wizard, action.effect, action.dice or 0)


def _apply(move: Move[Sixth], casting: Casting, wizard: Wizard, effect: MiscastEffect, dice: int) -> None:
    game = move.game
    game.applied.append(effect)
    move.tell("miscast-effect", effect=effect, wizard=wizard.name, spell=casting.spell.name, count=dice)
    silences: dict[MiscastEffect, Silence] = {
        "silence-phase": casting.turn,
        "silence-next": casting.turn + 2,
        "silence-six": "six",
        "silence-game": "game",
    }
    match effect:
        case "end-phase":
            phase.close(move)
        case "lose-dice":
            pools.spend_power(game, wizard, dice)
        case "lose-level":
            wizard.level = max(wizard.level - 1, 0)
        case "forget-spell":
            wizard.spells = [spell for spell in wizard.spells if spell.key != casting.spell.key]
        case "end-spells":
            lasting.end_where(move, "miscast", lambda each: each is not casting)
        case "slain":
            roster.change_state(move, wizard, "slain")
        case "irresistible":
            casting.roll.success = casting.roll.unstoppable = True
            lasting.remind(move, casting)
            if wizard.state == "slain":
                lasting.caster_leaves(move, wizard)
        case _:
            game.silenced[wizard.id] = max(silences[effect], game.silenced.get(wizard.id, 0), key=_length)


def _length(silence: Silence) -> tuple[bool, bool, Silence]:
    """A shorter silence never replaces a longer one."""
    return silence == "game", silence == "six", silence


def _offer_free_cast(move: Move[Sixth], casting: Casting) -> None:
    """Skipped if the enemy has no such spell. A Wizard whose lore we lack may have any."""
    game, enemy = move.game, other(move.side)
    move.note("miscast-free-cast", side=enemy, value=casting.value)
    prompts.ask(game, enemy, codes.ASK_FREE_CAST, value=casting.value)
    public = seen_by(game, None)
    unlisted = any(
        wizard.able and wizard.level and not wizard.lore and not wizard.given for wizard in public.army_of(enemy)
    )
    if not unlisted and not any(move.edition.legal(public, enemy, [do.Cast()])):
        game.prompt = None
