"""For an edition's list of its effects."""

from collections.abc import Iterator
from types import ModuleType

from bot.rules.model.items import Effect


def defined_in(*families: ModuleType) -> Iterator[type[Effect]]:
    """The effects that these files define, so that a new one is listed by being written."""
    for family in families:
        for name, effect in vars(family).items():
            is_effect = isinstance(effect, type) and issubclass(effect, Effect)
            if is_effect and effect.__module__ == family.__name__ and not name.startswith("_"):
                yield effect
