import pytest

from bot.rules.model import actions as do
from bot.rules.sixth.actions import BeginPhase
from tests.rules.sandbox import BLUE, RED
from tests.rules.sixth.duel import BALL, BRASS, SWORD, Duel

COMET = "The Comet of Casandora"


def last_round(spell=SWORD, faces=(5, 5), **options):
    """Red has just ended the phase after the one in which the spell was cast."""
    duel = Duel(**options)
    duel.land(spell, *faces)
    duel.next_round()
    duel.do(RED, do.EndTurn())
    return duel


@pytest.mark.parametrize("cast", [(5, 5), (6, 6)], ids=["plain", "irresistible"])
@pytest.mark.parametrize(("faces", "gone"), [((3, 3), True), ((3, 2), False), ((1, 1, 6), False)])
def test_leftover_dice_dispel_an_earlier_spell_on_its_casting_value(cast, faces, gone):
    duel = last_round(faces=cast)
    assert duel.prompt == (BLUE, "leftover")
    assert duel.dispel(*faces, spell=SWORD).terms.target == 6
    assert duel.in_play == ([] if gone else [SWORD])
    assert (duel.prompt, duel.game.active) == (None, BLUE)


def test_leftover_dice_wait_until_the_casting_is_over_and_there_must_be_some():
    duel = Duel()
    duel.add(RED, "Adept", 1, spells=BALL)
    duel.land(SWORD, 5, 5)
    duel.next_round()
    assert duel.refused(BLUE, do.Dispel(SWORD, dice=2)) == "casting-not-over"
    duel.cast(BALL, 5, by="Adept")
    duel.dispel(2, 2, 2, 2)
    duel.do(RED, do.EndTurn())
    assert (duel.prompt, duel.game.active, duel.in_play) == (None, BLUE, [SWORD])


@pytest.mark.parametrize(
    ("house_rule", "faces", "offered"), [(False, (5, 5), False), (True, (5, 5), True), (True, (6, 6), False)]
)
def test_a_spell_is_safe_in_its_own_phase_but_for_a_house_rule_that_spares_the_irresistible(house_rule, faces, offered):
    duel = Duel(same_phase_dispel=house_rule)
    duel.land(SWORD, *faces)
    duel.do(RED, do.EndTurn())
    assert duel.prompt == ((BLUE, "leftover") if offered else None)
    assert duel.dispel(3, 3, spell=SWORD).turn == (1 if offered else 2)


def test_in_its_own_phase_a_side_dispels_with_power_dice_once_for_each_spell():
    duel = Duel()
    duel.land(SWORD, 5, 5)
    duel.next_phase()
    duel.dispel(2, 3, spell=SWORD)
    assert duel.pools == (4, 4)
    assert duel.refused(BLUE, do.Dispel(SWORD, dice=2)) == "dispel-tried"
    duel.next_round()
    assert duel.dispel(6, spell=SWORD).success


def test_neither_a_scroll_nor_resistance_helps_against_a_spell_in_play():
    duel = last_round(blue="Dispel Scroll")
    assert duel.refused(BLUE, do.Dispel(SWORD, item="Dispel Scroll")) == "scroll-too-late"
    assert duel.refused(BLUE, do.Dispel(SWORD, dice=1, resistance=2)) == "resistance-too-late"


def test_casting_declines_leftover_dice_and_begins_ones_own_phase():
    duel = last_round()
    assert duel.cast(BALL, 3, 3, by="Seer").turn == 4


def test_casting_also_declines_the_re_roll_of_leftover_dice():
    duel = last_round(blue="Wand of Wych Elm")
    duel.wizard("Seer").items[0].revealed = True
    duel.dispel(2, spell=SWORD)
    assert duel.prompt == (BLUE, "reroll")
    assert duel.cast(BALL, 3, 3, by="Seer").turn == 4


def test_a_spell_that_remains_in_play_ends_when_its_caster_merely_attempts_another():
    duel = Duel()
    duel.land(SWORD, 5, 5)
    duel.cast(BALL, 2)
    assert (duel.in_play, duel.facts("spell-ends")["why"]) == ([], "recast")


@pytest.mark.parametrize(("item", "left"), [("Dispel Scroll", []), ("Rune of Spellbreaking", [SWORD])])
def test_it_ends_when_its_caster_reads_a_scroll(item, left):
    duel = Duel(item)
    duel.land(SWORD, 5, 5)
    duel.next_phase()
    duel.cast(BALL, 5, by="Seer")
    duel.dispel(side=RED, item=item)
    assert duel.in_play == left


@pytest.mark.parametrize(
    ("action", "left"),
    [
        (do.SetState("Mage", "slain"), []),
        (do.SetState("Mage", "absent"), []),
        (do.EndSpell(SWORD), []),
        (do.SetState("Mage", "fleeing"), [SWORD]),
    ],
)
def test_it_ends_when_its_caster_dies_leaves_or_drops_it_but_not_on_fleeing(action, left):
    duel = Duel()
    duel.land(SWORD, 5, 5)
    duel.do(RED, action)
    assert duel.in_play == left


def test_a_one_turn_spell_outlasts_other_casts_can_be_dispelled_and_expires_at_its_casters_next_phase():
    duel = Duel()
    duel.land(BRASS, 5, 5)
    duel.cast(BALL, 2)
    duel.next_phase()
    assert duel.dispel(2, spell=BRASS).terms.target == 6
    duel.do(BLUE, do.EndTurn())
    assert duel.in_play == [BRASS]
    duel.do(RED, BeginPhase())
    assert (duel.in_play, duel.facts("spell-ends")["why"]) == ([], "expired")


def test_a_wizard_has_one_comet_at_a_time_which_outlives_them_until_dispelled():
    duel = Duel(spells=f"{COMET}, {BALL}")
    duel.land(COMET, 6, 5)
    duel.next_round()
    assert duel.refused(RED, do.Cast("Mage", COMET, dice=2)) == "one-at-a-time"
    duel.cast(BALL, 2)
    duel.do(RED, do.SetState("Mage", "slain"))
    duel.do(RED, do.EndTurn())
    assert duel.dispel(6, 5, spell=COMET).success
    assert duel.in_play == []


def test_ending_the_turn_at_the_leftover_prompt_never_throws_ones_own_phase_away():
    duel = last_round()
    assert duel.refused(BLUE, do.EndTurn()) == "answer-first"
    duel.do(BLUE, do.Pass())
    duel.do(BLUE, do.EndTurn())
    assert duel.game.active == RED
