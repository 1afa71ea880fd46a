"""What players type after `/roll`: the dice, then any options, then a label."""

import re
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.rules.model.names import tidy
from bot.rules.model.refusal import Refusal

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


_COUNTS = {word: n for n, word in enumerate(("one", "two", "three", "four", "five", "six"), 1)}
_FACES = {word: n for n, word in enumerate(("ones", "twos", "threes", "fours", "fives", "sixes"), 1)}
_FACES |= {"единицы": 1, "единиц": 1, "двойки": 2, "двоек": 2, "тройки": 3, "троек": 3}

# The text is tidied first, so a gap is never more than one space.
_END = r"(?![^\W\d_])"  # No letter follows, so "rune" and "Khorne" are not options.
# The plus of "4+", and not that of "+1" or " + 1".
_OR_MORE = r"(?:\+(?!\d)| \+(?! ?\d)| or (?:more|better|higher)\b| и(?:ли)? (?:больше|выше)\b)"
_NUMBER = rf"\d++(?!{_OR_MORE})"  # The 3 of "kh3+1", and not the 4 of "kh 4+".
_COUNT = rf"(?:{_NUMBER}|(?:{'|'.join(_COUNTS)}){_END})"
_MINUS = "-−–—"  # Comes first in a character class, or the hyphen would make a range.
_D = "[dwдк]"
_DIE = rf"(?:dic?e|кубик(?:а|и|ов)?){_END}"
_SCATTER = rf"(?:{_DIE} )?(?:scatter|разброса?|отклонени[ея]|смещени[ея]|скаттер){_END}(?: {_DIE})?"
_ARTILLERY = rf"(?:{_DIE} )?(?:artillery|arty|артиллери(?:[яи]|йски[йех])|арткубик|арт){_END}(?: {_DIE})?"
_AND = r" ?(?:[+&,]|and|и)? ?"
_LEAD = r"[,;:]? ?(?:(?:and|with|then|и|с) |& ?)?[(\[]?"  # What may stand before an option.
_ON = r"(?:(?:on|at|need(?:s|ing)?|на|по) |@ ?)"
_REROLL = r"(?:re[- ]?roll[a-z]*+|(?:перебр[оа]с|рерол)[а-я]*+|(?P<brief>rr|[rр]))(?: (?:all|any|the|natural|of|on)\b)*"
_FACE = rf"(?:{_NUMBER}(?! {_DIE})(?:['’]?s{_END})?|(?:{'|'.join(_FACES)}){_END})"
_NEXT_FACE = rf"(?:,? (?:and|or|или|и) | ?[,&/] ?|(?:[{_MINUS}]| to )(?=[2-9])){_FACE}"  # "r1-1" has a modifier.
_FAILS = rf"(?:fail(?:s|ed|ures)?|miss(?:es)?|(?:промах|провал|неудач)(?:и|ы|ов)?){_END}"
_HIGH = "high(?:er|est)?|best|top|biggest|largest"
_LOW = "low(?:er|est)?|worst|bottom|smallest"

