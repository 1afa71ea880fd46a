"""Keeps the actions in flight at the same stage."""

import asyncio


async def keep_in_step() -> None:
    """Waits for the others to finish the stage that this action has just finished.

    Under load it is quicker to rule on every action, then write every card, then send them all: the same code runs
    many times in a row. With one action in flight, this costs one turn of the event loop.
    """
    await asyncio.sleep(0)
