"""Undo, and the other things that need the opponent's agreement."""

from msgspec.structs import replace

from bot.referee import play
from bot.referee.orders import Answer, Call, Undo
from bot.referee.table import Change, Table
from bot.rules import secrecy
from bot.rules.events import Event
from bot.rules.refusal import Refusal
from bot.rules.rolls import Side, other
from bot.store.rows import Entry, Position, Request
from bot.store.store import Store


async def undo(store: Store, table: Table, call: Call, order: Undo) -> Change:
    """Immediate if the last action is the caller's own and no die has been seen since. Otherwise it is a request."""
    sides = table.acting_sides(call)
    table.check_open(call)
    position = table.position
    side = max(sides, key=lambda side: position.last_secret[side])
    if position.last_secret[side] and not order.public:
        return await _undo_secret(store, table, side)
    if not position.last:
        raise Refusal("nothing-to-undo")
    last, _ = await store.row(table.header.id, position.last)
    rolled = last.proof or last.table_dice or position.rolls != last.position.rolls
    agreed = last.events[-1].code == "request-agreed"
    if table.unopposed(call, side) or (last.side == side and not rolled and not agreed):
        return await _undo_last(store, table, side, last)
    if position.request == Request(side):
        raise Refusal("already-asked")
    return play.request(table, Request(side), last.events)


async def answer(store: Store, table: Table, call: Call, order: Answer) -> Change:
    sides = table.acting_sides(call)
    table.check_open(call)
    request = table.position.request
    if request is None:
        raise Refusal("stale-button")
    side = other(request.side)
    if side not in sides:
        raise Refusal("not-your-side", side=side)
    if not order.agree:
        position = replace(table.position, moment=table.position.moment + 1, request=None)
        return Change(side, [Event("request-refused", {"side": side})], position, table.game)
    if request.action:
        change = play.step(table, call, request.side, request.action, agreed=True)
    else:
        last, _ = await store.row(table.header.id, table.position.last)
        change = await _undo_last(store, table, request.side, last)
    return replace(change, events=[*change.events, Event("request-agreed", {"side": side}, aside=True)])


async def _undo_last(store: Store, table: Table, side: Side, last: Entry) -> Change:
    """Appends a copy of the earlier game. The undone row stays in the record, and roll numbers never rewind."""
    now = table.position
    before, state = await store.row(table.header.id, now.last - 1)
    game = secrecy.rewound(table.game, table.edition.state.load(state))
    events = [Event("undone", {"side": side}), *play.quoted(last.events)]
    return Change(side, events, Position(now.rolls, now.moment + 1, before.position.last), game, undoes=last.seq)


async def _undo_secret(store: Store, table: Table, side: Side) -> Change:
    """A private change is taken back in private, and touches nothing of the opponent's."""
    seq = table.position.last_secret[side]
    before, state = await store.row(table.header.id, seq - 1)
    game = secrecy.with_army_of(table.game, table.edition.state.load(state), side)
    position = play.with_last_secret(table.position, side, before.position.last_secret[side])
    return Change(side, [Event("items-undone", secret=True)], position, game, undoes=seq)
