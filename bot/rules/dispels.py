"""What a dispel is aimed at, and the checks that every edition makes on it."""

from collections.abc import Iterator
from typing import Any

from bot.rules import actions as do
from bot.rules import equipment, names, prompts
from bot.rules.game import Casting, Game, Wizard
from bot.rules.items import Item
from bot.rules.move import Move
from bot.rules.refusal import Refusal
from bot.rules.rolls import Roll, Side, Terms


def just_cast(move: Move[Any], action: do.Dispel) -> Casting | None:
    """The enemy spell just cast, if that is what the action means."""
    casting: Casting | None = move.game.open_casting
    if casting is None or casting.side == move.side or casting.last_roll.later or not casting.stands:
        return None
    if isinstance(action.spell, str):
        return casting if names.matches(action.spell, [casting], lambda casting: casting.names) else None
    return casting if action.spell is None else None


def target(move: Move[Any], action: do.Dispel) -> tuple[Casting, bool]:
    """The spell meant, and whether it is one in play and not the one just cast."""
    game: Game = move.game
    if casting := just_cast(move, action):
        return casting, False
    # A card has a button for each spell in play, so finding the one meant must not take a list of them all.
    meant = game.casting(action.spell) if isinstance(action.spell, int) else None
    if meant and meant.side != move.side and game.is_in_play(meant):
        return meant, True
    in_play = [casting for casting in game.in_play() if casting.side != move.side]
    if not in_play:
        raise Refusal("nothing-to-dispel")
    in_play.sort(key=lambda casting: len(casting.dispels))
    return move.casting_for(action, in_play), True


def check_first_attempt(casting: Casting) -> None:
    if casting.dispels:
        raise Refusal("dispel-tried", spell=casting.spell.name)


def check_stoppable(move: Move[Any], casting: Casting) -> None:
    if casting.roll.unstoppable:
        move.forbid("unstoppable", spell=casting.spell.name)


def automatic_item(move: Move[Any], action: do.Dispel, casting: Casting) -> tuple[Wizard, Item] | None:
    """The declared item that dispels with no roll, if there is one, and its bearer."""
    if not action.item:
        return None
    automatic = [item for wizard in move.army for item in wizard.holding("auto-dispel")]
    if not any(names.matches(name, automatic, lambda item: item.names) for name in names.split(action.item)):
        return None
    bearers = move.army
    if action.wizard not in (None, do.FATED) and not names.same(str(action.wizard), "Fated"):
        wizard = move.wizard(action.wizard)
        bearers = [wizard] if wizard.holding("auto-dispel") else equipment.bearers(move, wizard)
    declared = equipment.named(move, action.item, bearers)
    found = next((pair for pair in declared if pair[1].effect == "auto-dispel"), None)
    if found:
        if len(declared) > 1 or action.dice or action.channel or action.resistance or action.modifier:
            raise Refusal("no-roll-needed", item=found[1].name)
        equipment.check_fit(move, found[1], [found[1].effect], "dispel", casting.spell)
    return found


def outright(move: Move[Any], casting: Casting, bearer: Wizard, item: Item, *, later: bool) -> None:
    """Dispels with no roll."""
    if later:
        prompts.move_on(move)
    terms = Terms(0, casting.roll.total, automatic=True)
    roll = Roll(kind="dispel", side=move.side, turn=move.game.turn, terms=terms, wizard=bearer.id, later=later)
    roll.verdict, roll.success = "dispelled", True
    equipment.spend(move, roll, [item])
    casting.dispels.append(roll)
    move.tell_roll(casting, roll)
    prompts.open_roll(move.game, None)


def later_candidates(game: Game, side: Side) -> Iterator[do.Action]:
    """A dispel at each enemy spell in play."""
    return (do.Dispel(casting.id) for casting in game.in_play() if casting.side != side)
