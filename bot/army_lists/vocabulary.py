"""What the builders call things in any edition. Patterns match whole names, after `names.fold`."""

import re

from bot.rules.editions import EDITIONS
from bot.rules.model.game import Kind

KINDS: dict[Kind, re.Pattern[str]] = {
    "runesmith": re.compile("(dwarf )?rune ?smith"),
    "runelord": re.compile("(dwarf )?rune ?lord"),
    "anvil": re.compile("anvil of doom"),
}
# Only so that these are not reported as unknown magic items.
MUNDANE = re.compile(
    r"wizard|(army )?general|hierophant|(battle )?standard bearer|musician|champion|on foot|barding|shields?"
    r"|((two|additional) )?hand weapons?|great weapons?|(light|heavy|full plate) armour|none"
)


def edition_named(title: str, system_id: str = "") -> str:
    """The edition that an id or, failing that, a title names; empty if neither does."""
    title = " ".join(title.lower().split())
    by_id = (key for key, edition in EDITIONS.items() if system_id in edition.dialect.system_ids)
    by_title = (key for key, edition in EDITIONS.items() if edition.dialect.title.search(title))
    return next(by_id, "") or next(by_title, "")
