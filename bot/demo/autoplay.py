"""Plays a game by buttons alone."""

from typing import Any

import msgspec

from bot.demo import tactics
from bot.demo.club import Answer, Club, Player, Post
from bot.demo.tactics import Choice
from bot.referee.table import Table
from bot.rules.editions import EDITIONS
from bot.rules.model.actions import AddWizard, Recruit
from bot.rules.model.rolls import Side


async def set_up(club: Club, edition: str, language: str) -> None:
    await club.red.slash("game start", opponent=club.blue, edition=edition, language=language)
    for player, army in zip((club.red, club.blue), EDITIONS[edition].demo_armies, strict=True):
        await bring(player, army)
    await club.red.slash("game begin")


async def bring(player: Player, army: tuple[Recruit, ...]) -> None:
    for recruit in army:
        await player.slash("wizard add", **options_of(recruit.model))
        if recruit.items:
            await player.slash("wizard item", wizard=recruit.model.name, item=", ".join(recruit.items))


def options_of(wizard: AddWizard) -> dict[str, Any]:
    """As they would be typed in `/wizard add`."""
    return {option: value for option, value in msgspec.to_builtins(wizard).items() if option != "do"}


async def table_of(club: Club) -> Table:
    table = await club.bot.referee.peek(club.channel.id)
    if table is None:
        raise LookupError("there is no game")
    return table


async def next_move(club: Club, side: Side) -> Choice:
    """From the newest card or, if that is about something else, such as a `/roll`, from the table."""
    choice = tactics.best_move(await tactics.choices(club, club.newest), side)
    if choice is None:
        status = await (club.red, club.blue)[side].slash("game status")
        choice = tactics.best_move(await tactics.choices(club, status), side)
    if choice is None:
        raise LookupError(f"no way forward among {club.newest.labels}")
    return choice


async def make(club: Club, player: Player, choice: Choice) -> Answer:
    """Taps it, and goes through any pickers that it opens."""
    answer = await player.press(choice.post, choice.control, choice.menu)
    while answer.private:
        offered = [each for each in await tactics.choices(club, answer) if each.tag == choice.tag]
        if not offered:
            raise LookupError(f"a button was refused: {answer.content}")
        picked = tactics.best_of(offered)
        answer = await player.press(answer, picked.control, picked.menu)
    return answer


async def move(club: Club) -> str:
    """Makes a move for whoever is awaited, and returns its tag."""
    side = tactics.awaited(await table_of(club))
    choice = await next_move(club, side)
    await make(club, (club.red, club.blue)[side], choice)
    return choice.tag


async def play_up_to_a_cast(club: Club) -> None:
    while (await next_move(club, tactics.awaited(await table_of(club)))).tag != "cast":
        await move(club)


async def play(club: Club, rounds: int) -> Post:
    """Plays until so many rounds are over, and ends the game."""
    while (await table_of(club)).game.round <= rounds:
        await move(club)
    confirm = await club.red.slash("game end")
    return await club.red.press(confirm, *next(confirm.controls()))
