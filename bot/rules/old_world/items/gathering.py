"""Which effects of both armies take part in a Wizard's roll, and what must be asked or tested first."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product
from math import prod

from msgspec import Struct
from msgspec.structs import replace

from bot.rules.common import declaring
from bot.rules.common.declaring import Acting, Carried
from bot.rules.common.items import reach
from bot.rules.common.items.queries import YES_OR_NO, Query
from bot.rules.effects.timings import BeforeRoll
from bot.rules.engine.move import Move
from bot.rules.engine.odds import Odds, blend
from bot.rules.model.actions import Action
from bot.rules.model.game import Held, Wizard
from bot.rules.model.items import BEARER, Effect, RollKind
from bot.rules.model.refusal import Refusal
from bot.rules.model.spells import Spell
from bot.rules.old_world.game import OldWorld
from bot.rules.old_world.items import testing
from bot.rules.old_world.items.testing import ItemTest
from bot.rules.old_world.timings import InPlaceOfMiscast, SetsDispelLevel

TIMINGS = (BeforeRoll, SetsDispelLevel, InPlaceOfMiscast)
MOST_TESTS = 4  # On one roll: no rule, but each doubles the work of the odds.


class Gathered(Struct):
    effects: Acting = []  # Those that are sure to act.
    tests: list[ItemTest] = []  # For those that may.
    against_miscast: list[Held[InPlaceOfMiscast]] = []  # Declared, and spent only if there is one.
    query: Query | None = None  # The first that is unanswered. Until then, its effect is left out.

    def odds(self, weigh: Callable[[Acting], Odds]) -> Odds:
        """Of the roll, whichever way its tests go. `weigh` gives those of the roll with these effects."""
        if not self.tests:
            return weigh(self.effects)
        ways = []
        for acting in product((True, False), repeat=len(self.tests)):
            pairs = list(zip(self.tests, acting, strict=True))
            share = prod((t.chance_to_act if acts else 1 - t.chance_to_act for t, acts in pairs), start=Fraction(1))
            ways.append((share, weigh(self.effects + [test.held for test, acts in pairs if acts])))
        return blend(ways)

    def take_tests(self, move: Move[OldWorld], roller: Wizard) -> Acting:
        """The effects that act. An item is spent on its test, however that goes."""
        for test in self.tests:
            test.held.use(move.game.turn)
        return self.effects + [test.held for test in self.tests if testing.acts(move, test, roller)]


def gather(
    move: Move[OldWorld], action: Action, roller: Wizard, declared: list[Carried], kind: RollKind, spell: Spell
) -> Gathered:
    """Naming an item vouches for its condition. Any other that has one is asked about."""
    gathered = Gathered()
    named = _named(move, roller, declared, kind, spell) if declared else []
    for held in named:
        if isinstance(held.effect, InPlaceOfMiscast):
            gathered.against_miscast += [Held(held.bearer, held.item, held.effect)] * (held.effect.uses != "always")
    unnamed = _unnamed(move, roller, named, kind, spell)
    for held in (*unnamed, *(held for held in named if not isinstance(held.effect, InPlaceOfMiscast))):
        _admit(gathered, action, roller, held, vouched=not any(held is each for each in unnamed))
    if len(gathered.tests) > MOST_TESTS:
        raise Refusal("too-many-tests", most=MOST_TESTS)
    return gathered


def _named(move: Move[OldWorld], roller: Wizard, declared: list[Carried], kind: RollKind, spell: Spell) -> Acting:
    """A model that is no Wizard may lend what is for its bearer, since it may stand for the army's banner."""
    acting = declaring.acting(move, declared, (), TIMINGS, kind, spell)
    named: Acting = []
    for item in {id(held.item): held.item for held in acting}.values():
        own = [
            held
            for held in acting
            if held.item is item and held.effect.in_force(item)
            if held.effect.whose == BEARER or reach.relation(held.bearer, roller) in held.effect.whose
        ]
        if not own:
            raise Refusal("item-unfit", item=item.name, roll=kind)
        suited = [held for held in own if reach.suits(move.edition.catalogue, held.effect, kind, spell)]
        is_bound = kind == "cast" and spell.bound
        # A Bound spell never miscasts, so an item against miscasts stays unused, and no waiver on the card may name it.
        if not suited and is_bound and not item.effects.of(InPlaceOfMiscast):
            move.forbid("bound-takes-no-items", item=item.name)
        elif not suited and not is_bound:
            move.forbid("item-wrong-spell", item=item.name, spell=spell.name)
        named += suited or own
    return named


def _unnamed(move: Move[OldWorld], roller: Wizard, named: Acting, kind: RollKind, spell: Spell) -> Acting:
    """What applies unasked, or if its condition holds. Ruling: several copies of an item on one side count once."""
    found: dict[object, Held[Effect]] = {}
    for held in reach.touching(move.game, roller, Effect):
        bearer, item, effect = held
        if not isinstance(effect, BeforeRoll | SetsDispelLevel) or not is_asked(move, held):
            continue
        if reach.suits(move.edition.catalogue, effect, kind, spell):
            found.setdefault((bearer.side, item.name, effect), held)
    for bearer, item, effect in named:
        found.pop((bearer.side, item.name, effect), None)
    return list(found.values())


def is_asked(move: Move[OldWorld], held: Held[Effect]) -> bool:
    """Whether the acting side's roll takes it in with no one naming it. What is left of the enemy's, they apply."""
    bearer, item, effect = held
    if bearer.side != move.side:
        return effect.uses == "always" and not is_left_to_its_owner(held)
    if effect.uses == "always":
        return True
    return effect.uses == "turn" and bool(effect.asks) and not declaring.is_spent(move, item)


def is_left_to_its_owner(held: Held[Effect]) -> bool:
    """For an effect on enemy rolls. To ask the enemy about a secret one would give it away."""
    _, item, effect = held
    return bool(effect.asks) and (not item.revealed or (isinstance(effect, BeforeRoll) and effect.is_penalty))


def _admit(gathered: Gathered, action: Action, roller: Wizard, held: Held[Effect], *, vouched: bool) -> None:
    effect = held.effect
    most = effect.up_to if isinstance(effect, BeforeRoll) else 0
    if effect.asks and (most or not vouched):
        query = Query(effect.asks, held, tuple(range(vouched, most + 1)) if most else YES_OR_NO)
        answer = query.answer(action)
        gathered.query = gathered.query or (query if answer is None else None)
        if not answer:
            return
        held = held._replace(effect=replace(effect, amount=answer)) if most else held
    if not effect.test:
        gathered.effects.append(held)
    elif isinstance(test := testing.answered(action, held, roller), Query):
        gathered.query = gathered.query or test
    else:
        gathered.tests.append(test)


def ask(gathered: Gathered, action: Action, odds: Odds) -> None:
    if gathered.query:
        raise gathered.query.picker(action, odds)
