"""A map as SVG."""

from collections.abc import Iterator
from html import escape
from math import dist

from roadcrew.render.maps.drawing import Curve, DayMap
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
    "muted": "gold",
}


def map_svg(drawn: DayMap, *, lettered: bool = True) -> str:
    """A stop's pin has its item's id in `data-item`. The PDF leaves out pins and words, and sets its own."""
    colours = theme(drawn.tone)
    if drawn.is_cover:
        colours |= {name: colours[dark] for name, dark in ON_COVER.items()}
    parts = [
        _tag("rect", width=drawn.width, height=drawn.height, fill=colours["land"]),
        *(_scenery(drawn, colours) if drawn.scenery else _survey_sheet(drawn, colours)),
        *_route(drawn, colours),
        *(_lettering(drawn, colours) if lettered else ()),
    ]
    return _tag(
        "svg",
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {drawn.width:g} {drawn.height:g}",
        role="img",
        aria_label=drawn.title,
        fill="none",
        stroke_linecap="round",
        stroke_linejoin="round",
        font_family="sans-serif",
        text_anchor="middle",
    )


def _scenery(drawn: DayMap, colours: dict[str, str]) -> Iterator[str]:
    from roadcrew.render.maps.scenery import STEPS

    shrink = f"scale({1 / STEPS})"
    for kind, path in drawn.scenery.items():
        if kind in LINES:
            colour, thickness = LINES[kind]
            yield _tag(
                "path", d=path, transform=shrink, stroke=colours[colour], stroke_width=thickness * STEPS
            )
        else:
            yield _tag("path", d=path, transform=shrink, fill=colours[kind])


def _survey_sheet(drawn: DayMap, colours: dict[str, str]) -> Iterator[str]:
    """The background of a map with no streets: a grid, and a glow round each sight."""
    width, height, square = drawn.width, drawn.height, drawn.scale_bar / 2 or 30
    grid = [f"M{9 + n * square:.1f} 0V{height:g}" for n in range(int(width / square) + 1)]
    grid += [f"M0 {height - 9 - n * square:.1f}H{width:g}" for n in range(int(height / square) + 1)]
    yield _tag("path", d="".join(grid), stroke=colours["grid"], stroke_width=0.5)
    sights = [pin.spot for pin in drawn.pins if pin.kind == "sight"]
    for r in (52, 36, 22) if drawn.is_cover else (27, 17):
        if discs := "".join(f"M{x - r:.1f} {y:.1f}a{r} {r} 0 1 0 0 -.01z" for x, y in sights):
            yield _tag("path", d=discs, fill=colours["sight"], fill_opacity=0.045)


def _route(drawn: DayMap, colours: dict[str, str]) -> Iterator[str]:
    for stretch in drawn.route:
        path = "M{:.1f} {:.1f}Q{:.1f} {:.1f} {:.1f} {:.1f}".format(
            *stretch.start, *stretch.bend, *stretch.end
        )
        if stretch.dotted:
            yield _tag("path", d=path, stroke=colours["sight"], stroke_width=1.7, stroke_dasharray=".1 3")
        elif drawn.is_cover:
            yield _tag("path", d=path, stroke=colours["sight"], stroke_width=0.8, stroke_opacity=0.7)
        else:
            yield _tag("path", d=path + _arrow(stretch), stroke=colours["sight"], stroke_width=1.1)
    for pin in drawn.pins:
        if dist(pin.spot, (pin.x, pin.y)) > PIN_RADIUS:
            (x, y), colour = pin.spot, colours[pin.kind]
            yield _tag("line", x1=x, y1=y, x2=pin.x, y2=pin.y, stroke=colour, stroke_width=0.6)
            yield _tag("circle", cx=x, cy=y, r=1.3, fill=colour)
    for x, y in drawn.dots:
        yield _tag("circle", cx=x, cy=y, r=1.7, fill=colours["sight" if drawn.is_cover else "muted"])
    if drawn.scale_bar:
        bar = f"M9 {drawn.height - 12:g}v3h{drawn.scale_bar:.1f}v-3"
        yield _tag("path", d=bar, stroke=colours["muted"], stroke_width=0.7)


def _arrow(stretch: Curve) -> str:
    along = complex(*stretch.end) - complex(*stretch.start)
    if abs(along) < 40:
        return ""
    tip, back = complex(*stretch.at(0.5)), -2.6 * along / abs(along)
    points = (tip + back * (1 + 1j), tip, tip + back * (1 - 1j))
    return "M" + "L".join(f"{point.real:.1f} {point.imag:.1f}" for point in points)


def _lettering(drawn: DayMap, colours: dict[str, str]) -> Iterator[str]:
    halo = {"stroke": colours["land"], "stroke_width": 2, "paint_order": "stroke"}
    for label in drawn.labels:
        left, _, right, bottom = label.box
        x, ink = (left + right) / 2, colours["muted" if label.faint else "ink"]
        yield _tag("text", escape(label.text), x=x, y=bottom - 2.4, font_size=LABEL_SIZE, fill=ink, **halo)
    for pin in drawn.pins:
        blank = colours["cover"] if drawn.is_cover else "#fff"
        fill, ink = (blank, colours[pin.kind]) if pin.hollow else (colours[pin.kind], blank)
        yield _tag(
            "g",
            _tag("title", escape(pin.name)),
            _tag("circle", cx=pin.x, cy=pin.y, r=PIN_RADIUS, fill=fill, stroke=ink, stroke_width=0.9),
            _tag("text", pin.number, x=pin.x, y=pin.y + 2.8, font_size=7.6, fill=ink),
            **({"class": "pin", "data_item": pin.id} if pin.id else {}),
        )


def _tag(name: str, /, *children: str, **attributes: object) -> str:
    texts = {
        key: f"{value:.4g}" if isinstance(value, float) else str(value) for key, value in attributes.items()
    }
    written = "".join(f' {key.replace("_", "-")}="{escape(text)}"' for key, text in texts.items())
    return f"<{name}{written}>{''.join(children)}</{name}>"
