import pytest

from bot.rules.editions import EDITIONS
from bot.rules.engine.rewinding import rewound, with_army_of
from bot.rules.engine.secrecy import seen_by
from bot.rules.model import actions as do
from tests.rules.old_world.battle import Battle
from tests.rules.sandbox import BLUE, RED, Sandbox


def items_seen(game, side):
    return [item.name for wizard in seen_by(game, side).wizards for item in wizard.items]


def public_play(game):
    """Everything that both players see of a failed cast, a cast and a Fated dispel."""
    seen = []
    for side, action, faces in (
        (RED, do.Cast("Mage", "Fireball"), (1, 2)),
        (RED, do.Cast("Mage", "Oaken Shield"), (4, 4)),
        (BLUE, do.Dispel(wizard="Shaman"), (1, 2)),
        (RED, do.EndTurn(), ()),
    ):
        game.do(side, action, *faces)
        public = seen_by(game.game, None)
        seen.append((game.events, public.save(), [game.edition.offers(public, each) for each in (RED, BLUE)]))
    return seen


def waits_to_be_used(item):
    unasked = any(each.uses == "always" and not each.catch and not hasattr(each, "when") for each in item.effects)
    asked = any((each.asks and each.uses == "turn") or getattr(each, "due", "") for each in item.effects)
    resists = all(each.code() == "magic-resistance" for each in item.effects)
    return resists or not (item.public or unasked or asked or item.oddity or item.name == "Hagtree Fetish")


@pytest.mark.parametrize(
    "item", [item.name for item in filter(waits_to_be_used, EDITIONS["old-world"].catalogue.items)]
)
def test_an_unused_item_changes_nothing_that_is_public(item):
    assert public_play(Battle(items=item, enemy_items=item)) == public_play(Battle())


def test_an_item_is_secret_until_it_changes_a_roll():
    game = Battle(items="Curse-Weaver Wand, Power Scroll")
    game.land("Fireball")
    assert (items_seen(game.game, BLUE), len(items_seen(game.game, RED))) == ([], 2)
    game.land("Curse")
    assert items_seen(game.game, BLUE) == items_seen(game.game, None) == ["Curse-Weaver Wand"]


def test_undo_gives_an_item_back_but_never_hides_it_again():
    game = Battle(items="Power Scroll")
    before = game.game
    game.cast(2, 3, 4, item="Power Scroll")
    undone = rewound(game.game, before)
    assert (items_seen(undone, None), undone.castings, undone.serial) == (["Power Scroll"], [], game.game.serial)
    assert not undone.wizards[0].items[0].spent(1)


def test_undoing_a_gift_touches_only_that_sides_items():
    game = Battle()
    before = game.game
    game.do(RED, do.GiveItem("Mage", "Power Scroll"))
    game.do(BLUE, do.GiveItem("Shaman", "Dispel Scroll"))
    assert [len(wizard.items) for wizard in with_army_of(game.game, before, RED).wizards] == [0, 1]


@pytest.fixture
def mustered():
    game = Sandbox("old-world")
    game.do(RED, do.Muster((do.Recruit(do.AddWizard("Knight", kind="other"), ("Ruby Ring",)),)))
    return game


def test_a_model_listed_only_for_its_item_is_hidden_until_it_is_used(mustered):
    assert "Knight" not in repr(mustered.events)
    mustered.do(RED, do.Begin())
    assert seen_by(mustered.game, BLUE).wizards == []
    mustered.do(RED, do.Cast(item="Ruby"), 1, 2)
    assert items_seen(mustered.game, BLUE) == ["Ruby Ring of Ruin"]


def test_a_hidden_model_is_removed_in_private(mustered):
    mustered.do(RED, do.RemoveWizard("Knight"))
    assert [event.secret for event in mustered.events] == [True]


def test_no_waiver_names_an_item_that_stays_unused():
    game = Battle(items="Ruby Ring, Staff of Solidity")
    game.cast(1, 1, spell="Ruby", item="Staff", waive=("bound-takes-no-items",))
    assert "Solidity" not in repr(game.events)


def test_a_spare_copy_does_not_show_in_the_order_of_the_bonuses():
    roll = Battle(items="Wand of Jet, Book of Ashur, Wand of Jet").cast(2, 3)
    assert roll.items == ("Wand of Jet", "Book of Ashur")
