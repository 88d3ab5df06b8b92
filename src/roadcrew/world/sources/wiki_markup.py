"""Wiki markup as templates, links and the plain text that a reader sees.

The usual parser has no wheel for Python 3.14, and the other is under the GPL.
"""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from roadcrew.tables import table
from roadcrew.world.exchange import is_known
from roadcrew.world.lexicon import fold
from roadcrew.world.sources.contents import one_line

LISTINGS = ("see", "do", "buy", "eat", "drink", "sleep", "go", "listing", "marker")
HOLE = "\ue000"  # stands for a template that cannot be shown as text
HIDDEN_LINE = "\ue001"  # ends a line of something that is not shown, so that later lines keep their numbers
DEEPEST = 40  # as in MediaWiki; brackets nested further are text
CLOSERS = {"{{": "}}", "[[": "]]"}
_PICTURE = re.compile(r"\s*(?:file|image|文件|档案|图像|图片|category|分类|wikipedia):")
_HIDDEN = re.compile(
    r"<!--.*?-->|<(ref|table|gallery|script|style)\b[^<>]*(?<!/)>.*?</\1\s*>|^\{\|.*?^\|\}",
    re.S | re.M | re.I,
)
_TOKEN = re.compile(r"(\{\{|\}\}|\[\[|\]\]|\||\n)")
_WEB_LINK = re.compile(r"\[(?:https?:|mailto:)?//[^\s\]]*[ \t]*([^\]\n]*)\]")


@dataclass
class Brackets:
    """A template or a link, in the parts that its bars divide it into."""

    opener: str
    parts: list[list["Node"]] = field(default_factory=lambda: [[]])

    @property
    def name(self) -> str:
        return plain_text(self.parts[0])

    @property
    def template(self) -> str:
        return fold(self.name) if self.opener == "{{" else ""

    def parameters(self) -> Iterator[tuple[str, list["Node"]]]:
        """The key is empty where a value has none."""
        for part in self.parts[1:]:
            key, equals, rest = part[0].partition("=") if part and isinstance(part[0], str) else ("", "", "")
            yield (fold(key.strip(" \t\n" + HIDDEN_LINE)), [rest, *part[1:]]) if equals else ("", part)


Node = str | Brackets


def parse_markup(text: str) -> list[Node]:
    """Outside brackets, each line's end is a node of its own. A bracket that is left open is text."""
    text = _HIDDEN.sub(lambda hidden: HIDDEN_LINE * hidden[0].count("\n"), text)
    text = re.sub(r"(?m)^[*#:;]+", lambda bullets: "* " * len(bullets[0]), text)
    stack = [Brackets("")]
    for token in filter(None, _TOKEN.split(text)):
        inner = stack[-1]
        if token in CLOSERS and len(stack) <= DEEPEST:
            stack.append(Brackets(token))
        elif any(token == CLOSERS.get(one.opener) for one in stack):
            while CLOSERS[stack[-1].opener] != token:
                _spill(stack)
            closed = stack.pop()
            stack[-1].parts[-1].append(closed)
        elif token == "|" and inner.opener:
            inner.parts.append([])
        elif inner.opener and len(inner.parts[-1]) == 1 and str(inner.parts[-1][0]).isspace():
            inner.parts[-1][0] = f"{inner.parts[-1][0]}{token}"  # a key may begin on a new line
        else:
            inner.parts[-1].append(token)
    while len(stack) > 1:
        _spill(stack)
    return stack[0].parts[0]


def _spill(stack: list[Brackets]) -> None:
    unclosed = stack.pop()
    for position, part in enumerate(unclosed.parts):
        stack[-1].parts[-1] += ["|" if position else unclosed.opener, *part]


def line_ends(node: Node) -> int:
    if isinstance(node, str):
        return node.count("\n") + node.count(HIDDEN_LINE)
    return sum(line_ends(inner) for part in node.parts for inner in part)


def links_in(nodes: Sequence[Node]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, Brackets):
            yield from [node.name] * (node.opener == "[[")
            yield from (link for part in node.parts for link in links_in(part))


def plain_text(nodes: Sequence[Node]) -> str:
    return one_line(as_text(nodes).replace(HOLE, ""))


def as_text(nodes: Sequence[Node], show_listings: bool = True) -> str:
    """What a reader sees, without markup."""
    text = "".join(node if isinstance(node, str) else _shown(node, show_listings) for node in nodes)
    text = re.sub(r"(?i)</?br\s*/?>", "; ", _WEB_LINK.sub(r"\1", text))
    return html.unescape(re.sub(f"</?[a-zA-Z][^<>]*>|'{{2,}}|{HIDDEN_LINE}", "", text))


def _shown(node: Brackets, show_listings: bool) -> str:
    if node.opener == "[[":
        if not _PICTURE.match(fold(node.name)):
            return as_text(node.parts[-1])
        # A picture of a place is evidence of its fame.
        return f" {as_text(node.parts[-1])} " if len(node.parts) > 1 and not show_listings else ""
    name = node.template
    if name in LISTINGS:
        return plain_text(dict(node.parameters()).get("name", [])) if show_listings else ""
    arguments = [plain_text(value) for key, value in node.parameters() if not key]
    if arguments and is_known(name.upper()):
        return f"{name.upper()} {arguments[0]}"
    form = table("roadcrew.world", "wikivoyage")["inline"].get(name)
    return HOLE if form is None else str(form).format("", *arguments, "", "")
