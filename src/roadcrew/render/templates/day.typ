// One day: its heading and map, then the timeline.

#import "parts.typ": *

#let time-width = 50pt
#let rail-width = 27pt

// The rail is the middle cell's edge, so it runs unbroken from row to row.
#let timeline(when, mark, body, pad: 0pt, last: false) = grid(
  columns: (time-width + 7pt, 1fr),
  stroke: (x, _) => if x == 1 and not last { (left: 0.8pt + c.line) },
  inset: (x, _) => if x == 0 { (y: pad, right: 14pt) } else { (y: pad, left: rail-width - 9pt) },
  align(right, when),
  { if mark != none { place(top + left, dx: 2pt - rail-width, dy: -1.5pt, mark) }; body },
)

#let badge(body) = box(
  stroke: (paint: c.estimate, thickness: 0.5pt, dash: "densely-dashed"),
  radius: 2pt,
  inset: (x: 3pt),
  outset: (y: 1.8pt),
  text(size: 6.6pt, fill: c.estimate, body),
)

#let tips(row) = for tip in row.tips {
  block(above: 4pt, text(size: 7.4pt, grid(columns: (9pt, 1fr), text(fill: c.meal, "※"), tip)))
}

#let transfer(row) = timeline(pad: 2.6pt, text(size: 7pt, fill: c.muted, row.time), none, {
  set text(size: 7pt, fill: c.muted)
  block(grid(
    columns: (1fr, auto),
    column-gutter: 10pt,
    (row.name, ..(row.facts + row.sources).map(one => one.text), ..if row.why != "" { (row.why,) }).join(dot),
    if row.cost != none { fact(row.cost) },
  ))
  tips(row)
})

#let stop(row, last) = {
  let colour = c.at(row.kind, default: c.hotel)
  let name = {
    region("item", row.id, "name", {
      display(11.5pt, row.name, weight: if zh { "regular" } else { "semibold" })
      if row.local_name != "" { h(5pt); text(size: 8pt, fill: c.muted, row.local_name) }
      if row.kind != "sight" or view.tone == "lively" { h(6pt); box(kicker(row.label, fill: colour)) }
      for one in row.badges { h(5pt); badge(one) }
    })
  }
  let cost = if row.cost != none { text(size: 9pt, fact(row.cost)) }
  let details = {
    if row.why != "" {
      region("item", row.id, "why", above: 4.5pt, length: row.why.len(), prose(row.why))
    }
    let links = if row.link != none { (link(row.link.link, box(text(fill: c.sight, row.link.text + " ↗"))),) }
    let small = row.sources.map(one => text(size: 6.4pt, fact(one)))
    let line = row.facts.map(fact) + small + links
    if line.len() > 0 { block(above: 4.5pt, text(size: 7.2pt, fill: c.muted, line.join(dot))) }
    tips(row)
  }
  let words = block(grid(columns: (1fr, auto), column-gutter: 10pt, align: (top, horizon), name, cost)) + details
  timeline(
    pad: 4.6pt,
    last: last,
    {
      block(above: 0pt, inset: (top: 1pt), text(size: if row.time.len() > 5 { 7.6pt } else { 9.6pt }, row.time))
      if row.until != "" { block(above: 3.5pt, text(size: 7pt, fill: c.muted, row.until)) }
    },
    if row.kind == "journey" { pin("→", colour, hollow: true) } else { pin(row.number, colour, hollow: row.standing != "sourced") },
    if row.photo == none { words } else {
      grid(columns: (1fr, 92pt), column-gutter: 12pt, words, region("item", row.id, "photo", {
        block(radius: 2pt, clip: true, image(data.photos.at(row.photo.url), width: 92pt, height: 60pt, alt: row.name))
        block(above: 2.5pt, text(size: 5.2pt, fill: c.muted, par(leading: 2pt, fact(row.photo.credit))))
      }))
    },
  )
}

#let opening(day, map) = grid(
  columns: (1fr, map.width * 1pt),
  column-gutter: 20pt,
  {
    region("day", day.id, "title", width: 100%, {
      grid(
        columns: (auto, 1fr),
        column-gutter: 9pt,
        align: bottom,
        text(font: "Libertinus Serif", size: 50pt, fill: c.sight, top-edge: "cap-height", bottom-edge: "baseline", if day.number < 10 { "0" } + str(day.number)),
        stack(spacing: 5pt, kicker((day.label, ..if day.city != "" { (day.city,) }).join(" · ")), text(size: 10pt, day.date)),
      )
      block(above: 13pt, heading(level: 2, bookmarked: false, display(16pt, day.title)))
      place(hide(heading(level: 1, text(size: 1pt, day.label + " · " + day.date))))
    })
    if day.summary != "" {
      region("day", day.id, "summary", above: 9pt, length: day.summary.len(), prose(day.summary, fill: c.muted))
    }
    let notes = (day.weather, ..day.occasions).filter(one => one != none).map(fact) + day.figures
    if notes.len() > 0 {
      block(above: 11pt, width: 100%, stroke: (top: 0.5pt + c.line), inset: (top: 8pt), text(size: 7.6pt, stack(spacing: 5.5pt, ..notes)))
    }
  },
  region("day", day.id, "map", radius: 3pt, clip: true, drawn-map(map)),
)

#let day-pages(day, map) = {
  block(sticky: true, breakable: day.summary.len() > 2400, below: 10pt, opening(day, map))
  let running = day.label + " · " + day.date + " · " + day.title
  for (n, row) in day.rows.enumerate() {
    let last = n + 1 == day.rows.len()
    if row.pause != "" {
      block(spacing: 0pt, sticky: true, timeline(pad: 4pt, none, none, prose(size: 8pt, fill: c.sight, style: if zh { "normal" } else { "italic" }, row.pause)))
    }
    region(
      "item",
      row.id,
      "",
      minor: row.kind == "transfer",
      width: 100%,
      spacing: 0pt,
      sticky: row.kind == "transfer" and not last,
      length: row.why.len(),
      running: running,
      if row.kind == "transfer" { transfer(row) } else { stop(row, last) },
    )
  }
}
