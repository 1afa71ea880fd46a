"""`/roll`: any wargame roll, sorted and grouped."""

from collections import Counter
from collections.abc import Iterable
from itertools import islice

from bot.dice.notation import Notation, parse
from bot.dice.throws import Throw, throw
from bot.referee.orders import FreeRoll
from bot.rules.events import Event
from bot.text.cards import Button, Card, Row, Tap
from bot.text.words import Markup, Words, escape

_SINGLY = 6  # More dice than this are grouped by face.


def unrecorded(t: Words, event: Event) -> Card:
    content = f"{headline(t, event)}\n-# {t('roll-unrecorded')}"
    return Card(content=content, lines=details(t, event), rows=again(t, event))


def headline(t: Words, event: Event) -> str:
    notation, result = _thrown(event)
    if result.successes is not None:
        verdict: str = t("roll-successes", count=result.successes)
    elif result.total is not None:
        verdict = str(result.total)
    else:
        results = _special(t, result)
        verdict = " · ".join(results) if notation.count == 1 else t("roll-several", count=notation.count)
    label = str(event.facts["label"])
    return f"**{verdict}** · {notation}" + (f" · {escape(label)}" if label else "")


def details(t: Words, event: Event) -> list[str]:
    notation, result = _thrown(event)
    if result.scatters or result.artillery:
        return [*_special(t, result), t("roll-faces", dice=_grouped(result.faces, singly=len(result.faces) <= 200))]
    lines: list[str] = []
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
    lines += [f"{mark} {_grouped(values)}" for mark, values in (("✓", hits), ("✗", misses)) if values]
    return [*lines, dropped.strip()] if dropped else lines


def again(t: Words, event: Event) -> list[Row]:
    """Hit, wound, save: the successes are the next roll's dice."""
    if not (count := _thrown(event)[1].successes):
        return []
    rolls = [Notation(count=count, target=target) for target in range(2, 7)]
    return [[Button(t.plain("button-again", count=count, target=n.target or 0), Tap(FreeRoll(n))) for n in rolls]]


def _thrown(event: Event) -> tuple[Notation, Throw]:
    notation, faces = parse(str(event.facts["notation"])), iter(event.dice)
    return notation, throw(notation, lambda count: tuple(islice(faces, count)))


def _special(t: Words, result: Throw) -> list[str]:
    arrows = [t("roll-hit" if die.hit else "roll-bearing", degrees=die.bearing) for die in result.scatters]
    shots = [t("roll-misfire") if inches is None else str(inches) for inches in result.artillery]
    if arrows and shots:
        return [f"{arrow}, {shot}" for arrow, shot in zip(arrows, shots, strict=True)]
    counts = Counter(shots)
    return [*arrows] or [
        shot if counts[shot] == 1 else f"{shot} ×{counts[shot]}" for shot in sorted(counts, key=_by_length)
    ]


def _by_length(text: str) -> tuple[int, str]:
    return len(text), text


def _grouped(values: Iterable[int], *, singly: bool = False) -> Markup:
    """Scatter dice are read in threes, so they are shown `singly` and in the order rolled."""
    values = list(values) if singly else sorted(values, reverse=True)
    if singly or len(values) <= _SINGLY:
        return Markup(" ".join(f"[{value}]" for value in values))
    return Markup("  ".join(f"[{value}]×{count}" for value, count in Counter(values).items()))
