"""Wiki markup as the plain text that a reader sees."""

import re
from typing import Any

from mwparserfromhell.nodes import ExternalLink, HTMLEntity, Tag, Template, Text, Wikilink

from roadcrew.tables import table
from roadcrew.world.exchange import is_known
from roadcrew.world.lexicon import fold
from roadcrew.world.sources.contents import one_line

LISTINGS = ("see", "do", "buy", "eat", "drink", "sleep", "go", "listing", "marker")
HOLE = "\ue000"  # stands for a template that cannot be shown as text
_PICTURE = re.compile(r"\s*(?:file|image|文件|档案|图像|图片|category|分类|wikipedia):")


def template_name(template: Any) -> str:
    return fold(template.name.strip_code().strip())


def plain_text(code: Any) -> str:
    return one_line(as_text(code.nodes).replace(HOLE, ""))


def as_text(nodes: list[Any], show_listings: bool = True) -> str:
    """What a reader sees, without markup."""
    return re.sub("'{2,}", "", "".join(_shown(node, show_listings) for node in nodes))


def _shown(node: Any, show_listings: bool) -> str:
    match node:
        case Text():
            return str(node.value)
        case HTMLEntity():
            return str(node.normalize())
        case Wikilink() if _PICTURE.match(fold(str(node.title))):
            caption = as_text(node.text.nodes) if node.text and not show_listings else ""
            return f" {caption} " if caption else ""  # a picture of a place is evidence of its fame
        case Wikilink():
            return as_text((node.text or node.title).nodes)
        case ExternalLink():
            return as_text(node.title.nodes) if node.title else "" if node.brackets else str(node.url)
        case Tag() if node.wiki_markup in ("*", "#", ":", ";"):
            return "* "
        case Tag() if node.tag == "br":
            return "; "
        case Tag() if node.contents and str(node.tag) not in ("table", "ref", "gallery", "script", "style"):
            return as_text(node.contents.nodes)
        case Template():
            return _shown_template(node, show_listings)
    return ""


def _shown_template(template: Any, show_listings: bool) -> str:
    name = template_name(template)
    if name in LISTINGS:
        return plain_text(template.get("name").value) if show_listings and template.has("name") else ""
    arguments = [plain_text(param.value) for param in template.params if not param.showkey]
    if arguments and is_known(name.upper()):
        return f"{name.upper()} {arguments[0]}"
    form = table("roadcrew.world", "wikivoyage")["inline"].get(name)
    return HOLE if form is None else str(form).format("", *arguments, "", "")
