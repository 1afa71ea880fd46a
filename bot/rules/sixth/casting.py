"""Casting a spell: one function for each paragraph of the rules, in the order of play.

`move.forbid` is a refusal that the player may override. `play/cast.py` calls these in turn.
"""

from bot.rules.common import lasting, roster
from bot.rules.engine.move import Move
from bot.rules.model.codes import REMAINS_IN_PLAY
from bot.rules.model.game import Casting, Wizard
from bot.rules.model.refusal import Refusal
from bot.rules.model.rolls import CAST, FAILED, MISCAST, Draft, Part, Summary, Terms, Verdict
from bot.rules.model.spells import Spell
from bot.rules.sixth import codes
from bot.rules.sixth.game import Sixth, lore_of

LEAST_TO_CAST = 3

# Who, and which spell


def check_may_cast(move: Move[Sixth], wizard: Wizard, spell: Spell) -> None:
    """A fleeing or absent Wizard casts nothing. Ruling: one whom a Miscast has silenced still uses Bound spells."""
    roster.check_able(move, wizard)
    if not spell.bound and (until := move.game.silence(wizard)):
        move.forbid("silenced", wizard=wizard.name, until=until)
    check_each_spell_once(move, wizard, spell)


def check_each_spell_once(move: Move[Sixth], wizard: Wizard, spell: Spell) -> None:
    """A Wizard tries each spell once a phase. A few spells also wait until their last casting has ended."""
    for casting in move.game.castings:
        if casting.wizard == wizard.id and casting.spell.key == spell.key:
            if casting.turn == move.game.turn:
                move.forbid("spell-tried", wizard=wizard.name, spell=spell.name)
            elif spell.one_at_a_time and casting.lasting:
                move.forbid("one-at-a-time", wizard=wizard.name, spell=spell.name)


def casting_values(move: Move[Sixth], spell: Spell) -> tuple[int, ...]:
    """Where there are several, one is declared before the roll.

    Gut Magic grows harder with each undispelled cast of the same spell in a phase.
    """
    if not spell.rises_by:
        return spell.values
    earlier = [c for c in move.game.castings if c.turn == move.game.turn and c.side == move.side and c.stands]
    rise = spell.rises_by * sum(casting.spell.name == spell.name for casting in earlier)
    return tuple(value + rise for value in spell.values)


# The Casting roll


def dice_cap(move: Move[Sixth], wizard: Wizard) -> int:
    """The most Power dice on one cast: 1 more than the Level, unless the lore has its own limits."""
    lore = lore_of(move.edition.catalogue, wizard)
    # A Wizard who has lost every Level is none; an Anvil never had one.
    if lore and lore.dice_caps and (wizard.level or wizard.kind != "wizard"):
        return lore.dice_caps[wizard.level]
    if not wizard.level:
        move.forbid("no-wizard", wizard=wizard.name)
    return wizard.level + 1


def check_power_dice(move: Move[Sixth], wizard: Wizard, dice: int, cap: int) -> None:
    """At least 1 die must come from the pool. Dice that an item adds are on top of the cap."""
    pool = move.game.power_for(wizard)
    if dice < 1:
        raise Refusal("no-dice", most=min(cap, pool))
    if dice > pool:
        raise Refusal("dice-short", pool="power", wanted=dice, left=pool)
    if dice > cap:
        move.forbid("dice-cap", wizard=wizard.name, most=cap, wanted=dice)


def casting_roll(dice: int, value: int) -> Draft:
    """All the dice count, and no Level is added."""
    return Draft(dice=dice, target=value)


def bound_spell(spell: Spell) -> Draft:
    """Bound spells: no roll and no dice. It is cast at its power level, which an incantation rolls, with no doubles."""
    parts = [Part("power", spell.power)] if spell.power else []
    return Draft(dice=spell.power_dice, target=0, parts=parts, plain=True, automatic=True)


def free_spell(move: Move[Sixth], spell: Spell, value: int, miscast: Casting) -> Draft:
    """Miscast table, 4: the opponent casts one spell of equal or lower casting value, with no roll."""
    if value > miscast.value:
        move.forbid("free-cast-too-high", spell=spell.name, value=value, most=miscast.value)
    return Draft(dice=0, target=value, parts=[Part("value", value)], automatic=True)


def judge_cast(terms: Terms, dice: Summary) -> Verdict:
    """Two 1s are a Miscast, which wins over two 6s: Irresistible Force.

    Otherwise, equalling the casting value is enough, but dice that total 1 or 2 fail whatever is added.
    """
    if terms.automatic:
        return CAST
    if (dice.ones or (dice.double and codes.DOUBLES_FAIL in terms.provisos)) and not terms.plain:
        return MISCAST
    if dice.sixes and not terms.plain and codes.NEVER_IRRESISTIBLE not in terms.provisos:
        return codes.IRRESISTIBLE
    return CAST if dice.total >= LEAST_TO_CAST and terms.total(dice) >= terms.target else FAILED


# Spells in play


def end_earlier_spell(move: Move[Sixth], wizard: Wizard, spell: Spell) -> None:
    """A spell that remains in play ends when its caster attempts another. A Bound spell ends only itself."""
    if not spell.bound:
        let_go(move, wizard, "recast")
    elif spell.lasts == REMAINS_IN_PLAY:
        lasting.end_where(move, "recast", lambda old: old.wizard == wizard.id and old.spell.key == spell.key)


def let_go(move: Move[Sixth], wizard: Wizard, why: lasting.Why) -> None:
    """Ends the Wizard's spell that remains in play, and any attempt at one that a fix might yet make good."""
    held = [old for old in move.game.castings if old.wizard == wizard.id and old.spell.lasts == REMAINS_IN_PLAY]
    lasting.end_where(move, why, held.__contains__)
    for old in held:
        old.ended = "over"
