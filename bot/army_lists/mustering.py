"""From a listing to a roster: its models, and what holds for the army as a whole."""

from itertools import islice
from typing import Any

from bot.army_lists.glossary import Glossary
from bot.army_lists.limits import MOST_EXAMINED, MOST_MODELS_READ, Tally
from bot.army_lists.listing import Listing, quote
from bot.army_lists.models import might_be_wizard, models
from bot.army_lists.naming import named_apart
from bot.army_lists.rosters import Model, Note, NoteCode, Roster
from bot.rules.engine.edition import Edition
from bot.rules.model.catalogue import Catalogue
from bot.rules.model.codes import ArmyTrait
from bot.rules.model.dialect import Dialect
from bot.rules.model.game import Wizard

_MOST_DOUBTS = 5


def muster(listing: Listing, edition: Edition[Any], dialect: Dialect, catalogue: Catalogue) -> Roster:
    glossary = Glossary(dialect, catalogue, listing.headings)
    found: list[Model] = []
    doubts: list[str] = []
    examined = Tally(MOST_EXAMINED)
    for unit in listing.units:
        own = list(islice(models(unit, glossary, examined), MOST_MODELS_READ + 1))
        found += own
        if not any(model.level for model in own) and might_be_wizard(unit, glossary):
            doubts.append(unit.name)
        if len(found) > MOST_MODELS_READ:
            break

    army = [_as_wizard(model, catalogue) for model in found]
    traits = _traits(army, edition, glossary)
    notes = []
    if not any(model.level for model in found):
        notes.append(Note(NoteCode.NO_WIZARDS_IN_TEXT if listing.is_text else NoteCode.NO_WIZARDS))
    notes += [Note("maybe-wizard", {"name": quote(name)}) for name in doubts[:_MOST_DOUBTS]]
    if len(found) > MOST_MODELS_READ:
        notes.append(Note("too-many-models", {"most": MOST_MODELS_READ}))
    elif listing.dice and (counted := edition.dice_totals(army, traits)) and counted != listing.dice:
        listed = {"listed_power": listing.dice[0], "listed_dispel": listing.dice[1]}
        notes.append(Note(NoteCode.DICE_DIFFER, {"power": counted[0], "dispel": counted[1], **listed}))
    return Roster(tuple(named_apart(found[:MOST_MODELS_READ])), traits, tuple(notes))


def _as_wizard(model: Model, catalogue: Catalogue) -> Wizard:
    """The model as the rules would hold it, so that they can be asked about it."""
    items = [item for name in model.items for item in catalogue.items if item.name == name]
    return Wizard(id=0, side=0, name=model.name, kind=model.kind, level=model.level, lore=model.lore, items=items)


def _traits(army: list[Wizard], edition: Edition[Any], glossary: Glossary) -> tuple[ArmyTrait, ...]:
    dialect = glossary.edition
    traits = [trait for trait, patterns in dialect.armies.items() if any(map(glossary.army_is, patterns))]
    if not any(model.level for model in army):
        traits += (trait for trait, kinds in dialect.models.items() if any(model.kind in kinds for model in army))
    return tuple(sorted({*traits, *edition.traits_of(army)}))
