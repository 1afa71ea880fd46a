"""The card for a row of the journal: the verdict in plain text, every die in the embed, and what can happen next."""

import re
from itertools import pairwise

from bot.referee import orders
from bot.referee.table import Table
from bot.rules.model.codes import EventCode
from bot.rules.model.events import Event
from bot.rules.model.rolls import Outcome, Side, other
from bot.text.cards import Button, Card, Row, Tap, Tone, mentions
from bot.text.controls import moves
from bot.text.results import free_roll_cards
from bot.text.wording import events
from bot.text.wording.words import Markup, Words

_TONES: dict[Outcome, Tone] = {"critical": "glory", "success": "good", "failure": "bad", "mishap": "doom"}
_SEATING = (EventCode.SEAT_TAKEN, EventCode.SEAT_LEFT, EventCode.SEAT_SWAPPED)
# These, and any roll, hand the game to someone who may have looked away.
_HANDOVERS = (
    EventCode.TURN_BEGINS,
    EventCode.SET_UP_CLOSED,
    EventCode.UNDO_ASKED,
    EventCode.CONSENT_ASKED,
    EventCode.UNDONE,
)
_MARKDOWN = re.compile(r"\\(.)|\*\*|`")


def unmarked(text: str) -> str:
    """A card's line, for where markdown is not read."""
    return _MARKDOWN.sub(r"\1", text)


def main_event(happened: list[Event]) -> Event:
    told = [event for event in happened if not event.aside] or happened
    return next((event for event in reversed(told) if event.roll), told[-1])


def result(t: Words, table: Table, *, late: bool = False) -> Card:
    entry, edition = table.head, table.header.edition
    main = main_event(entry.events)
    lines = events.details(t, edition, main)
    lines += (line for event in entry.events if event is not main for line in events.in_full(t, edition, event))
    if entry.table_dice:
        lines.append(t("table-dice", dice=Markup(events.dice(entry.table_dice))))
    card = Card(content=events.headline(t, main), lines=lines, footer=footer(t, table))
    card.tone = _TONES[main.roll.outcome] if main.roll else "plain"

    if main.code == EventCode.GAME_STARTED:
        _welcome(t, table, card)
    elif main.code in _SEATING:
        lines += seats(t, table)
        lines += (t("refusal-seat-kept", side=side) for side in (0, 1) if table.kept(side))
        if main.code == EventCode.SEAT_LEFT and not table.players(int(main.facts["side"])):
            _call(t, table, card, other(int(main.facts["side"])), "call-seat-left")
    elif main.code != EventCode.FREE_ROLL and not table.header.ended:
        asked, question = awaited(t, table, new_turn=any(event.code == EventCode.TURN_BEGINS for event in entry.events))
        card.content += f" {question}" if question else ""
        if any(event.roll or event.code in (*_HANDOVERS, *table.edition.handovers) for event in entry.events):
            card.pings = [user for side in asked for user in table.players(side)]
        if entry.side is not None and _overturns(entry.events):
            _call(t, table, card, other(entry.side), "call-overturned")
    if not table.header.ended:
        lines += (events.headline(t, line) for line in table.edition.pools(table.public))
    card.rows = moves.next_moves(t, table, _own_row(t, table, main))
    if late:
        card.content += f"\n-# {t('shown-late')}"
    return card


def bare(t: Words, table: Table) -> Card:
    """The least that must be shown of a saved result, should its card fail."""
    faces = [face for event in table.head.events for face in event.dice]
    return Card(content=f"{t('trouble-card')} {events.dice(faces)}", footer=footer(t, table))


def awaited(t: Words, table: Table, *, new_turn: bool) -> tuple[list[Side], str]:
    """Who must answer, and the question."""
    game = table.public
    if request := table.position.request:
        return [other(request.side)], t("prompt-consent", player=player(t, table, other(request.side)))
    if prompt := game.prompt:
        return [prompt.side], t(f"prompt-{prompt.kind}", player=player(t, table, prompt.side), **prompt.facts)
    if game.turn == 0 and (sides := sorted({prompt.side for prompt in game.spell_prompts})):
        sides = sides if game.first is not None else [side for side in sides if side == table.head.side]
        players = Markup(" ".join(dict.fromkeys(player(t, table, side) for side in sides)))
        return sides, t("prompt-spells", player=players) if sides else ""
    if new_turn and game.turn:
        return [game.active], t(f"{table.header.edition}-your-turn", player=player(t, table, game.active))
    return [], ""


def player(t: Words, table: Table, side: Side) -> Markup:
    return Markup(mentions(table.players(side)) or t(f"side-{side}"))


def seats(t: Words, table: Table) -> list[str]:
    return [
        t("seat-kept" if table.kept(side) else "seat", side=side, player=Markup(mentions(table.players(side))))
        for side in (0, 1)
    ]


def footer(t: Words, table: Table) -> str:
    when = t.plain("footer-round", round=table.game.round) if table.game.turn else t.plain("footer-set-up")
    return f"{t.plain('footer-roll', n=proof.n)} · {when}" if (proof := table.head.proof) else when


def _call(t: Words, table: Table, card: Card, side: Side, why: str) -> None:
    """Pings a side that must know, unless a question does already. Only a mention in the card's text can ping."""
    if players := [user for user in table.players(side) if user not in card.pings]:
        card.content += "\n" + t(why, player=Markup(mentions(players)))
        card.pings += players


def _overturns(happened: list[Event]) -> bool:
    """Whether a fix changed a verdict, and without the opponent's having agreed to it."""
    for was, now in pairwise(happened):
        if was.code == EventCode.WAS and not was.quoted and was.facts["verdict"] != now.facts["verdict"]:
            return happened[-1].code != EventCode.REQUEST_AGREED
    return False


def _welcome(t: Words, table: Table, card: Card) -> None:
    opponents = [user for user in table.players(1) if user not in table.players(0)]
    if opponents:
        card.content += " " + t("start-opponent", player=Markup(mentions(opponents)), side=1)
    elif not table.players(1):
        card.content += " " + t("start-join")
    card.content += "\n-# " + t("start-commitment", commitment=Markup(f"`{table.header.commitment}`"))
    card.pings = opponents
    card.lines += [
        *seats(t, table),
        "",
        t("start-steps"),
        t(f"{table.header.edition}-start-note"),
        "",
        house_rules(t, table),
    ]


def house_rules(t: Words, table: Table) -> str:
    return t("house-rules-on", rules=Markup(", ".join(t(f"rule-{rule}") for rule in table.game.house_rules)))


def _own_row(t: Words, table: Table, main: Event) -> list[Row]:
    if main.code == EventCode.FREE_ROLL:
        return free_roll_cards.again(t, main)
    waived = any(event.code == EventCode.WAIVED and not event.quoted for event in table.head.events)
    if table.head.side is not None and (waived or _overturns(table.head.events)):
        return [
            [
                Button(
                    t.plain("button-object"),
                    Tap(orders.Undo(public=True), other(table.head.side), table.until_next_change),
                    "danger",
                )
            ]
        ]
    return []
