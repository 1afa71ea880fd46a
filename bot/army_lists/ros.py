"""A `.ros` file is New Recruit's JSON tree, written as XML."""

from typing import Any

import msgspec
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import ParseError, XMLParser

from bot.army_lists.limits import DEEPEST
from bot.army_lists.new_recruit import Army
from bot.rules.refusal import Refusal

_ARRAYS = {"forces", "selections", "profiles", "characteristics", "rules", "costs"}
_LONGEST_TEXT = 4000

_Node = dict[str, Any] | list[Any]


class _Tree:
    """Builds the JSON shape as the parser goes, so that a refusal comes before the rest is read."""

    def __init__(self) -> None:
        self.document: dict[str, Any] = {}
        self.open: list[_Node] = [self.document]

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        name = tag.rpartition("}")[2]
        parent = self.open[-1]
        if parent is self.document and name != "roster":
            raise Refusal("list-unknown")
        if len(self.open) > DEEPEST:
            raise Refusal("list-too-deep", most=DEEPEST)
        node: _Node = [] if name in _ARRAYS else attributes
        if isinstance(parent, list):
            parent.append(node)
        else:
            parent[name] = node
        self.open.append(node)

    def data(self, text: str) -> None:
        node = self.open[-1]
        if isinstance(node, dict) and len(so_far := node.get("$text", "")) < _LONGEST_TEXT:
            node["$text"] = so_far + text

    def end(self, _tag: str) -> None:
        self.open.pop()


def parse(text: str) -> Army:
    tree = _Tree()
    parser = XMLParser(target=tree)
    try:
        parser.feed(text)
        parser.close()
    except DefusedXmlException:
        raise Refusal("list-entities") from None
    except ParseError:
        raise Refusal("list-damaged") from None
    return msgspec.convert(tree.document["roster"], Army, strict=False)
