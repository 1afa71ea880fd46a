"""Exact chances, counted by handing every possible summary of the dice to the referee's own judge."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import factorial, prod

from msgspec import Struct

from bot.rules.items import RollKind
from bot.rules.rolls import FAILURES, MISHAPS, SUCCESSES, Judge, Summary, Terms, Verdict, d3

Ways = tuple[tuple[Summary, int], ...]


class Odds(Struct, frozen=True):
    chance: Fraction  # Of success, all told.
    risk: Fraction = Fraction(0)  # Of a miscast, or of being Outclassed.
    with_luck: Fraction | None = None  # Of success, if a failure is re-rolled with Channelled Luck.


class Question(Struct, frozen=True):
    """A roll asked about, which no Wizard need be able to make."""

    roll: RollKind
    value: int
    level: int | None = None
    modifier: int = 0
    dice: int | None = None


class Chances(Counter[Verdict]):
    """How many of the equally likely rolls end in each verdict."""

    def of(self, *verdicts: Verdict) -> Fraction:
        return Fraction(sum(self[verdict] for verdict in verdicts), self.total())

    @property
    def success(self) -> Fraction:
        return self.of(*SUCCESSES)

    @property
    def failure(self) -> Fraction:
        return self.of(*FAILURES)

    @property
    def mishap(self) -> Fraction:
        return self.of(*MISHAPS)


def chances(judge: Judge, terms: Terms) -> Chances:
    ways = _keeping_highest(terms.dice, terms.keep, terms.kept_doubles) if terms.keep else _keeping_all(terms.dice)
    for _ in range(terms.d3s):
        ways = _adding_d3(ways)
    counted = Chances()
    for summary, count in ways:
        counted[judge(terms, summary)] += count
    return counted


def on_2d6(least: int, most: int) -> Fraction:
    return Fraction(sum(count for summary, count in _keeping_all(2) if least <= summary.total <= most), 36)


@lru_cache(maxsize=64)
def _keeping_highest(dice: int, keep: int, kept_doubles: bool) -> Ways:
    terms = Terms(dice, 0, keep=keep, kept_doubles=kept_doubles)
    ways: Counter[Summary] = Counter()
    for faces in combinations_with_replacement(range(1, 7), dice):
        ways[terms.summarise(faces)] += factorial(dice) // prod(factorial(faces.count(face)) for face in set(faces))
    return tuple(ways.items())


@lru_cache(maxsize=64)
def _keeping_all(dice: int) -> Ways:
    """Counts with generating functions: the coefficient of x**t is the number of rolls that total t.

    x is a power of two too large for any coefficient to carry, so a polynomial is just an integer.
    """
    bits = (6**dice).bit_length()
    x = 1 << bits
    one, six, middle = x, x**6, x**2 + x**3 + x**4 + x**5

    def at_most_one(face: int, rest: int, n: int) -> int:
        return int(rest**n + n * face * rest ** (n - 1)) if n > 0 else 1

    no_ones = at_most_one(one, middle + six, dice)
    no_sixes = at_most_one(six, middle + one, dice)
    neither = at_most_one(one, middle, dice) + dice * six * at_most_one(one, middle, dice - 1)
    both = (one + middle + six) ** dice - no_ones - no_sixes + neither

    def unpack(polynomial: int, ones: bool, sixes: bool) -> Iterator[tuple[Summary, int]]:
        for total in range(dice, 6 * dice + 1):
            if count := polynomial >> (bits * total) & (x - 1):
                yield Summary(total, ones, sixes), count

    return (
        *unpack(neither, ones=False, sixes=False),
        *unpack(no_sixes - neither, ones=True, sixes=False),
        *unpack(no_ones - neither, ones=False, sixes=True),
        *unpack(both, ones=True, sixes=True),
    )


def _adding_d3(ways: Ways) -> Ways:
    added: Counter[Summary] = Counter()
    for summary, count in ways:
        for face in range(1, 7):
            added[summary._replace(total=summary.total + d3(face))] += count
    return tuple(added.items())
