"""What the items in a roll do once its dice are seen."""

from collections.abc import Iterator

from bot.rules.common import declaring
from bot.rules.common.items import reminding
from bot.rules.effects.timings import Reminds
from bot.rules.engine.move import Move
from bot.rules.model.codes import SPELL_CAST, SUCCESS, USED, Occasion
from bot.rules.model.game import Casting, Wizard
from bot.rules.model.items import Item
from bot.rules.model.rolls import Roll
from bot.rules.old_world import codes
from bot.rules.old_world.game import OldWorld
from bot.rules.old_world.timings import AfterRoll


def call_items(move: Move[OldWorld], casting: Casting, roll: Roll) -> None:
    roller = move.game.wizard(roll.wizard)
    models = declaring.bearers(move, roller) if roller else move.army
    for name in roll.items:
        # The roll keeps only the name, and the copy that was used this turn is the likeliest to be meant.
        for _, item in sorted(_copies(models, name), key=lambda copy: copy[1].used_in != roll.turn):
            if any([effect.follow(move, roll, item) for effect in item.effects.of(AfterRoll)]):  # noqa: C419
                break
    for name in dict.fromkeys(roll.items):
        for bearer, item in _copies(models, name)[:1]:
            for occasion in _occasions(roll, name):
                if any(each.on in (roll.kind, "both") for each in item.effects.of(Reminds)):
                    reminding.remind(move, bearer, item, occasion)
    if roller and roll.kind == "cast" and roll.success:
        for held in roller.effects(Reminds):
            if held.effect.when == SPELL_CAST and held.effect.fits("cast", casting.spell):
                reminding.give(move, held)
    if roll.success and codes.SILENCES in roll.terms.provisos:
        move.note("stopped", who="wizard", wizard=casting.caster, side=casting.side, roll="cast")


def _copies(models: list[Wizard], name: str) -> list[tuple[Wizard, Item]]:
    return [(model, item) for model in models for item in model.items if item.name == name and item.revealed]


def _occasions(roll: Roll, name: str) -> Iterator[Occasion]:
    """Ruling: a D3's natural 1 is the face of its D6. Those of declared items are rolled last, one for each copy."""
    dice = roll.terms.summarise(roll.faces)
    happened = {
        USED: not roll.first,
        SUCCESS: roll.success,
        codes.CRITICAL: roll.outcome == "critical",
        codes.ANY_DOUBLE: dice.double,
        codes.DOUBLE_1: dice.ones,
        codes.DOUBLE_1_OR_6: dice.ones or dice.sixes,
    }
    yield from (occasion for occasion, did in happened.items() if did)
    yield from [codes.D3_SHOWS_1] * roll.faces[roll.terms.dice :][-roll.items.count(name) :].count(1)
