import pytest

from bot.rules import actions as do
from tests.rules.old_world.battle import Battle, outcome
from tests.rules.sandbox import BLUE, RED


def test_each_rule_is_waived_by_itself_and_marked_on_the_card():
    game = Battle(levels=(1, 2))
    game.cast(1, 2)
    assert game.forbidden(RED, do.Cast("Mage", "Fireball", waive=("spell-tried",))) == "attempts-spent"
    assert game.cast(4, 4, waive=("spell-tried", "attempts-spent")).success
    waived = [event.facts["refusal"] for event in game.events if event.code == "waived"]
    assert waived == ["spell-tried", "attempts-spent"]


def test_a_waiver_that_was_not_needed_leaves_no_mark():
    game = Battle()
    game.cast(4, 4, waive=("spell-tried",))
    assert "waived" not in game.codes


def test_a_waiver_overrides_no_prompt_no_settled_roll_and_no_empty_pool():
    game = Battle()
    game.cast(4, 4)
    assert game.impossible(RED, do.EndTurn(waive=("waiting",))) == "waiting"
    assert game.impossible(BLUE, do.Dispel(wizard="Shaman", channel=True, waive=("pool-short",))) == "pool-short"
    game.dispel(1, 2)
    assert game.impossible(BLUE, do.Dispel(wizard="Fated", waive=("dispel-tried",))) == "dispel-tried"


def test_a_perfect_invocation_may_be_dispelled_anyway_against_its_total():
    game = Battle()
    game.cast(6, 6)
    assert game.dispel(5, 6, waive=("unstoppable",)).terms.target == 13


@pytest.mark.parametrize(
    ("options", "code", "faces"),
    [({"modifier": 1}, "fated-modifier", (4, 5)), ({"item": "Dispel Scroll"}, "fated-is-plain", (1, 5, 5))],
)
def test_a_fated_dispel_takes_a_modifier_or_an_item_only_by_waiver(options, code, faces):
    game = Battle(enemy_items="Dispel Scroll")
    game.cast(4, 4)
    assert game.forbidden(BLUE, do.Dispel(wizard="Fated", **options)) == code
    assert outcome(game.dispel(*faces, wizard="Fated", waive=(code,), **options)) == ("dispelled", 10)


def test_a_picker_keeps_the_waiver():
    game = Battle(items="Hekarti's Blessing")
    game.cast(1, 2)
    game.do(RED, do.Reroll("Hekarti"), 1, 2)
    game.cast(1, 2, spell="Oaken")
    (offer,) = game.edition.expand(game.game, RED, do.Reroll(waive=("item-spent",)))
    assert game.do(RED, offer.action, 4, 4).success
