"""Two editions that Aethyr does not ship, made by the steps in docs/architecture.md and with nothing else."""

from contextlib import contextmanager

from bot.rules import editions
from tests.editions.candles.edition import CandlesEdition
from tests.editions.seventh.edition import SeventhEdition

EXAMPLES = {edition.id: edition for edition in (CandlesEdition, SeventhEdition)}


@contextmanager
def added(name):
    """The edition of this name. An example is there only for the while."""
    if name not in EXAMPLES:
        yield editions.EDITIONS[name]
        return
    editions.add(EXAMPLES[name]())
    try:
        yield editions.EDITIONS[name]
    finally:
        del editions.EDITIONS[name]
