"""Classes that are built from other arguments now. Calling one gives an object of today's class."""

from typing import Any, Literal, TypeVar

import msgspec

from bot.released.stored import current_item
from bot.rules import editions
from bot.rules.model import actions, catalogue, data, game, items, rolls
from bot.rules.sixth.game import SixthArmy, SixthLore
from bot.rules.sixth.spells.facts import SixthFacts
from bot.store import positions

T = TypeVar("T")

# These are open sets now, to which each edition adds its own.
Verdict = Literal[
    "cast", "failed", "miscast", "perfect", "irresistible", "dispelled", "not-dispelled", "unbinding", "outclassed"
]
SUCCESSES = ("cast", "perfect", "irresistible", "dispelled", "unbinding")
FAILURES = ("failed", "not-dispelled")
MISHAPS = ("miscast", "outclassed")
_EVERY = editions.EDITIONS.values()
_literal: Any = Literal
Effect = _literal[tuple(code for edition in _EVERY for code in edition.custom_effects)]
Lasts = _literal[(*(lasts for edition in _EVERY for lasts in edition.durations), "unknown")]
Category = _literal[("", *(category for edition in _EVERY for category in edition.categories))]


class StandIn(type):
    """Makes a class pass for today's, in `isinstance`, as a key, and for its attributes."""

    today: type

    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, cls.today)

    def __eq__(cls, other: object) -> bool:
        return other is cls or other is cls.today

    def __hash__(cls) -> int:
        return hash(cls.today)

    def __getattr__(cls, name: str) -> Any:
        if name == "__signature__":  # The arguments are the stand-in's own.
            raise AttributeError(name)
        return getattr(cls.today, name)


def raised(**flags: bool) -> Any:
    return tuple(flag for flag, raised in flags.items() if raised)


class Item(metaclass=StandIn):
    today = items.Item

    def __new__(
        cls,
        name: str,
        effect: str,
        on: str = "both",
        amount: int = 1,
        uses: str = "always",
        aliases: tuple[str, ...] = (),
        only: tuple[str, ...] = (),
        on_double: str = "",
        kept_doubles: bool = False,
        never_irresistible: bool = False,
        scroll: bool = False,
        eats_on: int = 0,
        spell: object = None,
        revealed: bool = False,
        late: bool = False,
        used_in: int | None = None,
        destroyed: bool = False,
    ) -> Any:
        fields = {field: value for field, value in locals().items() if field != "cls"}
        return msgspec.convert(current_item(fields), items.Item, dec_hook=items.decode_effects)


class Terms(metaclass=StandIn):
    today = rolls.Terms

    def __new__(
        cls,
        dice: int,
        target: int,
        bonus: int = 0,
        keep: int = 0,
        kept_doubles: bool = False,
        lapses: int = 0,
        d3s: int = 0,
        plain: bool = False,
        safe: bool = False,
        automatic: bool = False,
        never_irresistible: bool = False,
        ones_win: bool = False,
    ) -> Any:
        provisos = raised(safe=safe, never_irresistible=never_irresistible, ones_win=ones_win)
        return rolls.Terms(dice, target, bonus, keep, kept_doubles, lapses, d3s, plain, automatic, provisos)


class Roll(metaclass=StandIn):
    today = rolls.Roll

    def __new__(
        cls,
        *,
        kind: str,
        side: int,
        turn: int,
        terms: rolls.Terms,
        wizard: int | None = None,
        parts: tuple[rolls.Part, ...] = (),
        items: tuple[str, ...] = (),
        later: bool = False,
        faces: rolls.Faces = (),
        first: rolls.Faces = (),
        table: rolls.Faces = (),
        table_settled: bool = False,
        verdict: str = "failed",
        total: int = 0,
        success: bool = False,
        unstoppable: bool = False,
        stops: str = "",
    ) -> Any:
        fields = {field: value for field, value in locals().items() if field not in ("cls", "table", "table_settled")}
        return rolls.Roll(**fields, miscast_dice=table, miscast_settled=table_settled)


class Army(metaclass=StandIn):
    today = game.Army

    def __new__(
        cls, dwarfs: bool = False, own_miscasts: bool | None = None, by_hand: bool = False, passes_in: int | None = None
    ) -> Any:
        return SixthArmy(passes_in, dwarfs=dwarfs, own_miscasts=own_miscasts, by_hand=by_hand)


class Muster(metaclass=StandIn):
    today = actions.Muster

    def __new__(
        cls,
        recruits: tuple[actions.Recruit, ...] = (),
        dwarfs: bool = False,
        own_miscasts: bool = False,
        *,
        rolled: str = "",
        waive: tuple[str, ...] = (),
    ) -> Any:
        return actions.Muster(recruits, raised(dwarfs=dwarfs, own_miscasts=own_miscasts), rolled=rolled, waive=waive)


class Catalogue(metaclass=StandIn):
    """Every lore had 6th edition's fields."""

    today = catalogue.Catalogue

    def __new__(cls, package: str) -> Any:
        return catalogue.Catalogue(package, SixthLore, SixthFacts)


class Position(metaclass=StandIn):
    today = positions.Position

    def __new__(
        cls,
        rolls: int = 0,
        moment: int = 0,
        last: int = 0,
        last_secret: tuple[int, int] = (0, 0),
        request: positions.Request | None = None,
    ) -> Any:
        return positions.Position(rolls, moment, last, last_secret, request)


def load(package: str, table: str, row: type[T]) -> tuple[T, ...]:
    """Also reads a file of items with one effect each."""
    if row is not Item:
        return data.load(package, table, row)
    rows = data.load(package, table, dict)
    loaded: tuple[T, ...] = msgspec.convert(
        [*map(current_item, rows)], tuple[items.Item, ...], dec_hook=items.decode_effects
    )
    return loaded
