"""A Casting or Dispel roll: its terms, fixed beforehand, and what the dice made of them."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from bot.rules.items import RollKind

Side = int  # 0 is Red, 1 is Blue.
Faces = tuple[int, ...]
Dice = Callable[[int], Faces]  # Gives that many D6 faces.
Verdict = Literal[
    "cast", "failed", "miscast", "perfect", "irresistible", "dispelled", "not-dispelled", "unbinding", "outclassed"
]
SUCCESSES: tuple[Verdict, ...] = ("cast", "perfect", "irresistible", "dispelled", "unbinding")
FAILURES: tuple[Verdict, ...] = ("failed", "not-dispelled")
MISHAPS: tuple[Verdict, ...] = ("miscast", "outclassed")  # Neither, until the Miscast table is rolled.


def other(side: Side) -> Side:
    return 1 - side


def d3(face: int) -> int:
    return (face + 1) // 2


class Summary(NamedTuple):
    """All that any rule reads from the dice, so that odds are counted over summaries and not over faces."""

    total: int
    ones: bool  # A pair of 1s.
    sixes: bool
    double: bool = False  # Any pair. Told only where the highest dice are kept.


class Terms(Struct, frozen=True, omit_defaults=True):
    dice: int
    target: int  # The casting value, or the result that a dispel is made against.
    bonus: int = 0
    keep: int = 0  # Only this many of the highest dice count; 0 keeps all.
    kept_doubles: bool = False  # Dropped dice make no doubles.
    lapses: int = 0  # The part of the bonus that any double cancels.
    d3s: int = 0  # Added to the total; they make no doubles.
    plain: bool = False  # Doubles mean nothing.
    safe: bool = False  # A double 1 merely fails.
    automatic: bool = False  # It succeeds whatever the total.
    never_irresistible: bool = False
    ones_win: bool = False  # With both pairs showing on a dispel.

    def summarise(self, faces: Sequence[int]) -> Summary:
        """`faces` are the dice of the roll, then one for each D3."""
        rolled = sorted(faces[: self.dice], reverse=True)
        kept = rolled[: self.keep or None]
        read = kept if self.kept_doubles else rolled
        total = sum(kept) + sum(d3(face) for face in faces[self.dice :])
        return Summary(total, read.count(1) > 1, read.count(6) > 1, bool(self.keep) and len(set(read)) < len(read))

    def total(self, dice: Summary) -> int:
        return dice.total + self.bonus - (self.lapses if dice.double else 0)


Judge = Callable[[Terms, Summary], Verdict]


class Part(Struct, frozen=True, omit_defaults=True):
    """One named term of a sum that a card shows."""

    kind: Literal["level", "power", "runes", "value", "modifier", "base", "named", "unless-double"]
    amount: int
    name: str = ""


class Roll(Struct, omit_defaults=True, kw_only=True):
    kind: RollKind
    side: Side
    turn: int
    terms: Terms
    wizard: int | None = None  # None is the army itself, as in a Fated dispel.
    parts: tuple[Part, ...] = ()
    items: tuple[str, ...] = ()
    later: bool = False  # Against a spell in play, not one just cast.
    faces: Faces = ()
    first: Faces = ()  # What a re-roll wiped.
    table: Faces = ()  # The Miscast table roll.
    table_settled: bool = False  # An item has re-rolled or skipped it.
    # As judged. Lock-outs and lasting spells are read from here, so judging again mends them too.
    verdict: Verdict = "failed"
    total: int = 0
    success: bool = False
    unstoppable: bool = False  # No dispel may be tried now.
    stops: Literal["", "wizard", "side"] = ""

    @property
    def failed(self) -> bool:
        return self.verdict in FAILURES

    @property
    def mishap(self) -> bool:
        return self.verdict in MISHAPS

    @property
    def modifier(self) -> int:
        return sum(part.amount for part in self.parts if part.kind == "modifier")

    def judge(self, judge: Judge) -> None:
        dice = self.terms.summarise(self.faces)
        self.verdict = judge(self.terms, dice)
        self.total = self.terms.total(dice)
        self.success = self.verdict in SUCCESSES
        self.unstoppable = self.verdict in ("perfect", "irresistible")
        self.stops = ""


def modifier_part(modifier: int) -> list[Part]:
    return [Part("modifier", modifier)] if modifier else []
