"""What a Casting roll and a Dispel roll have in common: items, the dice, and the Miscast table."""

from collections.abc import Iterable

from bot.rules import equipment, lasting, prompts
from bot.rules.game import Casting, Wizard
from bot.rules.items import Item, RollKind
from bot.rules.move import Move
from bot.rules.odds import Odds
from bot.rules.old_world import judging
from bot.rules.old_world.game import OldWorld
from bot.rules.refusal import Refusal
from bot.rules.rolls import Part, Roll, Terms

MOST_DICE = 10


def terms_for(
    target: int,
    parts: list[Part],
    items: list[Item],
    *,
    channelled: bool = False,
    plain: bool = False,
    safe: bool = False,
) -> Terms:
    """2D6 and, for each extra die, one more with the lowest dropped."""
    if not items:
        return Terms(2 + channelled, target, sum(part.amount for part in parts), keep=2, plain=plain, safe=safe)
    extras = [item for item in items if item.effect == "extra-dice"]
    dice = 2 + channelled + equipment.amount(extras, "extra-dice")
    if dice > MOST_DICE:
        raise Refusal("too-many-dice", most=MOST_DICE)
    return Terms(
        dice,
        target,
        sum(part.amount for part in parts),
        keep=2,
        kept_doubles=bool(extras) and not channelled and all(item.kept_doubles for item in extras),
        lapses=sum(part.amount for part in parts if part.kind == "unless-double"),
        d3s=equipment.d3s(items),
        plain=plain,
        safe=safe,
    )


def check_not_stopped(move: Move[OldWorld], kind: RollKind, wizard: Wizard | None) -> None:
    for roll in move.game.rolls(move.side):
        if roll.stops and roll.kind == kind:
            if roll.stops == "side":
                move.forbid("side-stopped", roll=kind)
            elif wizard and roll.wizard == wizard.id:
                move.forbid("wizard-stopped", wizard=wizard.name, roll=kind)


def throw(move: Move[OldWorld], casting: Casting, roll: Roll, odds: Odds, guards: Iterable[Item] = ()) -> None:
    """Rolls or re-rolls, and follows it through. `guards` are declared against a miscast, and spent only on one."""
    roll.faces, roll.table = move.roll(roll.terms.dice + roll.terms.d3s), ()
    judging.judge(roll)
    told = len(move.events)
    move.tell_roll(casting, roll, odds)
    if roll.mishap:
        if guard := next(iter(guards), None):
            skip_table(move, roll, guard)
        else:
            roll_table(move, roll)
        move.amend_roll(told, roll)
    _check_catches(move, roll)
    follow_through(move, casting, roll)


def roll_table(move: Move[OldWorld], roll: Roll) -> None:
    roll.table = move.roll(2)
    judging.judge(roll)
    row = judging.table_row(roll)
    assert row
    move.note("miscast-table", total=sum(roll.table), name=row.name)
    wizard = move.game.wizard(roll.wizard)
    name = wizard.name if wizard else ""
    if row.strength:
        move.note("miscast-damage", wizard=name, blast=row.blast, strength=row.strength, piercing=row.piercing)
    if row.stops:
        move.note("stopped", who=row.stops, wizard=name, side=roll.side, roll=roll.kind)


def skip_table(move: Move[OldWorld], roll: Roll, item: Item) -> None:
    item.use(move.game.turn)
    roll.table, roll.table_settled = (), True
    judging.judge(roll)
    move.tell("table-skipped", item=item.name)


def follow_through(move: Move[OldWorld], casting: Casting, roll: Roll) -> None:
    if roll.kind == "cast":
        tell_tier(move, casting)
        lasting.remind(move, casting)
    else:
        lasting.remind_if_gone(move, casting)
    prompts.open_roll(move.game, casting)
    move.edition.ask_next(move)


def tell_tier(move: Move[OldWorld], casting: Casting) -> None:
    """Nothing is declared: the result picks the tier, and a spell that is cast at all has at least the lowest."""
    values, roll = casting.spell.values, casting.roll
    if len(values) > 1 and roll.success:
        barely = roll.verdict == "miscast" and not roll.unstoppable
        raised = roll.terms.target - values[0]
        reached = [value for value in values if value + raised <= roll.total and not barely]
        move.note("tier", value=max(reached, default=values[0]))


def _check_catches(move: Move[OldWorld], roll: Roll) -> None:
    """A re-roll wipes the first result, and with it the double that destroyed an item."""
    double = roll.terms.summarise(roll.faces).double
    destroyed = roll.terms.summarise(roll.first).double
    if not roll.items or double == destroyed:
        return
    roller = move.game.wizard(roll.wizard)
    held = [item for model in (equipment.bearers(move, roller) if roller else move.army) for item in model.items]
    fragile = [item for item in held if item.on_double == "destroyed" and item.used_in == roll.turn]
    for name in roll.items:
        if item := next((item for item in fragile if item.name == name and item.destroyed == destroyed), None):
            item.destroyed = double
            move.note("item-destroyed" if double else "item-spared", item=name)
