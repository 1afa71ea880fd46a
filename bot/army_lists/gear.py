"""Sorts what a model carries: what the catalogue knows, what it lacks, and what has nothing to do with magic."""

import re

from bot.army_lists.glossary import Glossary
from bot.army_lists.listing import Trait, levels, quote
from bot.army_lists.vocabulary import MUNDANE
from bot.rules.model.game import MOST_ITEMS
from bot.rules.model.names import fold

# Old World Builder and the texts give a rule's name alone, so that is all there is to go by.
_MAGICAL_NAME = re.compile(r"arcane|spell|sorcer|wizard|\bcasting|miscast", re.IGNORECASE)


def known(traits: list[Trait], glossary: Glossary) -> list[str]:
    """Catalogue names: each copy that was bought, then each rule once."""
    bought: list[str] = []
    rules: list[str] = []
    for trait in traits:
        if trait.source == "unit":
            rules += [item.name for item in glossary.rules_of(trait.name)]
        elif item := glossary.item(trait):
            # Copies of a lasting effect are one for each model of a regiment, and do not add up.
            if trait.source == "rule" or (item.uses != "game" and trait.source != "item"):
                rules.append(item.name)
            else:
                bought += [item.name] * min(trait.copies, MOST_ITEMS + 1)
    return bought + [name for name in dict.fromkeys(rules) if name not in bought]


def unknown(traits: list[Trait], glossary: Glossary) -> list[str]:
    """Magic items, Bound spells and magical rules that the catalogue lacks, first those known to touch magic."""
    strange = [t for t in traits if t.source in ("item", "text") or _touches_magic(t, glossary) or _is_magical_rule(t)]
    found: dict[str, list[str]] = {}
    for trait in sorted(strange, key=lambda trait: not _touches_magic(trait, glossary)):
        if not _accounted_for(trait, glossary) and (name := quote(trait.name)):
            # In a text, "20x" may as well count a regiment's spears.
            copies = 1 if trait.source == "text" else min(trait.copies, MOST_ITEMS)
            found.setdefault(fold(name), [name] * copies)
    return [name for copies in found.values() for name in copies]


def matters(traits: list[Trait], glossary: Glossary) -> bool:
    """Whether a model that is no Wizard has a part in the magic. Help with casting is nothing to one who cannot."""
    for trait in traits:
        if item := glossary.item(trait):
            if item.is_for("dispel"):
                return True
        elif _touches_magic(trait, glossary) and not _accounted_for(trait, glossary):
            return True
    return any(glossary.rules_of(trait.name) for trait in traits if trait.source == "unit")


def explains_dice(trait: Trait, glossary: Glossary) -> bool:
    """Whether Casting Dice booked on this say nothing of a Level."""
    return trait.source == "item" or "general" in fold(trait.name).split() or bool(glossary.item(trait))


def is_lore(name: str) -> bool:
    return name.lower().removeprefix("the ").split()[:2] == ["lore", "of"]


def _touches_magic(trait: Trait, glossary: Glossary) -> bool:
    return trait.touches_magic or fold(trait.name) in glossary.edition.bound_spells


def _is_magical_rule(trait: Trait) -> bool:
    return trait.source == "rule" and (trait.changes_rolls or bool(_MAGICAL_NAME.search(trait.name)))


def _accounted_for(trait: Trait, glossary: Glossary) -> bool:
    name = fold(trait.name)
    words = (glossary.lores, glossary.bound_lores, glossary.factions, glossary.edition.extra_level)
    return bool(
        glossary.item(trait)
        or any(name in known for known in words)
        or (trait.source != "item" and (name in glossary.spells or levels(trait.name)))
        or is_lore(trait.name)
        or MUNDANE.fullmatch(name)
    )
