import sys

import pytest

from tests.loopback.channel import Channel
from tests.loopback.process import Process
from tests.loopback.standin import stand_in

collect_ignore_glob = [] if sys.platform == "linux" else ["test_*"]  # They use signals, prlimit and /proc.


@pytest.fixture
async def discord():
    async with stand_in() as discord:
        yield discord


@pytest.fixture
async def process(discord, tmp_path):
    """Not yet started."""
    process = Process(discord, tmp_path)
    yield process
    await process.kill()
    print(process.log)


@pytest.fixture
async def bot(process):
    await process.start()
    yield process
    assert "Traceback" not in process.log


@pytest.fixture
async def game(bot, discord):
    """Red is about to cast. The next roll is number 2."""
    return await Channel(discord).set_up()
