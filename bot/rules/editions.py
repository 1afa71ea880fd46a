"""The games that Aethyr referees. The first is the default."""

from typing import Any

from bot.rules.edition import Edition
from bot.rules.old_world.edition import OldWorldEdition
from bot.rules.sixth.edition import SixthEdition

EDITIONS: dict[str, Edition[Any]] = {edition.id: edition for edition in (OldWorldEdition(), SixthEdition())}
DEFAULT_EDITION = next(iter(EDITIONS))
