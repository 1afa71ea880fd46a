"""What released classes have lost. `finder` sets each on today's class, where the type checker cannot see it."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

import msgspec


def _now_called(name: str) -> property:
    return property(lambda self: getattr(self, name), lambda self, value: setattr(self, name, value))


def _among(field: str, code: str) -> property:
    return property(lambda self: code in getattr(self, field))


def _of_first_effect(name: str, default: object = None) -> property:
    return property(lambda item: getattr(item.effects[0], name, default))


def _effect(item: Any, code: str) -> Any:
    return next((effect for effect in item.effects if effect.code() == code), None)


def _on_double(item: Any) -> str:
    lapses = getattr(item.effects[0], "unless_double", False)
    return "destroyed" if _effect(item, "breaks-on-double") else "lapses" if lapses else ""


def _fits(self: Any, roll: str, spell: Any) -> bool:
    return bool(self.effects[0].fits(roll, spell))


def _holding(self: Any, *effects: str) -> list[Any]:
    return [item for item in self.items if not item.destroyed and any(_effect(item, code) for code in effects)]


def _after_import(self: Any, *, dwarfs: bool, own_miscasts: bool) -> Any:
    kept = self.by_hand and self
    army = import_module("bot.rules.sixth.game").SixthArmy(lost_rolls=self.lost_rolls, by_hand=self.by_hand)
    was_own = kept.own_miscasts if kept else None
    return msgspec.structs.replace(
        army, dwarfs=dwarfs or bool(kept and kept.dwarfs), own_miscasts=own_miscasts or was_own
    )


def _level_bonus(self: Any, level: int) -> int:
    return int(import_module("bot.rules.old_world.casting").level_bonus(self, level))


def _standing(self: Any, game: Any) -> Any:
    return self.conditions(game)


class _OfClass:
    """A property that the class has too."""

    def __init__(self, read: Callable[[Any], object]) -> None:
        self._read = read

    def __get__(self, instance: object, owner: type) -> object:
        return self._read(owner)


_TRAITS = {"dwarfs": _among("traits", "dwarfs"), "own_miscasts": _among("traits", "own_miscasts")}

RETIRED: dict[str, dict[str, object]] = {
    "bot.army_lists.rosters.Roster": {**_TRAITS},
    "bot.referee.table.Table": {"this_moment": _now_called("until_next_change")},
    "bot.store.positions.Position": {"moment": _now_called("revision")},
    "bot.rules.model.dialect.Dialect": {
        "own_miscasts": property(lambda dialect: dialect.armies.get("own_miscasts", ())),
        "pools": None,
    },
    "bot.rules.engine.edition.Edition": {
        "effects": _OfClass(lambda edition: tuple(kind.code() for kind in edition.item_effects if not kind.catch)),
        "standing": _standing,
    },
    "bot.rules.model.actions.Muster": {**_TRAITS},
    "bot.rules.model.game.Army": {
        "dwarfs": False,
        "own_miscasts": None,
        "by_hand": False,
        "after_import": _after_import,
    },
    "bot.rules.model.game.Wizard": {"holding": _holding},
    "bot.rules.model.items.Item": {
        "effect": property(lambda item: item.effects[0].code()),
        "on": _of_first_effect("on"),
        "amount": _of_first_effect("amount", 1),
        "only": _of_first_effect("only"),
        "kept_doubles": _of_first_effect("kept_doubles", False),
        "spell": _of_first_effect("spell"),
        "on_double": property(_on_double),
        "never_irresistible": property(lambda item: bool(_effect(item, "never-irresistible"))),
        "scroll": property(lambda item: bool(_effect(item, "scroll"))),
        "eats_on": property(lambda item: getattr(_effect(item, "eats-spell"), "needs", 0)),
        "fits": _fits,
    },
    "bot.rules.model.rolls.Roll": {
        "table": _now_called("miscast_dice"),
        "table_settled": _now_called("miscast_settled"),
    },
    "bot.rules.model.rolls.Terms": {
        flag: _among("provisos", flag) for flag in ("safe", "never_irresistible", "ones_win")
    },
    "bot.rules.model.spells.Lore": {"dice_caps": (), "own_miscasts": False},
    "bot.rules.old_world.game.OldWorld": {"level_bonus": _level_bonus},
}
