"""The table: whose turn it is, the Wizards, the pools and the lasting spells."""

from bot.referee.table import Table
from bot.rules.model import actions as do
from bot.rules.model.game import Wizard
from bot.rules.model.spells import Spell
from bot.text.cards import Button, Card, Row, Tap
from bot.text.controls import moves
from bot.text.results import saved_rows
from bot.text.wording import events
from bot.text.wording.words import Markup, Words, escape


def status(t: Words, table: Table) -> Card:
    game = table.public
    lines: list[str] = []
    for side, seat in enumerate(saved_rows.seats(t, table)):
        lines.append(seat)
        for wizard in game.army_of(side):
            lines += sheet(t, table, wizard)
            if wizard.items:
                shown = (
                    f"~~{escape(item.name)}~~" if item.spent(game.turn) else escape(item.name) for item in wizard.items
                )
                lines.append(t("status-items", items=Markup(", ".join(shown))))
        if (passes_in := game.armies[side].passes_in) is not None and passes_in >= game.turn:
            lines.append(t("event-standing-pass", side=side))
        lines.append("")
    for casting in game.in_play():
        spell = casting.spell
        lines.append(
            t("status-in-play", spell=spell.name, wizard=casting.caster, target=casting.target, lasts=spell.lasts)
        )
    lines += (events.headline(t, line) for line in (*table.edition.conditions(game), *table.edition.pools(game)))
    lines.append(saved_rows.house_rules(t, table))

    if game.turn:
        content = t("status-turn", round=game.round, side=game.active, edition=table.header.edition)
    else:
        content = t("status-set-up", edition=table.header.edition)
    own: list[Row] = [[Button(t.plain("button-drop") + "…", Tap(do.EndSpell()))]] if game.in_play() else []
    return Card(
        content=f"{content} {saved_rows.awaited(t, table, new_turn=False)[1]}".strip(),
        lines=lines,
        footer=t.plain("footer-rolls", count=table.position.rolls),
        rows=moves.next_moves(t, table, own),
    )


def sheet(t: Words, table: Table, wizard: Wizard) -> list[str]:
    lore = table.edition.catalogue.lores.get(wizard.lore)
    line = t("event-model", wizard=wizard.name, kind=wizard.kind, level=wizard.level, lore=lore.name if lore else "")
    lines = [line if wizard.state == "ready" else f"{line} · **{t(f'state-{wizard.state}')}**"]
    if wizard.late:
        lines.append(t("event-wizard-late", wizard=wizard.name, why=wizard.late))
    tried = {casting.spell.key for casting in table.game.attempts(wizard)}
    if spells := [f"~~{_spell(t, s)}~~" if s.key in tried else _spell(t, s) for s in wizard.repertoire]:
        lines.append(f"- {', '.join(spells)}")
    return lines


def _spell(t: Words, spell: Spell) -> str:
    values = "/".join(f"{value}+" for value in spell.values)
    reach = f"{spell.range}″" if isinstance(spell.range, int) or "D" in spell.range else ""
    return " ".join(filter(None, (escape(spell.title), values, t("status-edited") if spell.edited else "", reach)))
