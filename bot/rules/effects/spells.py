"""Effects that change what a model knows."""

from bot.rules.effects.timings import GivesLevel, GivesSpells


class ExtraSpell(GivesSpells, frozen=True, tag="extra-spell"):
    amount: int = 1

    def extra_spells(self) -> int:
        return self.amount


class MakeWizard(GivesLevel, frozen=True, tag="make-wizard"):
    """With a pool and spells, like any other."""
