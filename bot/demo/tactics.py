"""What a sensible player taps. It goes by the tags in the controls' ids, so it holds in any language and layout."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.demo.club import Club, Post
from bot.referee.table import Table
from bot.rules.model.actions import Dispel, KeepSpells
from bot.rules.model.rolls import Side, other
from bot.text.cards import Tap
from bot.ui import taps

# What a player reaches for first. Of the two answers to a request, agreeing comes first on the card.
_PREFERENCE = ("answer", "keep", "phase", "dispel", "reroll", "luck", "cast", "pass", "turn")
_HOPELESS, _GOOD = 10, 60  # Chances, in percent.


@dataclass(frozen=True)
class Choice:
    """A button, or an option of the `menu` with that id."""

    post: Post
    control: dict[str, Any]
    menu: str | None
    tap: Tap

    @property
    def tag(self) -> str:
        return str(self.tap.intent.__struct_config__.tag)

    @property
    def chance(self) -> int | None:
        """In percent, if it shows one."""
        shown = re.search(r"(\d+)\s?%", f"{self.control['label']} {self.control.get('description', '')}")
        return int(shown[1]) if shown else None

    @property
    def is_good(self) -> bool:
        return (self.chance or 0) >= _GOOD


async def choices(club: Club, post: Post) -> list[Choice]:
    """All that takes no typing. These armies have no Magic Resistance to claim."""
    found = []
    for control, menu in post.controls():
        _, tap = await taps.read(club.bot.referee.store, control["value" if menu else "custom_id"])
        if not tap.form and not getattr(tap.intent, "resistance", None):
            found.append(Choice(post, control, menu, tap))
    return found


def awaited(table: Table) -> Side:
    """Whose move it is. While both sides may still change their spells, Blue goes first."""
    if request := table.position.request:
        return other(request.side)
    if prompt := table.game.prompt:
        return prompt.side
    if table.game.turn == 0:
        return max((prompt.side for prompt in table.game.spell_prompts), default=0)
    return table.game.active


def best_move(offered: Sequence[Choice], side: Side) -> Choice | None:
    """Of a public card's choices."""
    own = [choice for choice in offered if choice.tap.side == side]
    own.sort(key=lambda choice: choice.tap.intent != KeepSpells())  # That keeps every Wizard's in one tap.
    worthwhile = [choice for choice in own if choice.chance is None or choice.chance >= _HOPELESS]
    alike = ([choice for choice in worthwhile if choice.tag == tag] for tag in _PREFERENCE)
    return next((best_of(each) for each in alike if each), None)


def best_of(alike: Sequence[Choice]) -> Choice:
    """The first with a good chance, since the cheaper ways come first, or else the likeliest."""
    return max(alike, key=lambda choice: min(choice.chance or 0, _GOOD))


def best_item(offered: Sequence[Choice]) -> Choice | None:
    """A way to dispel that is worth an item. One that shows no chance needs no roll."""
    with_items = (each for each in offered if isinstance(each.tap.intent, Dispel) and each.tap.intent.item)
    return next((each for each in with_items if each.is_good or each.chance is None), None)
