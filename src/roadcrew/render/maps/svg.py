"""A map as SVG."""

from collections.abc import Iterator
from html import escape
from math import dist

from roadcrew.render.maps.drawing import DayMap
from roadcrew.render.maps.placing import LABEL_SIZE, PIN_RADIUS
from roadcrew.render.theme import theme

# Each line's colour in the theme, and its width.
LINES = {
    "coast": ("water", 1.6),
    "river": ("water", 1.6),
    "street": ("street", 0.8),
    "rail": ("rail", 0.45),
    "main_road": ("main_road", 1.4),
}
ON_COVER = {
    "land": "cover",
    "park": "cover_faint",
    "street": "cover_faint",
    "grid": "cover_faint",
    "rail": "cover_faint",
    "main_road": "cover_line",
    "water": "cover_water",
    "sight": "gold",
    "ink": "panel",
}


def map_svg(drawn: DayMap, *, lettered: bool = True) -> str:
    """Each stop's pin carries its item's id in `data-item`. The PDF leaves pins and words out, and sets its own."""
    colours = theme(drawn.tone)
    if drawn.is_cover:
        colours |= {name: colours[dark] for name, dark in ON_COVER.items()}
    parts = [
        *_ground(drawn, colours),
        *_route(drawn, colours),
        *(_lettering(drawn, colours) if lettered else ()),
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {drawn.width:g} {drawn.height:g}" role="img" '
        f'aria-label="{escape(drawn.title)}" fill="none" stroke-linecap="round" stroke-linejoin="round">'
        f"{''.join(parts)}</svg>"
    )


def _ground(drawn: DayMap, colours: dict[str, str]) -> Iterator[str]:
    width, height = drawn.width, drawn.height
    yield f'<rect width="{width:g}" height="{height:g}" fill="{colours["land"]}"/>'
    if drawn.scenery:
        from roadcrew.render.maps.scenery import STEPS

        yield f'<g transform="scale({1 / STEPS})">'
        for kind, path in drawn.scenery.items():
            if kind in LINES:
                colour, thickness = LINES[kind]
                yield f'<path d="{path}" stroke="{colours[colour]}" stroke-width="{thickness * STEPS:g}"/>'
            else:
                yield f'<path d="{path}" fill="{colours[kind]}"/>'
        yield "</g>"
        return
    # With no streets to draw, a surveyor's sheet: squares half as long as the scale bar, and rings round the sights.
    square = drawn.scale_bar / 2 or 30
    grid = [f"M{9 + n * square:.1f} 0V{height:g}" for n in range(int(width / square) + 1)]
    grid += [f"M0 {height - 9 - n * square:.1f}H{width:g}" for n in range(int(height / square) + 1)]
    yield f'<path d="{"".join(grid)}" stroke="{colours["grid"]}" stroke-width=".5"/>'
    for radius in (58, 40, 24) if drawn.is_cover else (27, 17):
        rings = "".join(
            f"M{pin.spot[0] - radius:.1f} {pin.spot[1]:.1f}a{radius} {radius} 0 1 0 0 -.01z"
            for pin in drawn.pins
            if pin.kind == "sight"
        )
        if rings:
            yield f'<path d="{rings}" fill="{colours["sight"]}" fill-opacity=".045"/>'


def _route(drawn: DayMap, colours: dict[str, str]) -> Iterator[str]:
    yield f'<g stroke="{colours["sight"]}" stroke-width="{0.9 if drawn.is_cover else 1.2}">'
    for stretch in drawn.route:
        path = "M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}".format(
            *stretch.start, *stretch.bend, *stretch.end
        )
        yield (
            f'<path d="{path}" stroke-dasharray=".1 3" stroke-width="1.7"/>'
            if stretch.on_foot
            else f'<path d="{path}"/>'
        )
        if dist(stretch.start, stretch.end) > 40 and not (stretch.on_foot or drawn.is_cover):
            (x, y), (ahead_x, ahead_y) = stretch.at(0.5), stretch.at(0.51)
            step = dist((x, y), (ahead_x, ahead_y)) / 2.6
            dx, dy = (ahead_x - x) / step, (ahead_y - y) / step
            yield f'<path d="M{x - dx - dy:.1f} {y - dy + dx:.1f}L{x:.1f} {y:.1f}L{x - dx + dy:.1f} {y - dy - dx:.1f}"/>'
    yield "</g>"
    for pin in drawn.pins:
        if dist(pin.spot, (pin.x, pin.y)) > PIN_RADIUS:
            line = "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*pin.spot, pin.x, pin.y)
            yield f'<path d="{line}" stroke="{colours[pin.kind]}" stroke-width=".6"/>'
            yield f'<circle cx="{pin.spot[0]:.1f}" cy="{pin.spot[1]:.1f}" r="1.3" fill="{colours[pin.kind]}"/>'
    for x, y in drawn.dots:
        yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="1.7" fill="{colours["sight" if drawn.is_cover else "muted"]}"/>'
    if drawn.scale_bar:
        bar = f"M9 {drawn.height - 12:g}v3h{drawn.scale_bar:.1f}v-3"
        yield f'<path d="{bar}" stroke="{colours["muted"]}" stroke-width=".7"/>'


def _lettering(drawn: DayMap, colours: dict[str, str]) -> Iterator[str]:
    yield f'<g font-family="sans-serif" font-size="{LABEL_SIZE}" text-anchor="middle">'
    for label in drawn.labels:
        left, _, right, bottom = label.box
        yield (
            f'<text x="{(left + right) / 2:.1f}" y="{bottom - 2.4:.1f}" fill="{colours["muted" if label.faint else "ink"]}" '
            f'stroke="{colours["land"]}" stroke-width="2" paint-order="stroke">{escape(label.text)}</text>'
        )
    for pin in drawn.pins:
        blank = colours["cover"] if drawn.is_cover else "#fff"
        fill, ink = (blank, colours[pin.kind]) if pin.hollow else (colours[pin.kind], blank)
        item = f' data-item="{escape(pin.id)}"' if pin.id else ""
        yield (
            f'<g class="pin"{item}><title>{escape(pin.name)}</title>'
            f'<circle cx="{pin.x:.1f}" cy="{pin.y:.1f}" r="{PIN_RADIUS:g}" fill="{fill}" stroke="{ink}" stroke-width=".9"/>'
            f'<text x="{pin.x:.1f}" y="{pin.y + 2.8:.1f}" font-size="7.6" fill="{ink}">{pin.number}</text></g>'
        )
    yield "</g>"
