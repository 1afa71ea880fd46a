"""Lists that people write by hand, and builders that copy them: a name may hold its options, or a line be one."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from msgspec.structs import replace

from bot.army_lists.glossary import Glossary
from bot.army_lists.listing import Listing, Trait, Unit, counted, levels
from bot.army_lists.vocabulary import MUNDANE
from bot.rules.model.dialect import KnownUnit
from bot.rules.model.names import fold

_JOINED = re.compile(r" (?:(?:and|&|with|on(?: an?)?|[-–—/+]) |w/ ?)", re.IGNORECASE)
_IN_A_NAME = re.compile(rf"{_JOINED.pattern}|[,()\[\]]", re.IGNORECASE)
_NUMBERS = {"two": 2, "three": 3, "four": 4} | {str(number): number for number in range(1, 10)}
_LAST_NUMBER = re.compile(r"(?<=[a-z]{4}) (?:(?P<price>\d{2,3})|(?P<digit>\d))$")
_BARE_LEVEL = re.compile(r"(upgrade to |magic |wizard )?(level|lvl|lv) ?\d( upgrade)?|\d\w\w level")
_WIZARDS_LEVEL = re.compile(rf"(?:{_BARE_LEVEL.pattern}) \w+")
_ARMY_CHOICE = re.compile(r"(vampir(e|ic) )?(bloodlines?|clan)")


def unpacked(listing: Listing, glossary: Glossary) -> list[Unit]:
    """Each unit with all that is its own, and each of its options as a trait."""
    reader = _Unpacker(glossary)
    units = [reader.unit(unit) for unit in listing.units if not (listing.is_text and glossary.is_army(unit.name))]
    chosen = [trait for unit in units for trait in reader.for_the_army(unit)]
    units = (
        [reader.with_army_choices(unit, chosen) for unit in units if not reader.for_the_army(unit)] if chosen else units
    )
    return reader.regrouped(units) if listing.is_text else units


class _Unpacker:
    def __init__(self, glossary: Glossary) -> None:
        self._glossary = glossary
        self._epithets = {re.compile(rf"\b(?:{words})\b"): name for words, name in glossary.edition.epithets.items()}
        self._any_epithet = re.compile("|".join(each.pattern for each in self._epithets))
        # Units share most of their names and options.
        self._pieces = lru_cache(maxsize=1024)(self._pieces_of)
        self._names_an_option = lru_cache(maxsize=1024)(self._is_option_name)

    def unit(self, unit: Unit) -> Unit:
        traits = [piece for trait in unit.traits for piece in self._pieces(trait)]
        name = traits[0].name if traits and traits[0].source == "unit" else unit.name
        return replace(unit, name=name, traits=traits, members=[self.unit(member) for member in unit.members])

    def for_the_army(self, unit: Unit) -> list[Trait]:
        """What was chosen, if this is no unit but a choice that the army makes once, such as its bloodline."""
        wide, name = self._glossary.edition.army_wide, Trait(unit.name, "option")
        if not (_ARMY_CHOICE.fullmatch(fold(unit.name)) or self._item_name(name) in wide):
            return []
        options = (name, *(trait for each in (unit, *unit.members) for trait in each.traits if trait.source != "rule"))
        found = dict.fromkeys(self._item_name(replace(trait, source="option")) for trait in options)
        return [Trait(item, "option") for item in found if item in wide]

    def with_army_choices(self, unit: Unit, chosen: list[Trait]) -> Unit:
        known = self._glossary.known_unit(unit.traits)
        due = [trait for trait in dict.fromkeys(chosen) if known and trait.name in known.takes]
        return replace(unit, traits=unit.traits + due) if due else unit

    def regrouped(self, units: Iterable[Unit]) -> list[Unit]:
        """With no bullets to go by, a text's reader takes each line for a unit. Some are options of the one above."""
        kept: list[Unit] = []
        for unit in map(self._with_its_character, units):
            if kept and self._is_an_option(unit):
                kept[-1].traits += self._pieces(Trait(unit.name, "text", max(unit.copies, unit.size)))
                kept[-1].traits += (trait for trait in unit.traits if trait.source == "text")
            else:
                kept.append(unit)
        return kept

    def _with_its_character(self, unit: Unit) -> Unit:
        """An option may say what the unit is, as in "Hierophant: Liche Priest"."""
        named = next((t for t in unit.traits if t.source == "text" and self._glossary.character(t.name)), None)
        if named is None or ((known := self._glossary.known_unit(unit.traits)) and not known.option):
            return unit
        return replace(unit, traits=[*unit.traits, replace(named, source="unit")])

    def _is_an_option(self, line: Unit) -> bool:
        if sum(trait.source == "unit" for trait in line.traits) > 1:
            return False
        if self._names_an_option(line.name):
            return True
        # "Level 2 Wizard" is a unit only with a price of its own.
        known = self._glossary.known_unit(line.traits) if line.unpriced else None
        return line.unpriced and (not known or known.option or bool(_WIZARDS_LEVEL.fullmatch(fold(line.name))))

    def _is_option_name(self, name: str) -> bool:
        trait = self._pieces(Trait(name, "text"))[0]
        if self._glossary.character(name) or not self._is_known(trait):
            return False
        if self._glossary.known_options(trait):  # With a price of its own, a Cauldron of Blood is a unit.
            return False
        # A public rule, such as Steam Tank, is named after its unit. A mark is not.
        item = self._glossary.item(self._glossary.in_english(trait))
        return not (item and item.public) or bool(self._any_epithet.search(fold(trait.name)))

    def _pieces_of(self, trait: Trait) -> tuple[Trait, ...]:
        if trait.source == "unit":
            own, *options = self._name_and_options(trait)
            return own, *self._implied_by(own.name), *options
        if trait.source not in ("text", "option"):
            return (trait,)
        if self._is_known(whole := self._counted(trait, trait.name)):
            return (whole,)
        pieces = tuple(self._counted(trait, words) for words in _JOINED.split(trait.name))
        return pieces if len(pieces) > 1 and any(map(self._is_known, pieces)) else (trait,)

    def _name_and_options(self, unit: Trait) -> list[Trait]:
        """As in "Runelord with Anvil of Doom". A name that holds no option that we know is left whole."""
        pieces = [words for piece in _IN_A_NAME.split(unit.name) if (words := piece.strip())]
        options = [self._counted(Trait("", "text"), words) for words in pieces[1:]]
        if not any(self._is_known(each) and not self._glossary.character(each.name) for each in options):
            return [unit]
        return [replace(unit, name=pieces[0]), *options]

    def _implied_by(self, name: str) -> Iterator[Trait]:
        """The items that a unit's very name gives it: "Hero of Khorne", "Necrarch Count"."""
        known = next(iter(self._glossary.units_named(name)), None)
        if not known and (item := self._glossary.item(Trait(name, "option"))) and item.public:
            yield Trait(item.name, "option")
        elif self._any_epithet.search(words := fold(name)):
            found = (Trait(item, "option") for pattern, item in self._epithets.items() if pattern.search(words))
            yield from (trait for trait in found if self._may_have(known, trait))

    def _counted(self, trait: Trait, words: str) -> Trait:
        """People write "two Dispel Scrolls" or "Dispel Scroll 25". A last digit may be a number or a price."""
        name, copies = counted(words.strip())
        first, _, rest = name.partition(" ")
        if rest and first.lower() in _NUMBERS and not levels(name):
            name, copies = rest, _NUMBERS[first.lower()]
        if (last := _LAST_NUMBER.search(name)) and self._item_name(Trait(bare := name[: last.start()], "item")):
            name = bare if last["price"] else f"{bare} ({last['digit']})"
        return replace(trait, name=name, copies=max(copies, trait.copies))

    def _may_have(self, known: KnownUnit | None, trait: Trait) -> bool:
        items = self._glossary.meanings(trait)
        if known:
            return any(item.name in known.takes for item in items)
        return any(self._glossary.army in ("", *item.armies) for item in items)

    def _is_known(self, trait: Trait) -> bool:
        glossary, trait = self._glossary, self._glossary.in_english(trait)
        name = fold(trait.name)
        words = (glossary.lores, glossary.spells, glossary.lexicon.ordinary, glossary.lexicon.unsourced)
        return bool(
            glossary.meanings(trait)
            or any(name in known for known in words)
            or MUNDANE.fullmatch(name)
            or (levels(trait.name) and _BARE_LEVEL.fullmatch(name))
            or glossary.known_options(trait)
        )

    def _item_name(self, trait: Trait) -> str:
        item = self._glossary.item(self._glossary.in_english(trait))
        return item.name if item else ""
