import pytest

from bot.rules.model import actions as do
from bot.rules.old_world.actions import Luck
from tests.rules.old_world.battle import Battle, outcome
from tests.rules.sandbox import BLUE, RED


@pytest.mark.parametrize("item", ["Sacrament of the Lady", "Sigil of the Mage Queen"])
def test_a_limited_bonus_counts_only_when_declared(item):
    game = Battle(items=item)
    assert game.land("Oaken").total == 12
    assert game.land("Fireball", item=item).total == 14
    game.end_turn(2)
    assert game.forbidden(RED, do.Cast("Mage", "Fireball", item=item)) == "item-spent"


@pytest.mark.parametrize(
    ("item", "spell", "to_cast", "to_dispel"),
    [
        ("Daemon of Tzeentch", "Oaken", 1, 0),
        ("Wizard's Staff", "Fireball", 1, 0),
        ("Wizard's Staff", "Hammerhand", 1, 0),
        ("Wizard's Staff", "Curse", 0, 0),
        ("Curse-Weaver Wand", "Curse", 1, 0),
        ("Curse-Weaver Wand", "Fireball", 0, 0),
        ("Wizard's Familiar", "Fireball", 0, 1),
        ("Skull Staff", "Fireball", 0, 1),
        ("Prayer Icon of Quenelles", "Curse", 0, 1),
        ("Prayer Icon of Quenelles", "Fireball", 0, 0),
        ("Wand of Jet", "Fireball", 1, 1),
        ("Book of Ashur", "Fireball", 1, 1),
    ],
)
def test_a_standing_bonus_applies_unasked_where_it_fits(item, spell, to_cast, to_dispel):
    game = Battle(items=item, enemy_items=item)
    assert game.cast(4, 5, spell=spell).total == 10 + to_cast
    assert game.dispel(2, 3).total == 6 + to_dispel


def test_items_combine_and_a_standing_one_counts_once_even_if_declared():
    game = Battle(items="Daemon of Tzeentch, Mob Rule, Power Scroll, Warpstone Token, Warpstone Token")
    roll = game.cast(1, 2, 3, 6, 1, item="daemon, mob, power, warpstone, warpstone")
    assert outcome(roll) == ("cast", 5 + 1 + 1 + 1 + 3 + 1)


def test_a_flat_bonus_never_cancels_a_double_one():
    assert Battle(items="Sacrament").cast(1, 1, 3, 4, item="Sacrament", modifier=5).verdict == "miscast"


def test_the_book_of_ashur_does_not_count_on_a_double():
    game = Battle(items="Book of Ashur")
    assert outcome(game.cast(3, 3)) == ("failed", 7)
    assert game.cast(3, 4, spell="Oaken").total == 9


def test_the_wand_of_jet_counts_on_a_double_and_is_then_destroyed():
    game = Battle(items="Wand of Jet")
    assert (game.cast(2, 2).total, game.facts("item-destroyed")) == (6, {"item": "Wand of Jet"})
    assert game.cast(2, 3, spell="Oaken").total == 6


def test_a_reroll_spares_the_wand_of_jet():
    game = Battle(items="Wand of Jet", pools=(2, 0))
    game.cast(2, 2)
    game.do(RED, Luck(), 2, 3)
    assert "item-spared" in game.codes
    assert game.cast(2, 3, spell="Oaken").total == 7


def test_a_second_wand_of_jet_does_not_mend_the_first():
    game = Battle(items="Wand of Jet, Wand of Jet")
    game.cast(2, 2)
    assert game.cast(2, 3, spell="Oaken").total == 7
    assert [item.destroyed for item in game.wizard("Mage").items] == [True, False]


def test_a_custom_item_raises_enemy_values_while_its_bearer_is_able():
    game = Battle(levels=(4, 2))
    game.add(BLUE, "Runelord", kind="runelord")
    game.do(BLUE, do.GiveItem("Runelord", "Damper", "raise-values", 2))
    assert outcome(game.cast(3, 4)) == ("failed", 9)
    game.cast(4, 4, spell="Oaken")
    assert game.game.prompt.facts["needs"] == 11
    game.do(BLUE, do.SetState("Runelord", "fleeing"))
    game.do(BLUE, do.Pass())
    assert game.cast(3, 4, spell="Pillar").success


def test_barely_controlled_power_is_cast_at_the_unraised_value():
    game = Battle()
    game.do(BLUE, do.GiveItem("Shaman", "Damper", "raise-values", 2))
    game.cast(1, 1, 4, 4)
    assert game.game.prompt.facts["needs"] == 9


