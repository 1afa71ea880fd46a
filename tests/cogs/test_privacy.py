import sqlite3
from contextlib import closing

from bot.text import guide
from bot.text.words import words
from tests.cogs.battles import sixth


def stored(club):
    with closing(sqlite3.connect(club.settings.database)) as database:
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return repr([database.execute(f"SELECT * FROM {table}").fetchall() for table in tables])


async def test_a_confirming_tap_erases_the_callers_id_from_every_game(club):
    green = club.join("Green")
    await club.red.slash("game start", opponent=club.blue)
    await club.red.tap("End the game", await club.red.slash("game end"))
    await club.red.slash("game start", opponent=green)
    await green.slash("game seat", player=club.blue, remove=green)
    await club.red.slash("roll", dice=f"d6 at <@{club.blue.id}>")

    page = await club.blue.slash("privacy")
    assert page.private
    assert "each player's Discord id" in page.content
    assert str(club.blue.id) in stored(club)

    assert (await club.blue.tap("Erase my id", page)).content == "**Erased** · Your id is gone from 2 games."
    assert str(club.blue.id) not in stored(club)
    assert str(club.red.id) in stored(club)
    assert "has a free seat" in (await club.blue.slash("help")).content
    assert "**🔵 Blue**\nNo dice yet." in (await club.red.slash("game stats")).embed


async def test_no_byte_of_the_database_holds_an_erased_id_wherever_it_was_typed(club, dice):
    mention = f"<@{club.blue.id}>"
    await sixth(club)
    await club.red.slash("wizard add", name=f"Pal {mention}")
    picker = await club.red.slash("cast", spell="Fire Ball", target=f"{mention}'s knights on the hill")
    dice(5)
    assert "…'s knights" in (await club.red.tap("1 die", picker)).embed
    await club.blue.tap("Erase my id", await club.blue.slash("privacy"))
    on_disk = b"".join(file.read_bytes() for file in club.settings.database.parent.glob("games.db*"))
    assert club.red.id.to_bytes(8) in on_disk
    assert club.blue.id.to_bytes(8) not in on_disk
    assert str(club.blue.id).encode() not in on_disk


async def test_a_stranger_may_ask_too(club):
    assert "with no time limit" in (await club.red.slash_in_private("privacy")).content
    erased = await club.red.tap("Erase my id", await club.red.slash("privacy"))
    assert erased.content == "**Erased** · Your id was in no game."


def test_the_page_says_how_long_this_host_keeps_games():
    assert "This host deletes a game 30 days after it ends." in guide.privacy(words("en"), 30).content
