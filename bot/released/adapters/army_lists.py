"""The army list readers kept their own table of editions. Now each edition has a `Dialect`."""

import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from msgspec import Struct

from bot.army_lists import mustering, rosters
from bot.army_lists.listing import Listing
from bot.released.adapters.classes import StandIn, raised
from bot.rules import editions
from bot.rules.model.catalogue import Catalogue
from bot.rules.model.dialect import Dialect
from bot.rules.model.game import Kind
from bot.rules.sixth import codes
from bot.rules.sixth.dialect import DIALECT

DWARFS = re.compile(DIALECT.armies[codes.DWARFS][0])
EDITIONS = {key: edition.dialect for key, edition in editions.EDITIONS.items()}


class Pools(Struct, frozen=True):
    """Nothing reads this now: a list's dice are checked by the edition's own count."""

    base: int
    dwarf_dispel_base: int
    dispel_by_level: tuple[int, ...]
    dispel_by_kind: Mapping[Kind, int]


class Edition(metaclass=StandIn):
    today = Dialect

    def __new__(
        cls,
        system_ids: tuple[str, ...],
        title: re.Pattern[str],
        bound_spells: tuple[str, ...] = (),
        extra_level: tuple[str, ...] = (),
        unit_rules: Mapping[str, tuple[str, ...]] = MappingProxyType({}),
        own_miscasts: tuple[str, ...] = (),
        pools: Pools | None = None,
    ) -> Any:
        armies = {**DIALECT.armies, codes.OWN_MISCASTS: own_miscasts}
        return Dialect(system_ids, title, bound_spells, extra_level, unit_rules, armies, DIALECT.models)


class Roster(metaclass=StandIn):
    today = rosters.Roster

    def __new__(
        cls,
        models: tuple[rosters.Model, ...] = (),
        dwarfs: bool = False,
        own_miscasts: bool = False,
        notes: tuple[rosters.Note, ...] = (),
    ) -> Any:
        return rosters.Roster(models, raised(dwarfs=dwarfs, own_miscasts=own_miscasts), notes)


def muster(listing: Listing, edition: Dialect, catalogue: Catalogue) -> rosters.Roster:
    known = editions.EDITIONS.values()
    rules = next((each for each in known if each.dialect is edition or each.catalogue is catalogue), next(iter(known)))
    return mustering.muster(listing, rules, edition, catalogue)
