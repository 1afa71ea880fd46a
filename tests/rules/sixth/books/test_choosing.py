import pytest

from bot.rules.model import actions as do
from bot.rules.sixth.actions import MendPool, SetArmy
from tests.rules.sandbox import RED
from tests.rules.sixth.books.field import Field
from tests.rules.sixth.duel import BALL


def high_mage():
    return Field().recruit("Mage", 2, lore="high", spells="Fury of Khaine")


def test_an_armys_own_lore_asks_and_the_first_phase_warns_if_no_one_has_answered():
    field = high_mage()
    assert field.offered(RED)[:2] == [SetArmy(book="high-elves"), SetArmy(book="other")]
    assert field.begun().facts("book-unsaid") == {"side": RED}


@pytest.mark.parametrize(("book", "held"), [("high-elves", ["High Elf Mage"]), ("other", [])])
def test_the_answer_settles_it(book, held):
    field = high_mage()
    field.do(RED, SetArmy(book=book))
    assert (field.held("Mage"), "book-unsaid" in field.begun().codes) == (held, False)


def test_another_book_takes_the_first_ones_rules_away():
    field = Field("skaven").recruit("Mage", 2, spells=BALL)
    field.do(RED, SetArmy(book="dark-elves"))
    assert field.held("Mage") == ["Dark Elf Sorceress"]
    assert field.facts("own-rule-gone")["items"] == "Warpstone Token ×2"


def test_a_rule_that_the_player_gives_as_well_counts_once():
    field = Field("dark-elves").recruit("Mage", 2, "Dark Elf Sorceress", spells=BALL).begun()
    assert (field.held("Mage"), field.cast(BALL, 4, by="Mage").total) == (["Dark Elf Sorceress"], 5)


def test_the_player_is_told_when_a_rule_is_left_out():
    field = Field().recruit("Luther", items="Warrior Priest, Prayer", kind="other")
    assert (field.held("Luther"), field.facts("counts-once")["items"]) == (["Warrior Priest"], "Warrior Priest")


def test_a_change_in_play_offers_to_mend_the_present_pool_once():
    field = Field().begun()
    field.next_phase()
    field.do(RED, SetArmy(book="dwarfs-2005"))
    assert (field.game.dispel, MendPool() in field.offered(RED)) == (2, True)
    field.do(RED, MendPool())
    assert (field.game.dispel, field.refused(RED, MendPool())) == (4, "no-change")


def test_a_mended_pool_never_goes_below_nothing():
    field = Field("dwarfs-2005").begun()
    field.next_phase()
    field.cast(BALL, 5, by="Seer")
    field.dispel(2, 2, 2, side=RED)
    field.do(RED, SetArmy(book="empire"))
    field.do(RED, MendPool())
    assert field.game.dispel == 0


def test_mending_rolls_for_the_anvil():
    field = Field().recruit("Anvil", kind="anvil").begun()
    field.do(RED, SetArmy(book="dwarfs-first"))
    field.do(RED, MendPool(), 4)
    assert field.game.power == 6


@pytest.mark.parametrize("action", [do.GiveItem("Mage", "Book of Hoeth"), do.AddWizard("Another", 1, "high")])
def test_another_armys_item_or_lore_is_refused_with_the_reason(action):
    refusal = Field("empire").recruit("Mage", 1).refusal(RED, action)
    assert (refusal.code, refusal.facts["owner"], refusal.facts["book"]) == ("another-armys", "High Elves", "empire")


def test_do_it_anyway_stays_as_secret_as_the_item_until_that_acts():
    field = Field("empire").recruit("Mage", 1, spells=BALL)
    field.do(RED, do.GiveItem("Mage", "Book of Hoeth", waive=("another-armys",)))
    assert all(event.secret for event in field.events)
    assert field.begun().cast(BALL, 3, 3, by="Mage").verdict == "irresistible"
    assert field.facts("foreign-item") == {"item": "Book of Hoeth", "owner": "High Elves"}


@pytest.mark.parametrize(("book", "army"), [("skaven", "Skaven"), ("dark-elves", "Dark Elves")])
def test_a_name_that_two_armies_share_is_settled_by_the_army(book, army):
    assert Field(book).recruit("Hero", items="ring of darkness", kind="other").held("Hero") == [
        f"Ring of Darkness ({army})"
    ]


def test_or_else_it_is_asked():
    field = Field().recruit("Hero", kind="other")
    assert field.picker(RED, do.GiveItem("Hero", "Ring of Darkness, Dispel Scroll"), "item") == [
        "Ring of Darkness (Dark Elves), Dispel Scroll",
        "Ring of Darkness (Skaven), Dispel Scroll",
    ]


def test_a_book_that_contradicts_dwarfs_or_is_unknown_is_refused():
    assert Field().refused(RED, SetArmy(dwarfs=True, book="empire")) == "book-or-dwarfs"
    assert Field().refused(RED, SetArmy(book="space-marines")) == "foreign-option"


def test_mending_takes_away_what_the_old_books_rule_had_rolled():
    field = Field("dwarfs-first").recruit("Anvil", kind="anvil").begun(6)
    for book, faces, power in (("dwarfs-2005", (), 2), ("dwarfs-first", (3,), 5)):
        field.do(RED, SetArmy(book=book))
        field.do(RED, MendPool(), *faces)
        assert field.game.power == power


def test_a_model_that_was_forgotten_may_be_mended_into_the_pool():
    field = Field().recruit("Mage", 2, spells=BALL).begun()
    field.next_phase()
    field.recruit("Runesmith").do(RED, MendPool())
    assert field.game.dispel == 6
