"""JSON as 1.0.0 stored it, in today's shape. Whatever is in today's shape already, or in none, passes unchanged."""

from typing import Any

import msgspec

_PROVISOS = ("safe", "never_irresistible", "ones_win")
_TRAITS = ("dwarfs", "own_miscasts")
_WITH_AMOUNT = frozenset(
    {"bonus", "extra-dice", "extra-spell", "raise-values", "dice-cap", "resistance"}
    | {"power-dice", "own-power-dice", "dispel-dice", "steal-die"}
)


def current_game(game: Any) -> Any:
    """An item had one effect, spelt out in its own fields. A roll's terms had a flag for each proviso."""
    for wizard in _listed(game, "wizards"):
        if items := _listed(wizard, "items"):
            wizard["items"] = list(map(current_item, items))
    for casting in _listed(game, "castings"):
        for roll in (casting.get("roll"), *_listed(casting, "dispels")) if isinstance(casting, dict) else ():
            if isinstance(roll, dict):
                _gather(roll.get("terms"), _PROVISOS, "provisos")
    return game


def current_item(item: Any) -> Any:
    if not isinstance(item, dict) or "effect" not in item:
        return item
    code, on_double = item["effect"], item.get("on_double")
    when = _only(item, "on", "uses", "only")
    own = {"effect": code, **when}
    own |= _only(item, "amount") if code in _WITH_AMOUNT else {}
    own |= _only(item, "spell") if code == "bound" else {}
    own |= _only(item, "kept_doubles") if code == "extra-dice" else {}
    own |= {"unless_double": True} if code == "bonus" and on_double == "lapses" else {}
    catches = [
        (on_double == "destroyed", {"effect": "breaks-on-double"}),
        (item.get("never_irresistible"), {"effect": "never-irresistible", **when}),
        (item.get("scroll"), {"effect": "scroll"}),
        (item.get("eats_on"), {"effect": "eats-spell", "needs": item.get("eats_on")}),
    ]
    effects = [own, *(catch for present, catch in catches if present)]
    return {"effects": effects, **_only(item, "name", "aliases", "revealed", "late", "used_in", "destroyed")}


def current_button(meaning: bytes) -> bytes:
    """An imported army had a flag for each trait."""
    if b'"muster"' not in meaning and b'"preview"' not in meaning:
        return meaning
    match intent := msgspec.json.decode(meaning):
        case {"do": "muster"}:
            _gather(intent, _TRAITS, "traits")
        case {"do": "preview", "roster": roster}:
            _gather(roster, _TRAITS, "traits")
    return msgspec.json.encode(intent)


def _gather(node: Any, flags: tuple[str, ...], into: str) -> None:
    if isinstance(node, dict) and (raised := [flag for flag in flags if node.pop(flag, False)]):
        node[into] = raised


def _listed(node: Any, key: str) -> list[Any]:
    found = node.get(key) if isinstance(node, dict) else None
    return found if isinstance(found, list) else []


def _only(node: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: node[key] for key in keys if key in node}
