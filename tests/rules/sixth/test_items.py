import pytest

from bot.rules.model import actions as do
from tests.rules.sandbox import BLUE, RED
from tests.rules.sixth.duel import BALL, BLAST, SWORD, Duel


@pytest.mark.parametrize("item", ["Dispel Scroll", "Rune of Spellbreaking"])
def test_a_scroll_dispels_with_no_roll_once_for_each_copy(item):
    duel = Duel(blue=f"{item}, {item}")
    for spell in (BALL, SWORD):
        duel.cast(spell, 5, 5)
        assert duel.dispel(item=item).success
    duel.cast(BLAST, 5, 5)
    assert duel.refused(BLUE, do.Dispel(item=item)) == "item-spent"
    assert (duel.pools, duel.in_play) == ((0, 4), [])


def test_of_two_wizards_with_a_scroll_the_player_chooses_who_reads():
    duel = Duel(blue="Dispel Scroll")
    duel.add(BLUE, "Caddy", 1, "Dispel Scroll")
    duel.cast(BALL, 5)
    readers = [duel.wizard("Seer").id, duel.wizard("Caddy").id]
    assert duel.picker(BLUE, do.Dispel(item="Dispel Scroll"), "wizard") == readers
    assert duel.dispel(wizard=readers[1], item="Dispel Scroll").wizard == readers[1]
    duel.cast(SWORD, 6)
    assert duel.dispel(item="Dispel Scroll").wizard == readers[0]


@pytest.mark.parametrize("item", ["Spelleater Rune", "Seal of Destruction", "Sigil of Asuryan"])
@pytest.mark.parametrize(("face", "kept"), [(3, True), (4, False)])
def test_some_also_destroy_the_spell_on_a_four(item, face, kept):
    duel = Duel(blue=item)
    duel.cast(BALL, 5)
    assert duel.dispel(face, dice=None, item=item).success
    assert (BALL in duel.spells("Mage")) is kept


def test_a_power_stone_adds_two_dice_beyond_the_cap_once_and_never_alone():
    duel = Duel("Power Stone", level=1)
    assert duel.refused(RED, do.Cast("Mage", BLAST, dice=0, item="Power Stone")) == "no-dice"
    assert duel.refused(RED, do.Cast("Mage", BLAST, dice=3, item="Power Stone")) == "dice-cap"
    duel.land(BLAST, 2, 2, 2, 2, dice=2, item="Power Stone")
    assert duel.pools == (1, 4)
    assert duel.refused(RED, do.Cast("Mage", BALL, dice=1, item="Power Stone")) == "item-spent"


def test_a_power_stone_is_never_irresistible_but_may_miscast():
    assert Duel("Power Stone").cast(BALL, 6, 6, 2, dice=1, item="Power Stone").verdict == "cast"
    assert Duel("Power Stone").cast(BALL, 6, 1, 1, dice=1, item="Power Stone", table=(3, 4)).verdict == "miscast"


@pytest.mark.parametrize(("item", "most"), [("Wizard's Staff", 3), ("Black Staff", 9)])
def test_a_staff_raises_the_cap_and_stays_secret_until_it_is_needed(item, most):
    duel = Duel(item, level=1)
    duel.do(RED, do.FixPool(9, pool="power"))
    assert duel.picker(RED, do.Cast("Mage", BALL), "dice")[-1] == most
    assert duel.cast(BALL, 2, 2).items == ()
    assert duel.cast(BLAST, 2, 2, 2).items == (item,)


@pytest.mark.parametrize(
    ("item", "on_cast", "on_dispel"),
    [
        ("Staff of Sorcery", 0, 1),
        ("Master Rune of Spellbinding", 0, 1),
        ("Master Rune of Valaya", 0, 2),
        ("High Elf Mage", 0, 1),
        ("Dark Elf Sorceress", 1, 0),
        ("Slann", 1, 1),
    ],
)
def test_a_standing_bonus_applies_unasked(item, on_cast, on_dispel):
    duel = Duel(item, item)
    assert (duel.cast(BALL, 5).total, duel.dispel(2).total) == (5 + on_cast, 2 + on_dispel)


