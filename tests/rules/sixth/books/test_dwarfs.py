import pytest

from bot.rules.model import actions as do
from bot.rules.sixth.actions import BeginPhase, SetArmy
from tests.rules.sandbox import BLUE, RED, saying
from tests.rules.sixth.books.field import Field
from tests.rules.sixth.duel import SPELLS

ANVIL = "Anvil of Doom (2005)"


def dwarfs(book=None, **house_rules):
    field = Field(book, **house_rules)
    for kind in ("runelord", "runesmith", "anvil"):
        field.recruit(kind.title(), kind=kind)
    return field


def dispel_dice(field, *faces):
    field.begun(*faces).next_phase()
    return field.game.dispel


@pytest.mark.parametrize("kind", ["runesmith", "runelord", "anvil"])
def test_a_model_with_runes_means_dwarfs(kind):
    assert dispel_dice(Field().recruit("Smith", kind=kind)) == 5


@pytest.mark.parametrize("denial", [SetArmy(dwarfs=False), SetArmy(book="empire")])
def test_unless_the_player_says_otherwise(denial):
    field = Field().recruit("Smith", kind="runesmith")
    field.do(RED, denial)
    assert dispel_dice(field.recruit("Another", kind="runesmith")) == 4


def test_the_player_may_say_what_the_models_have_implied():
    field = Field().recruit("Smith", kind="runesmith")
    field.do(RED, SetArmy(dwarfs=True))
    field.do(RED, do.RemoveWizard("Smith"))
    assert dispel_dice(field) == 4


def test_which_book_is_asked_only_where_it_matters():
    assert not [each for each in Field().recruit("Smith", kind="runesmith").offered(RED) if isinstance(each, SetArmy)]
    assert dwarfs().offered(RED)[:2] == [SetArmy(book="dwarfs-first"), SetArmy(book="dwarfs-2005")]


@pytest.mark.parametrize(("book", "faces", "dice"), [("dwarfs-first", (3,), 7), ("dwarfs-2005", (), 8)])
def test_a_runelord_gives_one_die_in_the_first_book_and_two_in_the_second(book, faces, dice):
    assert dispel_dice(dwarfs(book), *faces) == dice


def test_the_first_books_anvil_has_d6_plus_two_power_dice_and_each_rune_once_on_up_to_four():
    field = dwarfs("dwarfs-first").begun(5)
    rune = field.spells("Anvil")[0]
    assert (field.game.power, len(field.spells("Anvil"))) == (7, 4)
    assert field.refused(RED, do.Cast("Anvil", rune, dice=5)) == "dice-cap"
    field.land(rune, 5, 5, 4, 4, by="Anvil")
    assert field.refused(RED, do.Cast("Anvil", rune, dice=1)) == "spell-tried"
    field.do(RED, do.SetState("Anvil", "engaged"))
    assert field.refused(RED, do.Cast("Anvil", field.spells("Anvil")[1], dice=1)) == "not-while-engaged"


def test_its_miscast_rolls_no_table_and_ends_the_phase():
    field = dwarfs("dwarfs-first").begun(6)
    assert field.cast(field.spells("Anvil")[0], 1, 1, by="Anvil").miscast_dice == ()
    assert (field.game.active, field.game.armies[RED].unused) == (BLUE, 0)


def test_its_runes_cannot_be_destroyed():
    field = dwarfs("dwarfs-first", blue="Sigil of Asuryan").begun(6)
    field.cast(field.spells("Anvil")[0], 5, 5, 5, 4, by="Anvil")
    assert field.dispel(item="Sigil").success
    assert len(field.spells("Anvil")) == 4


def test_a_hired_wizard_has_a_pool_apart_from_the_anvils():
    field = dwarfs("dwarfs-first").recruit("Hireling", 2, spells=SPELLS).begun(1)
    assert [field.game.power_for(field.wizard(name)) for name in ("Hireling", "Anvil")] == [4, 3]
    assert field.refused(RED, do.Cast("Anvil", field.spells("Anvil")[0], dice=4)) == "dice-short"


def strike(field, *faces, ancient=False):
    field.use(ANVIL, *faces, answers=saying(rune="Rune of Wrath and Ruin", ancient_power=ancient))
    return "rune-struck" in field.codes


@pytest.mark.parametrize(("ancient", "thorek", "needs"), [(False, False, 2), (True, False, 4), (True, True, 3)])
def test_the_second_books_anvil_strikes_a_rune_on_one_die(ancient, thorek, needs):
    def army():
        field = dwarfs("dwarfs-2005")
        return (field.recruit("Thorek Ironbrow", kind="runelord") if thorek else field).begun()

    assert (army().game.power, army().spells("Anvil")) == (2, [])
    assert not strike(army(), needs - 1, 4, ancient=ancient)
    field = army()
    assert strike(field, needs, ancient=ancient)
    assert (field.prompt, field.on_buttons) == (None, ["Rune of Wrath and Ruin"])
    assert field.refused(RED, do.UseItem(item=ANVIL)) == "rune-struck"


@pytest.mark.parametrize(("face", "next_turn"), [(1, "wizard-unable"), (2, "rune-struck"), (3, "rune-struck")])
def test_a_failed_rune_may_destroy_the_anvil_or_silence_it_for_a_turn(face, next_turn):
    field = dwarfs("dwarfs-2005").begun()
    strike(field, 1, face)
    field.next_round()
    assert field.refused(RED, do.UseItem(item=ANVIL)) == next_turn


def test_its_shooting_phase_lasts_until_the_enemys_magic_phase_begins():
    field = dwarfs("dwarfs-2005").begun()
    field.do(RED, do.EndTurn())
    assert not strike(field, 1, 4)
    field.do(BLUE, BeginPhase())
    assert field.refused(RED, do.UseItem(item=ANVIL)) == "item-not-now"
    field.next_phase()
    assert strike(field, 2)


def test_the_second_books_anvil_gives_its_dispel_die_only_while_its_runelord_lives():
    field = dwarfs("dwarfs-2005").begun()
    field.do(RED, do.SetState("Runelord", "slain"))
    field.next_phase()
    assert field.sum_of("dispel") == [("", 4), ("Runesmith", 1)]