_DICE = _pattern(
    rf"(?:(?P<negative>[{_MINUS}])? ?(?P<count>\d+) ?)?(?:{_D} ?(?P<sides>\d+)"
    rf"|(?P<both>{_SCATTER}{_AND}{_ARTILLERY}|{_ARTILLERY}{_AND}{_SCATTER})|(?P<scatter>{_SCATTER})|{_ARTILLERY})"
)
_OPTIONS = [
    (name, _pattern(rf"{_LEAD}(?:{source})[)\]]?"))
    for name, source in [
        ("modifier", rf"(?:\+|(?P<negative>[{_MINUS}])) ?(?P<n>{_NUMBER})(?! ?{_D} ?\d)"),
        ("target", rf"(?:[tт]|>=|≥|{_ON}?(?=\d+{_OR_MORE})) ?(?P<n>\d+){_OR_MORE}?"),
        ("reroll", rf"{_REROLL} ?(?:(?P<faces>{_FACE}(?:{_NEXT_FACE})*)|{_FAILS})|(?:rf|rr){_END}"),
        # Without a verb, "High" and "best" may well begin a label.
        (
            "keep",
            rf"(?:(?:(?P<drop>drop|discard)|keep|pick|take) (?:the )?|(?=(?:{_COUNT} )?(?:high|low)est))"
            rf"(?:(?P<before>{_COUNT}) (?:of )?(?:the )?)?(?:{_HIGH}|(?P<low>{_LOW})){_END}"
            rf"(?(before)|(?: ?(?P<n>{_COUNT}))?)",
        ),
        ("keep", rf"(?:(?:k|(?P<drop>d))(?:h|(?P<low>l)){_END}|(?:keep|k)(?= ?{_COUNT}))(?: ?(?P<n>{_COUNT}))?"),
    ]
]
_MORE_DICE = _pattern(rf"[{_MINUS} ,&+]*(?:and )?\d* ?{_D} ?\d")
# Notation that this bot lacks, such as "2d6*2", "2d6e6" or "20d6 4". As a label it would give the wrong roll unnoticed.
_STRAY = _pattern(
    rf" ?(?:[+*/×^<>=!%]|[{_MINUS}xх.,] ?\d)|[a-z]{{1,2}}{_END}|{_LEAD}(?:"
    rf"{_ON}?\d+(?: ?(?:[{_MINUS}+]|$)|['’]?s(?:$| to | re))"
    rf"|{_REROLL}o? ?(?:[<>=\d]|{_COUNT}|(?:{_HIGH}|{_LOW}){_END})"
    rf"|(?:drop|discard|keep|остав\w+|убра\w+|отбро\w+) (?:{_COUNT}|лучш|худш|больш|меньш)"
    rf"|(?:(?:pick|take) {_COUNT}|(?:{_COUNT} )?(?:{_HIGH}|{_LOW}|лучш\w+|худш\w+)(?: (?:of )?{_COUNT})?)\)?$"
    rf")| (?:and|or|или|и) (?:{_FACE}$|{_FAILS})"
)
_REROLL_WORD = _pattern(rf"{_LEAD}{_REROLL}{_END}")
_A_FACE = _pattern(rf"\d+|{'|'.join(_FACES)}")
_FROM_ONE = _pattern(rf"1s?(?:[{_MINUS}]| to )")
_OPEN_BRACKET = re.compile(r"[(\[][^)\]]*$")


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
    options, at = [], 0
    while found := [(name, match) for name, pattern in _OPTIONS if (match := pattern.match(text, at))]:
        options.append(found[0])
        at = found[0][1].end()
    if bracket := _OPEN_BRACKET.search(text[:at]):  # "(-1 to hit)" may be an option, or only a remark.
        raise Refusal("roll-unknown-option", typed=text[bracket.start() :][:_LONGEST_QUOTE])
    return options, text[at:]


def _with_option(notation: Notation, name: str, option: re.Match[str]) -> Notation:
    match name:
        case "modifier":
            sign = -1 if option["negative"] else 1
            return replace(notation, modifier=notation.modifier + sign * int(option["n"]))
        case "target" if notation.target is None:
            return replace(notation, target=int(option["n"]))
        case "reroll" if not notation.reroll:
            if option["faces"]:
                return replace(notation, reroll="low", reroll_up_to=_up_to(option))
            return replace(notation, reroll="failed")
        case "keep" if notation.keep is None:
            n = _number(option.groupdict().get("before") or option["n"] or "1")
            lowest = bool(option["low"])
            if option["drop"]:
                return replace(notation, keep=notation.count - n, keep_lowest=not lowest)
            return replace(notation, keep=n, keep_lowest=lowest)
    raise Refusal("roll-option-twice", typed=option[0].strip(",;: ")[:_LONGEST_QUOTE])


def _up_to(reroll: re.Match[str]) -> int:
    """The highest face to re-roll, or 0 if the faces named do not run from 1, as in "reroll 1s and 5s"."""
    typed = reroll["faces"]
    faces = [_number(face) for face in _A_FACE.findall(typed)]
    if (reroll["brief"] and typed.isdecimal()) or (len(faces) == 2 and _FROM_ONE.match(typed)):
        return faces[-1]
    return len(faces) if sorted(faces) == list(range(1, len(faces) + 1)) else 0


def _number(word: str) -> int:
    # Not a look-up: `re` takes more letters for the same than `str.lower` does, such as "ı" and "i".
    words = (n for name, n in (_COUNTS | _FACES).items() if re.fullmatch(name, word, re.IGNORECASE))
    return int(word) if word.isdecimal() else next(words)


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
