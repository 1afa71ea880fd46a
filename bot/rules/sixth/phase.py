"""The Magic phase: make both pools; cast and dispel; then dispel spells in play."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from bot.rules import actions as do
from bot.rules import dispels, equipment, lasting, prompts, spellbook
from bot.rules.game import Casting
from bot.rules.move import Move, Ruling
from bot.rules.refusal import Refusal
from bot.rules.rolls import Side, other
from bot.rules.secrecy import seen_by
from bot.rules.sixth import pools
from bot.rules.sixth.game import Sixth

A = TypeVar("A", bound=do.Action)


def next_turn(move: Move[Sixth]) -> None:
    game = move.game
    game.turn += 1
    game.phase, game.prompt = "due", None
    game.power, game.dispel, game.own_power = 0, 0, {}
    move.tell("turn-begins", side=game.active, round=game.round)


def begin_phase(move: Move[Sixth], _: do.BeginPhase) -> Ruling:
    prompts.check_may_move(move)
    if not _is_due(move):
        check_own_phase(move)
        raise Refusal("phase-begun")
    yield None
    _begin(move)


def check_own_phase(move: Move[Sixth]) -> None:
    """Once the casting is over, only the other side has anything left to do."""
    prompts.check_own_turn(move)
    if move.game.phase == "closing":
        if move.game.prompt and move.game.prompt.kind in prompts.MISCAST_PROMPTS:
            raise Refusal("miscast-first")
        raise Refusal("not-your-turn", side=other(move.side))


def first_action(rule: Callable[[Move[Sixth], A], Ruling]) -> Callable[[Move[Sixth], A], Ruling]:
    """Lets an action begin its player's phase, if that is due.

    Beginning may roll dice and reveal items, and a refusal must do neither. So the action is first tried on the best
    phase that the player could hope for. If the real one proves worse, it is begun and the action left unmade.
    """

    def ruling(move: Move[Sixth], action: A) -> Ruling:
        if not _is_due(move):
            yield from rule(move, action)
            return
        hoped = Move(move.edition, seen_by(move.game, move.side).copy(), move.side, lambda n: (6,) * n, move.waive)
        _begin(hoped)
        if action.rolled.strip() and any(event.dice for event in hoped.events):
            raise Refusal("phase-rolls-first")
        yield next(rule(hoped, action))
        _begin(move)
        told, made = len(move.events), rule(move, action)
        try:
            next(made)
        except Refusal as refusal:
            del move.events[told:]  # Nothing was waived, after all.
            move.note("not-made", refusal=refusal.code, **refusal.facts)
        else:
            yield from made

    return ruling


def _is_due(move: Move[Sixth]) -> bool:
    """Also while the player is spending leftover dice in the opponent's phase: moving on declines the rest."""
    game = move.game
    if game.prompt and game.prompt.side != move.side:
        return False
    if game.phase == "closing":
        return game.active != move.side and not (game.prompt and game.prompt.kind == "free-cast")
    return game.turn > 0 and game.phase == "due" and game.active == move.side


def _begin(move: Move[Sixth]) -> None:
    game = move.game
    prompts.move_on(move)
    if game.phase == "closing":
        next_turn(move)
    game.phase = "casting"
    move.tell("phase-begins", side=game.active, round=game.round)

    def expired(casting: Casting) -> bool:
        return casting.spell.lasts == "one-turn" and casting.side == game.active

    lasting.end_where(move, "expired", expired)
    lasting.forget_old_castings(game, expired)
    game.silenced = {wizard.id: game.silenced[wizard.id] for wizard in game.wizards if game.silence(wizard)}
    for wizard in move.army:
        if game.silenced.get(wizard.id) == "six" and wizard.state != "slain":
            recovered = move.roll(1) == (6,)
            move.note("recovered" if recovered else "not-recovered", wizard=wizard.name)
            if recovered:
                del game.silenced[wizard.id]
    pools.make(move)


def unless_leftover(rule: Callable[[Move[Sixth], A], Ruling]) -> Callable[[Move[Sixth], A], Ruling]:
    """As `first_action`, for one that is about the opponent's phase while leftover Dispel dice are on offer."""
    opening = first_action(rule)
    return lambda move, action: (opening if move.game.phase == "due" else rule)(move, action)


def end_phase(move: Move[Sixth], _: do.EndTurn) -> Ruling:
    prompts.check_may_move(move)
    prompts.check_own_turn(move)
    yield None
    prompts.move_on(move)
    close(move)


def close(move: Move[Sixth]) -> None:
    move.game.phase = "closing"
    move.tell("casting-ends", side=move.game.active)
    if not move.game.prompt:  # The rest of a Miscast comes first, such as the free cast that it gave.
        ask_next(move)


def decline(move: Move[Sixth], _: do.Pass) -> Ruling:
    game = move.game
    if not game.prompt or not prompts.asked(move):
        yield from spellbook.keep(move, do.KeepSpells())
        return
    leftover = game.prompt.kind == "leftover"
    yield None
    prompts.decline(move)
    if leftover:
        next_turn(move)
    else:
        ask_next(move)


def ask_next(move: Move[Sixth]) -> None:
    game = move.game
    public = seen_by(game, None)
    if casting := game.open_casting:
        roll, spell = casting.last_roll, casting.spell.name
        if roll.kind == "cast" and roll.success:
            # Even on an empty pool: the target may have Magic Resistance.
            if not roll.unstoppable and prompts.wants_prompts(game, other(roll.side)):
                return prompts.ask(game, other(roll.side), "dispel", spell=spell, needs=roll.total)
        elif roll.failed and any(move.edition.promising(public, roll.side, second_chances(public, roll.side))):
            return prompts.ask(game, roll.side, "reroll", spell=spell)
    if game.phase == "closing":
        enemy = other(game.active)
        offers = move.edition.legal(public, enemy, dispels.later_candidates(public, enemy))
        if prompts.wants_prompts(game, enemy) and any(offers):
            return prompts.ask(game, enemy, "leftover", count=game.dispel)
        next_turn(move)
    return None


def second_chances(game: Sixth, side: Side) -> Iterator[do.Action]:
    army = game.army_of(side)
    yield from (do.Reroll(name) for name in equipment.usable(army, *equipment.REROLLS))
    yield from (do.Dispel(item=name) for name in equipment.usable(army, "second-attempt"))
