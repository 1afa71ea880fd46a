"""Spells that end others, namesakes, and the Renegade pack's casting values."""

import pytest
from msgspec.structs import replace

from bot.rules.editions import EDITIONS
from bot.rules.model import actions as do
from bot.rules.model.spells import Spell
from tests.rules.old_world.battle import Battle, outcome
from tests.rules.sandbox import BLUE, RED

CATALOGUE = EDITIONS["old-world"].catalogue
HEXES = "Word of Pain, Curse of Years, Oaken Shield, Cacophonic Hymn"


def hexed(**options):
    battle = Battle(levels=(4, 4), spells=HEXES, channelling=False)
    battle.land("Word of Pain", **options)
    return battle


def test_a_hex_ends_an_earlier_one_on_the_same_unit_once_it_takes_effect():
    battle = hexed(target="Black Orcs")
    battle.cast(5, 6, spell="Curse of Years", target="black orcs")
    assert battle.in_play == ["Word of Pain"]
    battle.do(BLUE, do.Pass())
    assert battle.in_play == ["Curse of Years"]
    assert battle.facts("spell-cancelled") == {"spell": "Word of Pain", "wizard": "Mage", "by": "Curse of Years"}


def test_it_leaves_one_on_another_unit():
    battle = hexed(target="Black Orcs")
    battle.land("Curse of Years", target="Trolls")
    assert (battle.in_play, battle.codes) == (["Word of Pain", "Curse of Years"], ["declined"])


@pytest.mark.parametrize(("first", "second"), [("", ""), ("Trolls", ""), ("", "Trolls")])
def test_with_a_target_unnamed_it_is_a_reminder(first, second):
    battle = hexed(target=first)
    battle.land("Curse of Years", target=second)
    assert battle.in_play == ["Word of Pain", "Curse of Years"]
    assert battle.facts("may-cancel") == {"spells": "Word of Pain"}


def test_a_late_dispel_brings_back_what_the_spell_had_ended():
    battle = hexed(target="Trolls")
    battle.do(BLUE, do.NoDispels())
    battle.cast(4, 5, spell="Curse of Years", target="Trolls")
    assert battle.in_play == ["Curse of Years"]
    battle.dispel(5, 6)
    assert battle.in_play == ["Word of Pain"]


def test_each_side_may_have_a_unit_of_the_same_name():
    battle = hexed(target="Spearmen")
    battle.end_turn()
    battle.land("Curse of Years", wizard="Shaman", target="Spearmen")
    assert (battle.in_play, battle.codes) == (["Word of Pain", "Curse of Years"], ["declined"])


def test_a_hex_that_ends_enchantments_looks_at_the_enemys():
    battle = hexed()
    battle.land("Oaken Shield")
    battle.end_turn()
    battle.land("Cacophonic Hymn", wizard="Shaman")
    assert battle.facts("may-cancel") == {"spells": "Oaken Shield"}


def test_light_of_death_ends_its_own_caskets_light_of_protection():
    battle = Battle(channelling=False)
    for name in ("Casket", "Second Casket"):
        battle.add(RED, name, kind="other", lore="Vortex of Souls")
        battle.land("Light of Protection", wizard=name)
    battle.land("Light of Death", wizard="Casket")
    assert [casting.caster for casting in battle.game.in_play()] == ["Second Casket"]


def test_spells_that_share_a_name_are_told_apart():
    flocks = [spell for spell in CATALOGUE.spells if spell.name == "Flock of Doom"]
    assert [CATALOGUE.facts_of(spell).page.rpartition("doom-")[2] for spell in flocks] == ["beastmen", "wood-elves"]
    storm_call = CATALOGUE.spell_named("Storm Call")
    assert CATALOGUE.facts_of(replace(storm_call, item="A ring", power=1)).cancels == "hex"
    bound = Spell("Storm Call", (7,), category="missile", range="self", power=1, item="Storm Call")
    assert CATALOGUE.facts_of(bound).rolls[0].strength == 4


def values(battle):
    return [spell.values for spell in battle.wizard("Mage").spells]


def test_the_renegade_values_set_every_tier_and_leave_other_spells_alone():
    battle = Battle(spells="Trollguts, Fireball", channelling=False, renegade=True)
    assert values(battle) == [(7, 10), (8,)]
    assert outcome(battle.cast(4, 5, spell="Trollguts")) == ("cast", 10)
    assert battle.facts("tier") == {"value": 10}
    assert "value-edited" not in battle.codes


def test_the_rule_can_be_turned_on_and_off_and_a_players_own_value_stands():
    battle = Battle(spells="Skitterleap, Raise Dead", channelling=False)
    printed = values(battle)
    battle.do(RED, do.Learn("Mage", "Raise Dead", value=4))
    battle.do(RED, do.SetRules({"renegade": True}))
    assert values(battle) == [(7,), (4,)]
    battle.do(RED, do.SetRules({"renegade": False}))
    assert values(battle) == [printed[0], (4,)]
