"""Spells that outlast their casting."""

from collections.abc import Callable
from typing import Any, Literal

from bot.rules import actions as do
from bot.rules.game import MOST_CASTINGS, Casting, Game, Wizard
from bot.rules.lores import Spell
from bot.rules.move import Move, Ruling
from bot.rules.refusal import Refusal

Why = Literal["expired", "late", "recast", "caster", "scroll", "miscast"]


def check_room(move: Move[Any]) -> None:
    castings = move.game.castings
    if len(castings) >= MOST_CASTINGS and sum(casting.side == move.side for casting in castings) >= MOST_CASTINGS:
        raise Refusal("too-many-castings", most=MOST_CASTINGS)


def end_where(move: Move[Any], why: Why, doomed: Callable[[Casting], bool]) -> None:
    for casting in move.game.castings:
        if casting.lasting and doomed(casting):
            casting.ended = "over"
            move.note("spell-ends", spell=casting.spell.name, wizard=casting.caster, why=why)


def caster_leaves(move: Move[Any], wizard: Wizard) -> None:
    own = [casting for casting in move.game.castings if casting.wizard == wizard.id]
    doomed = [c for c in own if (c.lasting or c.ended == "slain") and move.edition.ends_with_caster(c.spell)]
    end_where(move, "caster", doomed.__contains__)
    for casting in doomed:
        casting.ended = "slain" if wizard.state == "slain" else "over"


def caster_returns(move: Move[Any], wizard: Wizard) -> None:
    """The dead do not rise, so marking this Wizard slain was a mistake, and their spells never ended."""
    for casting in move.game.castings:
        if casting.wizard == wizard.id and casting.ended == "slain":
            casting.ended = ""
            if casting.stands:
                move.note("spell-back", spell=casting.spell.name, wizard=wizard.name)


def end_if_caster_gone(move: Move[Any], casting: Casting) -> None:
    """For a spell that a fix has put in play after its caster left the table."""
    caster = move.game.wizard(casting.wizard)
    if caster is None:
        end_where(move, "caster", lambda each: each is casting and move.edition.ends_with_caster(each.spell))
    elif caster.state in ("slain", "absent"):
        caster_leaves(move, caster)


def remind_if_gone(move: Move[Any], casting: Casting) -> None:
    """A spell may be dispelled after its caster has fallen. If that fails, the card must not read as if it lived on."""
    if casting.ended and casting.stands:
        move.note("spell-gone", spell=casting.spell.name)


def forget_old_castings(game: Game, expired: Callable[[Casting], bool]) -> None:
    """Keeps the game's size flat, however long it runs."""
    game.castings = [
        casting
        for casting in game.castings
        if casting.lasting or (casting.ended == "slain" and casting.stands and not expired(casting))
    ]
    for casting in game.castings:
        casting.dispels = []


def remind(move: Move[Any], casting: Casting) -> None:
    """Says how long a spell that has just been cast will last."""
    if casting.roll.success and not casting.ended:
        say_how_long(move, casting.spell)


def say_how_long(move: Move[Any], spell: Spell) -> None:
    if spell.lasts != "instant":
        move.note("will-last", lasts=spell.lasts)


def end_spell(move: Move[Any], action: do.EndSpell) -> Ruling:
    """Either player may end any: some spells cancel others."""
    game: Game = move.game
    if not game.in_play():
        raise Refusal("nothing-in-play")
    casting = move.casting_for(action, game.in_play())
    yield None
    casting.ended = "over"
    move.tell("spell-ended", side=move.side, spell=casting.spell.name, wizard=casting.caster)
