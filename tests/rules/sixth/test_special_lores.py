from bot.rules.model import actions as do
from tests.rules.sandbox import RED
from tests.rules.sixth.duel import BALL, Duel


def ogres():
    duel = Duel(lore="gut", spells="", begin=False)
    for name in ("Butcher", "Cook", "Scullion"):
        duel.add(RED, name, 2, lore="gut")
    duel.begin()
    return duel


def test_every_butcher_knows_all_six_spells_and_has_a_dice_cap_of_their_own():
    duel = ogres()
    assert len(duel.spells("Butcher")) == 6
    assert duel.picker(RED, do.Cast("Butcher", "Trollguts"), "dice") == [1, 2]
    assert duel.picker(RED, do.Cast("Mage", "Trollguts"), "dice") == [1, 2, 3]


def test_gut_magic_rises_by_three_for_each_undispelled_cast_of_that_spell_in_the_phase():
    duel = ogres()
    duel.land("Trollguts", 3)
    assert duel.cast("Trollguts", 6, by="Butcher").terms.target == 6
    assert "value-declared" not in duel.codes
    duel.dispel(6)
    duel.land("Trollguts", 6, by="Cook")
    assert duel.cast("Trollguts", 2, by="Scullion").terms.target == 9
    assert duel.cast("Bullgorger", 2).terms.target == 3
    duel.next_round()
    assert duel.cast("Trollguts", 2).terms.target == 3


def test_a_later_dispel_of_gut_magic_needs_seven():
    duel = ogres()
    duel.land("Trollguts", 3)
    duel.next_phase()
    assert not duel.dispel(6, spell="Trollguts").success
    duel.next_round()
    assert duel.dispel(3, 4, spell="Trollguts").success


def test_the_first_books_anvil_knows_four_runes_and_casts_them_with_up_to_four_dice():
    duel = Duel()
    duel.add(RED, "Anvil", kind="anvil", lore="Anvil of Doom runes")
    assert duel.spells("Anvil") == ["Rune of Water", "Rune of Air", "Rune of Fire", "Rune of Earth"]
    assert duel.picker(RED, do.Cast("Anvil", "Rune of Earth"), "dice") == [1, 2, 3, 4]
    assert duel.cast("Rune of Earth", 2, 2, 2, 3, by="Anvil").success


def test_a_runesmith_casts_nothing():
    duel = Duel()
    duel.add(RED, "Smith", kind="runesmith", spells=BALL)
    assert duel.refused(RED, do.Cast("Smith", BALL, dice=1)) == "no-wizard"
