"""Declared casting values, those that we lack, and a spell that ends others."""

import pytest
from msgspec.structs import replace

from bot.rules.editions import EDITIONS
from bot.rules.model import actions as do
from bot.rules.sixth.spells import facts
from tests.rules.sandbox import BLUE, RED
from tests.rules.sixth.duel import BRASS, SWORD, Duel

SIXTH = EDITIONS["sixth"]
NEHEK, KANOPI = "Invocation of Nehek", "Enkhil's Kanopi"


def test_a_spell_with_several_values_has_a_tier_for_each():
    for spell in SIXTH.catalogue.spells:
        does = facts.of(SIXTH.catalogue, spell)
        assert len(spell.values) < 2 or does.tiers[: len(spell.values)] == spell.values
        assert len(does.discards_from) in (0, len(does.tiers))
        assert all(step.tier <= len(does.tiers) for step in does.rolls)


@pytest.mark.parametrize(("declared", "tier"), [(3, 1), (7, 2), (11, 3)])
def test_the_value_declared_is_the_tier_and_the_total_is_what_a_dispel_needs(declared, tier):
    battle = Duel(spells=NEHEK)
    battle.cast(NEHEK, 4, 3, 5, value=declared)
    assert (SIXTH.tier(battle.game.open_casting), battle.game.prompt.facts["needs"]) == (tier, 12)
    battle.do(BLUE, do.Pass())
    assert battle.refused(RED, do.Cast("Mage", NEHEK, value=3, dice=1)) == "spell-tried"


def test_an_items_spell_has_the_tier_of_its_own_value_and_not_of_its_power_level():
    battle = Duel(spells=NEHEK)
    battle.cast(NEHEK, 2, 2, value=3)
    casting = battle.game.open_casting
    assert SIXTH.tier(replace(casting, value=4, spell=replace(casting.spell, values=(7,), power=4))) == 2


def test_a_value_that_we_lack_is_asked_of_a_side_once_and_a_fix_holds_for_all_its_wizards():
    battle = Duel(spells="Red Fire", begin=False)
    battle.add(RED, "Second", 2, spells="Red Fire")
    battle.begin()
    assert battle.picker(RED, do.Cast("Mage", "Red Fire"), "value") == list(range(3, 19))
    battle.cast("Red Fire", 2, 3, value=6)
    assert battle.wizard("Second").spells[0].values == (6,)
    battle.do(RED, do.FixRoll(value=7))
    assert battle.cast("Red Fire", 3, 4, by="Second").terms.target == 7


def with_kanopi():
    battle = Duel()
    battle.land(SWORD, 3, 4)
    battle.next_phase()
    battle.land(BRASS, 3, 4, by="Seer")
    battle.do(BLUE, do.Learn("Seer", KANOPI, power=4))
    return battle


def test_the_kanopi_ends_the_spells_that_remain_in_play_once_it_takes_effect():
    battle = with_kanopi()
    battle.cast(KANOPI, by="Seer")
    assert battle.in_play == [SWORD, BRASS]
    battle.do(RED, do.Pass())
    assert battle.in_play == [BRASS]


def test_a_late_dispel_of_it_brings_them_back():
    battle = with_kanopi()
    battle.do(RED, do.NoDispels())
    battle.cast(KANOPI, by="Seer")
    assert battle.in_play == [BRASS]
    battle.dispel(5, side=RED)
    assert battle.in_play == [SWORD, BRASS]
