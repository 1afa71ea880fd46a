"""An action that would change a roll after the dice that followed from it were seen. It needs the opponent's consent.

No action is known here by name. Each is tried on a copy of the game, with dice that count for nothing.
"""

from functools import reduce
from itertools import cycle, islice
from operator import or_

import msgspec

from bot.referee.table import Table
from bot.rules.common.table_rolls import due, keeping
from bot.rules.engine.move import NeedsConsent
from bot.rules.model.actions import Action
from bot.rules.model.events import Event
from bot.rules.model.game import Game
from bot.rules.model.rolls import Faces, Side
from bot.store.positions import Request

# An action may change the roll only if its own die is high, or low. The faces vary, since duplicates may be re-rolled.
_TRIALS = ((6, 5, 4, 3, 2, 1), (1, 2, 3, 4, 5, 6))


def contested(table: Table, side: Side, action: Action) -> tuple[str, list[Event]] | None:
    """The name of what the action would upset, and what may be shown of it. It raises as the action itself would."""
    ledger, before = table.position.ledger, table.game
    for faces in _TRIALS if ledger.relied_on else ():
        try:
            after, events = _tried(table, side, action, faces)
        except NeedsConsent:  # It is asked for anyway.
            return None
        upset = set(keeping.upset(ledger, before, after)) & set(ledger.relied_on) if after.turn == before.turn else ()
        for source in due.sources(table.edition, before, ledger) if upset else ():
            if source.key in upset:
                discreet = not any(event.dice for event in events) and _secrets(after) == _secrets(before)
                return source.name, events if discreet else []
    return None


def request(side: Side, action: Action) -> Request:
    return Request(side, late=msgspec.json.decode(msgspec.json.encode(action)))


def action_of(table: Table, asked: Request) -> Action:
    """Editions bring their own actions, so a stored one can be read only once its game is known."""
    action: Action = msgspec.convert(asked.late, reduce(or_, table.edition.rules))
    return action


def _tried(table: Table, side: Side, action: Action, faces: Faces) -> tuple[Game, list[Event]]:
    stream = cycle(faces)
    return table.edition.step(table.game, side, action, lambda count: tuple(islice(stream, count)), agreed=False)


def _secrets(game: Game) -> int:
    return sum(not item.revealed for wizard in game.wizards for item in wizard.items)
