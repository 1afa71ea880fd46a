"""Each player's last few rolls outside a game, for the tray to repeat. They are in memory alone."""

from collections import OrderedDict

MOST_EACH = 5
MOST_PLAYERS = 5000


class RecentRolls:
    def __init__(self) -> None:
        self._phrases: OrderedDict[int, list[str]] = OrderedDict()

    def note(self, user: int, phrases: list[str]) -> None:
        earlier = self._phrases.pop(user, [])
        self._phrases[user] = list(dict.fromkeys((*reversed(phrases), *earlier)))[:MOST_EACH]
        if len(self._phrases) > MOST_PLAYERS:
            self._phrases.popitem(last=False)

    def of(self, user: int) -> list[str]:
        """The latest first."""
        return self._phrases.get(user, [])

    def forget(self, user: int) -> None:
        self._phrases.pop(user, None)
