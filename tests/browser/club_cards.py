"""A club's cards on a phone, with real armies: python -m tests.browser.club_cards FOLDER saves each."""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.config import Settings
from bot.demo import autoplay
from bot.demo.club import open_club
from tests.browser.phone import open_phone
from tests.cogs.club.scenes import HOUR, elsewhere, play_out


async def tour(club, edition, language):
    """Yields each card's name, and the phone that is showing it to Red."""
    manager, judge = club.join("Manager", manager=True), club.join("Judge", moderator=True)
    await manager.slash("club settings", rounds=1, remind_hours=1, language=language)
    with elsewhere(club):
        for number in range(10):
            await play_out(club, club.join(f"Grandmaster {number}"), club.blue)
    for number in range(4):
        with elsewhere(club, f"league-table-{number}"):
            await club.blue.slash("game start", opponent=club.join(f"Challenger {number}"))

    async def last_button(player, card):
        return await player.press(card, *list(card.controls())[-1])

    async def first_button(player, card):
        return await player.press(card, *next(card.controls()))

    async def play_until(condition):
        await club.red.slash("game status")
        while not condition((await autoplay.table_of(club)).game):
            await autoplay.move(club)

    async with open_phone(club, edition, language) as phone:
        await play_until(lambda game: game.asks(1))
        await club.red.slash("game nudge")
        yield "nudge", phone
        await club.env.advance_time(3 * HOUR)
        yield "reminder", phone
        await last_button(judge, await judge.slash("pass"))
        yield "judged", phone
        await first_button(club.red, await club.red.slash("game orders"))
        yield "orders", phone
        await play_until(lambda game: game.round > 1)
        yield "last-round", phone
        await club.red.slash("game end")
        yield "end", phone
        asked = await club.blue.slash("game end", points=1250, their_points=600)
        yield "result-asked", phone
        over = await first_button(club.red, asked)
        yield "game-over", phone
        await club.red.slash("army save", name="League list")
        yield "saved", phone
        await first_button(club.red, over)
        yield "rematch", phone
        for command in ("army load", "club standings", "club games"):
            await club.red.slash(command)
            yield command.replace(" ", "-"), phone


async def seen(phone):
    await phone.tab.reload()
    return await phone.look(await phone.settle())


async def photograph(folder, edition="old-world", language="en"):
    with TemporaryDirectory() as scratch:
        async with open_club(Settings(database=Path(scratch, "games.db"))) as club:
            async for name, phone in tour(club, edition, language):
                card = await seen(phone)
                await phone.card(await phone.settle()).screenshot(path=Path(folder, f"{edition}-{language}-{name}.png"))
                print(f"{name}: {card.height} px, {card.rows} rows, {card.controls} controls")


if __name__ == "__main__":
    asyncio.run(photograph(*sys.argv[1:]))
