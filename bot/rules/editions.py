"""The games that Aethyr referees."""

from typing import Any

from bot.rules.engine.edition import Edition
from bot.rules.old_world.edition import OldWorldEdition
from bot.rules.sixth.edition import SixthEdition

EDITIONS: dict[str, Edition[Any]] = {}


def add(edition: Edition[Any]) -> None:
    """Makes an edition playable in any bot that is started afterwards."""
    if edition.id in EDITIONS:
        raise ValueError(f"there is an edition {edition.id!r} already")
    every = (*EDITIONS.values(), edition)
    _check_tags({action for each in every for action in each.rules})
    _check_tags({effect for each in every for effect in each.item_effects})
    EDITIONS[edition.id] = edition


def _check_tags(kinds: set[Any]) -> None:
    """A button or a saved game names an action or an effect by its tag alone."""
    by_tag: dict[str, type] = {}
    for kind in kinds:
        if (namesake := by_tag.setdefault(kind.__struct_config__.tag, kind)) is not kind:
            raise ValueError(f"{kind.__name__} and {namesake.__name__} share a tag: give the new one its own")


add(OldWorldEdition())
add(SixthEdition())
DEFAULT_EDITION = OldWorldEdition.id
