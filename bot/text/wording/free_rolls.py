"""`/roll`: any wargame roll, sorted and grouped."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from bot.dice.notation import Notation, parse
from bot.dice.throws import Throw, throw
from bot.rules.model.events import Event
from bot.text.wording.words import Markup, Words, escape

_SINGLY = 6  # More dice than this are grouped by face.
_SPELT_OUT = 4  # More scatter or artillery dice than this are summed up in the headline.


def headline(t: Words, event: Event) -> str:
    notation, result = thrown(event)
    if result.successes is not None:
        verdict: str = t("roll-successes", count=result.successes)
    elif result.total is not None:
        verdict = str(result.total)
    else:
        verdict = "; ".join(_special(t, result)) if notation.count <= _SPELT_OUT else _summed_up(t, result)
    label = str(event.facts["label"])
    return f"**{verdict}** · {notation}" + (f" · {escape(label)}" if label else "")


def details(t: Words, event: Event) -> list[str]:
    notation, result = thrown(event)
    # Discord names who typed a command, but not who tapped a button.
    lines: list[str] = [t("roll-by", side=event.facts["side"])] if "side" in event.facts else []
    if result.scatters or result.artillery:
        lines += _special(t, result) if notation.count > _SPELT_OUT else []
        return [*lines, t("roll-faces", dice=_grouped(result.faces, singly=bool(result.scatters)))]
    if notation.die == "d3":
        lines.append(t("roll-faces", dice=_grouped(result.faces)))
    if result.rerolled:
        old, new = zip(*result.rerolled, strict=True)
        lines += [
            t("roll-first", dice=_grouped(result.first)),
            t("roll-rerolled", old=_grouped(old), new=_grouped(new)),
        ]
    modifier = f" {'−' if notation.modifier < 0 else '+'} {abs(notation.modifier)}" if notation.modifier else ""
    dropped = f" ~~{_grouped(result.dropped)}~~" if result.dropped else ""
    if notation.target is None:
        return [*lines, f"{_grouped(result.kept)}{dropped}{modifier} = **{result.total}**"]
    needed = notation.target - notation.modifier
    hits, misses = [n for n in result.kept if n >= needed], [n for n in result.kept if n < needed]
    if notation.modifier:
        lines.append(t("roll-each", modifier=notation.modifier, needed=max(needed, 1)))
    lines += [f"{mark} {_grouped(values)}" for mark, values in (("✓", hits), ("✗", misses)) if values]
    return [*lines, dropped.strip()] if dropped else lines


def thrown(event: Event) -> tuple[Notation, Throw]:
    notation, faces = parse(str(event.facts["notation"])), iter(event.dice)
    return notation, throw(notation, lambda count: tuple(islice(faces, count)))


def _special(t: Words, result: Throw) -> list[str]:
    arrows = [t("roll-hit" if die.hit else "roll-bearing", degrees=die.bearing) for die in result.scatters]
    shots = [t("roll-misfire") if inches is None else str(inches) for inches in result.artillery]
    if arrows and shots:
        return [f"{arrow}, {shot}" for arrow, shot in zip(arrows, shots, strict=True)]
    if len(shots) <= _SPELT_OUT:
        return [*arrows, *shots]
    counts = Counter(sorted(shots, key=lambda shot: (len(shot), shot)))
    return [" · ".join(f"[{shot}]×{count}" for shot, count in counts.items())]


def _summed_up(t: Words, result: Throw) -> str:
    hits = [t("roll-hits", count=sum(die.hit for die in result.scatters))] if result.scatters else []
    misfires = [t("roll-misfires", count=result.artillery.count(None))] if result.artillery else []
    return ", ".join((*hits, *misfires))


def _grouped(values: Iterable[int], *, singly: bool = False) -> Markup:
    """Scatter dice are read in threes, so they are shown `singly` and in the order rolled."""
    values = list(values) if singly else sorted(values, reverse=True)
    if singly or len(values) <= _SINGLY:
        return Markup(" ".join(f"[{value}]" for value in values))
    return Markup(" · ".join(f"[{value}]×{count}" for value, count in Counter(values).items()))
