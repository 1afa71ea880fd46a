import pytest

from bot.rules.editions import EDITIONS
from bot.rules.model import actions as do
from tests.rules.old_world.battle import Battle
from tests.rules.sandbox import BLUE, RED, Sandbox


@pytest.fixture(params=EDITIONS)
def game(request):
    game = Sandbox(request.param)
    game.add(RED, "Mage 1")
    return game


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (do.AddWizard(" "), "name-empty"),
        (do.AddWizard("x" * 33), "name-too-long"),
        (do.AddWizard("MAGE 1"), "name-taken"),
        (do.AddWizard("Mage1"), "name-taken"),
        (do.AddWizard("the fated"), "name-taken"),
        (do.AddWizard("New", 0), "bad-level"),
        (do.AddWizard("New", 5), "bad-level"),
        (do.AddWizard("New", 2, kind="runelord"), "level-needs-wizard"),
        (do.AddWizard("New", lore="Cookery"), "unknown-lore"),
        (do.AddWizard("New", spells="Zzz"), "unknown-spell"),
        (do.SetState("Mage", "ready"), "no-change"),
    ],
)
def test_a_model_that_cannot_be_is_refused(game, action, code):
    assert game.refusal(RED, action).code == code


def test_each_side_has_its_own_names_and_twelve_models(game):
    for number in range(12):
        game.add(BLUE, f"Mage {number}")
    assert game.refusal(BLUE, do.AddWizard("One more")).code == "too-many-wizards"
    game.add(RED, "One more")


def test_a_model_has_at_most_twelve_spells(game):
    spells = ", ".join(spell.name for spell in game.edition.catalogue.spells[:13])
    assert game.refusal(RED, do.AddWizard("New", spells=spells)).code == "too-many-spells"


def test_a_player_touches_only_their_own_models(game):
    assert game.refusal(BLUE, do.RemoveWizard(game.wizard("Mage 1").id)).code == "wizard-gone"
    assert game.refusal(BLUE, do.SetState()).code == "no-wizards"


def test_a_muster_replaces_the_army_whole_or_not_at_all_and_only_before_play(game):
    seer = do.Recruit(do.AddWizard("Seer", kind="runesmith"), ("Dispel Scroll",))
    overloaded = do.Recruit(do.AddWizard("Mule"), ("Dispel Scroll",) * 13)
    assert game.refusal(RED, do.Muster((seer, overloaded))).code == "too-many-items"
    game.do(RED, do.Muster((seer,)))
    assert [(wizard.name, len(wizard.items)) for wizard in game.game.wizards] == [("Seer", 1)]
    game.do(RED, do.Begin())
    assert game.refusal(RED, do.Muster((seer,))).code == "import-too-late"


@pytest.mark.parametrize(
    ("options", "category"), [({"lore": "primal"}, "assailment"), ({"faction": "athel"}, "missile")]
)
def test_a_given_spell_comes_from_the_wizards_own_lores_first(options, category):
    game = Sandbox("old-world")
    game.add(RED, "Mage", spells="flock of doom", **options)
    assert game.wizard("Mage").spells[0].category == category
    assert game.refusal(RED, do.GenerateSpells("Mage")).code == "spells-known"


def test_removing_the_last_wizard_asked_about_spells_lets_play_begin():
    game = Sandbox("old-world", channelling=False)
    game.add(RED, "Mage", lore="illusion")
    game.do(BLUE, do.Begin(), 1)
    game.do(RED, do.RemoveWizard("Mage"))
    assert game.game.turn == 1


def test_a_wizard_removed_in_mid_prompt_takes_their_spells_and_leaves_a_way_forward():
    game = Battle(pools=(2, 0))
    game.land("Pillar")
    game.cast(1, 2)
    game.do(RED, do.RemoveWizard("Mage"))
    assert (game.in_play, game.offers(RED)) == ([], [do.Pass()])
