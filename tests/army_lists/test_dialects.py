"""The editions' data about the list builders agrees with their catalogues."""

import pytest

from bot.army_lists.lexicon import lexicon
from bot.rules.editions import EDITIONS
from bot.rules.model.names import fold

pytestmark = pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)


def test_every_rule_and_list_that_is_named_is_in_the_catalogue(edition):
    dialect, words = edition.dialect, lexicon(edition.dialect, edition.catalogue)
    rules = {words.english(rule).partition(" (")[0] for unit in dialect.units for rule in unit.rules}
    rules.update(dialect.troop_rules, dialect.kind_rules, dialect.level_offers)
    rules.update(dialect.two_lores, dialect.lore_items, dialect.stacking, dialect.includes, dialect.includes.values())
    assert rules - {item.name for item in edition.catalogue.items} == set()
    assert {name for unit in dialect.units for name in unit.lists} <= {lore.name for lore in edition.catalogue.factions}


def test_every_spelling_leads_to_its_own_name(edition):
    words = lexicon(edition.dialect, edition.catalogue)

    def meanings(name):
        return words.english(name), words.army([name]), *(unit.name for unit in words.units(name))

    spellings = [(other, each.name) for each in edition.dialect.spellings for other in each.others]
    assert [other for other, name in spellings if name not in meanings(other)] == []


def test_nothing_is_both_ordinary_and_in_the_catalogue(edition):
    names = {fold(name) for item in edition.catalogue.items for name in item.names}
    assert names.isdisjoint(map(fold, (*edition.dialect.ordinary, *edition.dialect.unsourced)))
