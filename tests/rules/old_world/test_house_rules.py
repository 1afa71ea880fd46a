import pytest

from bot.rules.engine.move import NeedsConsent
from bot.rules.model import actions as do
from bot.rules.old_world.actions import ChannelPool, ChannelSpell, Luck, Magnify
from tests.rules.old_world.battle import Battle
from tests.rules.sandbox import BLUE, RED, Sandbox


def test_the_full_level_counts_on_casts_and_dispels_but_not_for_bound_spells():
    game = Battle(levels=(4, 3), items="Ruby Ring", full_level=True)
    assert (game.cast(2, 3).total, game.dispel(2, 3).total, game.cast(2, 3, spell="Ruby").total) == (9, 8, 6)


def test_uncapped_attempts_still_try_each_spell_once():
    game = Battle(levels=(1, 2), uncapped_attempts=True)
    for spell in ("Fireball", "Pillar", "Oaken"):
        game.cast(1, 2, spell=spell)
    assert game.forbidden(RED, do.Cast("Mage", "Fireball")) == "spell-tried"


@pytest.mark.parametrize(
    "action",
    [ChannelPool(), ChannelSpell(), Luck(), Magnify(), do.FixPool(2), do.Dispel(None, "Shaman", True)],
)
def test_a_game_without_channelling_has_none_of_its_uses(action):
    game = Battle(channelling=False)
    game.cast(4, 4)
    assert (game.impossible(BLUE, action), game.edition.pools(game.game)) == ("no-channelling", [])


def test_channelling_turned_on_in_play_needs_both_sides_and_offers_the_pools():
    game = Battle(channelling=False)
    with pytest.raises(NeedsConsent):
        game.do(RED, do.SetRules({"channelling": True}), agreed=False)
    game.do(RED, do.SetRules({"channelling": True}))
    assert ChannelPool(game.wizard("Mage").id) in game.offers(RED)


def test_during_set_up_one_side_changes_a_rule_of_this_edition():
    game = Sandbox("old-world")
    game.do(BLUE, do.SetRules({"full_level": True}), agreed=False)
    assert game.refusal(RED, do.SetRules({"full_level": True})).code == "no-change"
    assert game.refusal(RED, do.SetRules({"ones_win": True})).code == "foreign-option"
