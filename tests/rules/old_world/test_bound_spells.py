from itertools import chain

import pytest

from bot.rules.model import actions as do
from tests.rules.old_world.battle import Battle, outcome
from tests.rules.sandbox import RED


@pytest.mark.parametrize(
    ("faces", "expected"), [((3, 4), ("cast", 8)), ((6, 6), ("cast", 13)), ((1, 1), ("failed", 3))]
)
def test_a_bound_spell_adds_its_power_level_and_knows_no_doubles(faces, expected):
    assert outcome(Battle(levels=(4, 2), items="Ruby Ring").cast(*faces, spell="Ruby Ring")) == expected


@pytest.mark.parametrize(("faces", "verdict"), [((1, 1), "not-dispelled"), ((6, 6), "unbinding")])
def test_no_one_is_outclassed_by_a_bound_spell(faces, verdict):
    game = Battle(items="Ruby Ring")
    game.cast(6, 6, spell="Ruby Ring")
    assert game.dispel(*faces).verdict == verdict


def test_a_bound_spell_is_no_attempt_of_the_wizards_own():
    game = Battle(levels=(1, 2), items="Ruby Ring")
    assert game.land("Fireball", item="Ruby Ring").items == ("Ruby Ring of Ruin",)
    assert game.land("Fireball").items == ()


def test_a_lock_out_stops_a_bound_spell():
    game = Battle(items="Ruby Ring")
    game.cast(1, 1, 5, 5)
    assert game.forbidden(RED, do.Cast(item="Ruby Ring")) == "side-stopped"


def test_casting_items_do_not_help_a_bound_spell():
    game = Battle(items="Ruby Ring, Daemon of Tzeentch, Power Scroll, Lileath's Blessing")
    assert game.forbidden(RED, do.Cast("Mage", "Ruby Ring", item="Power Scroll")) == "bound-takes-no-items"
    assert game.cast(1, 2, spell="Ruby Ring").total == 4
    assert game.forbidden(RED, do.Reroll("Lileath")) == "bound-takes-no-items"


PHASES = [("enchantment", "hex"), ("conveyance",), ("missile", "vortex"), ("assailment",)]


@pytest.mark.parametrize("second", [*chain(*PHASES)])
@pytest.mark.parametrize("first", [*chain(*PHASES)])
def test_two_bound_spells_clash_only_if_their_kinds_are_cast_in_the_same_phase(first, second):
    game = Battle()
    game.do(RED, do.Learn("Mage", "First", 7, category=first, power=1))
    game.do(RED, do.Learn("Mage", "Second", 7, category=second, power=1))
    game.land("First")
    if any(first in phase and second in phase for phase in PHASES):
        assert game.forbidden(RED, do.Cast("Mage", "Second")) == "one-bound-spell"
    else:
        assert game.land("Second").success


def test_the_anvil_strikes_one_of_its_four_runes_in_each_phase():
    game = Battle()
    game.add(RED, "Anvil", kind="anvil")
    assert [spell.power for spell in game.wizard("Anvil").spells] == [2] * 4
    for rune in ("Rune of Oath", "Rune of Haste", "Rune of Wrath"):
        assert game.land(rune, wizard="Anvil").total == 13
    assert game.forbidden(RED, do.Cast("Anvil", "Rune of Hearth")) == "one-bound-spell"


@pytest.mark.parametrize(
    "action",
    [
        do.Cast(item="ruby"),
        do.Cast("Knight", "Fireball"),
        do.Cast("Knight", "Fireball", value=10),
        do.Cast(spell="ruby"),
    ],
)
def test_a_model_who_is_no_wizard_casts_a_bound_spell(action):
    game = Battle()
    game.add(RED, "Knight", kind="other", items="Ruby Ring")
    roll = game.do(RED, action, 5, 5)
    assert (roll.wizard, roll.items, outcome(roll)) == (game.wizard("Knight").id, ("Ruby Ring of Ruin",), ("cast", 11))


def test_a_wizard_cannot_cast_from_another_models_ring():
    game = Battle()
    game.do(RED, do.GiveItem("Mage", "Orb", "bound", value=7))
    game.add(RED, "Knight", kind="other", items="Ruby Ring")
    assert game.impossible(RED, do.Cast("Mage", "Fireball", item="Ruby Ring")) == "item-unfit"


def test_an_anvil_keeps_its_runes_whatever_lore_is_named():
    game = Battle()
    game.add(RED, "Anvil", kind="anvil", lore="Battle Magic")
    assert [spell.power for spell in game.wizard("Anvil").spells] == [2] * 4
