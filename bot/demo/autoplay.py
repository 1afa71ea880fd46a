"""Plays a game by buttons alone, as two keen and simple players would."""

import json
import re
from typing import Any

import msgspec

from bot.demo.club import Answer, Club, Player, Post
from bot.rules.editions import EDITIONS
from bot.rules.model.actions import AddWizard

# What a player reaches for first, by the tags in the buttons' ids: so it plays in any language.
_PREFERENCE = ("phase", "dispel", "luck", "cast", "keep", "pass", "turn")


async def set_up(club: Club, edition: str, language: str) -> None:
    await club.red.slash("game start", opponent=club.blue, edition=edition, language=language)
    for player, army in zip((club.red, club.blue), EDITIONS[edition].demo_armies, strict=True):
        for wizard in army:
            await player.slash("wizard add", **options_of(wizard))
    await club.red.slash("game begin")


def options_of(wizard: AddWizard) -> dict[str, Any]:
    """As they would be typed in `/wizard add`."""
    return {option: value for option, value in msgspec.to_builtins(wizard).items() if option != "do"}


async def move(club: Club) -> str:
    """Makes the likeliest of the next moves on the newest card, and returns its tag."""
    post = club.newest
    for tag in _PREFERENCE:
        for control, menu in sorted(post.controls(), key=lambda pair: -_chance(pair[0]["label"])):
            _, _, side, _, intent = (control.get("custom_id") or control["value"]).split(":", 4)
            # These armies have no Magic Resistance to claim.
            if json.loads(intent)["do"] == tag and "resistance" not in intent:
                player = (club.red, club.blue)[int(side)]
                await _through_pickers(player, await player.press(post, control, menu))
                return tag
    raise LookupError(f"no way forward among {post.labels}")


def _chance(label: str) -> int:
    shown = re.search(r"(\d+)%", label)
    return int(shown[1]) if shown else 0


async def _through_pickers(player: Player, answer: Answer) -> None:
    while answer.private:
        options = list(answer.controls())
        if not options:
            raise LookupError(f"a button was refused: {answer.content}")
        answer = await player.press(answer, *options[len(options) // 2])


async def play(club: Club, rounds: int) -> Post:
    """Plays until so many rounds are over, and ends the game."""
    while (table := await club.bot.referee.peek(club.channel.id)) and table.game.round <= rounds:
        await move(club)
    confirm = await club.red.slash("game end")
    return await club.red.press(confirm, *next(confirm.controls()))
