"""What only the players can see is asked, and never assumed."""

from fractions import Fraction

import pytest

from bot.rules.engine.secrecy import seen_by
from bot.rules.model import actions as do
from tests.rules.old_world.battle import Battle
from tests.rules.sandbox import BLUE, RED, saying

FIREBALL = do.Cast("Mage", "Fireball")


@pytest.mark.parametrize(
    ("item", "query"),
    [
        ("Mob Rule", "big-orc-unit"),
        ("Mark of Tzeentch", "big-tzeentch-unit"),
        ("Heart of the Wilds", "natural-terrain"),
    ],
)
def test_a_conditional_bonus_is_asked_about_and_stays_secret_on_a_no(item, query):
    game = Battle(items=item, levels=(4, 2))
    assert game.asked(RED, FIREBALL) == (query, [True, False])
    assert game.land("Fireball", answers=((query, False),)).total == 13
    assert seen_by(game.game, BLUE).wizards[0].items == []
    assert game.land("Oaken", answers=((query, True),)).total == 14
    assert game.land("Curse", item=item).total == 14


def test_each_answer_has_its_own_odds():
    game = Battle(items="Mob Rule")
    yes, no = game.edition.expand(game.game, RED, FIREBALL)
    assert yes.odds.chance - no.odds.chance == Fraction(5, 36)


def test_the_oaken_stave_needs_a_wood_for_its_die_and_its_range():
    game = Battle(enemy_items="Oaken Stave")
    game.cast(4, 4)
    assert game.asked(BLUE, do.Dispel(wizard="Shaman")) == ("near-wood", [True, False])
    assert (game.dispel(1, 2, answers=saying(near_wood=False)).total, game.facts("dispel-range")["inches"]) == (4, 18)
    game.cast(4, 4, spell="Pillar")
    assert (game.dispel(1, 2, 3, answers=saying(near_wood=True)).total, game.facts("dispel-range")["inches"]) == (6, 21)


def test_the_skull_of_katam_always_helps_its_bearer_and_others_are_asked():
    game = Battle(items="Skull of Katam")
    game.add(RED, "Apprentice", 1, spells="Fireball")
    assert game.asked(RED, do.Cast("Apprentice", "Fireball"))[0] == "near-skull"
    assert game.land("Fireball").total == 13
    game.end_turn()
    assert game.land("Fireball", wizard="Shaman", answers=saying(near_skull=True)).total == 13


def test_no_enemy_is_asked_about_a_secret_item():
    assert Battle(enemy_items="Skull of Katam, Maw Shard, Power Vortex").cast(3, 4).total == 8


def test_the_elemental_winds_bonus_is_once_a_turn_for_the_whole_army():
    game = Battle(items="Mastery of the Elemental Winds")
    game.add(RED, "Second", 2, "Mastery of the Elemental Winds", spells="Fireball")
    assert game.land("Fireball", answers=saying(near_wind_master=True)).total == 13
    assert game.forbidden(RED, do.Cast("Second", "Fireball", item="Mastery")) == "item-spent"
    assert game.land("Fireball", wizard="Second").total == 12
    game.end_turn(2)
    assert game.asked(RED, do.Cast("Second", "Fireball"))[0] == "near-wind-master"


def test_a_number_is_asked_for_where_the_amount_is_not_fixed():
    game = Battle(items="Jagged Dagger")
    assert game.land("Oaken").total == 12
    assert game.asked(RED, do.Cast("Mage", "Fireball", item="Jagged")) == ("wounds-of-victim", [*range(1, 11)])
    assert game.cast(2, 3, item="Jagged", answers=saying(wounds_of_victim=3)).total == 9
    assert game.facts("item-does")["item"] == "Jagged Dagger"


def test_an_answer_that_is_no_option_is_asked_again():
    game = Battle(items="Dagger of the Dark Pantheon")
    assert game.asked(RED, do.Cast("Mage", "Fireball", answers=saying(wounds_by_dagger=99)))[0] == "wounds-by-dagger"


@pytest.mark.parametrize(("face", "total", "offered"), [(3, 9, []), (4, 6, [("Itxi Grub", RED, ["wounds"])])])
def test_the_itxi_grub_is_spent_on_its_toughness_test(face, total, offered):
    game = Battle(items="Itxi Grub")
    assert game.asked(RED, do.Cast("Mage", "Fireball", item="Itxi"))[0] == "toughness"
    assert game.cast(face, 2, 3, item="Itxi", answers=saying(toughness=3)).total == total
    assert (game.offered, game.wizard("Mage").items[0].spent(9)) == (offered, True)


def test_the_tome_of_midnight_helps_only_its_lores():
    game = Battle(items="Tome of Midnight", spells="Fireball, Doombolt")
    assert (game.land("Fireball").total, game.land("Doombolt").total) == (12, 13)


def test_a_caskets_covenant_helps_priests_and_anyones_bound_spells():
    game = Battle(enemy_items="Ruby Ring")
    game.add(RED, "Casket", kind="other", items="Covenant of Power")
    assert game.land("Fireball", answers=saying(priest_near_casket=True)).total == 13
    game.end_turn()
    assert game.land("Fireball", wizard="Shaman").total == 12
    assert game.land("Ruby", wizard="Shaman", answers=saying(bound_near_casket=True)).total == 13


def test_a_slain_bearer_is_not_asked_about():
    game = Battle()
    game.add(RED, "Hunter", kind="other", items="Witch Bane")
    assert game.land("Fireball", answers=saying(near_witch_bane=True)).total == 10
    game.do(RED, do.SetState("Hunter", "slain"))
    assert game.land("Oaken").total == 12
