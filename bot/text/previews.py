"""An imported army, shown privately and mended in place before anything changes."""

from collections import Counter
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from bot.army_lists.listing import counted
from bot.army_lists.roster import Model, Note, Roster
from bot.referee.table import Table
from bot.rules import actions as do
from bot.rules import names
from bot.rules.catalogue import Catalogue
from bot.rules.game import MOST_ITEMS, MOST_MODELS
from bot.rules.refusal import Refusal
from bot.rules.rolls import Side
from bot.text import forms
from bot.text.cards import ROWS, Button, Card, Field, Form, Tap, lay_out
from bot.text.intents import Preview
from bot.text.words import Words

_LEAVE_OUT = "none"
_NO_WIZARDS = ("no-wizards", "no-wizards-in-text")


def preview(t: Words, table: Table, side: Side, roster: Roster) -> Card:
    lores = table.edition.catalogue.lores
    lines: list[str] = []
    for model in roster.models:
        lore = lores[model.lore].name if model.lore else ""
        lines.append(f"**{t('event-model', wizard=model.name, kind=model.kind, level=model.level, lore=lore)}**")
        if model.factions:
            lines.append(t("preview-factions", lores=", ".join(lores[faction].name for faction in model.factions)))
        if model.items:
            lines.append(t("status-items", items=_counted(model.items)))
        if model.unknown_items:
            lines.append(t("preview-unknown", items=_counted(model.unknown_items)))
        lines += (f"- ⚠️ {_note(t, note)}" for note in model.notes)
    if any(model.unknown_items for model in roster.models):
        lines.append(t("preview-unknown-advice"))
    lines += (f"⚠️ {_note(t, note)}" for note in roster.notes)
    if do.SetArmy in table.edition.rules:
        army = table.game.armies[side].after_import(dwarfs=roster.dwarfs, own_miscasts=roster.own_miscasts)
        lines += [t("event-army-dwarfs", side=side)] if army.dwarfs else []
        lines += [t("event-army-own-miscasts", side=side)] if army.own_miscasts else []
    if len(roster.models) > MOST_MODELS:
        lines.append(f"⚠️ {t('preview-too-many', most=MOST_MODELS)}")
    if table.game.army_of(side):
        lines.append(f"⚠️ {t('preview-replaces')}")

    mends = [
        Button(t.plain("button-mend", name=model.name), Tap(Preview(roster, place), side, form=True))
        for place, model in enumerate(roster.models)
    ]
    muster = do.Muster(
        tuple(do.Recruit(_added(model), model.items) for model in roster.models), roster.dwarfs, roster.own_miscasts
    )
    confirm = Button(t.plain("button-confirm"), Tap(muster, side), "success")
    rows = [*lay_out(mends, t.plain("menu-mend"), ROWS - 1), [confirm]]
    return Card(content=t("preview"), lines=lines, rows=rows, private=True, in_place=True)


def mend_form(t: Words, catalogue: Catalogue, draft: Preview) -> Form:
    model = draft.roster.models[draft.model]
    name, rank, *lores = forms.model_fields(t, catalogue, _added(model))
    rank = replace(rank, options=[*rank.options, (t.plain("rank-leave-out"), _LEAVE_OUT)])
    items = Field("items", t.plain("field-items"), default=(_counted(model.items),))
    return Form(t.plain("button-mend", name=model.name), [name, rank, *lores, items])


def mended(catalogue: Catalogue, draft: Preview, answers: Mapping[str, str]) -> Preview:
    """The player has now seen to this model, so its guesses are no longer marked. What is missing still is."""
    models = list(draft.roster.models)
    old = models.pop(draft.model)
    if answers["rank"] != _LEAVE_OUT:
        name = names.new_name(answers["name"])
        if any(names.same(name, model.name) for model in models):
            raise Refusal("name-taken", name=name)
        items, notes = _items(catalogue, answers.get("items", ""))
        if len(items) > MOST_ITEMS:
            raise Refusal("too-many-items", wizard=name, most=MOST_ITEMS)
        factions = tuple(names.split(answers.get("faction", "")))
        new = Model(name, lore=answers.get("lore", ""), factions=factions, items=items, unknown_items=old.unknown_items)
        new = replace(new, **forms.rank(answers["rank"]))
        notes += [Note("no-lore")] if new.level and not new.lore else []
        models.insert(draft.model, replace(new, notes=tuple(notes)))
    # These were reckoned from the models as they were.
    notes = [note for note in draft.roster.notes if note.code not in (*_NO_WIZARDS, "dice-differ")]
    if not any(model.level for model in models):
        notes += [note for note in draft.roster.notes if note.code in _NO_WIZARDS] or [Note("no-wizards")]
    return Preview(replace(draft.roster, models=tuple(models), notes=tuple(notes)))


def _items(catalogue: Catalogue, typed: str) -> tuple[tuple[str, ...], list[Note]]:
    """A name that is not known is marked, since a refusal would throw away the rest of the form."""
    items, notes = [], []
    for name, copies in map(counted, names.split(typed)):
        try:
            items += [catalogue.item(name).name] * copies
        except Refusal as refusal:
            notes.append(Note(f"refusal-{refusal.code}", dict(refusal.facts)))
    return tuple(items), notes[:MOST_ITEMS]


def _counted(items: Iterable[str]) -> str:
    return ", ".join(name if count == 1 else f"{name} ×{count}" for name, count in Counter(items).items())


def _added(model: Model) -> do.AddWizard:
    return do.AddWizard(model.name, model.level or None, model.lore, model.kind, faction=", ".join(model.factions))


def _note(t: Words, note: Note) -> str:
    return t(note.code if note.code.startswith("refusal-") else f"import-{note.code}", **note.facts)