@pytest.mark.parametrize("item", ["Power Scroll", "Black Staff"])
@pytest.mark.parametrize(
    ("faces", "expected"), [((2, 5, 4), ("cast", 10)), ((1, 6, 1, 3, 4), ("miscast", 8)), ((6, 1, 6), ("perfect", 13))]
)
def test_an_extra_casting_die_makes_doubles_on_any_two(item, faces, expected):
    assert outcome(Battle(items=item).cast(*faces, item=item)) == expected


@pytest.mark.parametrize(
    ("item", "faces", "verdict"),
    [
        ("Dispel Scroll", (1, 2, 3), "not-dispelled"),
        ("Dispel Scroll", (1, 1, 6, 3, 4), "outclassed"),
        ("Master Rune of Balance", (1, 1, 6), "not-dispelled"),
        ("Master Rune of Balance", (1, 1, 1, 3, 4), "outclassed"),
        ("Oaken Stave", (1, 1, 6), "not-dispelled"),
        ("Oaken Stave", (6, 1, 6), "unbinding"),
    ],
)
def test_an_extra_dispel_die_makes_doubles_as_its_item_says(item, faces, verdict):
    game = Battle(enemy_items=item)
    game.cast(4, 4)
    assert game.dispel(*faces, item=item).verdict == verdict


@pytest.mark.parametrize(("item", "again"), [("Master Rune of Balance", True), ("Dispel Scroll", False)])
def test_uses_are_counted_by_the_turn_or_the_game(item, again):
    game = Battle(enemy_items=item)
    game.cast(4, 4)
    game.dispel(1, 2, 3, item=item)
    game.cast(4, 4, spell="Pillar")
    assert game.forbidden(BLUE, do.Dispel(wizard="Shaman", item=item)) == "item-spent"
    game.do(BLUE, do.Pass())
    game.end_turn()
    assert any(game.edition.legal(game.game, BLUE, [do.Dispel("Pillar", "Shaman", item=item)])) == again


def test_a_warpstone_die_makes_no_double_and_is_rerolled_with_the_rest():
    game = Battle(items="Warpstone Token", pools=(2, 0))
    assert outcome(game.cast(1, 2, 1, item="Warpstone")) == ("failed", 5)
    assert outcome(game.do(RED, Luck(), 6, 1, 6)) == ("cast", 11)


@pytest.mark.parametrize("item", ["Rune of Spellbreaking", "Sigil of Asuryan", "Vial of Lammasu Blood"])
def test_an_item_dispels_with_no_roll_once_and_never_a_perfect_invocation(item):
    game = Battle(levels=(4, 2), enemy_items=item)
    game.cast(6, 6)
    assert game.forbidden(BLUE, do.Dispel(item=item)) == "unstoppable"
    game.cast(5, 6, spell="Pillar")
    assert game.impossible(BLUE, do.Dispel(item=item, modifier=1)) == "no-roll-needed"
    assert game.do(BLUE, do.Dispel(item=item)).verdict == "dispelled"
    assert (game.in_play, game.prompt) == ([], None)
    game.cast(5, 6, spell="Oaken")
    assert game.forbidden(BLUE, do.Dispel(item=item)) == "item-spent"


def test_any_wizard_may_declare_the_item_of_a_model_who_is_no_wizard():
    game = Battle()
    game.add(RED, "Standard", kind="other", items="Mob Rule")
    game.add(RED, "Apprentice", 1, "Power Scroll")
    assert game.impossible(RED, do.Cast("Mage", "Fireball", item="Power Scroll")) == "unknown-held-item"
    assert len(game.edition.expand(game.game, RED, do.Cast("Mage", item="Mob Rule"))) == 5
    assert game.cast(3, 3, item="Mob Rule").total == 8


@pytest.mark.parametrize(
    ("item", "code"),
    [
        ("Dispel Scroll", "item-unfit"),
        ("Spell Familiar", "item-unfit"),
        ("Lileath", "item-after-roll"),
        ("Power Scroll, Power Scroll", "item-twice"),
        ("Curse-Weaver", "item-wrong-spell"),
    ],
)
def test_an_item_that_does_not_fit_is_refused_and_not_spent(item, code):
    game = Battle(items="Dispel Scroll, Spell Familiar, Lileath, Power Scroll, Curse-Weaver")
    assert game.refusal(RED, do.Cast("Mage", "Fireball", item=item)).code == code
