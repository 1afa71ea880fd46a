import pytest

from bot.rules.model import actions as do
from bot.rules.old_world.actions import Luck, Magnify
from tests.rules.old_world.battle import Battle, outcome
from tests.rules.sandbox import BLUE, RED


@pytest.mark.parametrize(
    ("item", "faces", "expected"),
    [
        ("", (2, 5, 4), ("dispelled", 10)),
        ("", (1, 1, 6, 3, 4), ("outclassed", 8)),
        ("", (6, 1, 6), ("unbinding", 13)),
        ("Dispel Scroll", (1, 5, 2, 4), ("dispelled", 10)),
        ("Dispel Scroll", (1, 1, 6, 6, 3, 4), ("outclassed", 13)),
        ("Master Rune of Balance", (1, 1, 5, 6, 3, 4), ("outclassed", 12)),
    ],
)
def test_a_channelled_dispel_drops_the_lowest_and_any_two_dice_make_a_double(item, faces, expected):
    game = Battle(pools=(0, 2), enemy_items=item)
    game.cast(4, 4)
    assert (outcome(game.dispel(*faces, channel=True, item=item)), game.pool("Shaman")) == (expected, 1)


def test_a_later_dispel_may_be_channelled_and_the_pool_never_refills():
    game = Battle(pools=(0, 1))
    game.land("Pillar")
    game.end_turn()
    assert game.impossible(BLUE, do.Dispel("Pillar", "Fated", channel=True)) == "fated-is-plain"
    assert not game.dispel(1, 2, 3, spell="Pillar", channel=True).success
    game.end_turn(2)
    assert game.impossible(BLUE, do.Dispel("Pillar", "Shaman", channel=True)) == "pool-short"


def test_luck_rerolls_all_three_dice_of_a_channelled_dispel_at_no_further_cost():
    game = Battle(levels=(2, 4), pools=(0, 3))
    game.cast(5, 5)
    assert outcome(game.dispel(2, 3, 4, channel=True)) == ("not-dispelled", 9)
    roll = game.do(BLUE, Luck(), 5, 5, 1)
    assert (outcome(roll), roll.first, game.pool("Shaman")) == (("dispelled", 12), (2, 3, 4), 0)


@pytest.mark.parametrize(
    ("faces", "verdict"), [((4, 4), "cast"), ((2, 3), "failed"), ((6, 6), "perfect"), ((1, 1, 3, 4), "miscast")]
)
def test_luck_rerolls_a_failed_cast_once_and_its_doubles_take_effect(faces, verdict):
    game = Battle(pools=(4, 0))
    game.cast(1, 2)
    assert (game.do(RED, Luck(), *faces).verdict, game.pool("Mage")) == (verdict, 2)
    assert game.impossible(RED, Luck()) == "rerolled"


@pytest.mark.parametrize(
    ("pool", "spell", "faces", "code"),
    [
        (2, "Fireball", (1, 1, 3, 4), "no-reroll-miscast"),
        (2, "Fireball", (4, 4), "not-failed"),
        (1, "Fireball", (1, 2), "pool-short"),
    ],
)
def test_luck_is_not_for_every_cast(pool, spell, faces, code):
    game = Battle(pools=(pool, 0), items="Ruby Ring")
    game.cast(*faces, spell=spell)
    assert game.prompt != (RED, "reroll")
    assert game.impossible(RED, Luck()) == code


def test_luck_is_not_for_a_bound_spell():
    game = Battle(pools=(2, 0), items="Ruby Ring")
    game.cast(1, 2, spell="Ruby Ring")
    assert game.prompt is None
    assert game.forbidden(RED, Luck()) == "luck-needs-wizard"


@pytest.mark.parametrize(
    ("wizard", "faces", "code"), [("Shaman", (1, 1, 3, 4), "no-reroll-miscast"), ("Fated", (1, 2), "luck-needs-wizard")]
)
def test_luck_is_not_for_an_outclassed_or_fated_dispel(wizard, faces, code):
    game = Battle(pools=(2, 2))
    game.cast(4, 4)
    game.dispel(*faces, wizard=wizard)
    assert (game.prompt, game.impossible(BLUE, Luck())) == (None, code)
    assert game.impossible(RED, Luck()) == "no-open-roll"


def test_a_wizard_who_has_fallen_since_the_roll_spends_no_luck():
    game = Battle(pools=(2, 0))
    game.cast(1, 2)
    game.do(RED, do.SetState("Mage", "slain"))
    assert game.forbidden(RED, Luck()) == "wizard-unable"


def test_a_magnified_range_costs_a_die_and_no_attempt_and_combines_with_luck():
    game = Battle(pools=(4, 0))
    game.do(RED, Magnify("Mage", "Fireball"), 3)
    assert (game.facts("magnified")["range"], game.pool("Mage"), game.game.castings) == ("27", 3, [])
    assert game.forbidden(RED, Magnify("Mage", "Fireball")) == "magnified"
    game.cast(1, 2)
    assert game.facts("range-magnified") == {"inches": 3}
    assert game.do(RED, Luck(), 4, 4).success


def test_a_rolled_range_is_magnified_too_and_lapses_with_the_turn():
    game = Battle(pools=(1, 0), spells="Gaze of Gork")
    game.do(RED, Magnify("Mage", "Gaze"), 3)
    assert game.facts("magnified")["range"] == "5D6+3"
    game.end_turn(2)
    game.cast(1, 2, spell="Gaze")
    assert "range-magnified" not in game.codes


@pytest.mark.parametrize("spell", ["Oaken Shield", "Hammerhand"])
def test_self_and_combat_spells_have_no_range_to_magnify(spell):
    assert Battle(pools=(1, 0)).forbidden(RED, Magnify("Mage", spell)) == "no-range"


def test_magnifying_dispel_range_leaves_the_prompt_open_and_combines_with_a_channelled_dispel():
    game = Battle(pools=(0, 2))
    assert game.impossible(BLUE, Magnify("Shaman")) == "nothing-to-dispel"
    game.cast(4, 4)
    game.do(BLUE, Magnify("Shaman"), 4)
    assert game.prompt == (BLUE, "dispel")
    game.dispel(1, 4, 5, channel=True)
    assert (game.facts("dispel-range"), game.pool("Shaman")) == ({"inches": 22}, 0)


@pytest.mark.parametrize(
    ("answer", "faces"),
    [
        (do.Pass(), ()),
        (do.Dispel(wizard="Fated"), (1, 2)),
        (do.Dispel(item="Sigil of Asuryan"), ()),
        (do.Cast("Shaman", "Hammerhand"), (1, 2)),
        (do.NoDispels(), ()),
    ],
)
def test_a_magnified_dispel_range_does_not_carry_over_to_the_next_spell(answer, faces):
    game = Battle(pools=(0, 1), enemy_items="Sigil of Asuryan")
    game.cast(4, 4)
    game.do(BLUE, Magnify("Shaman"), 4)
    game.do(BLUE, answer, *faces)
    game.cast(4, 4, spell="Oaken")
    game.dispel(1, 2)
    assert game.facts("dispel-range") == {"inches": 18}


def test_accepting_a_failed_cast_keeps_a_magnified_dispel_range():
    game = Battle(pools=(0, 3))
    game.land("Pillar")
    game.end_turn()
    game.cast(2, 3, wizard="Shaman")
    game.do(BLUE, Magnify("Shaman"), 6)
    game.do(BLUE, do.Pass())
    game.dispel(4, 5, spell="Pillar")
    assert game.facts("dispel-range") == {"inches": 24}
