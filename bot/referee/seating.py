"""Who plays which side, and who may end the game."""

from msgspec.structs import replace

from bot.referee.orders import Call, Join, Seat
from bot.referee.table import Change, Table
from bot.rules.events import Event
from bot.rules.refusal import Refusal
from bot.rules.rolls import Side

MOST_PLAYERS = 4  # A side.


def join(table: Table, call: Call, order: Join) -> Change:
    if table.sides_of(call.user):
        raise Refusal("already-seated")
    side = next((side for side in (0, 1) if not table.players(side) and order.side in (None, side)), None)
    if side is None:
        raise Refusal("seats-taken")
    events = [Event("seat-taken", {"side": side})]
    return Change(side, events, table.position, table.game, seats=(*table.seats, (call.user, side)))


def seat(table: Table, call: Call, order: Seat) -> Change:
    """A side's items are secret, so only its own players or a moderator may seat someone there."""
    own = table.sides_of(call.user)
    if not own and not call.moderator:
        raise Refusal("spectator")
    side = _side_meant(table, own, order)
    if side not in own and table.players(side) and not call.moderator:
        raise Refusal("not-your-side", side=side)
    seats = list(table.seats)
    if order.leaves is not None:
        if (order.leaves, side) not in seats:
            raise Refusal("not-seated", side=side)
        seats.remove((order.leaves, side))
    if order.sits is not None:
        if table.sides_of(order.sits) and not (order.sits == call.user and table.unclaimed(side)):
            raise Refusal("already-seated")
        if sum(seated == side for _, seated in seats) >= MOST_PLAYERS:
            raise Refusal("side-full", most=MOST_PLAYERS)
        seats.append((order.sits, side))
    code = "seat-left" if order.sits is None else "seat-taken" if order.leaves is None else "seat-swapped"
    return Change(side, [Event(code, {"side": side})], table.position, table.game, seats=tuple(seats))


def _side_meant(table: Table, own: list[Side], order: Seat) -> Side:
    if order.side is not None:
        return order.side
    sides = own if order.leaves is None else table.sides_of(order.leaves) or own
    if len(sides) != 1:
        raise Refusal("side-missing")
    return sides[0]


def check_may_end(table: Table, call: Call) -> None:
    if not table.sides_of(call.user) and not call.moderator:
        raise Refusal("may-not-end")


def end(table: Table, call: Call) -> Change:
    check_may_end(table, call)
    sides = table.sides_of(call.user)
    return closing(table, "player" if sides else "moderator", sides[0] if sides else None)


def closing(table: Table, why: str, side: Side | None = None) -> Change:
    events = [Event("game-ended", {"why": why})]
    return Change(side, events, replace(table.position, request=None), table.game, ends=True)
