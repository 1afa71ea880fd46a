"""What each shortcut buys: Aethyr as it is, and without that one, taking turns with 1,000 games each."""

from contextlib import AsyncExitStack

from benchmarks import report, rig
from benchmarks.throughput import Tally
from benchmarks.without import SHORTCUTS

GAMES = 1000
_TURNS, _TAPS = 6, 3  # Many short turns, so that the machine's changes of speed fall on all alike.


async def _measure(shortcuts: list[str], *, real: bool) -> None:
    async with AsyncExitStack() as stack:
        bots = {"": await stack.enter_async_context(rig.running())}
        for name in shortcuts:
            bots[name] = await stack.enter_async_context(rig.running(module="benchmarks.without", WITHOUT=name))
        games = {name: await rig.crowd(bot, GAMES, real=real) for name, bot in bots.items()}
        tallies = {name: Tally() for name in bots}
        for _ in range(_TURNS):
            for name, bot in bots.items():
                await tallies[name].turn(bot, games[name], _TAPS, peer=False)
    whole = tallies.pop("")
    for name, tally in tallies.items():
        gains = (tally.seconds / whole.seconds, tally.bot_cpu / whole.bot_cpu)
        report.row(name, "real-sized" if real else "small", *(f"{gain - 1:+.0%}" for gain in gains))


async def run() -> None:
    report.heading("Without", "Armies", "Time a tap", "CPU a tap")
    await _measure([name for name in SHORTCUTS if name != "the memo"], real=False)
    await _measure(["the memo"], real=True)  # Small games do without it.
