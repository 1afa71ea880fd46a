import pytest

from bot.rules.model import actions as do
from tests.rules.old_world.battle import Battle, outcome
from tests.rules.sandbox import RED


def test_a_custom_spell_has_a_value_and_lasts():
    game = Battle()
    game.do(RED, do.Learn("Mage", "Frog Rain", 12, "remains-in-play"))
    assert (outcome(game.land("frog")), game.in_play) == (("cast", 12), ["Frog Rain"])


def test_a_spell_of_any_lore_is_learnt_by_name_and_forgotten():
    game = Battle(spells="Fireball")
    game.do(RED, do.Learn("Mage", "doomb"))
    game.do(RED, do.Forget("Mage", "fire"))
    assert game.spells("Mage") == ["Doombolt"]


def test_an_edited_value_moves_every_tier_is_marked_and_is_for_that_wizard_in_that_game():
    game = Battle(spells="Winds of Chaos")
    game.do(RED, do.Learn("Mage", "winds ofchaos", 6))
    assert [game.wizard(name).spells[0].values for name in ("Mage", "Shaman")] == [(6, 8), (7, 9)]
    assert game.cast(2, 3, spell="Winds").success
    assert "value-edited" in game.codes
    assert game.edition.catalogue.spell_named("Winds of Chaos").values == (7, 9)


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (do.Learn("Mage", "Frog Rain"), "unknown-new-spell"),
        (do.Learn("Mage", "Fireball", 8), "no-change"),
        (do.Learn("Mage", "", 8), "name-empty"),
        (do.Learn("Mage", "x" * 41, 8), "name-too-long"),
        (do.Learn("Mage", "Frog Rain", 8, "one-turn"), "foreign-option"),
        (do.Cast("Mage", "Frog Rain"), "unknown-spell"),
        (do.Cast(spell="Frog Rain"), "unknown-spell"),
    ],
)
def test_a_spell_that_cannot_be_is_refused(action, code):
    assert Battle().impossible(RED, action) == code


def test_a_thirteenth_spell_is_refused_but_the_twelfth_may_be_edited():
    game = Battle(spells="Fireball")
    for number in range(11):
        game.do(RED, do.Learn("Mage", f"Charm {number}", 7))
    assert game.impossible(RED, do.Learn("Mage", "Doombolt")) == "too-many-spells"
    game.do(RED, do.Learn("Mage", "Charm 10", 8))


@pytest.mark.parametrize("wizard", ["Mage", None])
@pytest.mark.parametrize(("spell", "value"), [("Frog Rain", 8), ("Doombolt", None)])
def test_a_wizard_with_no_lore_casts_any_spell_and_then_has_a_button_for_it(wizard, spell, value):
    game = Battle(spells="")
    assert game.impossible(RED, do.Cast("Mage")) == "no-spells"
    assert outcome(game.do(RED, do.Cast(wizard, spell, value), 3, 4)) == ("cast", 8)
    assert game.spells("Mage") == [spell]


@pytest.mark.parametrize("wizard", ["Mage", None])
def test_a_wizard_with_listed_spells_casts_another_only_by_waiver(wizard):
    game = Battle()
    assert game.forbidden(RED, do.Cast(wizard, "Doombolt")) == "spell-not-known"
    assert game.do(RED, do.Cast(wizard, "Doombolt", waive=("spell-not-known",)), 3, 4).success


def test_a_spell_alone_finds_its_wizard_or_asks_which():
    game = Battle()
    game.add(RED, "Apprentice", spells="Fireball, Doombolt")
    assert len(game.edition.expand(game.game, RED, do.Cast(spell="fireball"))) == 2
    assert game.do(RED, do.Cast(spell="doom"), 1, 2).wizard == game.wizard("Apprentice").id
