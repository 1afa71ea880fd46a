"""Hands each of a club's intents to the file that serves it."""

from bot.text.intents import ClubIntent, Configure, ForgetArmy, LiveGames, LoadArmy, Nudge, SaveArmy, Standings
from bot.ui.club import armies, reminders, server
from bot.ui.visit import Visit


async def serve(visit: Visit, intent: ClubIntent) -> None:
    here = visit.call.server
    assert here is not None
    match intent:
        case SaveArmy():
            await armies.save(visit, intent)
        case LoadArmy():
            await armies.load(visit, intent)
        case ForgetArmy():
            await armies.forget(visit, intent)
        case Configure():
            await server.configure(visit, here, intent)
        case Standings():
            await server.standings(visit, here, intent)
        case LiveGames():
            await server.games(visit, here, intent)
        case Nudge():
            await reminders.nudge(visit)
