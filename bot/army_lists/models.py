"""Finds the Wizards, and the others who matter to magic, in one unit."""

import re
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from bot.army_lists import gear, ranks
from bot.army_lists.completing import completed
from bot.army_lists.glossary import Glossary
from bot.army_lists.limits import MOST_EXAMINED, MOST_NAMES_IN_UNIT, Tally, check_count
from bot.army_lists.listing import Trait, Unit, levels, quote, quote_all
from bot.army_lists.ranks import HIGHEST_LEVEL as HIGHEST_LEVEL
from bot.army_lists.rosters import Model, Note
from bot.army_lists.vocabulary import KINDS, WIZARDLY
from bot.rules.model.game import MOST_ITEMS, Kind
from bot.rules.model.names import fold
from bot.rules.model.spells import Lore

_ANY_KIND = re.compile("|".join(kind.pattern for kind in KINDS.values()))
_NO_LORE = Note("no-lore")
_ROLLED = re.compile(r" \((\d?D[36])\)$", re.IGNORECASE)


def models(unit: Unit, glossary: Glossary, examined: Tally | None = None) -> Iterator[Model]:
    """A member who is a Wizard stands alone, with what the whole unit has. The rest stay together.

    `examined` counts the names that are given a close look, over all the units of a list.
    """
    size = _size(unit)
    examined = examined or Tally(MOST_EXAMINED)
    examined.add(size)
    wizards, others = [], []
    for member in unit.members:
        whole = replace(member, traits=list(_all_traits(member)))
        if ranks.stated_level(completed(whole, glossary), glossary)[0]:
            wizards.append(whole)
        else:
            others += whole.traits
    for wizard in wizards:
        examined.add(len(unit.traits))
        custom_name = wizard.custom_name or unit.custom_name
        joined = replace(wizard, custom_name=custom_name, traits=unit.traits + wizard.traits)
        yield from _model(replace(joined, default_lore=unit.default_lore), glossary)
    if wizards:
        yield from _model(Unit(unit.name, unit.custom_name, others, declines_level=True), glossary)
    else:
        custom_name = unit.custom_name or next((m.custom_name for m in unit.members if m.name == unit.name), "")
        yield from _model(replace(unit, custom_name=custom_name, traits=unit.traits + others), glossary)


def might_be_wizard(unit: Unit, glossary: Glossary) -> bool:
    """Old text exports leave out a Level that cost nothing, and print a lore for non-Wizards too."""
    return any(fold(glossary.in_english(t).name) in glossary.lores for t in unit.traits if t.source == "text")


def is_worth_a_look(unit: Unit, matters: Callable[[Trait], bool]) -> bool:
    """Most units have nothing to do with magic, and are spared the closer look. `matters` is `may_matter`, cached."""
    check_count(_size(unit), MOST_NAMES_IN_UNIT)
    return bool(unit.base_level) or any(map(matters, _all_traits(unit) if unit.members else unit.traits))


def may_matter(glossary: Glossary, trait: Trait) -> bool:
    """This errs toward yes."""
    if trait.source == "unit":
        units = glossary.units_named(trait.name)
        own = glossary.rules_of(trait.name) or any(unit.wizard != "never" for unit in units)
    else:
        units = glossary.known_options(trait)
        trait = glossary.in_english(trait)
        own = bool(gear.weight(trait, glossary) or ranks.level_from(trait, glossary))
    name = fold(trait.name)
    return bool(
        own
        or trait.casting_dice
        or trait.touches_magic
        or name in glossary.magic_words
        or WIZARDLY.search(name)
        or levels(trait.name)
        or _ANY_KIND.fullmatch(name)
        or (units and gear.matters([Trait(rule, "rule") for unit in units for rule in unit.rules], glossary))
    )


def _size(unit: Unit) -> int:
    return len(unit.traits) + sum(1 + _size(member) for member in unit.members)


def _all_traits(unit: Unit) -> Iterator[Trait]:
    yield from unit.traits
    for member in unit.members:
        yield from _all_traits(member)


