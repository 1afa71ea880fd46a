"""Uploading the pictures of dice."""

import re

from bot.ui.pictures.emojis import NAMES
from tests.loopback.channel import Channel
from tests.loopback.faults import Held, failing
from tests.loopback.process import until

UPLOADED = "Dice are shown as pictures"


async def emojis_in_a_roll(discord):
    """Their ids. With none, the dice must be there as text."""
    rolled = (await Channel(discord).roll())["embeds"][0]["description"]
    ids = re.findall(r"<:\w+:(\d+)>", rolled)
    assert len(ids or re.findall(r"\[\d\]", rolled)) == 2
    return set(ids)


async def succeeding(proceed):
    return proceed()


async def test_play_does_not_wait_for_the_upload(process, discord):
    discord.faults["new emoji", 0].append(held := Held())
    await process.start()
    await held.reached.wait()
    assert not await emojis_in_a_roll(discord)
    held.released.set()
    await until(lambda: UPLOADED in process.log)
    assert await emojis_in_a_roll(discord) & {emoji["id"] for emoji in discord.emojis}


async def test_nor_does_stopping(process, discord):
    discord.faults["emojis", 0].append(held := Held())
    await process.start()
    await held.reached.wait()
    assert await process.stop() == 0
    assert "Traceback" not in process.log


async def test_a_partial_upload_leaves_text_and_the_next_start_adds_only_the_rest(process, discord):
    discord.faults["new emoji", 0].extend([*[succeeding] * 20, failing(400, 30008)])
    await process.start()
    await until(lambda: "Could not upload the pictures" in process.log)
    assert not await emojis_in_a_roll(discord)
    await process.stop()

    await process.start()
    await until(lambda: UPLOADED in process.log)
    assert [emoji["name"] for emoji in discord.emojis] == list(NAMES)
    assert await emojis_in_a_roll(discord)
    assert "Traceback" not in process.log
