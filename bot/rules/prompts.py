"""Opening and closing prompts, and telling whether a button still answers one."""

from typing import Any

from bot.rules import actions as do
from bot.rules.edition import Edition
from bot.rules.game import Casting, Game, Prompt, Wizard
from bot.rules.move import Move, Ruling
from bot.rules.refusal import Fact, Refusal
from bot.rules.rolls import Roll, Side

MISCAST_PROMPTS = ("miscast", "miscast-more")


def open_roll(game: Game, casting: Casting | None) -> None:
    """Makes this casting's last roll the one that can be answered, and every earlier answer button stale."""
    game.open = casting.id if casting else None
    game.prompt = None
    game.moment = game.new_id()
    if casting:
        casting.moment = game.moment


def ask(game: Game, side: Side, kind: str, **facts: Fact) -> None:
    game.prompt = Prompt(game.moment, side, kind, facts)


def ask_about_spells(game: Game, wizard: Wizard, kind: str) -> None:
    close_spell_prompt(game, wizard)
    game.spell_prompts.append(Prompt(game.new_id(), wizard.side, kind, {"wizard": wizard.name}, wizard.id))


def close_spell_prompt(game: Game, wizard: Wizard) -> None:
    game.spell_prompts = [prompt for prompt in game.spell_prompts if prompt.wizard != wizard.id]


def check_may_move(move: Move[Any]) -> None:
    """Play has begun, and no prompt of the other side's holds it up."""
    game: Game = move.game
    if game.turn == 0:
        raise Refusal("not-begun" if game.first is None else "spells-unanswered")
    if game.prompt and game.prompt.side != move.side:
        raise Refusal("waiting", side=game.prompt.side)


def check_own_turn(move: Move[Any]) -> None:
    """A player who is holding the game up must not be told to wait."""
    if move.game.active != move.side:
        raise Refusal("answer-first") if asked(move) else Refusal("not-your-turn", side=move.game.active)


def move_on(move: Move[Any]) -> None:
    """A new cast, dispel or turn declines whatever the player was asked."""
    game: Game = move.game
    if game.prompt and game.prompt.kind == "dispel":
        move.note("let-through", **game.prompt.facts)
    elif game.prompt and game.prompt.kind in MISCAST_PROMPTS:
        move.note("miscast-left", **game.prompt.facts)
    game.spell_prompts = [prompt for prompt in game.spell_prompts if prompt.side != move.side]
    open_roll(game, None)


def decline(move: Move[Any]) -> None:
    game: Game = move.game
    assert game.prompt
    casting, kind = game.open_casting, game.prompt.kind
    if kind == "dispel" and casting and casting.ended:
        kind = "ended"
    move.tell("declined", side=move.side, kind=kind, spell=game.prompt.facts.get("spell", ""))
    open_roll(game, None)


def asked(move: Move[Any]) -> bool:
    game: Game = move.game
    return game.prompt is not None and game.prompt.side == move.side


def own_open_roll(move: Move[Any]) -> tuple[Casting, Roll]:
    """The roll that the acting side has just made."""
    casting: Casting | None = move.game.open_casting
    if casting is None or casting.last_roll.side != move.side or casting.last_roll.terms.automatic:
        raise Refusal("no-open-roll")
    if casting.dispels and not casting.roll.success:  # A fix has left nothing to dispel.
        raise Refusal("no-open-roll")
    return casting, casting.last_roll


def check_may_reroll(roll: Roll) -> None:
    """Nothing is re-rolled twice, whatever grants it."""
    if roll.first or roll.table_settled:
        raise Refusal("rerolled")


def wants_prompts(game: Game, side: Side) -> bool:
    return game.armies[side].passes_in != game.turn


def no_dispels(move: Move[Any], action: do.NoDispels) -> Ruling:
    """A standing pass, for the opponent's present turn or, in one's own, their next."""
    game: Game = move.game
    if game.turn == 0:
        raise Refusal("not-begun")
    army = game.armies[move.side]
    turn = game.turn + (game.active == move.side)
    if (army.passes_in == turn) == action.on:
        raise Refusal("no-change")
    yield None
    army.passes_in = turn if action.on else None
    move.tell("standing-pass" if action.on else "standing-pass-withdrawn", side=move.side)
    if action.on and turn == game.turn and game.prompt and asked(move) and game.prompt.kind in ("dispel", "leftover"):
        move_on(move)
        move.edition.ask_next(move)


def scope(game: Game, side: Side, action: do.Action) -> str:
    """What a button for this action answers: a prompt or a roll or, failing those, the turn."""
    match action:
        case do.ChannelSpell() | do.Trade() | do.PickSpell() | do.KeepSpells() if prompt := game.spell_prompt(
            action.wizard
        ):
            return f"p{prompt.id}"
        case do.KeepSpells():
            return f"p{max((prompt.id for prompt in game.spell_prompts if prompt.side == side), default=game.moment)}"
        case do.Dispel(spell=None) | do.Magnify(spell=None, wizard=int()) if game.open is not None:
            return f"p{game.moment}"
        case do.Pass() | do.Luck() | do.Reroll() | do.ApplyMiscast() | do.FixRoll():
            return f"p{game.moment}"
        case _ if _moves_on(game, side, action):
            return f"p{game.moment}"
        case _:
            return f"t{game.turn}"


def _moves_on(game: Game, side: Side, action: do.Action) -> bool:
    """Whether the action would close a question that the side has been asked."""
    later_dispel = isinstance(action, do.Dispel) and action.spell is not None
    asked = game.prompt is not None and game.prompt.side == side
    return asked and (later_dispel or isinstance(action, do.Cast | do.EndTurn | do.BeginPhase))


def check_gives_nothing_up(edition: Edition[Any], game: Game, side: Side, action: do.Action, scope: str) -> None:
    """A button from before a question was asked must not decline it. Only a typed command moves on unasked."""
    if scope.startswith("t") and _moves_on(game, side, action):
        answers = {(type(answer), getattr(answer, "spell", None)) for answer in edition.candidates(game, side)}
        if (type(action), getattr(action, "spell", None)) not in answers:
            raise Refusal("question-open")


def is_open(game: Game, scope: str) -> bool:
    return scope in ("", f"t{game.turn}", f"p{game.moment}", *(f"p{prompt.id}" for prompt in game.spell_prompts))
