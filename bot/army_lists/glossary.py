"""Looks up a list's words in the catalogue. Only whole names match: an Orb is not an Orb of Thunder."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import islice

from msgspec.structs import replace

from bot.army_lists.lexicon import lexicon
from bot.army_lists.listing import Trait, Unit, head, label
from bot.rules.model.catalogue import Catalogue
from bot.rules.model.dialect import Dialect, KnownUnit
from bot.rules.model.items import Item
from bot.rules.model.names import fold

_HEADING_PARTS = re.compile(r"[,:()\[\]|]| [-–—] ")
# Every unit's name is tried after each of the army's, so a long title must not supply hundreds of them.
_MOST_ARMY_NAMES = 24
_LONGEST_ARMY_NAME = 40
_MOST_VOTERS = 500  # So many units are enough to show their army.


class Glossary:
    """The words of one edition, for one army."""

    def __init__(
        self, edition: Dialect, catalogue: Catalogue, headings: Iterable[str], units: Sequence[Unit] = ()
    ) -> None:
        """`units` tell which army it is, where the headings do not."""
        self.edition = edition
        self.lexicon = lexicon(edition, catalogue)
        # Not the units themselves: its caches hold the glossary, which thus lasts until the next garbage collection.
        self._voters = [unit.name for unit in islice(units, _MOST_VOTERS)]
        self.armies = [fold(part) for heading in map(label, headings) for part in _parts(heading) if part]
        self.named_army = self.lexicon.army(self.armies[:_MOST_ARMY_NAMES])
        self.spells, self.lores = self.lexicon.spells, self.lexicon.lores
        self.bound_lores, self.factions = self.lexicon.bound_lores, self.lexicon.factions
        self._unit_rules = {
            re.compile(pattern): [catalogue.item(name) for name in rules]
            for pattern, rules in edition.unit_rules.items()
        }
        self._any_unit_rule = re.compile("|".join(edition.unit_rules))
        armies = dict.fromkeys(army for army in self.armies if len(army) <= _LONGEST_ARMY_NAME)
        self._prefixes = ["", *(f"{army} " for army in islice(armies, _MOST_ARMY_NAMES))]
        self.rules_of = lru_cache(maxsize=256)(self._rules_of)  # Armies repeat their units.
        self.units_named = lru_cache(maxsize=1024)(self._units_named)
        self.units_called = lru_cache(maxsize=1024)(self.lexicon.units)
        self.character = lru_cache(maxsize=1024)(self._character)
        self.in_english = lru_cache(maxsize=1024)(self._in_english)

    def army_is(self, pattern: str | re.Pattern[str]) -> bool:
        return any(re.fullmatch(pattern, army) for army in self.armies)

    def item(self, trait: Trait) -> Item | None:
        if trait.source in ("unit", "group", "lore"):
            return None
        name = fold(start := head(trait.name))
        # The spell that a Coven chose may be the namesake of a monster's rule.
        if name in self.spells and trait.source in ("text", "option") and self.edition.ordinary:
            return None
        whole = self.lexicon.items.get(fold(trait.name)) if start != trait.name else None
        return whole or self.lexicon.items.get(name)

    def meanings(self, trait: Trait) -> list[Item]:
        """The items that it may be: more than one, if they share its name."""
        if item := self.item(trait):
            return [item]
        if not self.lexicon.shared or trait.source in ("unit", "group", "lore"):
            return []
        return self.lexicon.shared.get(fold(head(trait.name)), [])

    def namesakes(self, traits: Iterable[Trait]) -> list[KnownUnit]:
        """The known units that these traits may belong to: one, unless armies share a name and the list is unclear."""
        named = (self.units_named(trait.name) for trait in traits if trait.source == "unit")
        found = next(filter(None, named), [])
        if len(found) > 1 or any(unit.common_name for unit in found):
            return [unit for unit in found if unit.army == self.army] or [u for u in found if not u.common_name]
        return found

    def known_unit(self, traits: Iterable[Trait]) -> KnownUnit | None:
        """Of namesakes, only what they all have."""
        first, *others = self.namesakes(traits) or (None,)
        if first is None or not others:
            return first
        return replace(
            first,
            lists=tuple(name for name in first.lists if all(name in other.lists for other in others)),
            rules=tuple(name for name in first.rules if all(name in other.rules for other in others)),
        )

    def known_options(self, trait: Trait) -> list[KnownUnit]:
        chosen = trait.source in ("text", "option")
        return [unit for unit in self.units_called(trait.name) if unit.option] if chosen else []

    @cached_property
    def army(self) -> str:
        """As the headings name it or, failing that, as its units show. Where a book hangs on it, they must agree."""
        if self.named_army:
            return self.named_army
        named = map(self.units_named, self._voters)
        votes = Counter(found[0].army for found in named if len(found) == 1 and not found[0].common_name)
        del votes[""]
        return "" if self.edition.books and len(votes) > 1 else max(votes, key=votes.__getitem__, default="")

    def _units_named(self, name: str) -> list[KnownUnit]:
        if not self.edition.free_hand:
            return self.units_called(name)
        # A remark is no unit's name if the words before it hold one: "Khalid the Liche Priest (Casket)".
        for words in dict.fromkeys((head(name), name)):
            if found := self.units_called(words) or self.lexicon.units_within(words):
                return found
        return []

    def _character(self, name: str) -> KnownUnit | None:
        """The known unit of this very name, unless it is a regiment or an option."""
        units = [] if fold(name) in self.lexicon.ordinary else self.units_called(name)  # Rune Lore is no Runelord.
        return next((unit for unit in units if not (unit.option or unit.regiment)), None)

    def _in_english(self, trait: Trait) -> Trait:
        return trait if trait.source == "unit" else replace(trait, name=self.lexicon.english(trait.name))

    def _rules_of(self, unit: str) -> list[Item]:
        """What a unit has by being what it is."""
        if not self._unit_rules:
            return []
        name = fold(unit)
        names = [prefix + name for prefix in self._prefixes if self._any_unit_rule.fullmatch(prefix + name)]
        return [
            item for pattern, items in self._unit_rules.items() if any(map(pattern.fullmatch, names)) for item in items
        ]


def _parts(heading: str) -> list[str]:
    """With the whole of it last, since a remark may name a book."""
    return [*_HEADING_PARTS.split(heading), heading]
