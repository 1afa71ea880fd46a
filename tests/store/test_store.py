from tests.process.record import alter, query


async def test_purging_deletes_every_row_of_games_that_ended_long_ago_and_no_other(store, start, path):
    await start(1, ended=True)
    await start(2, ended=True)
    await start(3)
    await alter(path, "UPDATE games SET ended_at = ended_at - (32 - id) * 86400 + 3600 WHERE ended_at")
    assert await store.purge(30) == 1
    await store.shown.close()
    for table in ("seats", "journal", "shown"):
        assert query(path, f"SELECT DISTINCT game FROM {table} ORDER BY game") == [(2,), (3,)]


async def test_ending_a_game_erases_its_unused_keys(start, path):
    await start(1, ended=True)
    await start(2)
    assert query(path, "SELECT game FROM chains") == [(2,)]


async def test_a_row_counts_as_shown_before_the_note_reaches_the_disk(store, start):
    await start(1)
    await store.shown.close()
    store.shown.note(1, 0)
    assert not (await store.game(1)).shown
    store.shown.note(1, 1)
    assert (await store.game(1)).shown


async def test_a_note_for_a_purged_game_holds_up_no_other(store, start, path):
    store.shown.note(404, 1)
    await start(1)
    await store.shown.close()
    assert query(path, "SELECT game, seq FROM shown") == [(1, 1)]
    assert store.shown.unsaved == {}
