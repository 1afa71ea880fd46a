"""A game's public record: its export, and each side's luck."""

from collections import Counter

from msgspec import Struct

from bot.dice.chain import SCHEME
from bot.dice.proof import Export, Shown, Step
from bot.rules.events import Event
from bot.rules.items import RollKind
from bot.rules.rolls import Side
from bot.store.rows import Entry, Header

_SIDES = {0: "red", 1: "blue", None: ""}


class Record:
    """The journal, less its private rows."""

    def __init__(self, header: Header, journal: list[Entry]) -> None:
        self.header = header
        self.entries = [entry for entry in journal if not entry.secret]
        self.undone = {entry.undoes for entry in journal}

    def export(self) -> Export:
        history = [
            Step(
                side=_SIDES[entry.side],
                roll=entry.proof.n if entry.proof else None,
                table_dice=list(entry.table_dice),
                undone=entry.seq in self.undone,
                void=entry.events[0].code == "void",
                events=[_shown(event) for event in entry.events],
            )
            for entry in self.entries
        ]
        rolls = [entry.proof for entry in self.entries if entry.proof]
        return Export(SCHEME, self.header.commitment, rolls, history, self.header.edition)

    def faces(self, side: Side) -> list[int]:
        """How often the bot gave this side each face. Undone rolls count: to leave them out would be to choose."""
        counts: Counter[int] = Counter()
        for entry in self.entries:
            # One player's Begin rolls for both armies.
            dice = [(event.facts.get("side", entry.side), face) for event in entry.events for face in event.dice]
            counts.update(face for roller, face in dice[len(entry.table_dice) :] if roller == side)
        return [counts[face] for face in range(1, 7)]

    def trials(self, side: Side, kind: RollKind) -> "Trials":
        """A roll with any table dice is left out."""
        rolls = [
            (event.chance, event.roll.success)
            for entry in self.entries
            if not entry.table_dice
            for event in entry.events
            if event.roll and event.chance is not None and (event.roll.side, event.roll.kind) == (side, kind)
        ]
        return Trials([chance for chance, _ in rolls], sum(success for _, success in rolls))


class Trials(Struct, frozen=True):
    chances: list[float]
    made: int


def _shown(event: Event) -> Shown:
    facts = dict(event.facts)
    if roll := event.roll:
        facts |= {"bonus": roll.terms.bonus, "items": ", ".join(roll.items)}
    return Shown(event.code, facts, list(event.dice))
