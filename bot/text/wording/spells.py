"""A spell's numbers, in a few words."""

from functools import lru_cache

from bot.rules.model.spells import Spell
from bot.text.wording.words import Words


def needs(t: Words, spell: Spell, values: tuple[int, ...]) -> str:
    """Its casting values, and a Bound spell's power."""
    parts = ["/".join(f"{value}+" for value in values)] if values else []
    if spell.power is not None:
        power = "+".join(filter(None, (f"{spell.power_dice}D6" if spell.power_dice else "", str(spell.power or ""))))
        parts.append(t.plain("spell-power", power=power or "0"))
    return ", ".join(parts)


def inches(spell: Spell) -> str:
    return f"{spell.range}″" if isinstance(spell.range, int) or "D" in spell.range else ""


@lru_cache(maxsize=4096)
def summary(t: Words, spell: Spell, values: tuple[int, ...]) -> str:
    """What it needs, its kind and its range, as in "8+ · Magic Missile 24″". It is plain text."""
    kind = t.plain(f"category-{spell.category}") if spell.category else ""
    named = f"range-{spell.range}"
    reach = inches(spell) or (t.plain(named) if t.has(named) else "")
    what = " · ".join(filter(None, (kind, reach))) if t.has(named) else f"{kind} {reach}".strip()
    return " · ".join(filter(None, (needs(t, spell, values) or t.plain("spell-no-value"), what)))
