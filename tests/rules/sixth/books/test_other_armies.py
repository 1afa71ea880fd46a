import pytest

from bot.rules.model import actions as do
from bot.rules.sixth.actions import BeginPhase, Count
from tests.rules.sandbox import BLUE, RED, saying
from tests.rules.sixth.books.field import Field
from tests.rules.sixth.duel import BALL, SPELLS, SWORD

NEHEK = "Invocation of Nehek"


def test_high_elves_dispel_at_one_more_once_while_they_have_a_mage_and_items_add():
    field = Field("high-elves").recruit("Archmage", 4, spells=SPELLS).recruit("Mage", 1, "Staff of Sorcery").begun()
    field.next_phase()
    field.cast(BALL, 5, by="Seer")
    roll = field.dispel(3, side=RED)
    assert (roll.total, {part.name for part in roll.parts}) == (5, {"High Elf Mage", "Staff of Sorcery"})
    for name in ("Archmage", "Mage"):
        field.do(RED, do.SetState(name, "slain"))
    field.cast(SWORD, 6, by="Seer")
    assert field.dispel(3, side=RED).total == 3


@pytest.mark.parametrize(("lore", "bonus"), [("dark", 1), ("shadow", 1), ("death", 1), ("slaanesh", 1), ("fire", 0)])
def test_dark_elves_cast_their_own_lores_at_one_more(lore, bonus):
    field = Field("dark-elves").recruit("Witch", 2, lore=lore, spells=BALL).begun()
    assert field.cast(BALL, 4, by="Witch").total == 4 + bonus


def test_a_khorne_lord_and_three_marked_units_have_six_dispel_dice():
    field = Field("chaos", "Lord of Khorne")
    for name in ("Warriors", "Knights", "Chariot"):
        field.recruit(name, items="Mark of Khorne", kind="other")
    field.begun().next_phase()
    assert field.game.dispel == 6


def test_a_tzeentch_lord_and_two_marked_units_have_eight_power_dice_and_four_dispel_dice():
    field = Field("chaos", "Lord of Tzeentch")
    for name in ("Warriors", "Knights"):
        field.recruit(name, items="Regiment of Tzeentch", kind="other")
    field.do(RED, do.Begin(), 1, 2, 3, 4)
    field.do(RED, do.KeepSpells())
    field.do(RED, BeginPhase())
    assert (field.game.power, [model.level for model in field.game.army_of(RED)]) == (8, [4, 0, 0])
    field.next_phase()
    assert field.game.dispel == 4
    field.do(RED, do.SetState("Knights", "fleeing"))
    field.next_phase()
    assert field.game.power == 7


def test_horrors_cast_one_bound_spell_at_the_level_that_their_player_gives():
    field = Field("chaos", "Horrors").begun()
    assert field.asked(RED, do.Cast(spell="Fire of Tzeentch"))[0] == "half-unit-strength"
    assert field.do(RED, do.Cast(spell="Fire of Tzeentch", answers=saying(half_unit_strength=8))).total == 8
    field.do(BLUE, do.Pass())
    assert field.refused(RED, do.Cast(spell="Coruscation")) == "casts-used"


def test_the_invocation_is_one_try_a_phase_and_its_total_must_be_dispelled():
    field = Field("vampire-counts").recruit("Necromancer", 2, lore="necromancy", spells=NEHEK).begun()
    field.cast(NEHEK, 6, 4, 2, by="Necromancer", value=3)
    assert (field.game.prompt.facts["needs"], field.edition.tier(field.game.castings[0])) == (12, 1)
    field.do(BLUE, do.Pass())
    assert field.refused(RED, do.Cast("Necromancer", NEHEK, value=7, dice=1)) == "spell-tried"


def test_only_kemmler_casts_a_spell_again():
    field = Field("vampire-counts").recruit("Kemmler", 4, "Master of Necromancy", spells=BALL).begun()
    for _ in range(3):
        field.land(BALL, 5, by="Kemmler")
    assert len(field.game.castings) == 3


def test_a_necrarch_casts_at_one_more_and_a_blood_dragon_lord_gives_a_die_fewer():
    assert Field().recruit("Count", 2, "Necrarch", spells=BALL).begun().cast(BALL, 4, by="Count").total == 5
    field = Field().recruit("Count", 2, "Blood Dragon", spells=BALL).begun()
    field.do(RED, Count(True))
    assert field.game.power == 3
    field.next_round()
    assert (field.game.power, field.prompt) == (3, None)


@pytest.mark.parametrize(("name", "dice"), [("Damsel", 1), ("Prophetess", 2)])
def test_bretonnias_wizards_have_magic_resistance(name, dice):
    field = Field("bretonnia").recruit(name, 2, spells=BALL).begun()
    field.next_phase()
    field.cast(BALL, 5, by="Seer")
    assert field.dispel(*[5] * dice, side=RED, dice=0, item=name).success


@pytest.mark.parametrize(("name", "times"), [("Treeman", 1), ("Treeman Ancient", 2)])
def test_a_treeman_sings_at_three_and_an_ancient_twice(name, times):
    field = Field("wood-elves", name).begun()
    for _ in range(times):
        field.incant(name, "Tree Singing")
    assert [casting.value for casting in field.game.castings] == [3] * times
    assert field.refused(RED, do.Cast(name, "Tree Singing")) in ("spell-tried", "casts-used")


def test_a_warrior_priest_gives_a_dispel_die_and_one_prayer_a_phase_which_ends_his_last():
    field = Field("empire").recruit("Warrior Priest").begun()
    assert field.game.power == 2
    field.incant("Warrior Priest", "Hammer of Sigmar")
    assert field.refused(RED, do.Cast(spell="Soulfire")) == "casts-used"
    field.next_phase()
    assert (field.game.dispel, field.in_play) == (3, ["Hammer of Sigmar"])
    field.next_phase()
    assert field.do(RED, do.Cast(spell="Healing Hand")).total == 3
    assert field.in_play == []
