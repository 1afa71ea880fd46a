"""A `.ros` file is New Recruit's JSON tree, written as XML."""

from typing import Any
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

import msgspec
from defusedxml import DefusedXmlException
from defusedxml.expatreader import create_parser

from bot.army_lists.limits import DEEPEST, LONGEST_TEXT, MOST_VALUES, Tally, check_count
from bot.army_lists.readers.new_recruit import Army
from bot.rules.model.refusal import Refusal

_ARRAYS = {"forces", "selections", "profiles", "characteristics", "rules", "costs"}
_SLICE = 16_384  # Characters. No other thread runs while the parser works through one.
_LONGEST_TAG = 100_000  # The parser takes a tag whole, and builds all its attributes before they can be counted.

_Node = dict[str, Any] | list[Any]


class _Tree(ContentHandler):
    """Builds the JSON shape as the parser goes, so that a refusal comes before the rest is read."""

    def __init__(self) -> None:
        super().__init__()
        self.document: dict[str, Any] = {}
        self.unparsed = 0  # Characters given to the parser since it last made anything of them.
        self._open: list[_Node] = [self.document]
        self._values = Tally(MOST_VALUES)

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        name = name.rpartition(":")[2]
        parent = self._open[-1]
        if parent is self.document and name != "roster":
            raise Refusal("list-unknown")
        if len(self._open) > DEEPEST:
            raise Refusal("list-too-deep", most=DEEPEST)
        self._count(1 + len(attrs))
        node: _Node = [] if name in _ARRAYS else dict(attrs.items())
        if isinstance(parent, list):
            parent.append(node)
        else:
            parent[name] = node
        self._open.append(node)

    def characters(self, content: str) -> None:
        self._count(1)
        node = self._open[-1]
        if isinstance(node, dict) and len(so_far := node.get("$text", "")) < LONGEST_TEXT:
            node["$text"] = so_far + content

    def endElement(self, name: str) -> None:  # noqa: N802
        self._open.pop()

    def _count(self, values: int) -> None:
        self._values.add(values)
        self.unparsed = 0


def parse(text: str) -> Army:
    tree = _Tree()
    # A namespace, or a default that a DTD gives, would be copied to every element, however long it is.
    parser = create_parser(namespaceHandling=False, forbid_dtd=True)
    parser.setContentHandler(tree)
    try:
        for start in range(0, len(text) + 1, _SLICE):
            check_count(tree.unparsed, _LONGEST_TAG)
            tree.unparsed += _SLICE
            parser.feed(text[start : start + _SLICE])
        parser.close()
    except DefusedXmlException:
        raise Refusal("list-entities") from None
    except SAXParseException:
        raise Refusal("list-damaged") from None
    finally:
        # A parser that was stopped refers to itself, and would keep the tree until the next garbage collection.
        parser.setContentHandler(ContentHandler())
    return msgspec.convert(tree.document["roster"], Army, strict=False)
