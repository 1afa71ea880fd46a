"""The actions that spells give. Tags and field names are in the journal and in posted buttons: never rename one."""

from bot.rules.model.actions import Action, MomentAction, Ref


class BanCasting(Action, frozen=True, tag="ban-casting"):
    """Names an enemy Wizard whom a spell, such as Dominion, keeps from casting."""

    spell: Ref | None = None
    wizard: int | None = None

    names_a_casting = True


class CountRerolls(Action, frozen=True, tag="count-rerolls"):
    """Rolls for the number of re-rolls that a spell gives."""

    spell: Ref | None = None

    names_a_casting = True
    rolls_dice = True


class SpendReroll(Action, frozen=True, tag="spend-reroll"):
    """Uses one of them on a die that is no part of a Casting or Dispel roll."""

    rolls_dice = True


class RerollDie(MomentAction, frozen=True, tag="reroll-die"):
    """Uses one of them on the roll just made."""

    rolls_dice = True
    prominent = True