def test_dispel_bonuses_are_the_armys_and_high_elf_mages_count_once_but_a_casting_bonus_is_its_bearers():
    duel = Duel(blue="High Elf Mage")
    duel.add(BLUE, "Adept", 1, "High Elf Mage, Staff of Sorcery")
    duel.add(RED, "Witch", 1, "Dark Elf Sorceress")
    assert (duel.cast(BALL, 5).total, duel.dispel(2).total) == (5, 4)


@pytest.mark.parametrize(
    ("item", "own_phase", "enemy_phase"),
    [
        ("Dark Acolyte", (7, 4), (6, 4)),
        ("Seal of Ghrond", (6, 4), (6, 5)),
        ("Seal of Ghrond, Seal of Ghrond", (6, 4), (6, 6)),
        ("Master Rune of Balance", (6, 4), (5, 5)),
        ("Annulian Crystal", (6, 4), (5, 5)),
    ],
)
def test_an_item_changes_the_pools_and_is_secret_until_it_does(item, own_phase, enemy_phase):
    duel = Duel(item)
    assert (duel.pools, duel.wizard("Mage").items[0].revealed) == (own_phase, own_phase != (6, 4))
    duel.next_phase()
    assert (duel.pools, duel.wizard("Mage").items[0].revealed) == (enemy_phase, True)


@pytest.mark.parametrize(("face", "power"), [(2, 7), (3, 8), (6, 9)])
def test_the_banner_of_sorcery_adds_d3_power_dice(face, power):
    duel = Duel("Banner of Sorcery", begin=False)
    duel.begin(face)
    assert duel.pools == (power, 4)


def test_the_darkstar_cloaks_die_is_its_wearers_alone_and_is_spent_first():
    duel = Duel("Darkstar Cloak", level=1)
    duel.add(RED, "Adept", 4, spells=BALL)
    assert duel.refusal(RED, do.Cast("Adept", BALL, dice=4)).facts["left"] == 3
    duel.cast(BLAST, 2, 2)
    assert (duel.game.power, duel.game.power_for(duel.wizard("Mage"))) == (2, 2)


@pytest.mark.parametrize(("item", "power"), [("Doomfire Ring", 3), ("Orb of Thunder", 4)])
def test_a_bound_spell_takes_no_roll_or_dice_works_once_a_phase_and_falls_to_its_power_level(item, power):
    duel = Duel()
    duel.add(RED, "Captain", kind="other", items=item)
    assert duel.refused(RED, do.Cast("Captain", item, dice=1)) == "bound-takes-no-dice"
    assert duel.cast(item, by="Captain").total == power
    assert duel.pools == (6, 4)
    assert not duel.dispel(power - 1).success
    assert duel.refused(RED, do.Cast("Captain", item)) == "spell-tried"
    duel.next_round()
    duel.cast(item, by="Captain")
    assert duel.dispel(power).success


def test_a_bound_spell_leaves_its_users_own_spell_in_play():
    duel = Duel("Doomfire Ring")
    duel.land(SWORD, 5, 5)
    duel.land("Doomfire Ring")
    assert duel.in_play == [SWORD]


@pytest.mark.parametrize(
    ("item", "faces"),
    [("Liche Priest", (1, 1)), ("Priest's Incantation", (6, 6)), ("High Priest's Incantation", (1, 1, 6))],
)
def test_an_incantation_rolls_its_power_level_with_no_doubles(item, faces):
    duel = Duel(item)
    assert duel.cast("Vengeance", *faces, dice=None).verdict == "cast"
    assert (duel.game.prompt.facts["needs"], duel.pools) == (sum(faces), (6, 4))


def test_a_custom_bound_spell_that_lasts_is_dispelled_later_on_its_power_level():
    duel = Duel()
    duel.do(RED, do.GiveItem("Mage", "Lamp", "bound", 5, lasts="remains-in-play"))
    duel.land("Lamp")
    duel.next_phase()
    assert duel.dispel(5, spell="Lamp").terms.target == 5


