"""What a club's queries cost, and what a damaged page does to its tables."""

import pytest

from bot.rules.model.actions import Muster
from bot.store.armies import SavedArmy
from bot.store.rows import Defaults
from bot.store.servers import Standing
from bot.store.store import Store
from tests.process.record import query
from tests.store import pages

SERVER, GAMES = 9, 300


@pytest.fixture
async def stocked(path):
    """Player 1 has beaten player 2 in every odd game, and the even ones are live. Player 1 has a shelf of armies."""
    async with Store.open(path) as store:
        await store.servers.change(SERVER, lambda _: Defaults(remind_hours=1))
        for number in range(1, 21):
            await store.armies.save(1, SavedArmy(number, f"Army {number}", "e" * 500), Muster())
    numbers = f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {GAMES})"
    query(path, f"{numbers} INSERT INTO games SELECT i, i, '', '', '', nullif(i % 2, 0), {SERVER}, 6 FROM n")
    query(path, "INSERT INTO shown SELECT id, 1, 0, 5000 - id, NULL, NULL FROM games WHERE ended_at IS NULL")
    for user, outcome in ((1, 1), (2, -1)):
        query(path, "INSERT INTO results SELECT id, ?, server, ? FROM games WHERE ended_at", user, outcome)


async def test_no_list_or_reminder_scans_a_table(path, stocked):
    async with Store.open(path) as store:
        asked = []
        await store._reader.set_trace_callback(asked.append)
        assert (await store.waits.first()).game == GAMES
        assert await store.servers.count_live(SERVER) == GAMES // 2
        assert [game.id for game in await store.servers.live(SERVER, 2, 1)] == [4, 6]
        assert await store.servers.count_players(SERVER) == 2
        assert await store.servers.standings(SERVER, 1, 1) == [Standing(2, lost=GAMES // 2)]
        assert await store.servers.standing(SERVER, 1) == Standing(1, won=GAMES // 2)
        assert len(await store.armies.of(1)) == 20
    plans = [[step for *_, step in query(path, f"EXPLAIN QUERY PLAN {sql}")] for sql in asked]
    assert len(plans) == 7
    assert [step for plan in plans for step in plan if step.startswith("SCAN")] == []
    # Only the standings are sorted, and they have a row for each player, and not for each game.
    assert [place for place, plan in enumerate(plans) if any("TEMP B-TREE" in step for step in plan)] == [4]


@pytest.mark.parametrize("name", ["results", "results_by_server"])
async def test_the_standings_are_held_twice_and_survive_a_damaged_page(path, stocked, name):
    pages.wipe(path, *query(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", name)[0])
    async with Store.open(path) as store:
        await store.erase_user(2)
        assert await store.servers.standings(SERVER, 10, 0) == [Standing(1, won=GAMES // 2)]
    assert query(path, "PRAGMA integrity_check") == [("ok",)]


async def test_a_damaged_page_costs_only_the_armies_on_it(path, stocked):
    pages.wipe(path, pages.holding(path, b"Army 10"))
    async with Store.open(path) as store:
        kept = {army.id for army in await store.armies.of(1)}
    assert 10 not in kept
    assert {1, 20} <= kept


async def test_a_server_whose_settings_are_lost_is_still_known(path, stocked):
    pages.wipe(path, *query(path, "SELECT rootpage FROM sqlite_master WHERE name = 'servers'")[0])
    async with Store.open(path) as store:
        assert store.servers.defaults(SERVER) == Defaults()
    assert query(path, "SELECT id FROM servers") == [(SERVER,)]
