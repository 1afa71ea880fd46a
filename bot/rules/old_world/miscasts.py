"""The Miscast table, rolled on after a miscast or when Outclassed. Its rows are in `miscasts.toml`."""

from typing import Literal

from msgspec import Struct

from bot.rules.engine.move import Move
from bot.rules.model.data import load
from bot.rules.model.game import Wizard
from bot.rules.model.items import RollKind
from bot.rules.model.rolls import Roll
from bot.rules.model.table_rolls import TableRoll
from bot.rules.old_world.game import OldWorld


class MiscastRow(Struct, frozen=True, forbid_unknown_fields=True):
    least: int
    most: int
    name: str
    blast: Literal[0, 3, 5] = 0  # The template, in inches; with none, the Wizard takes one hit.
    strength: int = 0
    piercing: int = 0
    succeeds: bool = False  # The spell is cast, or dispelled, all the same.
    perfect: bool = False
    stops: Literal["", "wizard", "side"] = ""


MISCAST_TABLE = load(__package__, "miscasts", MiscastRow)


def row_of(roll: Roll) -> MiscastRow | None:
    return next((row for row in MISCAST_TABLE if row.least <= sum(roll.miscast_dice) <= row.most), None)


def apply_row(roll: Roll) -> None:
    """The row decides whether the roll succeeds after all, and who is stopped. With no row, it simply fails."""
    row = row_of(roll)
    roll.success, roll.unstoppable, roll.stops = (row.succeeds, row.perfect, row.stops) if row else (False, False, "")


def roll_for(move: Move[OldWorld], roll: Roll) -> None:
    """Roll 2D6 at once."""
    roll.miscast_dice = move.roll(2)
    apply_row(roll)
    row = row_of(roll)
    assert row
    move.note("miscast-table", total=sum(roll.miscast_dice), name=row.name)
    wizard = move.game.wizard(roll.wizard)
    name = wizard.name if wizard else ""
    if row.strength:
        move.note("miscast-damage", wizard=name, blast=row.blast, strength=row.strength, piercing=row.piercing)
        damage = TableRoll("hits", on="own", strength=row.strength, ap=-row.piercing, template=row.blast)
        move.offer_rolls(row.name, (damage,), roll.side)
    if row.stops:
        move.note("stopped", who=row.stops, wizard=name, side=roll.side, roll=roll.kind)


def check_not_stopped(move: Move[OldWorld], kind: RollKind, wizard: Wizard | None) -> None:
    """Barely Controlled Power stops that Wizard making such rolls for the turn, and Power Drain the whole side."""
    for roll in move.game.rolls(move.side):
        if roll.stops and roll.kind == kind:
            if roll.stops == "side":
                move.forbid("side-stopped", roll=kind)
            elif wizard and roll.wizard == wizard.id:
                move.forbid("wizard-stopped", wizard=wizard.name, roll=kind)
