import pytest

from bot.rules.model import actions as do
from tests.rules.old_world.battle import Battle, outcome
from tests.rules.sandbox import BLUE, RED


@pytest.mark.parametrize(("faces", "left"), [((4, 3), ["The Lady's Gift"]), ((4, 4), [])])
def test_a_later_dispel_must_exceed_the_lowest_printed_value(faces, left):
    game = Battle(spells="Lady's Gift")
    assert game.cast(5, 5, spell="Lady").total == 11
    game.do(BLUE, do.Pass())
    game.end_turn()
    assert game.facts("dispel-reminder")["needs"] == 8
    game.dispel(*faces, wizard="Fated", spell="Lady")
    assert game.in_play == left


def test_a_later_dispel_is_made_in_ones_own_turn_once_a_turn_and_may_use_up_the_fated_one():
    game = Battle()
    game.land("Pillar")
    assert game.forbidden(BLUE, do.Dispel("Pillar", "Shaman")) == "dispel-in-own-turn"
    game.end_turn()
    game.dispel(1, 2, wizard="Fated", spell="Pillar")
    assert game.impossible(BLUE, do.Dispel("Pillar", "Shaman")) == "dispel-tried"
    game.cast(4, 4, spell="Hammerhand")
    assert game.forbidden(BLUE, do.Dispel(wizard="Fated")) == "fated-spent"
    game.end_turn(2)
    assert game.dispel(5, 5, spell="Pillar").success


def test_trying_a_spell_again_ends_the_old_one_but_other_spells_do_not():
    game = Battle()
    game.land("Pillar")
    game.end_turn(2)
    game.land("Fireball")
    assert game.in_play == ["Pillar of Fire"]
    game.cast(1, 2, spell="Pillar")
    assert (game.in_play, game.facts("spell-ends")["why"]) == ([], "recast")


@pytest.mark.parametrize(
    ("states", "remains"),
    [
        (["fleeing"], True),
        (["engaged"], True),
        (["slain"], False),
        (["absent", "ready"], False),
        (["slain", "ready"], True),
        (["slain", "absent", "slain", "ready"], False),
    ],
)
def test_only_a_remains_in_play_spell_ends_with_its_caster(states, remains):
    game = Battle()
    game.land("Oaken")
    game.land("Pillar")
    for state in states:
        game.do(RED, do.SetState("Mage", state))
    assert game.in_play == ["Oaken Shield", "Pillar of Fire"][: 1 + remains]


@pytest.mark.parametrize("turns", [0, 1])
def test_a_dispelled_spell_does_not_come_back_with_its_caster(turns):
    game = Battle()
    game.cast(4, 4, spell="Pillar")
    game.do(RED, do.SetState("Mage", "slain"))
    game.dispel(5, 5)
    game.end_turn(turns)
    game.do(RED, do.SetState("Mage", "ready"))
    assert (game.in_play, game.codes) == ([], ["wizard-state"])


@pytest.mark.parametrize("wizard", ["Mage", "Shaman"])
@pytest.mark.parametrize(
    ("spell", "turns", "why"),
    [
        ("Battle Lust", 1, "expired"),
        ("Acquiescence", 1, "expired"),
        ("Word of Pain", 2, "expired"),
        ("Rapid Regeneration", 2, "late"),
    ],
)
def test_a_timed_spell_runs_out_on_its_casters_clock(wizard, spell, turns, why):
    game = Battle(spells=spell)
    game.end_turn(wizard == "Shaman")
    game.land(spell, wizard=wizard)
    game.end_turn(turns - 1)
    assert game.in_play == [spell]
    game.end_turn()
    assert (game.in_play, game.facts("spell-ends")["why"], game.game.castings) == ([], why, [])


@pytest.mark.parametrize("side", [RED, BLUE])
def test_a_spell_for_the_rest_of_the_game_is_not_dispelled_later_but_either_player_may_end_it(side):
    game = Battle(spells="Vaul's Unmaking")
    game.land("Vaul")
    game.end_turn(13)
    assert game.forbidden(BLUE, do.Dispel("Vaul", "Shaman")) == "not-dispellable-later"
    game.do(side, do.EndSpell("Vaul"))
    assert game.impossible(side, do.EndSpell()) == "nothing-in-play"


def test_drain_magic_offers_the_enemy_the_raised_value_and_leaves_the_result_to_beat():
    game = Battle(spells="Drain Magic, Fireball")
    game.land("Drain")
    assert len(game.edition.expand(game.game, RED, do.Cast("Mage", "Fireball"))) == 1
    game.end_turn()
    assert game.facts("drain-in-play") == {"spell": "Drain Magic", "amount": 2, "inches": 24}
    assert [offer.action.value for offer in game.edition.expand(game.game, BLUE, do.Cast("Shaman", "Fire"))] == [8, 10]
    assert outcome(game.cast(4, 4, wizard="Shaman", value=10)) == ("failed", 9)
    game.cast(5, 5, wizard="Shaman", spell="Drain", value=11)
    assert game.game.prompt.facts["needs"] == 12
    game.do(RED, do.Pass())
    game.end_turn()
    assert game.facts("dispel-reminder")["needs"] == 10
