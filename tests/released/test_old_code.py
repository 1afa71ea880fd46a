"""Code written against 1.0.0, for the names that an adapter now serves. It passes on that release too."""

import json

import pytest
from bot.army_lists.editions import EDITIONS as DIALECTS
from bot.army_lists.muster import muster
from bot.army_lists.roster import Roster
from bot.rules.catalogue import Catalogue
from bot.rules.game import Army
from bot.rules.items import Item
from bot.rules.lores import Spell, load
from bot.rules.move import Move
from bot.rules.refusal import Refusal
from bot.rules.rolls import Part, Roll, Terms

from bot.army_lists import formats
from bot.rules import actions as do
from bot.rules import dispels, equipment, prompts
from bot.rules.editions import EDITIONS
from bot.rules.old_world import judging, rolling
from bot.rules.sixth import judging as sixth_judging
from bot.rules.sixth import pools
from bot.rules.sixth import rolling as sixth_rolling
from bot.store.rows import Position
from tests.released.frozen import every_release, frozen


def in_play(edition, items, *faces):
    """A move for Red, whose Mage holds the items, in the first turn."""
    rules, dice = EDITIONS[edition], iter(faces)
    game = rules.start({"channelling": False} if edition == "old-world" else {})
    for action in (
        do.AddWizard("Mage", 2, spells=rules.catalogue.spells[1].name),
        do.GiveItem("Mage", items),
        do.Begin(),
    ):
        game, _ = rules.step(game, 0, action, None)
    return Move(rules, game, 0, lambda count: tuple(next(dice) for _ in range(count)))


def test_an_item_is_built_and_read_by_its_one_effect():
    item = Item("Orb", "bonus", "cast", 2, "game", only=("hex",), on_double="destroyed")
    assert isinstance(item, Item)
    assert (item.effect, item.on, item.amount, item.uses, item.on_double) == ("bonus", "cast", 2, "game", "destroyed")
    assert (item.fits("cast", Spell("Curse", category="hex")), item.fits("cast", Spell("Bolt"))) == (True, False)
    assert Item("Ring", "bound", spell=Spell("Zap", power=3)).spell.power == 3
    catalogue = Catalogue("bot.rules.sixth")
    assert (catalogue.item("Dispel Scroll").scroll, catalogue.item("Spelleater Rune").eats_on) == (True, 4)
    assert Catalogue("bot.rules.old_world").item("Dispel Scroll").effect
    assert catalogue.item("Power Stone").never_irresistible
    assert catalogue.lore("Gut Magic").own_miscasts
    assert load("bot.rules.sixth", "items", Item) == catalogue.items
    assert "steal-die" in EDITIONS["sixth"].effects


def test_terms_and_rolls_take_their_flags():
    safe = Terms(2, 5, keep=2, safe=True)
    assert (safe.safe, safe.ones_win) == (True, False)
    assert judging.judge_dispel(safe, safe.summarise((1, 1))) == "not-dispelled"
    both = Terms(4, 5, ones_win=True)
    assert sixth_judging.judge_dispel(both, both.summarise((1, 1, 6, 6))) == "not-dispelled"
    roll = Roll(kind="cast", side=0, turn=1, terms=Terms(2, 5), faces=(1, 1), table=(5, 5))
    judging.judge(roll)
    assert (roll.table, roll.mishap, roll.success, judging.table_row(roll).name) == ((5, 5), True, True, "Power Drain")


