"""What is stored. Field names are the format: add with a default, never rename."""

from msgspec import Struct

from bot.dice.proof import Proved
from bot.rules.actions import FixRoll, SetRules
from bot.rules.events import Event
from bot.rules.rolls import Faces, Side

Seats = tuple[tuple[int, Side], ...]  # Discord user ids, each with its side.


class Bench(Struct, frozen=True):
    """What a live game remembers of those who have left a seat."""

    former: Seats = ()  # An erased id is here as a mark, which is negative.
    keepers: Seats = ()  # Each left a side empty of their own accord, and may still say who fills it.


class Header(Struct, frozen=True):
    id: int
    channel: int
    edition: str
    language: str
    commitment: str
    ended: bool = False


class Request(Struct, frozen=True, omit_defaults=True):
    """Waits for the opponent's consent, and lapses if the game moves on."""

    side: Side
    action: FixRoll | SetRules | None = None  # None asks for an undo.


class Position(Struct, frozen=True, omit_defaults=True):
    """Where the referee stands, apart from the game itself."""

    rolls: int = 0  # Keys used. Never rewinds.
    moment: int = 0  # Counts public changes, for buttons that are good for one only.
    last: int = 0  # The row that an undo would take back.
    last_secret: tuple[int, int] = (0, 0)  # Each side's private change since then, which its undo takes back first.
    request: Request | None = None
    last_roll: int = 0  # The row of the latest free roll since `last`, if there is one.


class Entry(Struct, frozen=True, omit_defaults=True):
    """One row of the journal."""

    seq: int
    side: Side | None  # None is the referee, or a moderator.
    events: list[Event]
    position: Position
    action: object = None  # For the record only: nothing is ever replayed.
    proof: Proved | None = None
    table_dice: Faces = ()
    undoes: int = 0
    behind: int = 0  # How many rows just before this one were still to be shown when it was saved.

    @property
    def secret(self) -> bool:
        return self.events[0].secret


class Saved(Struct, frozen=True):
    """A game, as read."""

    header: Header
    seats: Seats
    checkpoints: bytes | None
    head: Entry
    state: bytes
    shown: bool
    bench: Bench = Bench()
