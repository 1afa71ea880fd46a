"""Looks up a list's words in the catalogue. Only whole names match: an Orb is not an Orb of Thunder."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from bot.army_lists.listing import Trait, label
from bot.rules.model.catalogue import Catalogue
from bot.rules.model.dialect import Dialect
from bot.rules.model.items import Item
from bot.rules.model.names import fold
from bot.rules.model.spells import Lore

_HEADING_PARTS = re.compile(r"[,:()\[\]|]| [-–—] ")
# Every unit's name is tried after each of the army's, so a long title must not supply hundreds of them.
_MOST_ARMY_NAMES = 24
_LONGEST_ARMY_NAME = 40


class Glossary:
    """The words of one edition, for one army."""

    def __init__(self, edition: Dialect, catalogue: Catalogue, headings: Iterable[str]) -> None:
        self.edition = edition
        self.armies = [fold(part) for heading in headings for part in _HEADING_PARTS.split(label(heading)) if part]
        self.spells = {fold(spell.name) for spell in catalogue.spells}
        self.lores = _by_name(lore for lore in catalogue.main_lores if not _all_bound(lore))
        self.bound_lores = _by_name(lore for lore in catalogue.main_lores if _all_bound(lore))
        self.factions = _by_name(catalogue.factions)
        self._unit_rules = {
            re.compile(pattern): [catalogue.item(name) for name in rules]
            for pattern, rules in edition.unit_rules.items()
        }
        self._any_unit_rule = re.compile("|".join(edition.unit_rules))
        armies = dict.fromkeys(army for army in self.armies if len(army) <= _LONGEST_ARMY_NAME)
        self._prefixes = ["", *(f"{army} " for army in islice(armies, _MOST_ARMY_NAMES))]
        self.rules_of = lru_cache(maxsize=256)(self._rules_of)  # Armies repeat their units.
        # A unit's own rules come by its name alone: a Temple Guard's rule "Slann" does not make it one.
        innate = {name for rules in edition.unit_rules.values() for name in rules}
        self._items = {fold(name): item for item in catalogue.items if item.name not in innate for name in item.names}
        self.magic_words = {*self._items, *self.bound_lores, *edition.bound_spells}

    def army_is(self, pattern: str | re.Pattern[str]) -> bool:
        return any(re.fullmatch(pattern, army) for army in self.armies)

    def item(self, trait: Trait) -> Item | None:
        if trait.source in ("unit", "group", "lore"):
            return None
        return self._items.get(fold(trait.name.partition(" (")[0]))

    def _rules_of(self, unit: str) -> list[Item]:
        """What a unit has by being what it is."""
        if not self._unit_rules:
            return []
        name = fold(unit)
        names = [prefix + name for prefix in self._prefixes if self._any_unit_rule.fullmatch(prefix + name)]
        return [
            item for pattern, items in self._unit_rules.items() if any(map(pattern.fullmatch, names)) for item in items
        ]


def _all_bound(lore: Lore) -> bool:
    return all(spell.bound for spell in lore.spells)


def _by_name(lores: Iterable[Lore]) -> dict[str, Lore]:
    return {fold(name): lore for lore in lores for name in lore.names}
