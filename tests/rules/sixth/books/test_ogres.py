import pytest

from bot.rules.model import actions as do
from tests.rules.sandbox import RED
from tests.rules.sixth.books.field import Field
from tests.rules.sixth.duel import BALL, SWORD

GUTS = "Trollguts"


def butchers():
    return Field().recruit("Master", 4, lore="gut").recruit("Butcher", 2, lore="gut").begun()


def miscast(row):
    field = butchers()
    assert field.cast(GUTS, 1, 1, by="Butcher", table=(row,)).miscast_dice == (row,)
    return field


def test_gut_magic_means_ogres_who_count_as_levels_two_and_four_with_caps_of_two_and_three():
    field = butchers()
    assert (field.book, field.game.power) == ("ogres", 8)
    assert [field.picker(RED, do.Cast(name, GUTS), "dice") for name in ("Butcher", "Master")] == [[1, 2], [1, 2, 3]]


@pytest.mark.parametrize(
    ("row", "butcher", "master", "damage"),
    [
        (1, "wizard-unable", None, True),
        (2, "silenced", None, True),
        (3, "spell-tried", None, True),
        (4, "spell-banned", "spell-banned", False),
        (5, "spell-tried", None, True),
        (6, "spell-tried", None, False),
    ],
)
def test_their_miscast_table_is_one_d6_and_whole(row, butcher, master, damage):
    field = miscast(row)
    assert (field.prompt, bool(field.on_buttons)) == (None, damage)
    assert field.refused(RED, do.Cast("Butcher", GUTS, dice=1)) == butcher
    if master:
        assert field.refused(RED, do.Cast("Master", GUTS, dice=1)) == master
    else:
        assert field.cast(GUTS, 3, by="Master").success


@pytest.mark.parametrize(("row", "refusal"), [(2, "silenced"), (4, "spell-banned")])
def test_two_rows_hold_for_the_game(row, refusal):
    field = miscast(row)
    field.next_round()
    assert field.refused(RED, do.Cast("Butcher", GUTS, dice=1)) == refusal


def test_the_hellheart_sends_any_enemy_double_to_the_ogres_table_for_one_phase():
    field = Field().recruit("Butcher", 2, "Hellheart", lore="gut").begun()
    field.next_phase()
    field.use("Hellheart")
    roll = field.cast(BALL, 4, 4, by="Seer", table=(6,))
    assert (roll.verdict, roll.miscast_dice) == ("miscast", (6,))
    roll = field.cast(SWORD, 6, 6, by="Seer", table=(6,))
    assert (roll.verdict, field.in_play) == ("irresistible-miscast", [SWORD])
    field.next_round()
    assert field.cast(BALL, 4, 4, by="Seer").verdict == "cast"


def test_a_fourth_generation_slann_rolls_on_no_table_even_the_hellhearts():
    field = Field(blue="Fourth Generation").recruit("Butcher", 2, "Hellheart", lore="gut").begun()
    field.next_phase()
    field.use("Hellheart")
    assert field.cast(BALL, 4, 4, by="Seer").verdict == "miscast"
