"""What players type after `/roll`: the dice, then any options, then a label."""

import re
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.rules.names import tidy
from bot.rules.refusal import Refusal

MOST_DICE = 500
MOST_SCATTER_DICE = 50  # Bearings cannot be grouped on a card as faces can.
MOST_MODIFIER = 999
LONGEST_LABEL = 100
LONGEST_TEXT = 300
_LONGEST_QUOTE = 30


class Notation(Struct, frozen=True, omit_defaults=True):
    """A roll that has been asked for. With a target it counts successes, and the modifier applies to each die."""

    die: Literal["d6", "d3", "scatter", "artillery"] = "d6"
    count: int = 1
    modifier: int = 0
    target: int | None = None
    reroll: Literal["", "low", "failed"] = ""
    reroll_up_to: int = 0
    keep: int | None = None
    keep_lowest: bool = False
    label: str = ""
    with_artillery: bool = False  # An artillery die beside each scatter die.

    def __str__(self) -> str:
        """The clean text, without the label. It parses back to the same roll."""
        if self.die in ("scatter", "artillery"):
            name = "scatter artillery" if self.with_artillery else self.die
            return name if self.count == 1 else f"{self.count} {name}"
        words = [f"{self.count}{self.die}" + (f"{self.modifier:+}" if self.modifier else "")]
        if self.target is not None:
            words.append(f"{self.target}+")
        if self.reroll:
            words.append("rf" if self.reroll == "failed" else f"r{self.reroll_up_to}")
        if self.keep is not None:
            words.append(f"{'kl' if self.keep_lowest else 'kh'}{self.keep}")
        return " ".join(words)


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


# The text is tidied first, so a gap is never more than one space.
_END = r"(?![^\W\d_])"  # No letter follows, so "rune" and "Khorne" are not options.
_OR_MORE = r"(?:\+(?!\d)| \+(?! ?\d))"  # The plus of "4+", and not that of "+1" or " + 1".
_NUMBER = rf"\d++(?!{_OR_MORE})"  # The 3 of "kh3+1", and not the 4 of "kh 4+".
_MINUS = "-−–—"  # Comes first in a character class, or the hyphen would make a range.
_D = "[dwдк]"
_SCATTER = rf"(?:scatter|разброс|отклонение|смещение|скаттер){_END}"
_ARTILLERY = rf"(?:artillery|arty|артиллерия|артиллерийский|арткубик|арт){_END}"
_AND = r"(?: dic?e)? ?(?:[+&,]|and|и)? ?"
_REROLL = r"(?:re[- ]?roll(?:ing)?|rr|[rр])"

_DICE = _pattern(
    rf"(?:(?P<negative>[{_MINUS}])? ?(?P<count>\d+) ?)?(?:{_D} ?(?P<sides>\d+)|(?:"
    rf"(?P<both>{_SCATTER}{_AND}{_ARTILLERY}|{_ARTILLERY}{_AND}{_SCATTER})|(?P<scatter>{_SCATTER})|{_ARTILLERY}"
    rf")(?: dic?e{_END})?)"
)
_OPTIONS = {
    name: _pattern(rf",? ?(?:{source})")
    for name, source in {
        "modifier": rf"(?:\+|(?P<negative>[{_MINUS}])) ?(?P<n>{_NUMBER})(?! ?{_D} ?\d)",
        "target": rf"(?:[tт]|>=|≥|(?=\d+{_OR_MORE})) ?(?P<n>\d+){_OR_MORE}?",
        "reroll": (
            rf"{_REROLL} ?(?:(?:1s? (?:and|&) |1-)?(?P<n>{_NUMBER})(?:['’]?s{_END})?|(?P<ones>ones){_END})"
            rf"|(?:{_REROLL} ?(?:fail(?:s|ed|ures)?|miss(?:es)?)|rf|rr){_END}"
        ),
        "keep": (
            rf"(?:(?:(?P<drop>drop|discard)|keep|pick|take) (?:the )?)?(?P<before>\d+ )?(?:highest|(?P<low>lowest))"
            rf"{_END}(?: ?(?P<n>{_NUMBER}))?"
            rf"|(?:kh|(?P<kl>kl)|(?:keep|k)(?= ?\d)){_END}(?: ?(?P<short>{_NUMBER}))?"
        ),
    }.items()
}
_MORE_DICE = _pattern(rf"[{_MINUS} ,&+]*(?:and )?\d* ?{_D} ?\d")
# Notation that this bot lacks, such as "2d6*2", "2d6e6" or "20d6 4". As a label it would give the wrong roll unnoticed.
_STRAY = _pattern(rf" ?(?:[+*/×^<>=!%]|[{_MINUS}xх.,] ?\d|(?:d[hl]|drop )\d|\d+ ?(?:[{_MINUS}+]|$))|[a-z]{{1,2}}{_END}")
_REROLL_WORD = _pattern(rf",? ?{_REROLL}{_END}")


