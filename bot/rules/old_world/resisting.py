"""Magic Resistance: the target's is taken from the Casting roll, and only its strongest counts.

The defender knows it and the caster may not, so it is claimed after the roll, and the same dice are judged again.
"""

from msgspec.structs import replace

from bot.rules.common import dispels, fixes, targets
from bot.rules.engine import prompts
from bot.rules.engine.move import Choose, Move, Procedure
from bot.rules.model import actions as do
from bot.rules.model.codes import RefusalCode
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import CAST, Draft, Part, Roll
from bot.rules.model.spells import Spell
from bot.rules.old_world import codes
from bot.rules.old_world.actions import Resist
from bot.rules.old_world.game import OldWorld

AMOUNTS = range(5)  # Those that are offered. Any other is a modifier to fix.


def applied(roll: Roll) -> int:
    return -sum(part.amount for part in roll.parts if part.kind == "resistance")


def can_be_resisted(spell: Spell) -> bool:
    """The rest are not aimed at an enemy."""
    return spell.range != codes.SELF and spell.category not in (codes.ENCHANTMENT, codes.CONVEYANCE)


def as_last_claimed(move: Move[OldWorld], roll: Draft, spell: Spell, target: str) -> None:
    if target and can_be_resisted(spell) and (amount := targets.resistance(move.game, move.side, target)):
        roll.parts.append(Part("resistance", -amount))


def resist(move: Move[OldWorld], action: Resist) -> Procedure:
    prompts.check_may_move(move)
    casting = dispels.just_cast(move, do.Dispel())
    if casting is None or casting.dispels:
        raise Refusal(RefusalCode.NOTHING_TO_DISPEL)
    roll, spell = casting.roll, casting.spell
    if roll.verdict != CAST or not can_be_resisted(spell):  # A double decides whatever the total.
        raise Refusal("nothing-to-resist", spell=spell.name)
    if action.amount is None:
        raise Choose("resistance", (replace(action, amount=amount) for amount in AMOUNTS), some_legal=True)
    if action.amount == applied(roll):
        raise Refusal("no-change")
    yield None
    move.note("resisted", side=move.side, amount=action.amount)
    targets.remember(move.game, casting, action.amount)
    parts = [part for part in roll.parts if part.kind != "resistance"]
    parts += [Part("resistance", -action.amount)] if action.amount else []
    fixes.amend(move, casting, roll, parts, roll.terms.target)
