"""A player's mistake. Any other exception is a bug."""

from functools import cached_property

Fact = str | int


class Refusal(Exception):
    """Raised before any die is drawn. The player reads the message `refusal-<code>`, filled in with the facts."""

    def __init__(self, code: str, /, **facts: Fact) -> None:
        super().__init__(code, facts)
        self.code = code

    @cached_property
    def facts(self) -> dict[str, Fact]:
        facts: dict[str, Fact] = self.args[1]
        return facts


class RuleRefusal(Refusal):
    """Rests on a game rule, to which an army book may know an exception: the player can do it anyway."""


def refuse_idle(**options: object) -> None:
    """An option that would do nothing is refused, never ignored."""
    for option, given in options.items():
        if given is not None:
            raise Refusal("idle-option", option=option)
