"""Giving items to models, and declaring them for a roll."""

from collections.abc import Collection, Iterable
from typing import Any

from msgspec.structs import replace

from bot.rules import actions as do
from bot.rules import names
from bot.rules.game import MOST_ITEMS, Wizard
from bot.rules.items import Effect, Item, RollKind, Uses
from bot.rules.lores import Spell
from bot.rules.move import Choose, Move, Ruling
from bot.rules.refusal import Refusal, refuse_idle
from bot.rules.rolls import Part, Roll

MOST_D3S = 12  # On one roll: no rule, but it keeps the odds quick.
REROLLS: tuple[Effect, ...] = ("reroll-failed", "reroll-any")
ROLL_EFFECTS: tuple[Effect, ...] = ("bonus", "bonus-d3", "extra-dice")
_ALWAYS_DECLARED: tuple[Effect, ...] = (
    *REROLLS,
    "auto-dispel",
    "bound",
    "reroll-miscast-table",
    "skip-miscast-table",
    "second-attempt",
    "resistance",
)
_COUNTED: tuple[Effect, ...] = (
    "bonus",
    "extra-dice",
    "extra-spell",
    "bound",
    "raise-values",
    "dice-cap",
    "power-dice",
    "own-power-dice",
    "dispel-dice",
    "steal-die",
    "resistance",
)
_NEVER_ON: dict[str, tuple[Effect, ...]] = {
    "cast": ("auto-dispel", "second-attempt", "resistance", "dispel-dice"),
    "dispel": ("bound", "dice-cap", "no-dice-cap", "power-dice", "power-d3", "own-power-dice"),
}


def new_copy(item: Item) -> Item:
    return replace(item, spell=item.spell and replace(item.spell, item=item.name))


def give(move: Move[Any], action: do.GiveItem) -> Ruling:
    wizard = move.wizard_for(action)
    if action.effect:
        items = [_custom(move, action, action.effect)]
    elif any(option is not None for option in (action.amount, action.on, action.uses, action.value, action.lasts)):
        raise Refusal("effect-missing")
    else:
        items = [move.edition.catalogue.item(typed) for typed in names.split(action.item)]
    if not items:
        raise Refusal("name-empty")
    if len(wizard.items) + len(items) > MOST_ITEMS:
        raise Refusal("too-many-items", wizard=wizard.name, most=MOST_ITEMS)
    yield None
    wizard.items += (replace(new_copy(item), late=move.game.first is not None) for item in items)
    move.whisper("item-given", wizard=wizard.name, items=", ".join(item.name for item in items))


def take(move: Move[Any], action: do.TakeItem) -> Ruling:
    wizard = move.wizard_for(action)
    if not names.split(action.item):
        held = dict.fromkeys(item.name for item in wizard.items)
        raise Choose("item", (replace(action, wizard=wizard.id, item=name) for name in held))
    kept = list(reversed(wizard.items))
    taken = []
    for typed in names.split(action.item):
        item = names.find("held-item", typed, kept, lambda item: item.names)
        kept.remove(item)
        taken.append(item.name)
    yield None
    wizard.items = list(reversed(kept))
    move.whisper("item-taken", wizard=wizard.name, items=", ".join(taken))


def _custom(move: Move[Any], action: do.GiveItem, effect: Effect) -> Item:
    # A comma would split the name when the item is declared.
    name = names.new_name(" ".join(names.split(action.item)))
    for option, chosen, known in (
        ("effect", effect, move.edition.effects),
        ("lasts", action.lasts or "instant", move.edition.durations),
    ):
        if chosen not in known:
            raise Refusal("foreign-option", option=f"{option}: {chosen}", edition=move.edition.id)
    if effect != "bound":
        refuse_idle(value=action.value, lasts=action.lasts)
    if effect not in _COUNTED:
        refuse_idle(amount=action.amount)
    if effect in _NEVER_ON.get(action.on or "", ()):
        refuse_idle(on=action.on)
    amount = 1 if action.amount is None else action.amount
    if amount < 0 and effect != "bonus":
        raise Refusal("amount-negative")
    item = Item(name, effect, action.on or "both", amount, _uses(effect, action.uses))
    if effect == "bound":
        values = (action.value,) if action.value else ()
        item.spell = Spell(name, values, power=amount, lasts=action.lasts or "instant")
    return item


def _uses(effect: Effect, chosen: Uses | None) -> Uses:
    if effect in ROLL_EFFECTS:
        return chosen or ("always" if effect == "bonus" else "game")
    if effect in _ALWAYS_DECLARED:
        return (
            "at-will" if chosen == "always" else chosen or ("at-will" if effect in ("bound", "resistance") else "game")
        )
    if chosen not in (None, "always"):
        raise Refusal("effect-always")
    return "always"


