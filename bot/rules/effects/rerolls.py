"""Effects that re-roll."""

from bot.rules.effects.timings import RollsAgain
from bot.rules.model.rolls import Roll


class RerollFailed(RollsAgain, frozen=True, tag="reroll-failed"):
    def accepts(self, roll: Roll) -> bool:
        return roll.failed


class RerollAny(RollsAgain, frozen=True, tag="reroll-any"):
    def accepts(self, roll: Roll) -> bool:
        return True
