"""What the record says, to hold against what the channel saw."""

import asyncio
import json
import re
import sqlite3
from contextlib import closing

from bot.dice import proof
from tests.loopback.channel import roll_number, text


def query(database, sql, *parameters):
    with closing(sqlite3.connect(database, timeout=30)) as connection, connection:
        return connection.execute(sql, parameters).fetchall()


async def alter(database, sql, *parameters):
    """Writes behind a bot in this process. It waits on a thread, since the bot needs the loop to let go of its lock."""
    await asyncio.to_thread(query, database, sql, *parameters)


async def recorded(game):
    """The numbers of the exported rolls, once the chain verifies and every card is found to show its roll's dice."""
    exported = await game.export()
    proof.verify(exported, game.commitment)
    dice = {roll["n"]: sorted(roll["dice"]) for roll in json.loads(exported)["rolls"]}
    for card in game.public:
        if n := roll_number(card):
            fresh = re.sub(r"First roll.*", "", text(card))
            faces = re.findall(r"\[(\d)\](?:×(\d+))?", fresh)
            assert sorted(int(face) for face, times in faces for _ in range(int(times or 1))) == dice[n], text(card)
    return list(dice)
