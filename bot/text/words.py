"""All text comes from the Fluent files in `locales/<language>/`, and all users' text is escaped on its way in."""

import logging
import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentInt

from bot.rules.refusal import Fact

log = logging.getLogger(__name__)

LOCALES = files(__package__).joinpath("locales")
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted((folder.name for folder in LOCALES.iterdir() if folder.is_dir()), key=DEFAULT_LANGUAGE.__ne__))

# Facts that hold a code, which a player reads as the message `<fact>-<code>`.
CODED = frozenset({"side", "edition", "rule", "lasts", "verdict", "state"})
# Besides markdown: mentions, timestamps and commands begin with <, links have : or a dot, lists have a lead-in.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#:]|\.(?=[^\W\d])|^[-+]|(?<=\d)\.(?= )")


class Markup(str):
    """Our own text, which is not escaped again."""

    __slots__ = ()


@lru_cache(maxsize=8192)
def escape(text: str) -> Markup:
    return Markup(_MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b"))


class _Count(FluentInt):
    """Picks plurals as any number does, but is written as plain digits, which is several times quicker."""

    def format(self, locale: object) -> str:
        return str(int(self))


_count = lru_cache(maxsize=1024)(_Count)


class Words:
    """One language. Call it for markdown, and use `plain` for labels, which Discord shows as they are."""

    def __init__(self, language: str) -> None:
        self.language = language
        functions: dict[str, Any] = {
            "FILLED": lambda text: "yes" if text else "no",
            "SIGNED": lambda n: f"{n:+}" if n else "0",
        }
        self._bundle = FluentBundle([language], functions=functions, use_isolating=False)
        for file in LOCALES.joinpath(language).iterdir():
            if file.name.endswith(".ftl"):
                self._bundle.add_resource(FluentResource(file.read_text("utf-8-sig")))
        # Fluent is slow for a hot path, and most lines of a battle recur.
        self._format = lru_cache(maxsize=16384)(self._render)

    def __call__(self, key: str, /, **facts: Fact) -> Markup:
        for name, fact in facts.items():
            if type(fact) is str and name not in CODED:
                facts[name] = escape(fact)
        return self._format(key, tuple(facts.items()))

    def plain(self, key: str, /, **facts: Fact) -> str:
        return str(self._format(key, tuple(facts.items())))

    def has(self, key: str) -> bool:
        name, _, attribute = key.partition(".")
        return self._bundle.has_message(name) and (
            not attribute or attribute in self._bundle.get_message(name).attributes
        )

    def _render(self, key: str, facts: tuple[tuple[str, Fact], ...]) -> Markup:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        known = {fact: self._argument(fact, value) for fact, value in facts}
        text, errors = self._bundle.format_pattern(pattern, known)
        if errors:
            log.error("Message %s in %s: %s", key, self.language, errors)
        return Markup(text)

    def _argument(self, name: str, fact: Fact) -> Fact:
        if name in CODED:
            return self._format(f"{name}-{fact}", ())
        return _count(fact) if isinstance(fact, int) else fact


def language_of(locale: str) -> str:
    """Ours for a Discord locale such as `en-GB`."""
    return next((code for code in (locale, locale.partition("-")[0]) if code in LANGUAGES), DEFAULT_LANGUAGE)


@cache
def words(language: str) -> Words:
    return Words(language if language in LANGUAGES else DEFAULT_LANGUAGE)