def test_items_are_declared_for_a_roll_by_the_codes_of_their_effects():
    move = in_play("old-world", "Wand of Jet, Power Scroll, Earthing Rod")
    (mage,) = move.army
    declared = equipment.named(move, "power", [mage])
    items = equipment.for_roll(move, declared, [mage], equipment.ROLL_EFFECTS, "cast", mage.spells[0])
    assert [item.name for item in items] == ["Wand of Jet", "Power Scroll"]
    assert (equipment.amount(items, "extra-dice"), mage.holding("bonus")) == (1, items[:1])
    assert equipment.bonuses(items) == [Part("named", 1, "Wand of Jet")]
    terms = rolling.terms_for(8, equipment.bonuses(items), items, channelled=True, safe=True)
    assert terms == Terms(4, 8, 1, keep=2, safe=True)
    with pytest.raises(Refusal, match="item-after-roll"):
        equipment.check_fit(
            move, equipment.one_named(move, "earth", [mage]), equipment.ROLL_EFFECTS, "cast", mage.spells[0]
        )
    roll = Roll(kind="cast", side=0, turn=1, terms=terms)
    equipment.spend(move, roll, items)
    assert (roll.items, items[1].spent(2)) == (("Wand of Jet", "Power Scroll"), True)
    assert equipment.usable([mage], "extra-dice", "bonus") == ["Wand of Jet", "Power Scroll"]
    assert (prompts.scope(move.game, 0, do.Cast()), move.game.level_bonus(3)) == ("t1", 2)


def test_sixths_pools_terms_and_scrolls():
    move = in_play("sixth", "Power Stone, Dispel Scroll")
    assert [[part.amount for part in pool] for pool in pools.count(move.game)] == [[2, 2], [2]]
    stone = move.army[0].holding("extra-dice")
    assert sixth_rolling.terms_for(move.game, 1, 7, [], stone) == Terms(3, 7, never_irresistible=True)
    game, _ = move.edition.step(move.game, 0, do.Cast("Mage", move.army[0].spells[0].name, dice=1), lambda _: (6,))
    move.game, casting = game, game.castings[0]
    dispels.outright(move, casting, *dispels.automatic_item(move, do.Dispel(item="dispel"), casting), later=False)
    assert (casting.stands, casting.last_roll.items) == (False, ("Dispel Scroll",))


def test_an_army_and_its_list_say_whether_they_are_dwarfs():
    sixth = EDITIONS["sixth"]
    listing = formats.read(b"Dwarfs [500 pts]\n++ Lords ++\nRunelord [140 pts]\n- Shield")
    roster = muster(listing, DIALECTS["sixth"], sixth.catalogue)
    assert (roster.dwarfs, roster.own_miscasts) == (True, False)
    assert roster == Roster(roster.models, True, False, roster.notes)
    game, _ = sixth.step(sixth.start({}), 1, do.Muster((), True), None)
    assert game.armies[1] == Army().after_import(dwarfs=True, own_miscasts=False) == Army(True)
    assert [line.code for line in sixth.standing(game)] == ["army-dwarfs"]
    assert Position(moment=3).moment == 3


@every_release
def test_each_stored_item_is_read_as_it_was_given(release):
    for sample in frozen(release, "items"):
        stored = {"wizards": [{"id": 1, "side": 0, "name": "Mage", "items": [sample["item"]]}]}
        (item,) = EDITIONS[sample["edition"]].state.load(json.dumps(stored).encode()).wizards[0].items
        spell = sample["item"].get("spell")
        assert (item.spell and item.spell.name) == (spell and spell["name"])
        for field, value in sample["item"].items():
            # A Bound spell's amount was a second copy of its power.
            if field != "spell" and not (spell and field == "amount"):
                assert getattr(item, field) == (tuple(value) if isinstance(value, list) else value), sample


def test_a_saved_roll_keeps_its_flags():
    terms = {"dice": 2, "target": 5, "ones_win": True, "never_irresistible": True}
    roll = {"kind": "cast", "side": 0, "turn": 1, "terms": terms, "table": [3, 4]}
    casting = {
        "id": 1,
        "wizard": 1,
        "caster": "Mage",
        "spell": {"name": "Zap"},
        "value": 5,
        "roll": roll,
        "dispels": [roll],
    }
    (casting,) = EDITIONS["sixth"].state.load(json.dumps({"castings": [casting]}).encode()).castings
    assert casting.roll.terms == casting.dispels[0].terms == Terms(2, 5, never_irresistible=True, ones_win=True)
    assert casting.roll.table == (3, 4)
