"""Functions that took items, or the codes of their effects, where today's take the effects themselves."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from bot.rules.common import declaring, dispels
from bot.rules.editions import EDITIONS
from bot.rules.engine.move import Move
from bot.rules.engine.odds import Odds
from bot.rules.model import actions as do
from bot.rules.model.game import Casting, Game, Held, Wizard
from bot.rules.model.items import Item, RollKind
from bot.rules.model.rolls import Draft, Part, Roll, Side, Terms
from bot.rules.model.spells import Spell
from bot.rules.old_world import codes
from bot.rules.old_world.items import mishaps
from bot.rules.old_world.play import throw as old_world
from bot.rules.sixth import dispelling, pools, set_up
from bot.rules.sixth.game import Sixth
from bot.rules.sixth.play import throw as sixth

REROLLS = ("reroll-failed", "reroll-any")
ROLL_EFFECTS = ("bonus", "bonus-d3", "extra-dice")
ANSWER_EFFECTS = (*REROLLS, "reroll-miscast-table", "skip-miscast-table")
CAP_EFFECTS = ("dice-cap", "no-dice-cap")
DISPEL_EFFECTS = (*ROLL_EFFECTS, "resistance", "second-attempt")
POOL_EFFECTS = ("power-dice", "power-d3", "own-power-dice", "dispel-dice", "steal-die")

_NO_ONE = Wizard(id=0, side=0, name="")  # These functions were never told of an item's bearer, and need none.


def _kinds(effects: Collection[str]) -> declaring.Timings:
    return tuple(kind for edition in EDITIONS.values() for kind in edition.item_effects if kind.code() in effects)


def _acting(items: Iterable[Item]) -> list[Held[Any]]:
    return [Held(_NO_ONE, item, effect) for item in items for effect in item.effects]


def one_named(move: Move[Any], typed: str, bearers: Iterable[Wizard]) -> Item:
    return declaring.one_named(move, typed, bearers)[1]


def source_of(move: Move[Any], wizard: Wizard, spell: Spell) -> list[Item]:
    return [held.item for held in declaring.source(move, wizard, spell)]


def check_fit(move: Move[Any], item: Item, effects: Collection[str], roll: RollKind, spell: Spell) -> None:
    declaring.fitting(move, (_NO_ONE, item), _kinds(effects), roll, spell)


def for_roll(
    move: Move[Any],
    declared: list[tuple[Wizard, Item]],
    unasked: Iterable[Wizard],
    effects: Collection[str],
    roll: RollKind,
    spell: Spell,
) -> list[Item]:
    acting = declaring.acting(move, declared, unasked, _kinds(effects), roll, spell)
    return list({id(held.item): held.item for held in acting}.values())


def amount(items: Iterable[Item], effect: str) -> int:
    return sum(getattr(held.effect, "amount", 1) for held in _acting(items) if held.effect.code() == effect)


def bonuses(items: Iterable[Item]) -> list[Part]:
    draft = Draft(0, 0)
    declaring.shape(draft, _acting(items), 0)
    return draft.parts


def spend(move: Move[Any], roll: Roll, items: Iterable[Item]) -> None:
    declaring.use_up(move, roll, _acting(items))


def usable(army: list[Wizard], *effects: str) -> list[str]:
    return declaring.names_at(army, *_kinds(effects))


def scope(game: Game, side: Side, action: do.Action) -> str:
    return action.scope(game, side)


def automatic_item(move: Move[Any], action: do.Dispel, casting: Casting) -> tuple[Wizard, Item] | None:
    held = dispels.in_place_of_roll(move, action, casting)
    return (held.bearer, held.item) if held else None


def outright(move: Move[Any], casting: Casting, bearer: Wizard, item: Item, *, later: bool) -> None:
    dispels.without_a_roll(move, casting, Held(bearer, item, item.effects[0]), later=later)


def _shaped(draft: Draft, parts: list[Part], items: list[Item]) -> Draft:
    """The caller has put the items' bonuses among the parts already."""
    declaring.shape(draft, _acting(items), 0)
    draft.parts = parts
    return draft


def old_world_terms(
    target: int,
    parts: list[Part],
    items: list[Item],
    *,
    channelled: bool = False,
    plain: bool = False,
    safe: bool = False,
) -> Terms:
    draft = Draft(2, target, keep=2, plain=plain, provisos=(codes.NO_RISK,) if safe else ())
    if channelled:
        draft.add_dice(1)
    return old_world.settle(_shaped(draft, parts, items), [], 0)


def old_world_throw(move: Move[Any], casting: Casting, roll: Roll, odds: Odds, guards: Iterable[Item] = ()) -> None:
    old_world.throw(move, casting, roll, odds, _acting(guards))


def skip_table(move: Move[Any], roll: Roll, item: Item) -> None:
    mishaps.answer(move, roll, _acting([item])[0])


def sixth_terms(game: Sixth, dice: int, target: int, parts: list[Part], items: list[Item]) -> Terms:
    return sixth.settle(_shaped(dispelling.dispel_roll(game, dice, target), parts, items), [], 0)


def count_pools(game: Sixth) -> tuple[list[Part], list[Part]]:
    due = pools.foretell(game)
    return due.power, due.dispel


def sixth_set_up_candidates(game: Sixth, side: Side) -> Iterator[do.Action]:
    return set_up.spell_candidates(EDITIONS["sixth"].catalogue, game, side)
