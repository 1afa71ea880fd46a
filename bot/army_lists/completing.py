"""A unit as the rest of the import wants it: in the catalogue's words, and with all that its list leaves unsaid."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.army_lists.glossary import Glossary
from bot.army_lists.listing import Trait, Unit, levels
from bot.rules.model.dialect import KnownUnit
from bot.rules.model.names import fold


def completed(unit: Unit, glossary: Glossary) -> Unit:
    """The unit must have no members: their traits are among its own."""
    known = glossary.known_unit(unit.traits)
    traits = [glossary.in_english(trait) for trait in unit.traits]
    if known:
        traits.append(Trait(known.name, "unit"))
        traits += _printed_levels(unit, glossary) if known.wizard != "never" else ()
        traits += _rules(known) if not _prints_its_rules(unit, glossary) else ()
        traits += _faction_lists(known, traits, glossary)
    traits += [rule for trait in unit.traits for option in glossary.known_options(trait) for rule in _rules(option)]
    has_level = any(levels(trait.name) for trait in traits if trait.source != "rule")
    offers = {fold(name) for name in glossary.edition.level_offers}
    kept = [t for t in traits if not (fold(t.name) in offers and (has_level or t.source == "rule"))]
    return replace(unit, traits=kept)


def _prints_its_rules(unit: Unit, glossary: Glossary) -> bool:
    """Then they are trusted, since an army of infamy may change them. But few rules are known in other languages."""
    translated = any(glossary.lexicon.is_translated(trait.name) for trait in unit.traits)
    return not translated and any(trait.source == "rule" for trait in unit.traits)


def _rules(known: KnownUnit) -> list[Trait]:
    return [Trait(name, "rule") for name in known.rules]


def _faction_lists(known: KnownUnit, traits: list[Trait], glossary: Glossary) -> list[Trait]:
    """Where the player should have picked one and has not, all are given: the one trade then makes the choice."""
    picked = known.one_of and any(fold(trait.name) in glossary.factions for trait in traits)
    return [] if picked else [Trait(name, "rule") for name in known.lists]


def _printed_levels(unit: Unit, glossary: Glossary) -> Iterator[Trait]:
    """A Wizard with no choice in the matter has them among its special rules: "Level 1 Wizard (Necromancy)"."""
    for trait in unit.traits:
        if trait.source == "rule" and levels(trait.name):
            level, _, lore = trait.name.removesuffix(")").partition("(")
            yield from (glossary.in_english(Trait(name.strip(), "option")) for name in (level, lore) if name)
