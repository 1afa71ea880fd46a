"""Posting a saved result: at once, or at the channel's next interaction if that failed."""

import asyncio
import logging
from functools import partial

from bot.referee.record import Record
from bot.referee.table import Table
from bot.text import armoury, records, results
from bot.text.words import words
from bot.ui.reply import Undelivered
from bot.ui.visit import Visit

log = logging.getLogger(__name__)


async def look(visit: Visit) -> Table | None:
    if visit.interaction.guild_id is None:
        return None
    return await visit.bot.referee.look(visit.call, partial(post, visit))


async def live_game(visit: Visit) -> Table | None:
    table = await look(visit)
    return table if table and not table.header.ended else None


async def record_of(visit: Visit, table: Table) -> Record:
    return Record(table.header, await visit.bot.referee.store.journal(table.header.id))


async def post(visit: Visit, table: Table, late: bool) -> None:
    if table.head.secret:
        await visit.send(armoury.changed(visit.t, table), table)
        return
    t = words(table.header.language)
    try:
        card = results.result(t, table, late=late)
        card.pings = [user for user in card.pings if user != visit.call.user]
        if table.header.ended:
            card.lines += await asyncio.to_thread(records.summary, t, table, await record_of(visit, table))
        await visit.send(card, table)
    except Undelivered:
        raise
    except Exception:
        # A card that can never be made would come up again at every tap, and stop the game for good.
        log.exception("Channel %d: could not make the card for row %d", table.header.channel, table.head.seq)
        await visit.send(results.bare(t, table))
    if not late and table.head.side in table.sides_of(visit.call.user) and (tip := armoury.reminder(visit.t, table)):
        visit.afterwards = partial(visit.send, tip, table)
