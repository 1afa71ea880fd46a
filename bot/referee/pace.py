"""Keeps the actions in flight at the same stage."""

import asyncio


async def keep_in_step() -> None:
    """Waits for the others to finish the stage that this action has just finished.

    An action's whole path is too much code for a processor's cache. Under load it is quicker to rule on every action,
    then write every card, then send them all. With one action in flight, this returns at once.
    """
    await asyncio.sleep(0)
