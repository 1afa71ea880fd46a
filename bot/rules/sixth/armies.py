"""What sets one army apart: Dwarfs' base Dispel dice, and a Miscast table of its own."""

from bot.rules.engine.move import Move, Procedure
from bot.rules.model.codes import ArmyTrait
from bot.rules.model.events import Event
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import Side
from bot.rules.sixth import codes
from bot.rules.sixth.actions import SetArmy
from bot.rules.sixth.game import Sixth, SixthArmy


def set_army(move: Move[Sixth], action: SetArmy) -> Procedure:
    army = move.game.armies[move.side]
    if action.dwarfs in (None, army.dwarfs) and action.own_miscasts in (None, army.own_miscasts):
        raise Refusal("no-change")
    yield None
    army.by_hand = True
    if action.dwarfs is not None:
        army.dwarfs = action.dwarfs
        move.tell("army-dwarfs" if army.dwarfs else "army-not-dwarfs", side=move.side)
    if action.own_miscasts is not None:
        army.own_miscasts = action.own_miscasts
        move.tell("army-own-miscasts" if army.own_miscasts else "army-common-miscasts", side=move.side)


def take_traits(army: SixthArmy, traits: tuple[ArmyTrait, ...]) -> None:
    """A list replaces what an earlier list said, and keeps what the player did."""
    kept = army if army.by_hand else SixthArmy()
    army.dwarfs = codes.DWARFS in traits or kept.dwarfs
    army.own_miscasts = codes.OWN_MISCASTS in traits or kept.own_miscasts


def describe(army: SixthArmy, side: Side) -> list[Event]:
    dwarfs = [Event("army-dwarfs", {"side": side})] if army.dwarfs else []
    return dwarfs + ([Event("army-own-miscasts", {"side": side})] if army.own_miscasts else [])
