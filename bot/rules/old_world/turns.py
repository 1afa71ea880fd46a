"""Whose turn it is, what runs out with it, and who is asked what."""

from collections.abc import Iterator

from bot.rules import actions as do
from bot.rules import equipment, lasting, prompts, spellbook
from bot.rules.game import Casting
from bot.rules.move import Move, Ruling
from bot.rules.old_world import dispelling, judging, rerolls
from bot.rules.old_world.game import OldWorld
from bot.rules.rolls import Side, other
from bot.rules.secrecy import seen_by


def decline(move: Move[OldWorld], _: do.Pass) -> Ruling:
    if not prompts.asked(move):
        yield from spellbook.keep(move, do.KeepSpells())
        return
    yield None
    if move.game.prompt and move.game.prompt.kind == "dispel":
        move.game.forget_dispel_ranges()
    prompts.decline(move)


def end_turn(move: Move[OldWorld], _: do.EndTurn) -> Ruling:
    prompts.check_may_move(move)
    prompts.check_own_turn(move)
    yield None
    prompts.move_on(move)
    next_turn(move)


def next_turn(move: Move[OldWorld]) -> None:
    """Attempts, the Fated dispel and lock-outs are all read from the turn's castings, and go with them."""
    game = move.game
    game.turn += 1
    move.tell("turn-begins", side=game.active, round=game.round)

    def expired(casting: Casting) -> bool:
        if casting.spell.lasts in ("next-start-of-turn", "end-of-next-start-of-turn"):
            return casting.side == game.active
        return casting.spell.lasts in ("end-of-turn", "end-of-combat-phase")

    lasting.end_where(move, "late", lambda c: c.spell.lasts == "end-of-next-start-of-turn" and expired(c))
    lasting.end_where(move, "expired", expired)
    lasting.forget_old_castings(game, expired)
    for pool in game.pools.values():
        pool.magnified.clear()
    for casting in game.castings:
        if casting.lasting and casting.side != game.active and casting.spell.lasts == "remains-in-play":
            move.note("dispel-reminder", spell=casting.spell.name, wizard=casting.caster, needs=casting.value + 1)
            if casting.spell.drains:
                move.note("drain-reminder", amount=casting.spell.drains, inches=casting.spell.drains_within)


def ask_next(move: Move[OldWorld]) -> None:
    game = move.game
    casting = game.open_casting
    if casting is None:
        return
    roll, public, spell = casting.last_roll, seen_by(game, None), casting.spell.name
    if roll.kind == "cast" and roll.success:
        enemy = other(roll.side)
        if prompts.wants_prompts(game, enemy) and any(move.edition.legal(public, enemy, dispel_answers(public, enemy))):
            prompts.ask(game, enemy, "dispel", spell=spell, needs=judging.casting_result(casting) + 1)
    elif not roll.success and any(move.edition.legal(public, roll.side, reroll_answers(public, roll.side))):
        prompts.ask(game, roll.side, "reroll", spell=spell)


def dispel_answers(game: OldWorld, side: Side) -> Iterator[do.Action]:
    yield from dispelling.ways(game, side, do.Dispel())
    yield from (do.Dispel(item=name) for name in equipment.usable(game.army_of(side), "auto-dispel"))


def reroll_answers(game: OldWorld, side: Side) -> Iterator[do.Action]:
    """The free re-rolls come before the one that costs two dice."""
    yield from (do.Reroll(name) for name in equipment.usable(game.army_of(side), *rerolls.EFFECTS))
    yield do.Luck()
