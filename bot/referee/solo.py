"""Which side is meant, when one person plays both."""

from collections.abc import Callable

from bot.referee.orders import Call
from bot.referee.table import Change, Table
from bot.rules import actions as do
from bot.rules.refusal import Refusal
from bot.rules.rolls import Side

# These refusals mean "try the other side". The first few say least about what went wrong.
_NOT_THEIRS = ("unknown-wizard", "unknown-spell", "spell-not-known", "wizard-gone", "no-wizards")
_NOT_THIS_SIDE = (
    *_NOT_THEIRS,
    "waiting",
    "not-your-turn",
    "answer-first",
    "no-prompt",
    "nothing-to-dispel",
    "no-open-roll",
)
# These could be either side's at any time, whoever is to act.
_OF_AN_ARMY = (
    do.AddWizard
    | do.Muster
    | do.SetArmy
    | do.RemoveWizard
    | do.SetState
    | do.GiveItem
    | do.TakeItem
    | do.Learn
    | do.Forget
    | do.GenerateSpells
    | do.ChannelPool
    | do.ChannelSpell
    | do.Trade
    | do.RestoreSpell
)


class WhichArmy(Exception):
    """Someone who plays both sides has not said which one is meant."""


def one_side(table: Table, call: Call) -> Side:
    sides = table.acting_sides(call)
    if len(sides) > 1:
        raise WhichArmy
    return sides[0]


def sides_for(table: Table, call: Call, action: do.Action) -> list[Side]:
    sides = table.acting_sides(call)
    if len(sides) == 1 or not isinstance(action, _OF_AN_ARMY):
        return sides
    able = [side for side in sides if any(table.edition.legal(table.game, side, [action]))]
    if len(able) > 1:
        raise WhichArmy
    return able or sides


def first_that_fits(sides: list[Side], attempt: Callable[[Side], Change]) -> Change:
    refusals: list[Refusal] = []
    for side in sides:
        try:
            return attempt(side)
        except Refusal as refusal:
            if refusal.code not in _NOT_THIS_SIDE:
                raise
            refusals.append(refusal)
    raise min(refusals, key=lambda refusal: refusal.code in _NOT_THEIRS)
