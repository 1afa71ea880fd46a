"""From a listing to a roster: its models, and what holds for the army as a whole."""

from itertools import islice

from bot.army_lists.editions import DWARFS, KINDS, Edition, Pools
from bot.army_lists.glossary import Glossary
from bot.army_lists.limits import MOST_EXAMINED, MOST_MODELS, Tally
from bot.army_lists.listing import Listing, quote
from bot.army_lists.models import might_be_wizard, models
from bot.army_lists.naming import named_apart
from bot.army_lists.roster import Model, Note, Roster
from bot.rules.catalogue import Catalogue

_MOST_DOUBTS = 5


def muster(listing: Listing, edition: Edition, catalogue: Catalogue) -> Roster:
    glossary = Glossary(edition, catalogue, listing.headings)
    found: list[Model] = []
    doubts: list[str] = []
    examined = Tally(MOST_EXAMINED)
    for unit in listing.units:
        own = list(islice(models(unit, glossary, examined), MOST_MODELS + 1))
        found += own
        if not any(model.level for model in own) and might_be_wizard(unit, glossary):
            doubts.append(unit.name)
        if len(found) > MOST_MODELS:
            break

    wizards = any(model.level for model in found)
    # Beside a Wizard, a Runesmith is more likely an ally.
    dwarfs = glossary.army_is(DWARFS) or (not wizards and any(model.kind in KINDS for model in found))
    own_lore = any(catalogue.lores[model.lore].own_miscasts for model in found if model.lore)

    notes = [] if wizards else [Note("no-wizards-in-text") if listing.is_text else Note("no-wizards")]
    notes += [Note("maybe-wizard", {"name": quote(name)}) for name in doubts[:_MOST_DOUBTS]]
    if len(found) > MOST_MODELS:
        notes.append(Note("too-many-models", {"most": MOST_MODELS}))
    elif listing.dice and edition.pools:
        power, dispel = _dice(found, dwarfs, edition.pools, catalogue)
        if (power, dispel) != listing.dice:
            listed = {"listed_power": listing.dice[0], "listed_dispel": listing.dice[1]}
            notes.append(Note("dice-differ", {"power": power, "dispel": dispel, **listed}))

    return Roster(
        models=tuple(named_apart(found[:MOST_MODELS])),
        dwarfs=dwarfs,
        own_miscasts=own_lore or any(glossary.army_is(army) for army in edition.own_miscasts),
        notes=tuple(notes),
    )


def _dice(army: list[Model], dwarfs: bool, pools: Pools, catalogue: Catalogue) -> tuple[int, int]:
    """The Power and Dispel dice that the army is sure of in each phase."""
    by_name = {item.name: item for item in catalogue.items}
    items = [by_name[name] for model in army for name in model.items]
    power = pools.base + sum(model.level for model in army)
    power += sum(item.amount for item in items if item.effect in ("power-dice", "own-power-dice"))
    dispel = pools.dwarf_dispel_base if dwarfs else pools.base
    dispel += sum(pools.dispel_by_level[model.level] + pools.dispel_by_kind.get(model.kind, 0) for model in army)
    dispel += sum(item.amount for item in items if item.effect == "dispel-dice")
    return power, dispel
