"""A flow as a picture: SVG, alone or in a page, with no script and nothing to fetch."""

import inspect
import webbrowser
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from types import CodeType
from typing import Any

from roadcrew.errors import InputError
from roadcrew.flow.steps import FlowStep, Trigger

BOX_HEIGHT, ROW, GAP, MARGIN, LANE, LETTER = 38, 104, 36, 28, 30, 8.6
STYLE = """
text { font: 14px ui-monospace, Menlo, Consolas, monospace; fill: #1d2630; text-anchor: middle }
.note { font-size: 11px; fill: #8a4b00; paint-order: stroke; stroke: #fff; stroke-width: 4px }
rect { fill: #f4f6f8; stroke: #66727f; stroke-width: 1.2 }
.start { fill: #d9f0e0; stroke: #267a45 } .router { fill: #fdeccd; stroke: #b36b00 }
.edge { fill: none; stroke: #66727f; stroke-width: 1.4; marker-end: url(#tip) }
.routed { stroke: #b36b00; stroke-dasharray: 5 4 }
"""


@dataclass(frozen=True)
class Arrow:
    source: str
    target: str
    note: str = ""
    is_routed: bool = False


def write_plot(flow: type, steps: Mapping[str, FlowStep], path: Path, show: bool) -> str:
    picture = draw(steps, list(arrows(flow, steps)))
    if path.suffix != ".svg":
        path = path if path.suffix in {".html", ".htm"} else path.with_name(f"{path.name}.html")
        title = escape(flow.__name__)
        picture = (
            f'<!doctype html><meta charset="utf-8"><title>{title}</title>'
            f'<body style="font-family: sans-serif; text-align: center"><h1>{title}</h1>{picture}</body>'
        )
    try:
        path.write_text(picture, encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot write the plot to {path}: {error.strerror}") from error
    if show:
        webbrowser.open(path.resolve().as_uri())
    return str(path.resolve())


def arrows(flow: type, steps: Mapping[str, FlowStep]) -> Iterator[Arrow]:
    """A router's labels are those that it declares or spells out. One that none does may come from any."""
    routers = {
        name: step.labels or _texts_in(getattr(flow, name)) for name, step in steps.items() if step.is_router
    }
    for target, step in steps.items():
        for name, is_joined in dict(_parts(step.trigger)).items() if step.trigger else ():
            sources = [router for router, labels in routers.items() if name in labels]
            if name in steps and name != target:
                yield Arrow(name, target, "and" * is_joined)
            elif not sources:
                sources = [router for router in routers if not steps[router].labels]
            yield from (Arrow(source, target, name, is_routed=True) for source in sources)


def draw(steps: Mapping[str, FlowStep], edges: list[Arrow]) -> str:
    """Rows from the top. An arrow that goes back or skips a row runs down a lane of its own at the side."""
    depth = _depths(steps, edges)
    rows = [
        [name for name in steps if depth[name] == row] for row in range(max(depth.values(), default=0) + 1)
    ]
    widths = {name: _width(name) + 28 for name in steps}
    room = {
        name: max([widths[name], *(_width(e.note) for e in edges if e.target == name)]) + GAP
        for name in steps
    }
    inner = max(sum(room[name] for name in row) for row in rows)
    centres: dict[str, tuple[float, float]] = {}
    for number, row in enumerate(rows):
        row.sort(
            key=lambda name: _mean(
                [centres[e.source][0] for e in edges if e.target == name and e.source in centres]
            )
        )
        left = MARGIN + (inner - sum(room[name] for name in row)) / 2
        for name in row:
            centres[name] = (left + room[name] / 2, MARGIN * 2 + number * ROW + BOX_HEIGHT / 2)
            left += room[name]
    lines: list[str] = []
    notes: list[str] = []
    lane, right = MARGIN + inner - GAP / 2, MARGIN + inner
    for edge in sorted(edges, key=lambda edge: abs(depth[edge.target] - depth[edge.source])):
        (x1, y1), (x2, y2) = centres[edge.source], centres[edge.target]
        y1, y2 = y1 + BOX_HEIGHT / 2, y2 - BOX_HEIGHT / 2
        if depth[edge.target] == depth[edge.source] + 1:
            middle = (y1 + y2) / 2
            path, at = (
                f"M{x1},{y1} C{x1},{middle} {x2},{middle} {x2},{y2}",
                (x1 * 0.2 + x2 * 0.8, middle + 12),
            )
        else:
            lane += LANE
            x1, x2 = x1 + widths[edge.source] / 3, x2 + widths[edge.target] / 3
            path, at = (
                f"M{x1},{y1} v12 H{lane} V{y2 - 16} H{x2} V{y2}",
                (lane, (y1 + y2) / 2 + len(notes) % 3 * 14),
            )
            right = max(right, lane + _width(edge.note) / 2)
        lines.append(f'<path class="edge{" routed" * edge.is_routed}" d="{path}"/>')
        notes.append(f'<text class="note" x="{at[0]}" y="{at[1]}">{escape(edge.note)}</text>')
    boxes = (
        f'<rect class="{"start" if steps[name].is_start else "router" * steps[name].is_router}" rx="8" '
        f'x="{x - widths[name] / 2}" y="{y - BOX_HEIGHT / 2}" width="{widths[name]}" height="{BOX_HEIGHT}"/>'
        f'<text x="{x}" y="{y + 5}">{escape(name)}</text>'
        for name, (x, y) in centres.items()
    )
    width, height = round(right + MARGIN), MARGIN * 4 + (len(rows) - 1) * ROW + BOX_HEIGHT
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" style="background: #fff">'
        f'<style>{STYLE}</style><marker id="tip" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="6" '
        'markerHeight="6" orient="auto"><path d="M0,0 8,4 0,8z" fill="#66727f"/></marker>'
        f"{''.join([*lines, *boxes, *notes])}</svg>"
    )


def _depths(steps: Mapping[str, FlowStep], edges: list[Arrow]) -> dict[str, int]:
    """Each step's longest way from a start, leaving out the arrows that close a loop."""
    order: list[str] = []
    seen: set[str] = set()

    def visit(name: str) -> None:
        if name not in seen:
            seen.add(name)
            for edge in edges:
                if edge.source == name:
                    visit(edge.target)
            order.append(name)

    for name in sorted(steps, key=lambda name: (not steps[name].is_start, bool(steps[name].trigger))):
        visit(name)
    depth: dict[str, int] = {}
    for name in reversed(order):
        depth[name] = max(
            (depth[e.source] + 1 for e in edges if e.target == name and e.source in depth), default=0
        )
    return depth


def _parts(trigger: Trigger, is_joined: bool = False) -> Iterator[tuple[str, bool]]:
    is_joined |= trigger.needs_all
    for part in trigger.parts:
        yield from [(part, is_joined)] if isinstance(part, str) else _parts(part, is_joined)


def _texts_in(method: Any) -> list[str]:
    code: CodeType | None = getattr(inspect.unwrap(method), "__code__", None)
    return [constant for constant in (code.co_consts if code else ()) if isinstance(constant, str)]


def _width(text: str) -> float:
    return LETTER * sum(1 if letter.isascii() else 1.7 for letter in text)


def _mean(numbers: list[float]) -> float:
    return sum(numbers) / len(numbers) if numbers else 0
