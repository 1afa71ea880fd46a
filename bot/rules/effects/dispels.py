"""Effects that dispel."""

from bot.rules.effects.timings import InPlaceOfDispel


class AutoDispel(InPlaceOfDispel, frozen=True, tag="auto-dispel"):
    """Always works."""
