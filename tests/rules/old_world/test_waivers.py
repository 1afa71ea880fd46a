import pytest

from bot.rules.model import actions as do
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


def test_a_tier_is_not_declared_unless_that_value_is_meant_to_raise_them_all():
    game = Battle(spells="Winds of Chaos")
    assert game.forbidden(RED, do.Cast("Mage", "Winds", 9)) == "tier-declared"
    game.cast(4, 4, spell="Winds", value=9, waive=("tier-declared",))
    assert game.facts("tier") == {"value": 7}


def test_a_spell_cast_anyway_is_not_learnt():
    game = Battle()
    assert game.land("Doombolt", waive=("spell-not-known",)).success
    game.end_turn(2)
    assert game.forbidden(RED, do.Cast("Mage", "Doombolt")) == "spell-not-known"


def test_a_fated_dispel_is_rerolled_only_anyway():
    game = Battle(enemy_items="Idol of Mork")
    game.cast(4, 4)
    game.dispel(2, 3, wizard="Fated")
    assert game.forbidden(BLUE, do.Reroll("Idol")) == "fated-not-rerolled"
    assert game.do(BLUE, do.Reroll("Idol", waive=("fated-not-rerolled",)), 5, 5).success


def test_drain_magics_raised_value_may_be_that_of_a_higher_tier():
    game = Battle(spells="Winds of Chaos, Drain Magic")
    game.land("Drain Magic")
    game.end_turn()
    game.cast(4, 4, wizard="Shaman", spell="Winds", value=9)
    assert game.facts("tier") == {"value": 7}
