"""An imported army, shown privately and mended in place before anything changes."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from bot.army_lists import mending
from bot.army_lists.rosters import Model, Note, NoteCode, Roster
from bot.referee.table import Table
from bot.rules.common.roster import LEVELS, introduction
from bot.rules.model import names
from bot.rules.model.catalogue import Catalogue
from bot.rules.model.game import MOST_MODELS
from bot.rules.model.rolls import Side
from bot.text.cards import ROWS, Button, Card, Field, Form, Tap, lay_out
from bot.text.controls import forms
from bot.text.intents import Preview
from bot.text.pages import second_tries
from bot.text.pages.army import items_line
from bot.text.wording import events
from bot.text.wording.words import Words

_LEAVE_OUT = "none"


def preview(t: Words, table: Table, side: Side, roster: Roster) -> Card:
    lores = table.edition.catalogue.lores
    lines: list[str] = []
    for model in roster.models:
        lore = " + ".join(lores[each].name for each in (model.lore, model.second_lore) if each)
        lines.append(f"**{events.headline(t, introduction(model.name, model.kind, model.level, lore))}**")
        if model.factions:
            lines.append(t("preview-factions", lores=", ".join(lores[faction].name for faction in model.factions)))
        if model.items:
            lines.append(items_line(t, model.name, model.items))
        if model.unknown_items:
            lines.append(t("preview-unknown", items=_counted(model.unknown_items)))
        lines += (f"- ⚠️ {_note(t, note)}" for note in model.notes)
    if any(model.unknown_items for model in roster.models):
        lines.append(t("preview-unknown-advice"))
    for note in roster.notes:
        is_fine = note.code == NoteCode.NO_WIZARDS and roster.models
        lines.append(_note(t, note) if is_fine else f"⚠️ {_note(t, note)}")
    army = replace(table.game.armies[side])
    table.edition.take_traits(army, roster.traits)
    lines += (events.headline(t, line) for line in table.edition.describe_army(army, side))
    if len(roster.models) > MOST_MODELS:
        lines.append(f"⚠️ {t('preview-too-many', most=MOST_MODELS)}")
    if table.game.army_of(side):
        lines.append(f"⚠️ {t('preview-replaces')}")

    mends = [
        Button(t.plain("button-mend", name=model.name), Tap(Preview(roster, place), side, form=True))
        for place, model in enumerate(roster.models)
    ]
    confirm = Button(t.plain("button-confirm"), Tap(mending.as_action(roster), side), "success")
    question = []
    if (asked := mending.lacking_level(roster)) is not None:
        lines.append(t("preview-which-level", name=roster.models[asked].name))
        answers = {level: Preview(mending.with_level(roster, asked, level)) for level in LEVELS}
        question = [[Button(t.plain("rank-level", level=level), Tap(page, side)) for level, page in answers.items()]]
    rows = [*question, *lay_out(mends, t.plain("menu-mend"), ROWS - 1 - len(question)), [confirm]]
    return Card(content=t("preview"), lines=lines, rows=rows, private=True, in_place=True)


def mend_form(t: Words, catalogue: Catalogue, draft: Preview) -> Form:
    model = draft.roster.models[draft.model]
    name, rank, *lores = forms.model_fields(t, catalogue, mending.added(model), model.factions)
    rank = replace(rank, options=[*rank.options, (t.plain("rank-leave-out"), _LEAVE_OUT)])
    items = Field("items", t.plain("field-items"), default=(_counted(model.items),))
    return Form(t.plain("button-mend", name=model.name), [name, rank, *lores, items])


def mended(catalogue: Catalogue, draft: Preview, answers: Mapping[str, str]) -> Preview:
    if answers["rank"] == _LEAVE_OUT:
        return Preview(mending.without(draft.roster, draft.model))
    factions = tuple(names.split(answers.get("faction", "")))
    model = Model(answers["name"], lore=answers.get("lore", ""), factions=factions, **forms.rank(answers["rank"]))
    return Preview(mending.with_model(catalogue, draft.roster, draft.model, model, answers.get("items", "")))


def _counted(items: Iterable[str]) -> str:
    return ", ".join(names.with_count(name, count) for name, count in Counter(items).items())


def _note(t: Words, note: Note) -> str:
    if note.code.startswith("refusal-"):
        return t(note.code, **note.facts) + second_tries.advice_on_language(t, str(note.facts.get("typed", "")))
    return t(f"import-{note.code}", **note.facts)
