"""When an item that is for the start of a Magic phase may be used.

Ruling: until its side's first roll of that phase, since the enemy cannot be made to wait for a secret.
"""

from bot.rules.engine.move import Move
from bot.rules.model.items import Item
from bot.rules.model.refusal import Refusal
from bot.rules.sixth.game import Sixth


def check_casting(move: Move[Sixth], item: Item, *, own_phase: bool | None) -> None:
    """The pools are made. `own_phase` is None for an item that works in either side's."""
    _check_whose(move, item, own_phase=own_phase)
    if move.game.phase == "due":
        raise Refusal("phase-not-begun")
    if move.game.phase == "closing" and move.game.active == move.side:
        raise Refusal("item-not-now", item=item.name)


def check_pools_untouched(move: Move[Sixth], item: Item, *, own_phase: bool | None) -> None:
    check_casting(move, item, own_phase=own_phase)
    check_no_roll_yet(move, item)


def check_no_roll_yet(move: Move[Sixth], item: Item) -> None:
    if any(move.game.rolls(move.side)):
        move.forbid("item-at-start", item=item.name)


def check_nothing_cast(move: Move[Sixth], item: Item, *, own_phase: bool) -> None:
    """For an item that changes casts, which its player must not have seen first."""
    _check_whose(move, item, own_phase=own_phase)
    if any(casting.turn == move.game.turn for casting in move.game.castings):
        move.forbid("item-at-start", item=item.name)


def _check_whose(move: Move[Sixth], item: Item, *, own_phase: bool | None) -> None:
    if own_phase not in (None, move.game.active == move.side):
        raise Refusal("item-other-phase", item=item.name, whose="own" if own_phase else "enemy")
