"""Reading an army list, off the event loop."""

import asyncio

from bot import army_lists
from bot.army_lists.roster import Roster
from bot.referee.table import Table


async def read(data: bytes, table: Table) -> Roster:
    return await asyncio.to_thread(army_lists.read, data, table.edition.id, table.edition.catalogue)