def parse(text: str) -> Notation:
    """The roll that the text asks for, or a `roll-…` refusal."""
    if len(text) > LONGEST_TEXT:
        raise Refusal("roll-too-long", most=LONGEST_TEXT)
    text = tidy(text)
    dice = _DICE.match(text)
    if not dice:
        raise Refusal("roll-unreadable")
    options, rest = _split_options(text[dice.end() :])
    notation = _dice(dice)
    if options and not dice["sides"]:
        raise Refusal("roll-takes-no-options")
    for name, option in options:
        notation = _with_option(notation, name, option)

    if _MORE_DICE.match(rest):
        raise Refusal("roll-mixed-dice")
    if _STRAY.match(rest) or (notation.target is not None and _REROLL_WORD.match(rest)):
        raise Refusal("roll-unknown-option", typed=rest.strip()[:_LONGEST_QUOTE])
    _check(notation)
    return labelled(notation, rest.lstrip(f" #:;,.{_MINUS}"))


def labelled(notation: Notation, label: str) -> Notation:
    """The same roll under this label, none of which is read as notation."""
    label = tidy(label)
    if len(label) > LONGEST_LABEL:
        raise Refusal("roll-label-too-long", most=LONGEST_LABEL)
    return replace(notation, label=label)


def _dice(dice: re.Match[str]) -> Notation:
    count = int(dice["count"] or 1)
    if dice["negative"] or not 1 <= count <= MOST_DICE:
        raise Refusal("roll-count", most=MOST_DICE)
    if dice["sides"]:
        sides = int(dice["sides"])
        if sides not in (3, 6):
            raise Refusal("roll-sides")
        return Notation("d3" if sides == 3 else "d6", count)
    if dice["scatter"] or dice["both"]:
        if count > MOST_SCATTER_DICE:
            raise Refusal("roll-scatter-count", most=MOST_SCATTER_DICE)
        return Notation("scatter", count, with_artillery=bool(dice["both"]))
    return Notation("artillery", count)


def _split_options(text: str) -> tuple[list[tuple[str, re.Match[str]]], str]:
    """The options with which the text begins, by name, and what follows them."""
    options = []
    while found := [(name, match) for name, pattern in _OPTIONS.items() if (match := pattern.match(text))]:
        name, match = found[0]
        options.append((name, match))
        text = text[match.end() :]
    return options, text


def _with_option(notation: Notation, name: str, option: re.Match[str]) -> Notation:
    match name:
        case "modifier":
            sign = -1 if option["negative"] else 1
            return replace(notation, modifier=notation.modifier + sign * int(option["n"]))
        case "target" if notation.target is None:
            return replace(notation, target=int(option["n"]))
        case "reroll" if not notation.reroll:
            if option["n"] or option["ones"]:
                return replace(notation, reroll="low", reroll_up_to=int(option["n"] or 1))
            return replace(notation, reroll="failed")
        case "keep" if notation.keep is None:
            n = int(option["before"] or option["n"] or option["short"] or 1)
            lowest = bool(option["low"] or option["kl"])
            if option["drop"]:
                return replace(notation, keep=notation.count - n, keep_lowest=not lowest)
            return replace(notation, keep=n, keep_lowest=lowest)
    raise Refusal("roll-option-twice", typed=option[0].strip(", ")[:_LONGEST_QUOTE])


def _check(notation: Notation) -> None:
    sides = 3 if notation.die == "d3" else 6
    if abs(notation.modifier) > MOST_MODIFIER:
        raise Refusal("roll-modifier", most=MOST_MODIFIER)
    if notation.target is not None and not 1 <= notation.target <= sides + notation.modifier:
        raise Refusal("roll-target", best=sides + notation.modifier)
    if notation.reroll == "low" and not 1 <= notation.reroll_up_to < sides:
        raise Refusal("roll-reroll", most=sides - 1)
    if notation.reroll == "failed" and notation.target is None:
        raise Refusal("roll-reroll-needs-target")
    if notation.keep is not None and not 1 <= notation.keep <= notation.count:
        raise Refusal("roll-keep", count=notation.count)
