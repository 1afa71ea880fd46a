import asyncio
import sqlite3
from contextlib import closing

import aiosqlite
import pytest

from bot.store.writer import Append, Statement, Writer
from tests.process.record import query


@pytest.fixture
async def connection(path):
    query(path, "CREATE TABLE numbers (n INTEGER PRIMARY KEY)")
    async with aiosqlite.connect(path, timeout=0, isolation_level="IMMEDIATE") as connection:
        yield connection


@pytest.fixture
def writer(connection):
    return Writer(connection)


def row(n):
    return Append("INSERT INTO numbers", (n,))


def saved(path):
    return [n for (n,) in query(path, "SELECT n FROM numbers")]


async def failures(*writes):
    return [error and type(error) for error in await asyncio.gather(*writes, return_exceptions=True)]


async def test_writes_that_queue_together_share_a_commit(writer, connection, path):
    statements = []
    await connection.set_trace_callback(lambda sql: statements.append(sql[:6]))
    await asyncio.gather(*(writer.write(row(n)) for n in range(2500)))
    assert statements == ["BEGIN ", "INSERT", "COMMIT"] * 3
    assert saved(path) == list(range(2500))


async def test_a_bad_write_fails_whole_and_alone(writer, path):
    bad = (Statement("INSERT INTO numbers VALUES (?)", (2,)), row(1))
    outcomes = await failures(writer.write(row(1)), writer.write(*bad), writer.write(row(3)))
    assert outcomes == [None, sqlite3.IntegrityError, None]
    assert saved(path) == [1, 3]


async def test_a_lock_fails_everyone_and_the_writer_goes_on(writer, path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert await failures(writer.write(row(1)), writer.write(row(2))) == [sqlite3.OperationalError] * 2
    await writer.write(row(3))
    assert saved(path) == [3]


async def test_closing_saves_what_is_queued_but_not_what_was_given_up(writer, path):
    writer.write(row(1))
    writer.write(row(2)).cancel()
    await writer.close()
    assert saved(path) == [1]


async def test_a_write_after_closing_fails_instead_of_hanging(writer):
    await writer.close()
    assert await failures(writer.write(row(1))) == [ValueError]
