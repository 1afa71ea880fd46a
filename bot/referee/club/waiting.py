"""Whom a game waits for."""

from bot.referee.table import Table
from bot.rules.common import readiness
from bot.rules.model.game import Game
from bot.rules.model.rolls import Side, other


def awaited(table: Table) -> list[Side]:
    """No side is awaited while set-up still lacks an opponent."""
    if request := table.position.request:
        return [other(request.side)]
    return [] if table.joinable else to_move(table.public)


def to_move(game: Game) -> list[Side]:
    """By the rules alone, whatever has been asked of the referee."""
    if game.prompt:
        return [game.prompt.side]
    if game.turn:
        return [game.active]
    return readiness.awaited(game) or sorted({prompt.side for prompt in game.spell_prompts})


def players(table: Table) -> list[int]:
    return list(dict.fromkeys(user for side in awaited(table) for user in table.players(side)))
