"""What the referee can be asked, beside the actions of the rules. Tags and field names are in posted buttons."""

from msgspec import Struct

from bot.dice.notation import Notation
from bot.rules.model.actions import Action
from bot.rules.model.rolls import Side


class Call(Struct, frozen=True):
    """Who asks, and where. The last three fields are a button's, and pin it to what it was posted for."""

    id: int
    channel: int
    user: int
    moderator: bool = False
    side: Side | None = None
    game: int | None = None
    scope: str = ""


class _Order(Struct, frozen=True, omit_defaults=True, tag_field="do"):
    pass


class Start(_Order, frozen=True, tag="start"):
    edition: str
    language: str
    opponent: int | None = None
    house_rules: dict[str, bool] = {}


class Rematch(_Order, frozen=True, tag="rematch"):
    """A new game like the one that its button was posted for. The button holds no player's id."""


class Join(_Order, frozen=True, tag="join"):
    side: Side | None = None


class Seat(_Order, frozen=True, tag="seat"):
    """Both at once is a substitute."""

    sits: int | None = None
    leaves: int | None = None
    side: Side | None = None


class End(_Order, frozen=True, tag="end"):
    pass


class Undo(_Order, frozen=True, tag="undo"):
    public: bool = False  # Leaves the player's private changes alone.
    row: int = 0  # The very row to take back, though a free roll has come since.


class Answer(_Order, frozen=True, tag="answer"):
    """To the opponent's request."""

    agree: bool


class FreeRoll(_Order, frozen=True, tag="roll"):
    notation: Notation
    rolled: str = ""


Order = Action | Start | Rematch | Join | Seat | End | Undo | Answer | FreeRoll
