"""Every released format opens whole, and the buttons that were posted with it still work."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.config import Settings
from bot.demo.club import open_club
from bot.dice import proof
from bot.store.files import FORMAT_VERSION
from tests.cogs import battles

FOLDER = Path(__file__).parent


@pytest.fixture(params=range(1, FORMAT_VERSION + 1))
async def thaw(request, tmp_path, errors):
    """Opens the frozen database with one of its games moved to the club's channel, and posts its buttons again."""
    stem, path = FOLDER / f"format-{request.param}", tmp_path / "games.db"
    shutil.copy(stem.with_suffix(".db"), path)
    frozen = json.loads(stem.with_suffix(".json").read_text(encoding="utf-8"))

    async with open_club(Settings(database=path)) as club:

        async def thaw(edition):
            game = frozen[edition]
            with closing(sqlite3.connect(path)) as database, database:
                database.execute("UPDATE games SET channel = ? WHERE channel = ?", (club.channel.id, game["channel"]))
                for side, player in enumerate((club.red, club.blue)):
                    database.execute("UPDATE seats SET user = ? WHERE side = ?", (player.id, side))
            return club, await club.repost(game["card"]), await club.repost(game["picker"])

        yield thaw


async def check_record(club, rolls):
    assert proof.verify(await (await club.red.slash("game export")).read_file()).rolls == rolls


async def test_an_old_world_game_goes_on_from_its_dispel_prompt(thaw):
    club, card, picker = await thaw("old-world")
    table = await club.red.slash("game status")
    assert table.content.endswith(f"<@{club.blue.id}> needs 12 to dispel.")
    assert "**Pillar of Fire** (Archmage) remains in play." in table.embed
    items = await club.blue.tap("Items…", card)
    assert "**Dispel Scroll**: One dispel on 3D6, best two; once a game; secret" in items.embed
    assert battles.said(await club.blue.tap("Weirdnob · ", picker)) == "**Dispelled** · Fireball: 12 against 11."
    assert "moved on" in (await club.blue.tap("Fated", card)).content
    assert "↩️ **undone**" in (await club.red.slash("game log")).embed
    await check_record(club, 2)


async def test_a_sixth_edition_game_goes_on_from_its_dispel_prompt(thaw):
    club, card, picker = await thaw("sixth")
    assert battles.said(await club.blue.tap("2 dice", picker)) == "**Not dispelled** · Wall of Fire: 10 against 12."
    await club.blue.slash("undo")
    await club.red.tap("Agree")
    assert battles.said(await club.blue.tap("Let it through", card)) == "**Let through** · Wall of Fire takes effect."
    assert "Power dice **3** · Dispel dice **3**" in club.newest.embed
    await check_record(club, 1)


@pytest.mark.parametrize(("edition", "button", "rolls"), [("old-world", "channelled", 3), ("sixth", "3 dice", 2)])
async def test_the_chain_of_dice_goes_on_unbroken(thaw, edition, button, rolls):
    club, card, _ = await thaw(edition)
    assert (await club.blue.tap(button, card)).footer == f"Roll {rolls} · round 1"
    await check_record(club, rolls)
