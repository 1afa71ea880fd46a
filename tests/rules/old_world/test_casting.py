import pytest

from bot.rules.model import actions as do
from bot.rules.sixth.actions import BeginPhase
from tests.rules.old_world.battle import Battle, outcome
from tests.rules.sandbox import BLUE, RED


@pytest.mark.parametrize(
    ("level", "faces", "modifier", "expected"),
    [
        (2, (1, 6), 0, ("cast", 8)),
        (1, (1, 6), 0, ("cast", 8)),
        (2, (2, 4), 0, ("failed", 7)),
        (3, (2, 4), 0, ("cast", 8)),
        (4, (2, 4), 0, ("cast", 8)),
        (2, (3, 5), -2, ("failed", 7)),
        (2, (5, 5), 2, ("cast", 13)),
        (2, (6, 6), -9, ("perfect", 4)),
    ],
)
def test_two_dice_and_half_the_level_must_reach_the_casting_value(level, faces, modifier, expected):
    assert outcome(Battle(levels=(level, 2)).cast(*faces, modifier=modifier)) == expected


def test_a_level_two_makes_two_attempts_a_turn_failures_included():
    game = Battle()
    game.cast(1, 2)
    assert game.forbidden(RED, do.Cast("Mage", "Fireball")) == "spell-tried"
    game.cast(1, 2, spell="Oaken Shield")
    assert game.forbidden(RED, do.Cast("Mage", "Hammerhand")) == "attempts-spent"
    assert game.offers(RED) == [do.EndTurn()]
    game.end_turn()
    assert game.cast(3, 3, spell="Hammerhand").success


def test_only_assailments_are_cast_in_the_enemys_turn():
    game = Battle()
    assert game.forbidden(BLUE, do.Cast("Shaman", "Fireball")) == "cast-out-of-turn"
    assert len(game.offers(BLUE)) == 1
    game.cast(3, 3, wizard="Shaman", spell="Hammerhand")
    assert game.prompt == (RED, "dispel")


@pytest.mark.parametrize("state", ["fleeing", "absent", "slain"])
def test_a_wizard_who_is_not_able_neither_casts_nor_dispels(state):
    game = Battle()
    game.cast(4, 4)
    game.do(BLUE, do.SetState("Shaman", state))
    assert game.forbidden(BLUE, do.Dispel(wizard="Shaman")) == "wizard-unable"
    assert game.forbidden(BLUE, do.Cast("Shaman", "Hammerhand")) == "wizard-unable"


def test_an_engaged_wizard_casts_only_assailments_and_self_spells():
    game = Battle()
    game.do(RED, do.SetState("Mage", "engaged"))
    assert game.forbidden(RED, do.Cast("Mage", "Fireball")) == "cast-engaged"
    assert game.land("Hammerhand").success
    assert game.land("Oaken Shield").success


@pytest.mark.parametrize(
    ("faces", "options", "tier"),
    [
        ((3, 3), {}, 7),
        ((4, 3), {}, 9),
        ((4, 3), {"value": 8}, 7),
        ((6, 6), {"modifier": -10}, 7),
        ((6, 6), {}, 9),
        ((1, 1, 4, 4), {"modifier": 9}, 7),
        ((1, 1, 5, 5), {}, 7),
    ],
)
def test_the_result_picks_the_tier(faces, options, tier):
    game = Battle(levels=(3, 2), spells="Winds of Chaos")
    game.cast(*faces, spell="Winds", **options)
    assert game.facts("tier") == {"value": tier}


def test_a_perfect_invocation_is_not_dispelled_now_but_may_be_later():
    game = Battle()
    game.cast(6, 6, spell="Pillar")
    assert (game.prompt, game.forbidden(BLUE, do.Dispel(wizard="Shaman"))) == (None, "unstoppable")
    game.end_turn()
    assert game.dispel(4, 5, spell="Pillar").success


@pytest.mark.parametrize(
    ("table", "name", "damage"),
    [
        ((1, 1), "Dimensional Cascade", (5, 10, 4)),
        ((2, 2), "Dimensional Cascade", (5, 10, 4)),
        ((2, 3), "Calamitous Detonation", (3, 6, 2)),
        ((3, 3), "Calamitous Detonation", (3, 6, 2)),
        ((3, 4), "Careless Conjuration", (0, 4, 1)),
    ],
)
def test_a_miscast_of_seven_or_less_fails_whatever_the_total_and_hurts(table, name, damage):
    game = Battle()
    roll = game.cast(1, 1, *table, modifier=9)
    assert (roll.verdict, roll.success, game.prompt) == ("miscast", False, None)
    assert game.facts("miscast-table")["name"] == name
    assert tuple(game.facts("miscast-damage")[fact] for fact in ("blast", "strength", "piercing")) == damage
    assert game.land("Oaken Shield").success


@pytest.mark.parametrize("table", [(4, 4), (4, 5)])
@pytest.mark.parametrize(("faces", "dispelled"), [((3, 4), False), ((4, 4), True)])
def test_barely_controlled_power_casts_at_the_value_and_stops_that_wizard(table, faces, dispelled):
    game = Battle()
    game.add(RED, "Apprentice", 1, spells="Fireball")
    assert game.cast(1, 1, *table).success
    assert game.game.prompt.facts["needs"] == 9
    assert game.dispel(*faces).success == dispelled
    assert game.forbidden(RED, do.Cast("Mage", "Oaken Shield")) == "wizard-stopped"
    assert game.land("Fireball", wizard="Apprentice").success


@pytest.mark.parametrize("table", [(4, 6), (6, 6)])
def test_power_drain_casts_perfectly_and_stops_the_side_for_the_turn(table):
    game = Battle()
    game.add(RED, "Apprentice", 1, spells="Fireball")
    roll = game.cast(1, 1, *table)
    assert (roll.verdict, roll.success, roll.unstoppable, game.prompt) == ("miscast", True, True, None)
    assert game.forbidden(RED, do.Cast("Apprentice", "Fireball")) == "side-stopped"
    stopped, why = game.edition.conditions(game.game)
    assert (stopped.facts["who"], why.facts["name"]) == ("side", "Power Drain")
    game.cast(3, 3, wizard="Shaman", spell="Hammerhand")
    assert game.dispel(4, 4, wizard="Mage", side=RED).success
    game.end_turn()
    assert game.land("Hammerhand").success


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (do.Cast("Mage", "Fireball", dice=3), "foreign-option"),
        (do.Dispel(resistance=1), "foreign-option"),
        (BeginPhase(), "foreign-command"),
        (do.Cast("Mage", "Fireball", target="x" * 65), "name-too-long"),
        (do.Cast("Shaman", "Fireball"), "unknown-wizard"),
        (do.Cast(999, "Fireball"), "wizard-gone"),
        (do.Cast("Mage", 999), "spell-gone"),
    ],
)
def test_a_cast_that_makes_no_sense_is_refused(action, code):
    assert Battle().impossible(RED, action) == code
