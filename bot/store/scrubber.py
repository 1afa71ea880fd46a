"""Emptying the write-ahead log, which holds an erased id for as long as another program reads an older snapshot."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.store.writer import Writer

log = logging.getLogger(__name__)

RETRY = 1.0  # Seconds.
_WAIT = 20  # Milliseconds: enough for the bot's own reads, and every game's writes wait meanwhile.


class Scrubber:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._owed = asyncio.Event()

    @property
    def pending(self) -> bool:
        return self._owed.is_set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.scrub()  # The last run may have stopped with an erasure still pending.
        retrying = asyncio.create_task(self._retry(), name="scrubber")
        try:
            yield
        finally:
            retrying.cancel()
            await asyncio.wait([retrying])

    async def scrub(self) -> None:
        """Empties the log now or, failing that, as soon as it can be."""
        async with self._writer.paused() as connection:
            [(usual,)] = await connection.execute_fetchall("PRAGMA busy_timeout")
            try:
                await connection.execute_fetchall(f"PRAGMA busy_timeout = {_WAIT}")
                [(busy, _, _)] = await connection.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.Error:
                busy = True
            finally:
                await connection.execute_fetchall(f"PRAGMA busy_timeout = {usual}")
            if busy:
                self._owed.set()
            else:
                self._owed.clear()

    async def _retry(self) -> None:
        while await self._owed.wait():
            log.info("The write-ahead log is in use, as by a backup, and will be emptied when it is free")
            while self.pending:
                await asyncio.sleep(RETRY)
                await self.scrub()
            log.info("The write-ahead log is emptied")
