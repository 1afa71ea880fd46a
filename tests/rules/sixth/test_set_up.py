import pytest

from bot.rules.editions import EDITIONS
from bot.rules.model import actions as do
from bot.rules.old_world.actions import ChannelPool
from bot.rules.sixth.actions import BeginPhase, SetArmy
from tests.rules.sandbox import BLUE, RED, Sandbox
from tests.rules.sixth.duel import BALL, BLAST, SWORD, Duel

LORES = EDITIONS["sixth"].catalogue.lores.values()


def generated(level, lore, *faces, items=""):
    table = Sandbox("sixth")
    table.add(RED, "Mage", level, items, lore=lore)
    table.do(RED, do.GenerateSpells("Mage"), *faces)
    return table


def test_a_wizard_rolls_one_die_a_level_and_re_rolls_duplicates():
    assert generated(2, "fire", 3, 3, 6).spells("Mage") == [BLAST, "Wall of Fire"]


def test_one_spell_may_be_traded_for_the_first():
    table = generated(2, "fire", 3, 2)
    table.do(RED, do.Trade("Mage", BLAST))
    assert table.spells("Mage") == [BALL, SWORD]
    assert table.refusal(RED, do.Trade("Mage", SWORD)).code == "spells-settled"


def test_no_trade_is_offered_to_a_wizard_who_knows_the_first_spell():
    assert not generated(2, "fire", 3, 1).game.spell_prompts


def test_two_wizards_may_know_the_same_spell_and_play_waits_for_their_trades():
    table = generated(1, "fire", 3)
    table.add(RED, "Adept", 1, lore="fire")
    table.do(RED, do.Begin(), 3)
    assert table.refusal(RED, BeginPhase()).code == "spells-unanswered"
    table.do(RED, do.Pass())
    assert (table.spells("Mage"), table.spells("Adept"), table.game.turn) == ([BLAST], [BLAST], 1)


def test_drain_magic_is_known_on_top_and_cannot_be_traded():
    table = generated(1, "high", 4)
    assert table.spells("Mage") == ["Drain Magic", "Fury of Khaine"]
    assert table.refusal(RED, do.Trade("Mage", "Drain Magic")).code == "unknown-spell"


def test_a_spell_familiar_gives_one_more_spell():
    assert generated(1, "fire", 1, 3, items="Spell Familiar").spells("Mage") == [BALL, BLAST]


@pytest.mark.parametrize("lore", [lore for lore in LORES if lore.kind == "rolled"], ids=lambda lore: lore.id)
def test_every_rolled_lore_has_one_spell_for_each_face(lore):
    assert [spell.number for spell in lore.spells if spell.number] == [1, 2, 3, 4, 5, 6]
    assert generated(4, lore.name, 6, 5, 4, 3).spells("Mage")[-4:] == [spell.name for spell in lore.spells[:-5:-1]]


def test_channelling_is_refused():
    duel = Duel()
    duel.cast(BALL, 3, 3)
    assert duel.refused(BLUE, ChannelPool("Seer")) == "foreign-command"
    assert duel.refused(BLUE, do.Dispel(channel=True)) == duel.refused(BLUE, do.Dispel(wizard="Fated"))


def test_a_second_list_replaces_what_the_first_said_of_the_army_and_keeps_what_the_player_said():
    table = Sandbox("sixth")
    table.do(RED, do.Muster(traits=("dwarfs", "own_miscasts")))
    table.do(RED, do.Muster())
    assert table.edition.conditions(table.game) == []
    table.do(RED, SetArmy(dwarfs=True))
    table.do(RED, do.Muster())
    assert [line.code for line in table.edition.conditions(table.game)] == ["army-dwarfs"]


def test_a_wizard_of_tzeentch_trades_for_red_fire_and_does_not_know_it_for_free():
    table = generated(2, "tzeentch", 1, 4)
    assert table.spells("Mage") == ["Orange Fire", "Blue Fire"]
    table.do(RED, do.Trade("Mage", "Blue Fire"))
    assert table.spells("Mage") == ["Orange Fire", "Red Fire"]


def test_spells_that_only_a_rule_grants_are_no_wizards_lore():
    assert Sandbox("sixth").refusal(RED, do.AddWizard("Mage", 2, "Prayers of Sigmar")).code == "unknown-lore"
