import pytest

from bot.rules.model import actions as do
from bot.rules.old_world.actions import ChannelPool, Resist
from tests.rules.old_world.battle import Battle, outcome
from tests.rules.sandbox import BLUE, RED


@pytest.mark.parametrize(
    ("wizard", "faces", "expected"),
    [
        ("Shaman", (3, 4), ("not-dispelled", 9)),
        ("Shaman", (4, 4), ("dispelled", 10)),
        ("Fated", (4, 5), ("not-dispelled", 9)),
        (do.NO_WIZARD, (5, 5), ("dispelled", 10)),
        ("fated", (1, 1), ("not-dispelled", 2)),
    ],
)
def test_a_dispel_must_exceed_the_casting_result_and_is_tried_once(wizard, faces, expected):
    game = Battle(levels=(2, 4))
    game.cast(4, 4)
    assert outcome(game.dispel(*faces, wizard=wizard)) == expected
    assert game.impossible(BLUE, do.Dispel(wizard="Shaman")) in ("dispel-tried", "nothing-to-dispel")


@pytest.mark.parametrize("wizard", ["Fated", "Shaman"])
def test_a_double_six_unbinds_whatever_the_result(wizard):
    game = Battle(levels=(4, 1))
    assert game.cast(5, 6).total == 13
    assert game.dispel(6, 6, wizard=wizard).verdict == "unbinding"


def test_a_side_has_one_fated_dispel_a_turn_and_any_number_of_wizardly_ones():
    game = Battle(levels=(3, 1))
    game.cast(4, 4)
    game.dispel(1, 2, wizard="Fated")
    for spell in ("Pillar", "Oaken"):
        game.cast(4, 4, spell=spell)
        assert game.forbidden(BLUE, do.Dispel(wizard="Fated")) == "fated-spent"
        game.dispel(1, 2)
    game.end_turn()
    assert game.dispel(5, 5, wizard="Fated", spell="Pillar").success


@pytest.mark.parametrize(
    ("table", "dispelled", "may_dispel"),
    [
        ((3, 4), False, ["Shaman", "Runt", "Fated"]),
        ((4, 4), True, ["Runt", "Fated"]),
        ((5, 5), True, []),
    ],
)
def test_an_outclassed_wizard_rolls_on_the_miscast_table(table, dispelled, may_dispel):
    game = Battle()
    game.add(BLUE, "Runt", 1)
    game.cast(4, 4)
    roll = game.dispel(1, 1, *table, modifier=20)
    assert (roll.verdict, roll.success, "miscast-damage" in game.codes) == ("outclassed", dispelled, not dispelled)
    game.cast(4, 4, spell="Oaken")
    ways = [do.Dispel(wizard=name) for name in ("Shaman", "Runt", "Fated")]
    assert [offer.action.wizard for offer in game.edition.legal(game.game, BLUE, ways)] == may_dispel
    assert game.prompt == ((BLUE, "dispel") if may_dispel else None)
    assert game.cast(3, 3, wizard="Shaman", spell="Hammerhand").success


@pytest.mark.parametrize(
    ("kind", "level", "bonus", "inches"),
    [
        ("wizard", 1, 1, 18),
        ("wizard", 2, 1, 18),
        ("wizard", 3, 2, 24),
        ("wizard", 4, 2, 24),
        ("runesmith", None, 1, 18),
        ("runelord", None, 2, 21),
        ("anvil", None, 3, 24),
    ],
)
def test_bonus_and_range_go_by_level_or_rune_lore(kind, level, bonus, inches):
    game = Battle()
    game.add(BLUE, "Model", level, kind=kind)
    game.cast(4, 4)
    assert game.dispel(2, 3, wizard="Model").total == 5 + bonus
    assert game.facts("dispel-range") == {"inches": inches}


def test_rune_lore_has_no_pool_and_other_models_do_not_dispel():
    game = Battle()
    game.add(BLUE, "Runelord", kind="runelord")
    game.add(BLUE, "Thane", kind="other")
    game.cast(4, 4)
    assert game.impossible(BLUE, ChannelPool("Runelord")) == "no-pool"
    assert game.impossible(BLUE, do.Dispel(wizard="Runelord", channel=True)) == "no-pool"
    assert game.forbidden(BLUE, do.Dispel(wizard="Thane")) == "no-wizard"


def test_an_army_with_no_wizard_has_its_fated_dispel():
    game = Battle()
    game.do(BLUE, do.RemoveWizard("Shaman"))
    game.cast(4, 4)
    assert game.offers(BLUE) == [do.Dispel(wizard=do.NO_WIZARD), Resist(), do.Pass()]


def test_an_engaged_wizard_is_reminded_and_allowed():
    game = Battle()
    game.do(BLUE, do.SetState("Shaman", "engaged"))
    game.cast(4, 4)
    assert game.dispel(5, 5).success
    assert "engaged-dispel" in game.codes


def test_a_failed_cast_and_ones_own_spell_are_nothing_to_dispel():
    game = Battle()
    game.cast(1, 2)
    assert game.impossible(BLUE, do.Dispel(wizard="Shaman")) == "nothing-to-dispel"
    game.land("Pillar")
    assert game.impossible(RED, do.Dispel(wizard="Mage")) == "nothing-to-dispel"
