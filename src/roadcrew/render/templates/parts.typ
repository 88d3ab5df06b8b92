// What every page shares: the data, type, colours, and the record of where things lie.

#let data = json("guide.json")
#let view = data.view
#let labels = view.labels
#let c = data.theme.pairs().map(((name, colour)) => (name, rgb(colour))).to-dict()
#let zh = view.language == "zh"

// Noto's quotation marks and dots are a Chinese character wide.
#let narrow = if zh { () } else { ((name: "Libertinus Serif", covers: regex("[‘’“”·…]")),) }
#let sans = (..narrow, "Noto Sans SC", "Noto Sans CJK JP", "Libertinus Serif")
#let serif = if zh { ("Noto Serif SC", ..sans) } else { ("Libertinus Serif", "Noto Serif SC", ..sans) }
#let sheet = (width: 595.28pt, height: 841.89pt, side: 44pt, top: 46pt, bottom: 52pt)

// Libertinus is small on its body beside Noto.
#let display(size, body, ..style) = text(font: serif, size: size * if zh { 1 } else { 1.12 }, ..style, body)
#let prose(body, size: 9pt, ..style) = if zh { text(size: size, ..style, body) } else { display(size, body, ..style) }
#let kicker(body, fill: c.sight) = text(size: 7.2pt, fill: fill, tracking: 0.9pt, upper(body))
#let dot = text(fill: c.muted, if zh { " · " } else { "\u{a0} · \u{a0}" })

#let fact(one) = {
  let shown = if one.estimate { text(fill: c.estimate, one.text) } else { one.text }
  if one.link == "" { shown } else { link(one.link, shown) }
}

// Two corners, one after the other, which `layout-record` pairs up.
#let corners(kind, id, part, running, minor) = {
  place(top + left, [#metadata((target: (kind: kind, id: id, part: part), running: running, minor: minor))<corner>])
  place(bottom + right, [#metadata(none)<corner>])
}

// Text too long for a page has to break; anything shorter stays whole.
#let region(kind, id, part, body, length: 0, running: none, minor: false, ..style) = block(
  breakable: length > 2400,
  ..style,
  corners(kind, id, part, running, minor) + body,
)

#let layout-record() = (
  plan_id: view.id,
  version: view.version,
  width: sheet.width.pt(),
  height: sheet.height.pt(),
  pages: counter(page).final().first(),
  regions: query(<corner>).chunks(2).map(((first, last)) => {
    let (a, b) = (first.location().position(), last.location().position())
    let foot = if a.page == b.page { b.y } else { sheet.height - sheet.bottom }
    (target: first.value.target, minor: first.value.minor, page: a.page, box: (a.x, a.y, b.x, foot).map(n => calc.round(n.pt(), digits: 1)))
  }),
)

#let pin(number, colour, hollow: false, blank: white) = box(
  width: 14pt,
  height: 14pt,
  radius: 7pt,
  fill: if hollow { blank } else { colour },
  stroke: 0.9pt + if hollow { colour } else { blank },
  align(center + horizon, text(size: 7.6pt, top-edge: "cap-height", bottom-edge: "baseline", fill: if hollow { colour } else { blank }, number)),
)

#let drawn-map(map, on-cover: false) = block(width: map.width * 1pt, height: map.height * 1pt, clip: true, {
  place(image(map.file, width: map.width * 1pt, alt: map.title))
  for label in map.labels {
    let (left, top, ..) = label.box.map(n => n * 1pt)
    let (ink, ground) = if on-cover { (if label.faint { c.gold.transparentize(20%) } else { c.panel }, c.cover) } else { (if label.faint { c.muted } else { c.ink }, c.land) }
    place(dx: left, dy: top, box(
      fill: if not on-cover { ground.transparentize(25%) },
      inset: 1.5pt,
      radius: 2pt,
      text(size: 6.8pt, fill: ink, label.text),
    ))
  }
  for one in map.pins {
    let (colour, blank) = if on-cover { (c.gold, c.cover) } else { (c.at(one.kind), white) }
    let shown = pin(one.number, colour, hollow: one.hollow, blank: blank)
    place(dx: (one.x - 7) * 1pt, dy: (one.y - 7) * 1pt, if one.id == "" { shown } else { region("item", one.id, "pin", shown) })
  }
})
