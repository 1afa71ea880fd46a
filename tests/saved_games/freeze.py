"""Freezes a database of the present format, and the buttons posted with it: python -m tests.saved_games.freeze"""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.config import Settings
from bot.demo.club import open_club
from bot.store.files import FORMAT_VERSION
from tests.cogs import battles

STEM = Path(__file__).with_name(f"format-{FORMAT_VERSION}")


async def old_world(club):
    items = {"red_items": "Ruby Ring, Wand of Jet", "blue_items": "Dispel Scroll"}
    await battles.old_world(club, lambda *faces: None, table_dice=True, **items)
    await club.red.slash("fix pool", wizard="arch", dice=9)
    await club.blue.slash("fix pool", wizard="weird", dice=8)
    await club.red.slash("cast", spell="Pillar", rolled="5 6")
    await club.blue.slash("pass")
    await club.red.slash("turn")
    await club.red.slash("undo")
    await club.red.slash("roll", dice="20d6 4+ to hit")
    return await club.red.slash("cast", spell="Fireball", target="Black Orcs", rolled="3 5")


async def sixth(club):
    await battles.sixth(club, table_dice=True, blue_items="Dispel Scroll")
    await club.red.slash("roll", dice="scatter")
    return await club.red.slash("cast", spell="Wall of Fire", dice=3, rolled="3 4 5")


async def freeze():
    database = STEM.with_suffix(".db")
    assert not database.exists(), "a frozen database is never made again"
    games = {}
    with TemporaryDirectory() as folder:
        async with open_club(Settings(database=Path(folder, "games.db"))) as club:
            for edition, play in (("old-world", old_world), ("sixth", sixth)):
                club.channel = club.guild.create_text_channel(edition)
                card = await play(club)
                # Its buttons are too long for their ids, and so are kept in the database.
                picker = await club.blue.slash("dispel", modifier=1, rolled="4 , 5" + " ," * 30)
                posted = {"card": card.message.components, "picker": picker.message.components}
                games[edition] = {"channel": club.channel.id, "red": club.red.id, "blue": club.blue.id, **posted}
        with closing(sqlite3.connect(Path(folder, "games.db"))) as saved:
            saved.execute("VACUUM INTO ?", (str(database),))
    STEM.with_suffix(".json").write_text(json.dumps(games, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(freeze())