def test_custom_items_add_dice_or_a_d3_which_makes_no_double():
    duel = Duel()
    duel.do(RED, do.GiveItem("Mage", "Shard", "bonus-d3"))
    duel.do(BLUE, do.GiveItem("Seer", "Lens", "extra-dice"))
    roll = duel.cast(BLAST, 6, 6, dice=1, item="Shard")
    assert (roll.verdict, roll.total) == ("cast", 9)
    assert duel.dispel(4, 5, dice=1, item="Lens").success


@pytest.mark.parametrize(("faces", "verdict"), [((6, 6), "cast"), ((1, 1), "failed")])
def test_a_re_rolled_cast_makes_no_doubles(faces, verdict):
    duel = Duel()
    duel.do(RED, do.GiveItem("Mage", "Coin", "reroll-failed"))
    duel.cast(BLAST, 2, 3)
    assert duel.do(RED, do.Reroll("Coin"), *faces).verdict == verdict


def test_a_re_roll_undoes_no_miscast_and_only_some_re_roll_a_success():
    duel = Duel()
    duel.do(RED, do.GiveItem("Mage", "Coin", "reroll-failed"))
    duel.do(RED, do.GiveItem("Mage", "Die", "reroll-any", uses="at-will"))
    duel.cast(BALL, 2, 3)
    assert duel.refused(RED, do.Reroll("Coin")) == "not-failed"
    duel.do(RED, do.Reroll("Die"), 2, 2)
    assert duel.prompt is None
    duel.cast(BLAST, 1, 1, table=(3, 4))
    assert duel.refused(RED, do.Reroll("Die")) == "no-reroll-miscast"


def test_a_bound_spell_that_two_models_hold_is_cast_by_the_one_chosen():
    duel = Duel(begin=False)
    for name in ("Luthor", "Markus"):
        duel.add(RED, name, items="Doomfire Ring", kind="other")
    duel.begin()
    luthor, markus = duel.wizard("Luthor").id, duel.wizard("Markus").id
    assert duel.picker(RED, do.Cast(item="Doomfire Ring"), "wizard") == [luthor, markus]
    assert duel.do(RED, do.Cast("Luthor", item="Doomfire Ring")).wizard == luthor
    duel.do(BLUE, do.Pass())
    assert duel.picker(RED, do.Cast(item="Doomfire Ring"), "wizard") == [markus]


def test_a_scroll_is_never_read_by_another_wizard_than_the_one_named():
    duel = Duel(blue="Dispel Scroll")
    duel.add(BLUE, "Acolyte", 1)
    duel.cast(BALL, 5)
    assert duel.refused(BLUE, do.Dispel(wizard="Acolyte", item="Dispel Scroll")) == "unknown-held-item"
    assert duel.dispel(wizard="Seer", item="Dispel Scroll").success


def test_a_reroll_that_cannot_succeed_holds_no_one_up():
    duel = Duel(blue="Wand of Wych Elm")
    duel.cast(BALL, 5)
    duel.dispel(1)
    duel.do(BLUE, do.Reroll("Wand"), 2)
    duel.cast(BLAST, 4, 5)
    duel.dispel(6)
    assert duel.prompt is None
    duel.cast(SWORD, 6)
    duel.dispel(5)
    assert duel.prompt == (BLUE, "reroll")


def test_a_named_bound_spell_is_told_how_it_lasts_and_put_in_play():
    duel = Duel(red="Doomfire Ring")
    duel.do(RED, do.Cast(item="Doomfire"))
    duel.do(BLUE, do.Pass())
    duel.do(RED, do.Learn("Mage", "doomfire ring", lasts="remains-in-play"))
    duel.do(RED, do.RestoreSpell("Mage", "Doomfire"))
    assert (duel.in_play, len(duel.spells("Mage"))) == (["Doomfire Ring"], 4)


def test_a_custom_bound_spell_has_no_casting_value():
    assert Duel().refused(RED, do.GiveItem("Mage", "Orb", "bound", 3, value=8)) == "foreign-option"
