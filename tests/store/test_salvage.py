"""A page of the database is wiped. Whichever it is, each game is either exactly as it was or called damaged."""

import logging
import sqlite3
from contextlib import suppress
from itertools import count

import pytest

from bot.dice.notation import parse
from bot.referee import orders
from bot.referee.referee import Referee, ShownInstead
from bot.rules.model import actions as do
from bot.store import salvage
from bot.store.store import DamagedGame, Store
from tests.process.record import query
from tests.store import pages

LIVE, ENDED = (1, 2, 3), 4
IDS = count(1)


async def show(table, late):
    pass


async def act(referee, channel, order):
    """The channel's number is its player's too."""
    call = orders.Call(next(IDS), channel, channel, side=None if isinstance(order, orders.Start) else 0)
    try:
        await referee.act(call, order, show)
    except ShownInstead:
        await referee.act(call, order, show)


def essence(table):
    return table.header, table.seats, table.head.seq, table.position, table.game, table.chain.checkpoints


@pytest.fixture
async def games(path):
    """Their rows share pages, and one army is large enough to overflow its own."""
    async with Store.open(path) as store:
        referee = Referee(store)
        for channel in (ENDED, *LIVE):
            await act(referee, channel, orders.Start("old-world", "en"))
        await act(referee, ENDED, orders.End())
        for channel in LIVE * 4:
            await act(referee, channel, orders.FreeRoll(parse("2d6")))
        for number in range(4):
            await act(
                referee, 1, do.AddWizard(f"Mage {number}", 4, "Battle Magic", spells="Fireball, Hammerhand, Pillar")
            )
        await act(referee, 2, orders.FreeRoll(parse("2d6")))
        return {channel: essence(await referee.peek(channel)) for channel in LIVE}


async def carry_on(path, games):
    """Starts up, purges, plays in every channel and erases an id. Returns the channels whose games were damaged."""
    damaged = set()
    async with Store.open(path) as store:
        referee = Referee(store)
        await referee.close_restored_games()
        await store.purge(0)
        for channel in LIVE:
            table = None  # If its row in `games` was lost, the purge has taken the rest.
            with suppress(DamagedGame):
                table = await referee.peek(channel)
            if table:
                assert essence(table) == games[channel]
            else:
                damaged.add(channel)
                await act(referee, channel, orders.Start("old-world", "en"))
            await act(referee, channel, orders.FreeRoll(parse("2d6")))
            assert (await store.journal((await referee.peek(channel)).header.id))[-1].proof
        await referee.erase(1)
    assert query(path, "SELECT * FROM games WHERE channel = ?", ENDED) == []
    assert query(path, "SELECT * FROM seats WHERE user = 1") == []
    return damaged


async def test_whichever_page_is_wiped_no_game_is_silently_changed_and_every_channel_plays_on(path, games):
    sound = pages.settled(path)
    outcomes = []
    for number in range(2, len(sound) // pages.SIZE + 1):
        path.write_bytes(sound)
        pages.wipe(path, number)
        outcomes.append(await carry_on(path, games))
    assert set() in outcomes
    assert all({channel} in outcomes for channel in LIVE)


async def test_a_game_never_rewinds_though_both_its_last_row_and_the_index_are_lost(path, games):
    [(entry,)] = query(path, "SELECT entry FROM journal ORDER BY rowid DESC LIMIT 1")
    [(index,)] = query(path, "SELECT rootpage FROM sqlite_master WHERE name = 'sqlite_autoindex_journal_1'")
    pages.wipe(path, pages.holding(path, entry), index)
    assert await carry_on(path, games) == set(LIVE)


@pytest.mark.parametrize(
    "name",
    ["games_by_channel", "one_live_game_a_channel", "seats", "seats_by_user", "sqlite_autoindex_journal_1", "shown"],
)
async def test_what_is_held_twice_or_matters_little_costs_no_game(path, games, name):
    pages.wipe(path, *query(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0])
    assert await carry_on(path, games) == set()


async def test_the_damaged_file_is_kept_for_the_host_until_someone_erases_their_id(path, games, caplog):
    pages.wipe(path, *query(path, "SELECT rootpage FROM sqlite_master WHERE name = 'shown'")[0])
    async with Store.open(path) as store:
        await store.game(1)
        assert query(path, "PRAGMA integrity_check") == [("ok",)]
        assert query(salvage.set_aside(path), "SELECT count(*) FROM games") == [(4,)]
        assert [record.levelno for record in caplog.records if "rebuilt" in record.message] == [logging.ERROR]
        await store.erase_user(1)
        assert not salvage.set_aside(path).exists()


async def test_a_rebuilding_that_fails_changes_nothing_and_is_tried_again(path, games, monkeypatch):
    def full_disk(*arguments):
        raise sqlite3.OperationalError("database or disk is full")

    pages.wipe(path, *query(path, "SELECT rootpage FROM sqlite_master WHERE name = 'shown'")[0])
    async with Store.open(path) as store:
        with monkeypatch.context() as fault:
            fault.setattr(salvage._Salvage, "_insert", full_disk)
            with pytest.raises(sqlite3.OperationalError, match="could not be rebuilt: database or disk is full"):
                await store.game(1)
        assert essence(await Referee(store).peek(1)) == games[1]
