"""All that the edition asks of the spells that change the Magic phase, beyond the terms of a roll."""

from collections.abc import Iterator

from bot.rules.engine.edition import Hint
from bot.rules.engine.move import Move, Rule
from bot.rules.model.actions import Action
from bot.rules.model.catalogue import Catalogue
from bot.rules.model.events import Event
from bot.rules.model.rolls import Side
from bot.rules.sixth.game import Sixth
from bot.rules.sixth.play import spell_rerolls
from bot.rules.sixth.spells import curses, ending
from bot.rules.sixth.spells.actions import BanCasting, CountRerolls, RerollDie, SpendReroll

RULES: dict[type[Action], Rule] = {
    BanCasting: curses.ban_casting,
    CountRerolls: spell_rerolls.count,
    SpendReroll: spell_rerolls.spend,
    RerollDie: spell_rerolls.reroll_die,
}


def candidates(catalogue: Catalogue, game: Sixth, side: Side) -> Iterator[Action]:
    """For the card of the side whose phase it is."""
    yield from spell_rerolls.candidates(catalogue, game, side)
    yield from curses.candidates(catalogue, game, side, fresh=True)


def extras(catalogue: Catalogue, game: Sixth, side: Side) -> Iterator[Action]:
    yield SpendReroll()
    yield from curses.candidates(catalogue, game, side, fresh=False)


def hints(game: Sixth, action: Action) -> Iterator[Hint]:
    if isinstance(action, RerollDie):
        yield from spell_rerolls.hints(game)


def conditions(catalogue: Catalogue, game: Sixth) -> Iterator[Event]:
    yield from curses.conditions(catalogue, game)
    yield from spell_rerolls.conditions(catalogue, game)


def after_step(move: Move[Sixth], before: Sixth) -> None:
    curses.explain(move)
    ending.settle(move, before)
    spell_rerolls.hand_over(move, before)
