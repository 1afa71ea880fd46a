"""1,000 games cast in the same instant. Discord allows each three seconds."""

import shutil
import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import report, rig
from tests.loopback.channel import Channel, roll_number

GAMES = 1000


def _slow_sync(folder: str) -> str | None:
    if not (compiler := shutil.which("cc")):
        return None
    library = Path(folder, "slow_sync.so")
    subprocess.run([compiler, "-shared", "-fPIC", "-o", library, Path(__file__).with_name("slow_sync.c")], check=True)
    return str(library)


def _plain_cast(game: Channel) -> str:
    """The first option of the card's menu of spells that rolls at once, with no picker."""
    [menu] = game.card["components"][0]["components"]
    return next(option["value"] for option in menu["options"] if not option["label"].endswith("…"))


async def _burst(disk: str, **settings: str) -> None:
    async with rig.running(**settings) as bot:
        games = await rig.crowd(bot, GAMES)
        await (await games[0].send_slash(games[0].red, "roll", dice="2d6")).answer  # The first loads the grammar.
        alone = await games[0].send_slash(games[0].red, "roll", dice="2d6")
        await alone.answer
        sent = [await game.send_pick(game.card, _plain_cast(game), game.red) for game in games]
        rolls = [roll_number(await game.answer(exchange)) for game, exchange in zip(games, sent, strict=True)]
        if not all(rolls):
            raise RuntimeError(f"{rolls.count(None)} of the taps cast nothing")
        waits = [exchange.sent + exchange.acknowledged_after - sent[0].sent for exchange in sent]
        report.row(
            disk,
            report.ms(alone.acknowledged_after),
            f"{median(waits):.2f} s",
            f"{max(waits):.2f} s",
            f"{sum(wait < 3 for wait in waits):,}",
            f"{sum(exchange.deferred for exchange in sent):,}",
        )


async def run() -> None:
    report.heading("Disk", "One roll alone", "Burst, median", "Burst, last", "Within 3 s", "Deferred")
    await _burst("As it is")
    with TemporaryDirectory() as folder:
        if library := _slow_sync(folder):
            await _burst("Each sync 5 ms slower", LD_PRELOAD=library)
        else:
            print("\nSlow syncs were skipped: there is no C compiler named `cc`.")
