"""1,000 games cast in the same instant. Discord allows each three seconds."""

import shutil
import subprocess
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import report, rig
from tests.loopback.channel import Channel, button, roll_number

GAMES = 1000


def _slow_sync(folder: str) -> str | None:
    if not (compiler := shutil.which("cc")):
        return None
    library = Path(folder, "slow_sync.so")
    subprocess.run([compiler, "-shared", "-fPIC", "-o", library, Path(__file__).with_name("slow_sync.c")], check=True)
    return str(library)


async def _to_a_cast(game: Channel) -> tuple[dict[str, object], str]:
    """Through any pickers, to the tap that rolls."""
    card = game.card
    while "…" in str(card["components"][0]["components"][0].get("label", "…")):
        card = await game.tap(card, button(card, "cast", "show"))
    return card, button(card, "cast")


async def _burst(disk: str, **settings: str) -> None:
    async with rig.running(**settings) as bot:
        games = await rig.crowd(bot, GAMES)
        alone = await games[0].send_slash(games[0].red, "roll", dice="2d6")
        await alone.answer
        taps = await rig.each(games, _to_a_cast)
        sent = [await game.send_tap(*tap) for game, tap in zip(games, taps, strict=True)]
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
