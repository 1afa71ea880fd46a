"""Effects that happen on the table."""

from bot.rules.effects.timings import Reminds


class Reminder(Reminds, frozen=True, tag="reminder"):
    """Its words are its item's."""
