"""A 6th edition game. Each turn is one Magic phase."""

from typing import Literal, Self

from bot.rules.game import Game, Wizard

Silence = int | Literal["six", "game"]  # The last turn that it lasts; until a 6 is rolled; or for good.


class Sixth(Game, kw_only=True):
    # Due until its player's first action, so that Wizards who fled or fell earlier in the turn add no dice.
    phase: Literal["due", "casting", "closing"] = "due"
    power: int = 0
    dispel: int = 0
    own_power: dict[int, int] = {}  # Power dice that only one Wizard may use.
    silenced: dict[int, Silence] = {}
    applied: list[str] = []  # The effects of the latest Miscast, each of which applies once.

    def copy(self) -> Self:
        game = super().copy()
        game.own_power, game.silenced, game.applied = self.own_power.copy(), self.silenced.copy(), self.applied.copy()
        return game

    @property
    def size(self) -> int:
        """Each number of dice is a choice, with odds to count."""
        return super().size + 2 * max(self.power + sum(self.own_power.values()), self.dispel)

    def power_for(self, wizard: Wizard) -> int:
        return self.power + self.own_power.get(wizard.id, 0)

    def silence(self, wizard: Wizard) -> Literal["", "phase", "six", "game"]:
        """What keeps this Wizard from casting now, if anything does."""
        until = self.silenced.get(wizard.id, -1)
        if isinstance(until, str):
            return until
        return "phase" if until >= self.turn else ""