def bearers(move: Move[Any], wizard: Wizard | None) -> list[Wizard]:
    """Whose items may be declared for this Wizard's roll: their own, and those of models who are no Wizards."""
    others = [model for model in move.army if model.kind == "other" and model is not wizard]
    return [wizard, *others] if wizard else others


def named(move: Move[Any], typed: str, bearers: Iterable[Wizard]) -> list[tuple[Wizard, Item]]:
    """The items that a player has named, each with its bearer. Of several copies, a usable one is meant."""
    if not typed:
        return []
    turn = move.game.turn
    held = [(wizard, item) for wizard in bearers for item in wizard.items]
    # A button gives the exact name, which spares comparing it with every other.
    held = [pair for pair in held if pair[1].name == typed] or held
    held.sort(key=lambda pair: (pair[1].spent(turn), not pair[0].able))
    chosen: list[tuple[Wizard, Item]] = []
    for name in names.split(typed):
        copy = names.find("held-item", name, held, lambda pair: pair[1].names)[1]
        left = [pair for pair in held if pair[1].name == copy.name and all(pair[1] is not item for _, item in chosen)]
        if not left:
            raise Refusal("item-twice", item=copy.name)
        wizard, item = left[0]
        if item.spent(turn):
            move.forbid("item-spent", item=item.name, uses="game" if item.destroyed else item.uses)
        if not wizard.able:
            move.forbid("wizard-unable", wizard=wizard.name, state=wizard.state)
        chosen.append((wizard, item))
    return chosen


def one_named(move: Move[Any], typed: str, bearers: Iterable[Wizard]) -> Item:
    found = named(move, typed, bearers)
    if len(found) != 1:
        raise Refusal("one-item")
    return found[0][1]


def source_of(move: Move[Any], wizard: Wizard, spell: Spell) -> list[Item]:
    """The item that holds this Bound spell, if one does."""
    if not spell.item:
        return []
    item = min((item for item in wizard.items if item.spell == spell), key=lambda item: item.spent(move.game.turn))
    if item.spent(move.game.turn):
        move.forbid("item-spent", item=item.name, uses="game" if item.destroyed else item.uses)
    return [item]


def check_fit(move: Move[Any], item: Item, effects: Collection[Effect], roll: RollKind, spell: Spell) -> None:
    if item.effect in (*REROLLS, "reroll-miscast-table") and item.effect not in effects:
        raise Refusal("item-after-roll", item=item.name)
    if item.effect not in effects or item.on not in (roll, "both"):
        raise Refusal("item-unfit", item=item.name, roll=roll)
    if not item.fits(roll, spell):
        move.forbid("item-wrong-spell", item=item.name, spell=spell.name)


def for_roll(
    move: Move[Any],
    declared: list[tuple[Wizard, Item]],
    unasked: Iterable[Wizard],
    effects: Collection[Effect],
    roll: RollKind,
    spell: Spell,
) -> list[Item]:
    """The declared items, and those of the `unasked` bearers that always apply, each of which counts once."""
    for _, item in declared:
        check_fit(move, item, effects, roll, spell)
    always = [item for wizard in unasked for item in wizard.holding(*effects) if item.uses == "always"]
    once: dict[str, Item] = {}
    for item in always:
        if item.fits(roll, spell):
            once.setdefault(item.name, item)
    once |= {item.name: item for _, item in declared if item.uses == "always"}
    return [*once.values(), *(item for _, item in declared if item.uses != "always")]


def amount(items: Iterable[Item], effect: Effect) -> int:
    return sum(item.amount for item in items if item.effect == effect)


def d3s(items: Iterable[Item]) -> int:
    count = sum(item.effect == "bonus-d3" for item in items)
    if count > MOST_D3S:
        raise Refusal("too-many-d3s", most=MOST_D3S)
    return count


def bonuses(items: Iterable[Item]) -> list[Part]:
    return [
        Part("unless-double" if item.on_double == "lapses" else "named", item.amount, item.name)
        for item in items
        if item.effect == "bonus"
    ]


def spend(move: Move[Any], roll: Roll, items: Iterable[Item]) -> None:
    for item in items:
        item.use(move.game.turn)
        roll.items += (item.name,)


def usable(army: list[Wizard], *effects: Effect) -> list[str]:
    """The names of an army's items with these effects: those that cost least to use come first."""
    order = ("always", "at-will", "turn", "game")
    items = sorted((item for wizard in army for item in wizard.holding(*effects)), key=lambda i: order.index(i.uses))
    return list(dict.fromkeys(item.name for item in items))
