"""Red's Mage against Blue's Seer, who starts with 4 Dispel dice against 6 Power dice."""

from bot.rules.engine.secrecy import seen_by
from bot.rules.model import actions as do
from bot.rules.sixth.actions import BeginPhase
from tests.rules.sandbox import BLUE, RED, Sandbox

BALL = "Fire Ball"  # 5+
BLAST = "Fiery Blast"  # 8+
SWORD = "Flaming Sword of Rhuin"  # 6+, remains in play
BRASS = "Commandment of Brass"  # 6+, lasts one turn
SPELLS = f"{BALL}, {BLAST}, {SWORD}, {BRASS}"


class Duel(Sandbox):
    def __init__(self, red="", blue="", *, level=4, spells=SPELLS, lore="", begin=True, **house_rules):
        super().__init__("sixth", **house_rules)
        self.add(RED, "Mage", level, red, spells=spells, lore=lore)
        self.add(BLUE, "Seer", 4, blue, spells=SPELLS)
        if begin:
            self.begin()

    def begin(self, *faces):
        self.do(RED, do.Begin())
        self.do(RED, BeginPhase(), *faces)

    def cast(self, spell, *faces, by="Mage", table=(), **options):
        """Casts with one Power die for each face, unless `dice` says otherwise."""
        action = do.Cast(by, spell, **{"dice": len(faces) or None, **options})
        return self.do(self.wizard(by).side, action, *faces, *table)

    def dispel(self, *faces, side=BLUE, **options):
        return self.do(side, do.Dispel(**{"dice": len(faces) or None, **options}), *faces)

    def land(self, spell, *faces, by="Mage", **options):
        """Casts, and the opponent lets it through."""
        self.cast(spell, *faces, by=by, **options)
        if self.prompt:
            self.do(self.prompt[0], do.Pass())

    def next_phase(self, *faces):
        self.do(self.game.active, do.EndTurn())
        if self.prompt:
            self.do(self.prompt[0], do.Pass())
        self.do(self.game.active, BeginPhase(), *faces)

    def next_round(self, *faces):
        self.next_phase()
        self.next_phase(*faces)

    def refused(self, side, action):
        return self.refusal(side, action).code

    def offered(self, side):
        return [offer.action for offer in self.edition.offers(seen_by(self.game, None), side)]

    def picker(self, side, action, field):
        return [getattr(offer.action, field) for offer in self.edition.expand(self.game, side, action)]

    @property
    def pools(self):
        return self.game.power, self.game.dispel

    @property
    def codes(self):
        return [event.code for event in self.events]
