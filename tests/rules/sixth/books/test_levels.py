"""A model that is added by its name alone must not add the dice of a Level 1 Wizard."""

import pytest

from bot.rules.model import actions as do
from bot.rules.sixth.actions import ApplyMiscast
from tests.rules.sandbox import RED
from tests.rules.sixth.books.field import Field


def both_pools(field):
    power = field.begun().game.power
    field.next_phase()
    return power, field.game.dispel


@pytest.mark.parametrize(
    ("book", "name", "item", "pools"),
    [
        (None, "Treeman", "", (2, 2)),
        ("skaven", "Screaming Bell", "", (4, 2)),
        ("chaos", "Bloodletters", "", (2, 2)),
        (None, "Khatep", "Liche High Priest", (2, 4)),
        ("chaos", "Knights", "Regiment of Tzeentch", (3, 2)),
        (None, "Runesmith 2", "", (2, 5)),
        (None, "Slaughtermaster", "", (6, 4)),
    ],
)
def test_its_name_or_its_rule_says_what_it_is(book, name, item, pools):
    field = Field(book).recruit(name, items=item)
    assert both_pools(field) == pools
    assert "Warpstone Token" not in field.held(name)


@pytest.mark.parametrize(
    ("book", "name", "item", "faces", "level"),
    [
        ("chaos", "Chaos Lord", "Lord of Tzeentch", (1, 2, 3, 4), 4),
        ("chaos", "Archaon", "", (1, 2), 2),
        (None, "Azhag", "Crown of Sorcery", (1, 2, 3), 3),
        ("skaven", "Grey Seer", "", (1, 2, 3, 4), 4),
    ],
)
def test_or_what_level_it_is(book, name, item, faces, level):
    field = Field(book).recruit(name, items=item)
    field.do(RED, do.Begin(), *faces)
    assert field.wizard(name).level == level


def test_a_warlock_master_has_a_token_for_each_of_his_three_levels():
    assert Field("skaven").recruit("Warlock Master").held("Warlock Master").count("Warpstone Token") == 3


def test_a_grey_seer_on_his_bell_is_still_a_wizard():
    field = Field("skaven").recruit("Thratch", 4, "Screaming Bell", lore="skaven", spells="Plague")
    assert both_pools(field) == (8, 4)


def test_a_level_that_is_doubtful_is_pointed_out():
    assert Field().recruit("Liche Priest", 2).facts("level-as-well")["level"] == 2
    assert Field().recruit("Slann").facts("level-unsaid") == {"wizard": "Slann"}


def test_a_special_characters_name_stands_for_their_rules():
    assert Field("vampire-counts").recruit("Heinrich Kemmler", 4).held("Heinrich Kemmler") == ["Master of Necromancy"]
    assert Field("tomb-kings").recruit("Settra").held("Settra") == ["Settra the Great", "The Will of Settra"]


def test_a_mage_who_has_lost_his_last_level_is_none():
    field = Field("high-elves").recruit("Mage", 1, spells="Fire Ball").begun()
    field.cast("Fire Ball", 1, 1, table=(3, 4))
    field.do(RED, ApplyMiscast("lose-level"))
    assert field.held("Mage") == []
