"""An Old World game in its first turn: Red's Mage against Blue's Shaman."""

from bot.rules.model import actions as do
from bot.rules.model.refusal import RuleRefusal
from tests.rules.sandbox import BLUE, RED, Sandbox

# Missile 8+, Remains in Play 9+, Assailment 7+, Self 7+, Hex 7+.
SPELLS = "Fireball, Pillar of Fire, Hammerhand, Oaken Shield, Curse of Arrow Attraction"


class Battle(Sandbox):
    def __init__(self, *, levels=(2, 2), pools=(0, 0), items="", enemy_items="", spells=SPELLS, **house_rules):
        super().__init__("old-world", **house_rules)
        self.add(RED, "Mage", levels[RED], items, spells=spells)
        self.add(BLUE, "Shaman", levels[BLUE], enemy_items, spells=spells)
        if not self.game.channelling:
            self.do(RED, do.Begin())
            return
        self.do(RED, do.Begin(), *[1] * sum((level + 1) // 2 for level in levels))
        for side, name in enumerate(("Mage", "Shaman")):
            if self.pool(name) != pools[side]:
                self.do(side, do.FixPool(pools[side], name))

    def cast(self, *faces, spell="Fireball", wizard="Mage", **options):
        return self.do(self.wizard(wizard).side, do.Cast(wizard, spell, **options), *faces)

    def dispel(self, *faces, wizard="Shaman", side=BLUE, **options):
        return self.do(side, do.Dispel(wizard=wizard, **options), *faces)

    def land(self, spell, *, wizard="Mage", **options):
        """Casts on 5,6, and the enemy lets it through."""
        roll = self.cast(5, 6, spell=spell, wizard=wizard, **options)
        if self.prompt:
            self.do(self.prompt[0], do.Pass())
        return roll

    def end_turn(self, times=1):
        for _ in range(times):
            self.do(self.game.active, do.EndTurn())

    def pool(self, name):
        return self.game.dice_left(self.wizard(name))

    def offers(self, side):
        return [offer.action for offer in self.edition.offers(self.game, side)]

    def forbidden(self, side, action):
        """The code of a refusal that offers "Do it anyway"."""
        refusal = self.refusal(side, action)
        assert isinstance(refusal, RuleRefusal)
        return refusal.code

    def impossible(self, side, action):
        """The code of a refusal that nothing overrides."""
        refusal = self.refusal(side, action)
        assert not isinstance(refusal, RuleRefusal)
        return refusal.code

    @property
    def codes(self):
        return [event.code for event in self.events]


def outcome(roll):
    return roll.verdict, roll.total
