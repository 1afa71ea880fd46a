import pytest

from bot.rules.model import actions as do
from bot.rules.sixth.actions import RollOnLore
from tests.rules.sandbox import BLUE, RED
from tests.rules.sixth.books.field import Field
from tests.rules.sixth.duel import BALL, BLAST, SPELLS


def slann(generation, spells=SPELLS, **options):
    return Field("lizardmen", **options).recruit("Slann", 4, generation, spells=spells)


def test_a_slann_has_one_more_to_cast_and_to_dispel_whatever_his_generation():
    field = slann("Fourth Generation").begun()
    assert field.held("Slann") == ["Fourth Generation"]
    assert field.cast(BALL, 4, by="Slann").total == 5
    field.do(BLUE, do.Pass())
    field.next_phase()
    field.cast(BALL, 5, by="Seer")
    assert field.dispel(4, side=RED).success


def test_a_fifth_generation_slann_rolls_on_the_miscast_table():
    assert slann("").begun().cast(BALL, 1, 1, by="Slann", table=(3, 4)).miscast_dice == (3, 4)


@pytest.mark.parametrize(
    ("faces", "free", "verdict", "total"),
    [((3, 4), 2, "cast", 10), ((6, 2), 6, "irresistible", 15), ((1, 5), 1, "miscast", 8)],
)
def test_the_second_generations_free_die_comes_after_the_roll_and_counts_for_doubles(faces, free, verdict, total):
    field = slann("Second Generation").begun()
    field.cast(BLAST, *faces, by="Slann")
    assert field.prompt[0] == RED
    roll = field.do(RED, do.Reroll("Second Generation"), free)
    assert (roll.verdict, roll.total, roll.miscast_dice, field.game.power) == (verdict, total, (), 4)
    assert field.prompt == ((BLUE, "dispel") if verdict == "cast" else None)


def test_the_free_die_passes_the_cap_and_comes_once_on_every_attempt():
    field = slann("Second Generation").begun()
    field.cast(BLAST, 2, 2, 2, 3, 3, by="Slann")
    assert field.do(RED, do.Reroll("Second"), 4).terms.dice == 6
    assert field.refused(RED, do.Reroll("Second")) == "item-not-now"
    field.do(BLUE, do.Pass())
    field.cast(BALL, 2, by="Slann")
    assert field.do(RED, do.Reroll("Second"), 2).success


def test_the_enemy_waits_until_the_slann_has_declined_his_die():
    field = slann("Second Generation").begun()
    field.cast(BALL, 5, by="Slann")
    assert field.refused(BLUE, do.Dispel(dice=1)) == "waiting"
    field.do(RED, do.Pass())
    assert field.dispel(6).success


def test_a_slann_picks_a_lore_for_each_spell_and_may_take_its_first_each_time():
    field = slann("Third Generation", spells="")
    field.do(RED, do.Begin())
    assert field.refused(RED, do.KeepSpells()) == "lore-first"
    field.do(RED, RollOnLore("Slann", "Fire"), 3)
    field.do(RED, do.Trade("Slann", BLAST))
    field.do(RED, RollOnLore("Slann", "Fire"), 1, 4)
    field.do(RED, RollOnLore("Slann", "Heavens"), 6)
    field.do(RED, do.Trade("Slann", "The Comet"))
    assert field.refused(RED, RollOnLore("Slann", "High Magic")) == "unknown-lore"
    field.do(RED, RollOnLore("Slann", "Death"), 1)
    assert field.spells("Slann") == ["Drain Magic", BALL, "Burning Head", "Second Sign of Amul", "Dark Hand of Death"]
    assert field.game.turn == 1


def test_lord_kroak_has_two_more_to_cast_and_six_spells_beside_his_own():
    field = slann("First Generation", spells="")
    field.do(RED, do.Begin())
    for face in range(1, 7):
        field.do(RED, RollOnLore("Slann", "Fire"), face)
    assert field.spells("Slann")[:3] == ["Drain Magic", "The Ruination of Cities", BALL]
    assert (len(field.spells("Slann")), field.cast(BALL, 3, by="Slann").total) == (8, 5)


def test_each_unit_of_tepoks_spawning_gives_a_dispel_die():
    field = Field("lizardmen")
    for name in ("Saurus", "Oldblood"):
        field.recruit(name, items="Blessed Spawning of Tepok", kind="other")
    field.begun().next_phase()
    assert field.game.dispel == 4
