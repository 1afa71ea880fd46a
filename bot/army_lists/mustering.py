"""From a listing to a roster: its models, and what holds for the army as a whole."""

from functools import cache, partial
from itertools import islice
from typing import Any

from bot.army_lists import doubts, gear
from bot.army_lists.glossary import Glossary
from bot.army_lists.limits import MOST_EXAMINED, MOST_MODELS_READ, Tally
from bot.army_lists.listing import Listing, quote_all
from bot.army_lists.models import is_worth_a_look, may_matter, models
from bot.army_lists.naming import named_apart
from bot.army_lists.rosters import Model, Note, NoteCode, Roster
from bot.rules.engine.edition import Edition
from bot.rules.model.catalogue import Catalogue
from bot.rules.model.codes import ArmyTrait
from bot.rules.model.dialect import Dialect
from bot.rules.model.game import MOST_MODELS, Wizard

_MOST_DOUBTS = MOST_MODELS


def muster(listing: Listing, edition: Edition[Any], dialect: Dialect, catalogue: Catalogue) -> Roster:
    glossary = Glossary(dialect, catalogue, listing.headings, listing.units)
    found, doubted = _search(listing, glossary)
    kept, left_out = _fitted(found, glossary)
    army = [_as_wizard(model, catalogue) for model in kept]
    traits = _traits(army, edition, glossary)
    notes = []
    if not any(model.level for model in found):
        understood = glossary.named_army or any(model.kind != "other" or model.lore for model in found)
        sure = not listing.is_text or (understood and not doubted)
        notes.append(Note(NoteCode.NO_WIZARDS if sure else NoteCode.NO_WIZARDS_IN_TEXT))
    notes += doubted[:_MOST_DOUBTS]
    if len(doubted) > _MOST_DOUBTS:
        notes.append(Note("more-doubts", {"count": len(doubted) - _MOST_DOUBTS}))
    if left_out:
        names = quote_all(model.name for model in left_out)
        notes.append(Note("models-left-out", {"most": MOST_MODELS, "names": names}))
    if len(kept) > MOST_MODELS_READ:
        notes.append(Note("too-many-models", {"most": MOST_MODELS_READ}))
    elif listing.dice and (counted := edition.dice_totals(army, traits)) and counted != listing.dice:
        listed = {"listed_power": listing.dice[0], "listed_dispel": listing.dice[1]}
        notes.append(Note(NoteCode.DICE_DIFFER, {"power": counted[0], "dispel": counted[1], **listed}))
    return Roster(tuple(named_apart(kept[:MOST_MODELS_READ])), traits, tuple(notes))


def _search(listing: Listing, glossary: Glossary) -> tuple[list[Model], list[Note]]:
    """The models, and doubts about the units that gave no Wizard. No crowd of bystanders can hide a later Wizard."""
    found: list[Model] = []
    doubted: list[Note] = []
    actors = 0
    examined = Tally(MOST_EXAMINED)
    matters = cache(partial(may_matter, glossary))  # Units share most of their options, and a list has only so many.
    for unit in listing.units:
        if not is_worth_a_look(unit, matters):
            continue
        own = list(islice(models(unit, glossary, examined), MOST_MODELS_READ + 1))
        found += own
        actors += sum(not _is_bystander(model, glossary) for model in own)
        if listing.is_text and not any(model.level for model in own) and (doubt := doubts.about(unit, glossary)):
            doubted.append(doubt)
        if actors > MOST_MODELS_READ:
            break
    return found, doubted


def _fitted(found: list[Model], glossary: Glossary) -> tuple[list[Model], list[Model]]:
    """Those kept, and those left out to make room. If more act than a side can hold, the player chooses among them."""
    bystanders = [place for place, model in enumerate(found) if _is_bystander(model, glossary)]
    room = max(MOST_MODELS - (len(found) - len(bystanders)), 0)
    out = {place: found[place] for place in bystanders[room:]}
    return [model for place, model in enumerate(found) if place not in out], list(out.values())


def _is_bystander(model: Model, glossary: Glossary) -> bool:
    """It neither casts nor dispels, nor changes the rolls of any who do, but for those aimed at itself."""
    return model.kind == "other" and not model.lore and not any(gear.acts(name, glossary) for name in model.items)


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
