"""Dice that depend on what stands on the table, such as the Waaagh!'s: their player is asked as the phase begins."""

from collections.abc import Iterator

from bot.rules.engine import prompts
from bot.rules.engine.move import Move, Procedure
from bot.rules.model.codes import RefusalCode
from bot.rules.model.game import Held
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import Side, other
from bot.rules.sixth import codes, pools
from bot.rules.sixth.actions import Count
from bot.rules.sixth.game import Sixth
from bot.rules.sixth.timings import AsksForCount


def _open(game: Sixth, side: Side) -> Held[AsksForCount] | None:
    for model in game.army_of(side):
        for held in model.effects(AsksForCount) if model.able else ():
            _, item, effect = held
            answered = item.number if effect.once else item.tested_in == game.turn
            if item.revealed and not answered and effect.acts(item, own_phase=game.active == side):
                return held
    return None


def ask_next(move: Move[Sixth]) -> None:
    """A player who is letting everything through is not woken for it."""
    game = move.game
    for side in (game.active, other(game.active)):
        if (held := _open(game, side)) and (side == game.active or prompts.wants_prompts(game, side)):
            prompts.open_roll(game, None)
            prompts.ask(game, side, codes.ASK_COUNT, item=held.item.name, query=held.effect.asks)
            return


def candidates(game: Sixth, side: Side) -> Iterator[Count]:
    if held := _open(game, side):
        yield from map(Count, range(1, held.effect.up_to + 1) if held.effect.up_to > 1 else [True])


def count(move: Move[Sixth], action: Count) -> Procedure:
    game = move.game
    if not game.prompt or game.prompt.kind != codes.ASK_COUNT or not prompts.asked(move):
        raise Refusal(RefusalCode.NO_PROMPT)
    held = _open(game, move.side)
    if not 0 <= action.count <= (held.effect.up_to if held else 0):
        raise Refusal(RefusalCode.STALE_BUTTON)
    yield None
    prompts.open_roll(game, None)
    if held is None:  # Its bearer has left the table since the question was asked.
        move.tell("counted", side=move.side, count=0)
    else:
        _note_answer(move, held, int(action.count))
    ask_next(move)


def _note_answer(move: Move[Sixth], held: Held[AsksForCount], count: int) -> None:
    _, item, effect = held
    copies = [each for model in move.army for each in model.items if each.name == item.name]
    for copy in copies if item.one_per_army else [item]:
        copy.tested_in = move.game.turn
    item.number = count + 1 if effect.once else 0
    move.tell("counted", side=move.side, count=count)
    if count:
        pools.add(move, move.side, item, count * effect.amount)