def _model(listed: Unit, glossary: Glossary) -> Iterator[Model]:
    unit = completed(listed, glossary)
    kind = _kind(unit)
    level, notes = ranks.level(unit, glossary) if kind == "other" else (0, [])
    # 6th edition sells the Anvil as a Runelord's upgrade, and each adds its own die.
    anvil = None if kind == "anvil" else next((t for t in unit.traits if _is_anvil(t)), None)
    traits = [trait for trait in unit.traits if not anvil or fold(trait.name) != fold(anvil.name)]
    items = gear.known(traits, glossary)
    draws_on_lore = not set(items).isdisjoint(glossary.edition.lore_items)
    if level:
        kind = "wizard"
        lores, lore_notes = _lores(unit, glossary, 2 if set(items) & set(glossary.edition.two_lores) else 1)
        notes += [note for note in lore_notes if not (draws_on_lore and note == _NO_LORE)]
        notes += _gaps(listed, traits, glossary)
    else:
        lores = _named(traits, glossary.lores if draws_on_lore else glossary.bound_lores)[:1]
    if kind != "other" or lores or gear.matters(traits, glossary):
        items, item_notes = _fitted(items, kind, lores, glossary)
        notes += item_notes + _rolled_copies(traits, glossary)
        if kind != "other" and unit.copies > 1:
            notes.append(Note("several", {"count": min(unit.copies, 999)}))
        lore, second_lore, *_ = *lores, "", ""
        yield Model(
            name=unit.custom_name or unit.name,
            kind=kind,
            level=level,
            lore=lore,
            second_lore=second_lore,
            factions=tuple(_named([t for t in traits if t.source != "group"], glossary.factions)) if level else (),
            items=tuple(items),
            unknown_items=tuple(gear.unknown(traits, glossary)[:MOST_ITEMS]),
            notes=tuple(notes),
        )
    if anvil:
        yield from _model(Unit(anvil.name, traits=[Trait(anvil.name, "unit")]), glossary)


def _fitted(items: list[str], kind: Kind, lores: list[str], glossary: Glossary) -> tuple[list[str], list[Note]]:
    """Without what the model has by its kind or its own spell list, and within the limit."""
    innate = glossary.edition.kind_rules if kind not in ("wizard", "other") else ()
    items = [name for name in items if name not in innate and not (lores and fold(name) in glossary.bound_lores)]
    if len(items) <= MOST_ITEMS:
        return items, []
    items.sort(key=lambda name: gear.is_passive(name, glossary))
    left_out = Note("left-out", {"names": quote_all(items[MOST_ITEMS:])})
    return items[:MOST_ITEMS], [Note("too-many-items", {"most": MOST_ITEMS}), left_out]


def _rolled_copies(traits: list[Trait], glossary: Glossary) -> list[Note]:
    """A rule such as "Warpstone Tokens (D3)" gives a number of them that no list can know."""
    rolled = ((glossary.item(trait), _ROLLED.search(trait.name)) for trait in traits)
    found = {item.name: dice[1].upper() for item, dice in rolled if item and dice}
    return [Note("rolled-copies", {"item": item, "dice": dice}) for item, dice in found.items()]


def _gaps(listed: Unit, traits: list[Trait], glossary: Glossary) -> list[Note]:
    """Says when a Wizard's own rules and faction list could be neither read nor filled in."""
    if any(fold(trait.name) in glossary.factions for trait in traits) or not glossary.edition.units:
        return []
    namesakes = glossary.namesakes(listed.traits)
    if len({(unit.lists, unit.rules) for unit in namesakes}) > 1:
        return [Note("which-army")]
    unsaid = not any(trait.source == "rule" or ranks.level_from(trait, glossary) for trait in traits)
    return [Note("own-rules-missing")] if unsaid and not namesakes else []


def _kind(unit: Unit) -> Kind:
    names = (fold(trait.name) for trait in unit.traits if trait.source == "unit")
    return next((kind for name in names for kind, pattern in KINDS.items() if pattern.fullmatch(name)), "other")


def _is_anvil(trait: Trait) -> bool:
    return trait.source not in ("rule", "group") and bool(KINDS["anvil"].fullmatch(fold(trait.name)))


def _lores(unit: Unit, glossary: Glossary, most: int) -> tuple[list[str], list[Note]]:
    """A Wizard's lores, and what was guessed about them."""
    stated = [trait for trait in unit.traits if trait.source == "lore"]
    chosen = stated or [trait for trait in unit.traits if trait.source not in ("unit", "rule")]
    if lores := _named(chosen, glossary.lores):
        return lores[:most], [Note("several-lores")] if len(lores) > most else []
    if not stated and (default := glossary.lores.get(fold(unit.default_lore))):
        return [default.id], [Note("default-lore")]
    guesses = [trait.name for trait in chosen if gear.is_lore(trait.name)] + [unit.default_lore]
    for name in [trait.name for trait in stated] or guesses:
        if fold(name) not in ("", "none", *glossary.factions):
            return [], [Note("unknown-lore", {"lore": quote(name)})]
    return [], [_NO_LORE]


def _named(traits: list[Trait], lores: dict[str, Lore]) -> list[str]:
    return list(dict.fromkeys(lore.id for trait in traits if (lore := lores.get(fold(trait.name)))))
