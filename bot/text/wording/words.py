"""All text comes from Fluent files, the shared ones and each edition's. All users' text is escaped on its way in."""

import logging
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, TypeVar, cast

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from bot.rules.editions import EDITIONS
from bot.rules.engine.edition import Edition
from bot.rules.model.refusal import Fact

log = logging.getLogger(__name__)

F = TypeVar("F", bound=Callable[..., str])

LOCALES = files("bot.text").joinpath("locales")
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted((folder.name for folder in LOCALES.iterdir() if folder.is_dir()), key=DEFAULT_LANGUAGE.__ne__))

# Facts that hold a code, which a player reads as the message `<fact>-<code>`.
CODED = frozenset(
    {"side", "edition", "rule", "lasts", "verdict", "state", "special", "save", "test", "manoeuvre", "score"}
    | {"does", "query", "book"}
)
# Besides markdown: mentions, timestamps and commands begin with <, links have : or a dot, lists have a lead-in.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#:]|\.(?=[^\W\d])|^[-+]|(?<=\d)\.(?= )")

_BLANKS = str.maketrans({"{": "{{", "}": "}}", "\x02": "{", "\x03": "}"})


class Markup(str):
    """Our own text, which is not escaped again."""

    __slots__ = ()


@lru_cache(maxsize=8192)
def escape(text: str) -> Markup:
    return Markup(_MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b"))


def _remembered(word: F) -> F:
    """Most of a card is the same in every game. It is typed, since `Markup` equals the text that needs escaping."""
    return cast(F, lru_cache(maxsize=4096, typed=True)(word))


class _Deciders(Visitor):
    """Finds the facts whose value a message's wording depends on, beyond whether they are empty."""

    def __init__(self) -> None:
        self.names: set[str] = set()

    def visit_TextElement(self, node: ast.TextElement) -> None:  # noqa: N802
        """Most of every message is plain text, in which there is nothing to look for."""

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:  # noqa: N802
        if isinstance(node.selector, ast.VariableReference):
            self.names.add(node.selector.id.name)
        self.generic_visit(node)

    def visit_FunctionReference(self, node: ast.FunctionReference) -> None:  # noqa: N802
        if node.id.name != "FILLED":
            self.names.update(
                arg.id.name for arg in node.arguments.positional if isinstance(arg, ast.VariableReference)
            )


class Words:
    """One language. Call it for markdown, and use `plain` for labels, which Discord shows as they are.

    Fluent is slow for a hot path. So it words a message once for each set of deciding facts, leaving blanks for the
    rest, and names and numbers are filled in afterwards.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        functions: dict[str, Any] = {
            "FILLED": lambda text: "yes" if text else "no",
            "SIGNED": lambda n: f"{n:+}" if n else "0",
        }
        self._bundle = FluentBundle([language], functions=functions, use_isolating=False)
        self._deciders: dict[str, frozenset[str]] = {}
        self._inherited: dict[str, str] = {}
        for file in sources(language):
            self._add(FluentParser(with_spans=False).parse(file.read_text("utf-8-sig")))
        for edition in EDITIONS.values():
            for elder in _lineage(edition)[1:]:
                self._inherit(edition.id, elder.id)
        self._template = lru_cache(maxsize=8192)(self._word)

    @_remembered
    def __call__(self, key: str, /, **facts: Fact) -> Markup:
        for name, fact in facts.items():
            if type(fact) is str and name not in CODED:
                facts[name] = escape(fact)
        return Markup(self._filled(key, facts))

    @_remembered
    def plain(self, key: str, /, **facts: Fact) -> str:
        return self._filled(key, facts)

    def has(self, key: str) -> bool:
        return key in self._deciders

    def _filled(self, key: str, facts: dict[str, Fact]) -> str:
        deciders = self._deciders[key]
        shape = tuple([(name, fact if name in deciders or fact == "" else None) for name, fact in facts.items()])
        return self._template(key, shape).format_map(facts)

    def _add(self, resource: ast.Resource) -> None:
        self._bundle.add_resource(resource)
        for message in resource.body:
            if isinstance(message, ast.Message):
                found = _Deciders()
                found.visit([message.value, *(attribute.value for attribute in message.attributes)])
                name = message.id.name
                for key in (name, *(f"{name}.{attribute.id.name}" for attribute in message.attributes)):
                    self._deciders[key] = CODED if found.names <= CODED else CODED | found.names

    def _inherit(self, edition: str, elder: str) -> None:
        """A sibling edition reads its elder's `<edition>-…` messages, but for those that it has itself."""
        for key in [key for key in self._deciders if key.startswith(f"{elder}-")]:
            if (own := edition + key.removeprefix(elder)) not in self._deciders:
                self._deciders[own], self._inherited[own] = self._deciders[key], self._inherited.get(key, key)

    def _word(self, key: str, shape: tuple[tuple[str, Fact | None], ...]) -> str:
        """The message for `str.format`, with a blank for each fact that is None."""
        name, _, attribute = self._inherited.get(key, key).partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        given = {
            fact: self.plain(f"{fact}-{value}") if fact in CODED else f"\x02{fact}\x03" if value is None else value
            for fact, value in shape
        }
        text, errors = self._bundle.format_pattern(pattern, given)
        if errors:
            log.error("Message %s in %s: %s", key, self.language, errors)
        return str(text).translate(_BLANKS)


def language_of(locale: str) -> str:
    """Ours for a Discord locale such as `en-GB`."""
    code = locale if locale in LANGUAGES else locale.partition("-")[0]
    return code if code in LANGUAGES else DEFAULT_LANGUAGE


def language_in_game(locale: str, game_language: str) -> str:
    """Many leave Discord in English whatever they speak, so only another of our languages is taken for a choice."""
    own = language_of(locale)
    return game_language if own == DEFAULT_LANGUAGE else own


def sources(language: str) -> Iterator[Traversable]:
    """The language's files. An edition that has not been translated speaks English."""
    yield from (file for file in LOCALES.joinpath(language).iterdir() if file.name.endswith(".ftl"))
    for package in dict.fromkeys(each.package() for edition in EDITIONS.values() for each in _lineage(edition)):
        text = files(package).joinpath("text")
        for folder in (text, *(each for each in text.iterdir() if each.is_dir())):
            own = folder.joinpath(f"{language}.ftl")
            yield own if own.is_file() else folder.joinpath(f"{DEFAULT_LANGUAGE}.ftl")


def _lineage(edition: Edition[Any]) -> list[type[Edition[Any]]]:
    """The edition's class, and then those of its elders."""
    return [each for each in type(edition).__mro__ if issubclass(each, Edition) and "id" in vars(each)]


def words(language: str) -> Words:
    return _words(language if language in LANGUAGES else DEFAULT_LANGUAGE, *EDITIONS)


@cache
def _words(language: str, *editions: str) -> Words:
    """The editions are in the cache's key, because one that is added later brings its own text."""
    return Words(language)
