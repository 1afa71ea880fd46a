"""Every name that an edition knows, however a list spells it and in whichever language."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache

from bot.army_lists.near_names import NearNames
from bot.rules.model.catalogue import Catalogue
from bot.rules.model.dialect import Dialect, KnownUnit
from bot.rules.model.names import fold, same

_SHORTEST_UNIT = 5  # Units come in the singular and the plural, and few of their names are near any other.


class Lexicon:
    def __init__(self, dialect: Dialect, catalogue: Catalogue) -> None:
        self._others = {spelling.name: spelling.others for spelling in dialect.spellings}
        self._translations = {
            fold(other) for name, others in self._others.items() for other in others if not same(other, name)
        }
        self.ordinary = set(map(fold, dialect.ordinary))
        self.unsourced = set(map(fold, dialect.unsourced))
        self._items = {fold(spelling) for spelling, _ in self._spelt(*(item.names for item in catalogue.items))}
        # Ordinary gear is here so that it is never taken for a slip of the pen, and so that it may be respelt too.
        self._words = NearNames(
            self._spelt(
                *(item.names for item in catalogue.items),
                *(lore.names for lore in catalogue.lores.values()),
                *zip((*dialect.ordinary, *dialect.unsourced)),
            )
        )
        self._units: dict[str, list[KnownUnit]] = defaultdict(list)
        for unit in dialect.units:
            self._units[unit.name].append(unit)
        self._unit_names = NearNames(self._spelt(*zip(self._units)), _SHORTEST_UNIT)
        self._armies = NearNames(self._spelt(*zip({unit.army for unit in dialect.units})), _SHORTEST_UNIT)

    def english(self, name: str) -> str:
        """The catalogue's spelling of an item or a lore, with any remark kept. Any other name is left as it is."""
        head, bracket, remark = name.partition(" (")
        found = self._words.meanings(head)
        return found[0] + bracket + remark if len(found) == 1 else name

    def is_unclear(self, name: str) -> bool:
        """Whether it may well be an item: it is as near to one as to another name, or is one's name with more words."""
        if any(fold(each) not in self.ordinary for each in self._words.meanings(name)):
            return True
        words = fold(name).split()
        return any({" ".join(words[:cut]), " ".join(words[cut:])} & self._items for cut in range(1, len(words)))

    def is_translated(self, name: str) -> bool:
        return fold(name) in self._translations

    def units(self, name: str) -> list[KnownUnit]:
        """Those of this name, in any army. A player may add a name of their own, before or within parentheses."""
        head, _, remark = name.partition(" (")
        found = self._unit_names.meanings(head) or (remark and self._unit_names.meanings(remark))
        return [unit for each in found or () for unit in self._units[each]]

    def army(self, headings: Iterable[str]) -> str:
        return next((army for heading in headings for army in self._armies.meanings(heading)), "")

    def _spelt(self, *things: tuple[str, ...]) -> Iterator[tuple[str, str]]:
        """Each spelling of each thing, with its first name."""
        for names in things:
            yield from ((spelling, names[0]) for spelling in (*names, *self._others.get(names[0], ())))


@lru_cache(maxsize=8)
def lexicon(dialect: Dialect, catalogue: Catalogue) -> Lexicon:
    """Made when the first list is read, and not at start-up."""
    return Lexicon(dialect, catalogue)
