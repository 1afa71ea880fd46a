"""Keeps one very large game from holding up every other."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from bot.referee.table import Table

P = ParamSpec("P")
T = TypeVar("T")

LARGE = 100  # Two armies of four Wizards, a dozen spells and a dozen items come to about 60.
_THREAD = ThreadPoolExecutor(1, "large-games")  # One, so that large games queue only behind each other.


async def weighing(table: Table | None, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs a job that weighs a game's offers: at once or, for a large game, on a thread.

    The thread is safe because a table is never changed, and the rules and the cards only read it.
    """
    if table is None or table.size <= LARGE:
        return job(*args, **kwargs)
    return await asyncio.get_running_loop().run_in_executor(_THREAD, partial(job, *args, **kwargs))
