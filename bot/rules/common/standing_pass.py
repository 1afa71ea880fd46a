"""Letting every spell through for a turn, for play by post."""

from typing import Any

from bot.rules.engine import prompts
from bot.rules.engine.move import Move, Procedure
from bot.rules.model import actions as do
from bot.rules.model.game import Game
from bot.rules.model.refusal import Refusal


def no_dispels(move: Move[Any], action: do.NoDispels) -> Procedure:
    """A standing pass, for the opponent's present turn or, in one's own, their next."""
    game: Game = move.game
    if game.turn == 0:
        raise Refusal("not-begun")
    army = game.armies[move.side]
    turn = game.turn + (game.active == move.side)
    if (army.passes_in == turn) == action.on:
        raise Refusal("no-change")
    yield None
    army.passes_in = turn if action.on else None
    move.tell("standing-pass" if action.on else "standing-pass-withdrawn", side=move.side)
    asked_to_dispel = game.prompt and game.asks(move.side) and game.prompt.kind in move.edition.dispel_prompts
    if action.on and turn == game.turn and asked_to_dispel:
        prompts.move_on(move)
        move.edition.ask_next(move)
