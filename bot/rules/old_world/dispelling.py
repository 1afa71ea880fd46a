"""Dispelling a spell: one function for each paragraph of the rules, in the order of play.

`move.forbid` is a refusal that the player may override. `play/dispel.py` calls these in turn.
"""

from bot.rules.common import dispels, roster
from bot.rules.engine.move import Move
from bot.rules.model.codes import REMAINS_IN_PLAY
from bot.rules.model.game import Casting, Kind, Wizard
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import DISPELLED, NOT_DISPELLED, Draft, Part, Summary, Terms, Verdict
from bot.rules.old_world import casting as casting_rules
from bot.rules.old_world import codes, miscasts
from bot.rules.old_world.game import OldWorld

# Rune Lore makes Wizardly dispels with no Level: its bonus, and its range in inches.
RUNE_LORE: dict[Kind, tuple[int, int]] = {"runesmith": (1, 18), "runelord": (2, 21), "anvil": (3, 24)}

# Which spell


def check_spell_just_cast(move: Move[OldWorld], casting: Casting) -> None:
    """There is one attempt at each spell that is cast, and none at a perfect invocation."""
    dispels.check_first_attempt(casting)
    dispels.check_stoppable(move, casting)


def check_spell_in_play(move: Move[OldWorld], casting: Casting) -> None:
    """Remains in Play: such a spell may be dispelled in the dispeller's own later turns. Ruling: once in each."""
    game = move.game
    if casting.spell.lasts != REMAINS_IN_PLAY:
        move.forbid("not-dispellable-later", spell=casting.spell.name)
    if game.active != move.side or casting.turn == game.turn:
        move.forbid("dispel-in-own-turn", spell=casting.spell.name)
    if any(roll.turn == game.turn for roll in casting.dispels):
        raise Refusal("dispel-tried", spell=casting.spell.name)


def to_beat(casting: Casting, *, later: bool) -> int:
    """The casting result or, against a spell in play, its lowest casting value."""
    return casting.value if later else casting_rules.casting_result(casting)


# Wizardly dispels


def check_may_dispel(move: Move[OldWorld], wizard: Wizard) -> None:
    """A Wizard who is not fleeing or absent makes any number a turn, until the Miscast table stops them."""
    if not wizard.level and wizard.kind not in RUNE_LORE:
        move.forbid("no-wizard", wizard=wizard.name)
    roster.check_able(move, wizard)
    miscasts.check_not_stopped(move, "dispel", wizard)


def dispel_range(wizard: Wizard) -> int:
    """18 inches to the caster at Level 1 or 2, and 24 at Level 3 or 4. The players measure it."""
    if wizard.kind in RUNE_LORE:
        return RUNE_LORE[wizard.kind][1]
    return 18 if wizard.level <= 2 else 24


def wizardly_dispel(game: OldWorld, wizard: Wizard, casting: Casting, target: int) -> Draft:
    """2D6 and the Level's bonus, as for casting. Against a Bound spell there is no risk of being Outclassed."""
    runes = RUNE_LORE.get(wizard.kind)
    bonus = Part("runes", runes[0]) if runes else Part("level", casting_rules.level_bonus(game, wizard.level))
    return Draft(dice=2, keep=2, target=target, parts=[bonus], provisos=(codes.NO_RISK,) if casting.spell.bound else ())


def channel(roll: Draft) -> None:
    """Channelled Dispel Rolls: one more die, and the lowest is dropped. A double on any two of the dice counts."""
    roll.add_dice(1, kept_doubles=False)


# Fated dispels


def check_fated_dispel(move: Move[OldWorld]) -> None:
    """Each side has one a turn, with no Wizard and at any range. Ruling: one against a spell in play uses it up."""
    miscasts.check_not_stopped(move, "dispel", None)
    if any(roll.kind == "dispel" and roll.wizard is None for roll in move.game.rolls(move.side)):
        move.forbid("fated-spent")


def fated_dispel(target: int) -> Draft:
    """A plain 2D6, with no risk."""
    return Draft(dice=2, keep=2, target=target, provisos=(codes.NO_RISK,))


# The Dispel roll


def judge_dispel(terms: Terms, dice: Summary) -> Verdict:
    """A double 1 is Outclassed in the Art, and a double 6 an Unbinding. Otherwise it must exceed: a tie fails.

    Ruling: where extra dice show both pairs, the 1s decide.
    """
    if dice.ones:
        return NOT_DISPELLED if codes.NO_RISK in terms.provisos else codes.OUTCLASSED
    if dice.sixes:
        return codes.UNBINDING
    return DISPELLED if terms.automatic or terms.total(dice) > terms.target else NOT_DISPELLED
