"""A notation's roll as 1.0.0 made it. The rolls that it stored are read with this, so it must never change."""

from itertools import islice

from msgspec import Struct

from bot.dice.notation import Notation
from bot.rules.common.battle import plain
from bot.rules.model.battle import asks
from bot.rules.model.battle.codes import ANY, SUCCESSES, TOTAL
from bot.rules.model.battle.results import Cup, Handful, Result, remark
from bot.rules.model.rolls import Dice, Faces, d3

_ARTILLERY = {1: 2, 2: 4, 3: 6, 4: 8, 5: 10, 6: None}


class Scatter(Struct, frozen=True):
    hit: bool
    bearing: int  # In degrees, from 0 to 350. A Hit has one too.


class Throw(Struct, frozen=True, omit_defaults=True):
    """What came up. Values are in the order rolled, and without the modifier."""

    faces: tuple[int, ...]  # Every D6 drawn.
    first: tuple[int, ...] = ()  # Before re-rolls, with D3s converted.
    rerolled: tuple[tuple[int, int], ...] = ()  # Old and new.
    kept: tuple[int, ...] = ()
    dropped: tuple[int, ...] = ()
    total: int | None = None
    successes: int | None = None
    scatters: tuple[Scatter, ...] = ()
    artillery: tuple[int | None, ...] = ()  # None is a Misfire.


def throw(notation: Notation, roll: Dice) -> Throw:
    """`roll(n)` gives n D6 faces, and is never asked for none. The same faces always give the same throw."""
    match notation.die:
        case "scatter":
            faces = roll(3 * notation.count)
            scatters = tuple(_scatter(*faces[i : i + 3]) for i in range(0, len(faces), 3))
            beside = roll(notation.count) if notation.with_artillery else ()
            return Throw(faces + beside, scatters=scatters, artillery=_artillery(beside))
        case "artillery":
            faces = roll(notation.count)
            return Throw(faces, artillery=_artillery(faces))
        case "d6" | "d3":
            return _numbers(notation, roll)


def _scatter(hit: int, sixties: int, tens: int) -> Scatter:
    return Scatter(hit=hit >= 5, bearing=60 * (sixties - 1) + 10 * (tens - 1))


def _artillery(faces: tuple[int, ...]) -> tuple[int | None, ...]:
    return tuple(_ARTILLERY[face] for face in faces)


def _numbers(notation: Notation, roll: Dice) -> Throw:
    faces = roll(notation.count)
    first = _values(notation, faces)
    again = [i for i, value in enumerate(first) if _is_rerolled(notation, value)]
    new_faces = roll(len(again)) if again else ()
    new = dict(zip(again, _values(notation, new_faces), strict=True))
    final = [new.get(i, value) for i, value in enumerate(first)]

    ranked = sorted(range(len(final)), key=final.__getitem__, reverse=not notation.keep_lowest)
    keeping = set(ranked[: notation.keep])
    kept = tuple(value for i, value in enumerate(final) if i in keeping)
    counting = notation.target is not None
    return Throw(
        faces=faces + new_faces,
        first=first,
        rerolled=tuple((first[i], value) for i, value in new.items()),
        kept=kept,
        dropped=tuple(value for i, value in enumerate(final) if i not in keeping),
        total=None if counting else sum(kept) + notation.modifier,
        successes=sum(_succeeds(notation, value) for value in kept) if counting else None,
    )


def _values(notation: Notation, faces: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(d3, faces)) if notation.die == "d3" else faces


def _succeeds(notation: Notation, value: int) -> bool:
    return notation.target is not None and value + notation.modifier >= notation.target


def _is_rerolled(notation: Notation, value: int) -> bool:
    return not _succeeds(notation, value) if notation.reroll == "failed" else value <= notation.reroll_up_to


def replayed(notation: Notation, faces: Faces) -> Result:
    """What a roll stored by 1.0.0 came to. It kept only its dice, and to it a natural 1 was not special."""
    stream = iter(faces)
    made = throw(notation, lambda count: tuple(islice(stream, count)))
    if made.scatters or made.artillery:
        ask = asks.Scatter(len(made.scatters), len(made.artillery))
        stream = iter(faces)
        return plain.scatter(ask, Cup(lambda count: tuple(islice(stream, count))))
    # A D3 is shown by its value, so that is given here as the face.
    remarks = (remark("d3-faces", faces=" ".join(map(str, faces))),) if notation.die == "d3" else ()
    wiped = tuple(old for old, _ in made.rerolled)
    if made.total is not None:
        dice = Handful(TOTAL, made.kept, made.dropped, wiped)
        return Result(remark("total", total=made.total), (dice,), remarks, notation.modifier, made.total)
    good = tuple(value for value in made.kept if _succeeds(notation, value))
    bad = tuple(value for value in made.kept if not _succeeds(notation, value))
    dice = Handful(ANY, good, bad + made.dropped, wiped, max((notation.target or 0) - notation.modifier, 1))
    return Result(remark(SUCCESSES, count=len(good)), (dice,), remarks)
