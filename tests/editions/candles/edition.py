from typing import ClassVar

from msgspec.structs import replace

from bot.rules.common import basics, spell_generation
from bot.rules.effects.rolls import Bonus, ExtraDice
from bot.rules.engine.edition import Edition
from bot.rules.model import actions as do
from bot.rules.model.catalogue import Catalogue
from bot.rules.model.codes import INSTANT, REMAINS_IN_PLAY
from bot.rules.model.events import Event
from bot.rules.model.rolls import Terms
from tests.editions.candles import rules


class CandlesEdition(Edition):
    id = "candles"
    state = rules.Candles
    catalogue = Catalogue(__package__)
    judges = rules.JUDGES
    house_rules: ClassVar = {rules.MANY_CANDLES: False, **basics.HOUSE_RULES}
    item_effects = (Bonus, ExtraDice, rules.PerLevel)
    durations = (INSTANT, REMAINS_IN_PLAY)
    demo_armies = ((do.Recruit(do.AddWizard("Chandler", 1, "Wax")),), (do.Recruit(do.AddWizard("Snuffer", 1, "Wax")),))
    rules: ClassVar = {
        **basics.RULES,
        do.Begin: lambda move, action: spell_generation.begin(move, action, lambda move, wizard: None),
        do.Cast: rules.cast,
        do.Dispel: rules.dispel,
        do.Pass: rules.decline,
        do.EndTurn: rules.end_turn,
        rules.Light: rules.light,
    }

    def candidates(self, game, side):
        if game.asks(side):
            return [do.Dispel(), do.Pass()]
        casts = [do.Cast(wizard.id, spell.key) for wizard in game.army_of(side) for spell in wizard.repertoire]
        return [*casts, rules.Light(), do.EndTurn()]

    def answers(self, game, side):
        return [do.Dispel()]

    def extras(self, game, side):
        return basics.extras()

    def pools(self, game):
        return [Event("candles", {"count": game.candles})]

    def outlook(self, game, question):
        return [(Event("odds-one-die"), rules.odds(question.roll, Terms(1, question.value, question.modifier)))]

    def next_turn(self, move):
        rules.next_turn(move)

    def ask_next(self, move):
        rules.ask_next(move)

    def judge_again(self, move, casting):
        casting.roll.judge(rules.judge_cast)
        for roll in casting.dispels:
            roll.terms = replace(roll.terms, target=casting.roll.total)
            roll.judge(rules.judge_dispel)

    def innate_spells(self, wizard):
        return self.catalogue.spells_of(wizard.lore)

    def ends_with_caster(self, spell):
        return True
