import pytest

from bot.rules.model import actions as do
from tests.rules.old_world.battle import Battle, outcome
from tests.rules.sandbox import RED


def holding(game):
    return [item.name for item in game.wizard("Mage").items]


def test_items_are_given_and_taken_by_typed_names_in_private():
    game = Battle()
    game.do(RED, do.GiveItem("Mage", "dispel scroll, DISPEL SCROLL, lileath’s"))
    assert all(event.secret for event in game.events)
    game.do(RED, do.TakeItem("Mage", "dispel"))
    assert all(event.secret for event in game.events)
    assert holding(game) == ["Dispel Scroll", "Lileath's Blessing"]


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (do.GiveItem("Mage", "Mob Rule, Dispell Scrol"), "unknown-item"),
        (do.GiveItem("Mage", " , "), "name-empty"),
        (do.GiveItem("Mage", "Mob Rule," * 13), "too-many-items"),
        (do.GiveItem("Mage", "Orb", amount=2), "effect-missing"),
        (do.GiveItem("Mage", "x" * 33, "bonus"), "name-too-long"),
        (do.GiveItem("Mage", "Orb", "power-dice"), "foreign-option"),
        (do.GiveItem("Mage", "Orb", "bound", lasts="one-turn"), "foreign-option"),
        (do.GiveItem("Mage", "Orb", "bonus", value=7), "idle-option"),
        (do.GiveItem("Mage", "Orb", "extra-dice", -1), "amount-negative"),
        (do.GiveItem("Mage", "Orb", "extra-spell", uses="game"), "effect-always"),
        (do.TakeItem("Mage", "Mob Rule"), "unknown-held-item"),
    ],
)
def test_an_item_that_cannot_be_is_refused(action, code):
    assert Battle().impossible(RED, action) == code


def test_taking_no_item_in_particular_opens_a_picker():
    game = Battle(items="Mob Rule, Mob Rule")
    (offer,) = game.edition.expand(game.game, RED, do.TakeItem("Mage", ","))
    assert offer.action.item == "Mob Rule"


@pytest.mark.parametrize(
    ("options", "declared", "faces", "total"),
    [
        ({"effect": "bonus", "amount": 2}, "", (2, 3), 8),
        ({"effect": "bonus", "amount": -1}, "", (2, 3), 5),
        ({"effect": "bonus", "on": "dispel"}, "", (2, 3), 6),
        ({"effect": "bonus", "uses": "turn"}, "", (2, 3), 6),
        ({"effect": "bonus", "uses": "turn"}, "orb old", (2, 3), 7),
        ({"effect": "bonus-d3"}, "Orb", (2, 3, 4), 8),
        ({"effect": "extra-dice", "amount": 2}, "Orb", (2, 3, 4, 5), 10),
    ],
)
def test_a_custom_item_changes_a_roll(options, declared, faces, total):
    game = Battle()
    game.do(RED, do.GiveItem("Mage", "Orb, Old", **options))
    assert game.cast(*faces, item=declared).total == total


def test_a_custom_item_cannot_ask_for_endless_dice():
    game = Battle()
    game.do(RED, do.GiveItem("Mage", "Orb", "extra-dice", 9999))
    assert game.impossible(RED, do.Cast("Mage", "Fireball", item="Orb")) == "too-many-dice"


def test_a_custom_reroll_is_never_applied_unasked():
    game = Battle()
    game.do(RED, do.GiveItem("Mage", "Orb", "reroll-failed", uses="always"))
    for spell in ("Fireball", "Oaken"):
        game.cast(1, 2, spell=spell)
        game.do(RED, do.Reroll("Orb"), 2, 3)


def test_a_custom_bound_spell_has_a_power_level_a_value_a_duration_and_uses():
    game = Battle()
    game.do(RED, do.GiveItem("Mage", "Orb", "bound", 3, uses="game", value=14, lasts="remains-in-play"))
    assert (outcome(game.land("Orb")), game.in_play) == (("cast", 14), ["Orb"])
    game.end_turn(2)
    assert game.forbidden(RED, do.Cast(item="Orb")) == "item-spent"


def test_a_custom_item_may_take_a_known_name_in_other_letters_and_be_taken_away():
    game = Battle(items="Mob Rule")
    game.do(RED, do.GiveItem("Mage", "mob rule", "bonus"))
    game.do(RED, do.TakeItem("Mage", "mob rule"))
    assert holding(game) == ["Mob Rule"]
