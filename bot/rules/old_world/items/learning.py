"""What a model's items make of its Level, lores and spells: first planned with its player, and then carried out."""

from msgspec.structs import replace

from bot.rules.common import spell_generation
from bot.rules.common.items import queries
from bot.rules.common.roster import LEVELS
from bot.rules.effects.timings import GivesLevel
from bot.rules.engine.move import Move
from bot.rules.model.actions import Action
from bot.rules.model.game import MOST_SPELLS, Wizard
from bot.rules.old_world.game import OldWorld
from bot.rules.old_world.syllabus import Syllabus
from bot.rules.old_world.timings import RaisesLevel, ShapesSpells


def plan_level(move: Move[OldWorld], action: Action, wizard: Wizard) -> Syllabus:
    """Raises `Choose` for what the player has yet to say."""
    syllabus = Syllabus(move.edition.catalogue, action, replace(wizard, spells=wizard.spells.copy()))
    planned = syllabus.wizard
    for maker in wizard.effects(GivesLevel):
        overrules = maker.effect.even_a_wizard and not maker.item.revealed and planned.level not in maker.effect.levels
        if not planned.level or overrules:
            planned.level = queries.settled(action, "level", maker, maker.effect.levels)
            syllabus.acting.append(maker)
    for raiser in wizard.effects(RaisesLevel):
        if raiser.item.used_in is None and planned.level < LEVELS[-1]:
            planned.level = min(planned.level + raiser.effect.amount, LEVELS[-1])
            syllabus.acting.append(raiser)
    return syllabus


def plan(move: Move[OldWorld], action: Action, wizard: Wizard) -> Syllabus:
    """Raises `Choose` for what the player has yet to say."""
    syllabus = plan_level(move, action, wizard)
    # Of several copies of an item, only the first has a say.
    first = {item.name: item for item in reversed(wizard.items)}
    for held in wizard.effects(ShapesSpells):
        if held.item is first[held.item.name] and held.item.used_in is None and held.effect.plan(syllabus, held):
            syllabus.acting.append(held)
    return syllabus


def carry_out(move: Move[OldWorld], wizard: Wizard, syllabus: Syllabus) -> None:
    """A model that an item makes a Wizard becomes one in public when it first needs a Level."""
    if not syllabus.acting:
        return
    planned = syllabus.wizard
    for held in syllabus.acting:
        spell_generation.reveal(move, held)
        if isinstance(held.effect, GivesLevel):
            held.item.used_in = None  # Its lore may be still to choose.
    if wizard.level and planned.level != wizard.level:
        move.note("level-now", wizard=wizard.name, level=planned.level)
    wizard.kind = "wizard" if planned.level else wizard.kind
    wizard.level, wizard.lore, wizard.second_lore = planned.level, planned.lore, planned.second_lore
    wizard.given, wizard.hidden = planned.given, False
    if syllabus.bound_power is not None:
        spell_generation.about_to_roll(move, wizard)
        planned.spells.append(replace(spell_generation.roll_spell(move, wizard), power=syllabus.bound_power))
    if planned.spells != wizard.spells:
        wizard.spells = planned.spells[:MOST_SPELLS]
        move.tell(
            "spells-generated", side=wizard.side, wizard=wizard.name, spells=spell_generation.listed(wizard.spells)
        )
