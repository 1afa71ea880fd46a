"""Effects that change what a model knows."""

from bot.rules.effects.syllabus import Syllabus
from bot.rules.effects.timings import ChoosesSpells, GivesLevel, GivesSpells, RaisesLevel, ShapesSpells
from bot.rules.engine import queries
from bot.rules.model.game import Held
from bot.rules.model.items import Effect


class ExtraSpell(GivesSpells, frozen=True, tag="extra-spell"):
    amount: int = 1

    def extra_spells(self) -> int:
        return self.amount


class MakeWizard(GivesLevel, frozen=True, tag="make-wizard"):
    """With a pool and spells, like any other."""


class ExtraLevel(RaisesLevel, frozen=True, tag="extra-level"):
    """Up to Level 4."""


class ChooseSpells(ChoosesSpells, frozen=True, tag="choose-spells"):
    """Any of the lore's, its signature spell included."""


class ChooseLore(ShapesSpells, frozen=True, tag="choose-lore"):
    """For a Wizard who was brought with none."""

    lores: tuple[str, ...]

    def plan(self, syllabus: Syllabus, held: Held[Effect]) -> bool:
        wizard = syllabus.wizard
        if lacks_one := bool(wizard.level) and not wizard.lore and not wizard.given:
            wizard.lore = syllabus.ask_lore("lore", held, self.lores)
        return lacks_one


class TwoLores(ShapesSpells, frozen=True, tag="two-lores"):
    lores: tuple[str, ...] = ()  # With none, any two that are rolled for.
    from_second: int = 0  # So many of the spells. With none, the player says.

    def plan(self, syllabus: Syllabus, held: Held[Effect]) -> bool:
        wizard = syllabus.wizard
        rolled = [lore.id for lore in syllabus.catalogue.main_lores if lore.kind == "rolled"]
        if not wizard.level or wizard.lore not in rolled or wizard.given or wizard.generated:
            return False
        others = (lore for lore in self.lores or rolled if lore != wizard.lore)
        wizard.second_lore = wizard.second_lore or syllabus.ask_lore("second-lore", held, others)
        due = wizard.level + sum(each.effect.extra_spells() for each in wizard.effects(GivesSpells))
        most = min(due, sum(1 for spell in syllabus.unknown(wizard.second_lore) if spell.number))
        counts = (self.from_second,) if self.from_second else range(most + 1)
        syllabus.from_second_lore = queries.settled(syllabus.action, "from-second-lore", held, counts)
        return True


class KnowsList(ShapesSpells, frozen=True, tag="knows-list"):
    """Every spell of one of these lists, beside any that are generated."""

    lists: tuple[str, ...]

    def plan(self, syllabus: Syllabus, held: Held[Effect]) -> bool:
        if not all(map(syllabus.unknown, self.lists)):
            return False
        syllabus.wizard.spells += syllabus.unknown(syllabus.ask_lore("list", held, self.lists))
        return True


class KnowsWholeLore(ShapesSpells, frozen=True, tag="knows-whole-lore"):
    def plan(self, syllabus: Syllabus, held: Held[Effect]) -> bool:
        unknown = syllabus.unknown(syllabus.wizard.lore)
        syllabus.wizard.spells += unknown
        return bool(unknown)
