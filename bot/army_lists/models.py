"""Finds the Wizards, and the others who matter to magic, in one unit."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from bot.army_lists import gear
from bot.army_lists.glossary import Glossary
from bot.army_lists.limits import MOST_EXAMINED, MOST_NAMES_IN_UNIT, Tally, check_count
from bot.army_lists.listing import Trait, Unit, levels, quote
from bot.army_lists.rosters import Model, Note
from bot.army_lists.vocabulary import KINDS
from bot.rules.effects.timings import GivesLevel
from bot.rules.model.game import MOST_ITEMS, Kind
from bot.rules.model.items import Item
from bot.rules.model.names import fold
from bot.rules.model.spells import Lore

HIGHEST_LEVEL = 4
_ANY_KIND = re.compile("|".join(kind.pattern for kind in KINDS.values()))


def models(unit: Unit, glossary: Glossary, examined: Tally | None = None) -> Iterator[Model]:
    """A member who is a Wizard stands alone, with what the whole unit has. The rest stay together.

    `examined` counts the names that are given a close look, over all the units of a list.
    """
    size = _size(unit)
    check_count(size, MOST_NAMES_IN_UNIT)
    if not unit.base_level and not any(_may_matter(trait, glossary) for trait in _all_traits(unit)):
        return
    examined = examined or Tally(MOST_EXAMINED)
    examined.add(size)
    wizards, others = [], []
    for member in unit.members:
        whole = replace(member, traits=list(_all_traits(member)))
        if _level(whole, glossary)[0]:
            wizards.append(whole)
        else:
            others += whole.traits
    for wizard in wizards:
        examined.add(len(unit.traits))
        custom_name = wizard.custom_name or unit.custom_name
        joined = replace(wizard, custom_name=custom_name, traits=unit.traits + wizard.traits)
        yield from _model(replace(joined, default_lore=unit.default_lore), glossary)
    if wizards:
        yield from _model(Unit(unit.name, unit.custom_name, others), glossary)
    else:
        custom_name = unit.custom_name or next((m.custom_name for m in unit.members if m.name == unit.name), "")
        yield from _model(replace(unit, custom_name=custom_name, traits=unit.traits + others), glossary)


def might_be_wizard(unit: Unit, glossary: Glossary) -> bool:
    """Old text exports leave out a Level that cost nothing, and print a lore for non-Wizards too."""
    return any(trait.source == "text" and fold(trait.name) in glossary.lores for trait in unit.traits)


def _may_matter(trait: Trait, glossary: Glossary) -> bool:
    """Most units have nothing to do with magic. This errs toward yes, and spares them the closer look."""
    name = fold(trait.name)
    return bool(
        trait.casting_dice
        or trait.touches_magic
        or name in glossary.magic_words
        or levels(trait.name)
        or _ANY_KIND.fullmatch(name)
        or (glossary.rules_of(trait.name) if trait.source == "unit" else "(" in trait.name and glossary.item(trait))
    )


def _size(unit: Unit) -> int:
    return len(unit.traits) + sum(1 + _size(member) for member in unit.members)


def _all_traits(unit: Unit) -> Iterator[Trait]:
    yield from unit.traits
    for member in unit.members:
        yield from _all_traits(member)


def _model(unit: Unit, glossary: Glossary) -> Iterator[Model]:
    kind = _kind(unit)
    level, notes = _level(unit, glossary) if kind == "other" else (0, [])
    # 6th edition sells the Anvil as a Runelord's upgrade, and each adds its own die.
    anvil = None if kind == "anvil" else next((t for t in unit.traits if _is_anvil(t)), None)
    traits = [trait for trait in unit.traits if not anvil or fold(trait.name) != fold(anvil.name)]
    if level:
        kind = "wizard"
        lore, lore_notes = _lore(unit, glossary)
        notes += lore_notes
    else:
        lore = next(iter(_named(traits, glossary.bound_lores)), "")
    if kind != "other" or lore or gear.matters(traits, glossary):
        items, unknown = gear.known(traits, glossary), gear.unknown(traits, glossary)
        if len(items) > MOST_ITEMS:
            notes.append(Note("too-many-items", {"most": MOST_ITEMS}))
        if kind != "other" and unit.copies > 1:
            notes.append(Note("several", {"count": min(unit.copies, 999)}))
        yield Model(
            name=unit.custom_name or unit.name,
            kind=kind,
            level=level,
            lore=lore,
            factions=tuple(_named([t for t in traits if t.source != "group"], glossary.factions)) if level else (),
            items=tuple(items[:MOST_ITEMS]),
            unknown_items=tuple(unknown[:MOST_ITEMS]),
            notes=tuple(notes),
        )
    if anvil:
        yield from _model(Unit(anvil.name, traits=[Trait(anvil.name, "unit")]), glossary)


def _kind(unit: Unit) -> Kind:
    names = (fold(trait.name) for trait in unit.traits if trait.source == "unit")
    return next((kind for name in names for kind, pattern in KINDS.items() if pattern.fullmatch(name)), "other")


def _is_anvil(trait: Trait) -> bool:
    return trait.source not in ("rule", "group") and bool(KINDS["anvil"].fullmatch(fold(trait.name)))


def _level(unit: Unit, glossary: Glossary) -> tuple[int, list[Note]]:
    """The Level, which is 0 for no Wizard, and what was guessed about it."""
    chosen = [trait for trait in unit.traits if trait.source not in ("rule", "group")]
    named = sorted({level for trait in chosen for level in levels(trait.name)})
    # The army's base dice are booked on the General, and an item's dice on the item.
    dice = sum(t.casting_dice for t in chosen if t.casting_dice > 0 and not gear.explains_dice(t, glossary))
    notes = []
    if named:
        level = named[-1]
        notes = [Note("two-levels", {"low": named[0], "high": level})] if len(named) > 1 else []
    elif unit.base_level:
        level = unit.base_level
        notes = [Note("level-inferred", {"level": level})]
    elif dice:
        level = min(dice, HIGHEST_LEVEL)
        notes = [Note("level-from-dice", {"level": level})]
    else:
        level = max(
            (effect.level() for item in _items(unit, glossary) for effect in item.effects.of(GivesLevel)), default=0
        )
    if level and any(fold(trait.name) in glossary.edition.extra_level for trait in unit.traits):
        level = min(level + 1, HIGHEST_LEVEL)
    return level, notes


def _items(unit: Unit, glossary: Glossary) -> Iterator[Item]:
    return filter(None, map(glossary.item, unit.traits))


def _lore(unit: Unit, glossary: Glossary) -> tuple[str, list[Note]]:
    """A Wizard's lore, and what was guessed about it."""
    stated = [trait for trait in unit.traits if trait.source == "lore"]
    chosen = stated or [trait for trait in unit.traits if trait.source not in ("unit", "rule")]
    if lores := _named(chosen, glossary.lores):
        return lores[0], [Note("several-lores")] if len(lores) > 1 else []
    if not stated and (default := glossary.lores.get(fold(unit.default_lore))):
        return default.id, [Note("default-lore")]
    guesses = [trait.name for trait in chosen if gear.is_lore(trait.name)] + [unit.default_lore]
    for name in [trait.name for trait in stated] or guesses:
        if fold(name) not in ("", "none", *glossary.factions):
            return "", [Note("unknown-lore", {"lore": quote(name)})]
    return "", [Note("no-lore")]


def _named(traits: list[Trait], lores: dict[str, Lore]) -> list[str]:
    return list(dict.fromkeys(lore.id for trait in traits if (lore := lores.get(fold(trait.name)))))
