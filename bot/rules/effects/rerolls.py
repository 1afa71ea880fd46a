"""Effects that re-roll."""

from bot.rules.effects.timings import RollsAgain
from bot.rules.model.rolls import Roll


class RerollFailed(RollsAgain, frozen=True, tag="reroll-failed"):
    def accepts(self, roll: Roll) -> bool:
        return roll.failed


class RerollAny(RollsAgain, frozen=True, tag="reroll-any"):
    def accepts(self, roll: Roll) -> bool:
        return True


class RerollOneDie(RollsAgain, frozen=True, tag="reroll-one-die"):
    showing: int = 0  # The die must show this.
    not_a_miscast: bool = False

    one_die = True

    def accepts(self, roll: Roll) -> bool:
        return not (self.not_a_miscast and roll.mishap)

    def may_take(self, face: int) -> bool:
        return self.showing in (0, face)
