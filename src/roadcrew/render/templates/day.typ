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
  {
    if last { place(top + left, dx: 9pt - rail-width, dy: -pad, line(angle: 90deg, length: pad, stroke: 0.8pt + c.line)) }
    if mark != none { place(top + left, dx: 2pt - rail-width, dy: -1.5pt, mark) }
    body
  },
)

#let badge(body) = box(
  stroke: (paint: c.estimate, thickness: 0.5pt, dash: "densely-dashed"),
  radius: 2pt,
  inset: (x: 3pt),
  outset: (y: 1.8pt),
  text(size: 6.6pt, fill: c.estimate, body),
)

#let tips(row) = for tip in row.tips {
  block(above: 4pt, text(size: 7.8pt, grid(columns: (10pt, 1fr), text(fill: c.meal, "※"), tip)))
}

#let transfer(row) = timeline(pad: 2.6pt, text(size: 7.4pt, fill: c.muted, row.time), none, {
  set text(size: 7.4pt, fill: c.muted)
  block(grid(
    columns: (1fr, auto),
    column-gutter: 10pt,
    (row.name, ..(row.facts + row.sources).map(one => one.text), ..if row.why != "" { (row.why,) }).join(dot),
    if row.cost != none { fact(row.cost) },
  ))
  tips(row)
})

#let stop(row, last, air, photo-height) = {
  let colour = c.at(row.kind, default: c.hotel)
  let name = {
    region("item", row.id, "name", {
      display(12pt, row.name, weight: if zh { "regular" } else { "semibold" })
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
    let links = if row.link != none { (link(row.link.link, text(fill: c.sight, row.link.text + "\u{a0}↗")),) }
    let ending = row.sources.map(one => text(size: 6.8pt, fact(one))) + links
    // The link is never left on a line of its own.
    let line = row.facts.map(fact) + if ending.len() == 2 { (box(ending.join(dot)),) } else { ending }
    if line.len() > 0 { block(above: 4.5pt, text(size: 7.6pt, fill: c.muted, line.join(dot))) }
    tips(row)
  }
  let words = block(grid(columns: (1fr, auto), column-gutter: 10pt, align: (top, horizon), name, cost)) + details
  timeline(
    pad: 4.6pt + air,
    last: last,
    {
      set text(fill: c.estimate) if row.time_is_estimate
      block(above: 0pt, inset: (top: 1pt), text(size: if row.time.len() > 5 { 7.6pt } else { 9.6pt }, row.time))
      if row.until != "" { block(above: 3.5pt, text(size: 7.4pt, fill: c.muted, row.until)) }
    },
    if row.kind == "journey" { pin("→", colour, hollow: true) } else { pin(row.number, colour, hollow: row.standing != "sourced") },
    if row.photo == none { words } else {
      grid(columns: (1fr, photo-height * 1.5), column-gutter: 12pt, words, region("item", row.id, "photo", {
        block(radius: 2pt, clip: true, image(data.photos.at(row.photo.url), width: 100%, height: photo-height, alt: row.name))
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
      block(above: 13pt, heading(level: 2, bookmarked: false, display(if day.title.len() > 36 { 13pt } else { 16pt }, day.title)))
      place(hide(heading(level: 1, text(size: 1pt, day.label + " · " + day.date))))
    })
    if day.summary != "" {
      region("day", day.id, "summary", above: 9pt, length: day.summary.len(), prose(day.summary, fill: c.muted))
    }
    let notes = (day.weather, ..day.occasions).map(fact) + day.figures
    block(above: 11pt, width: 100%, stroke: (top: 0.5pt + c.line), inset: (top: 8pt), text(size: 8pt, stack(spacing: 5.5pt, ..notes)))
  },
  region("day", day.id, "map", radius: 3pt, clip: true, drawn-map(map)),
)

// Measuring would set every day twice. A rough height does, since it only decides spacing and where a day starts.
#let rough-height(row, photo-height) = {
  let lines(words, wide) = calc.ceil(words.len() / if zh { wide * 1.4 } else { wide })
  let wide = if row.photo == none { 100 } else { 84 }
  let tips = row.tips.map(tip => lines(tip, wide + 15)).sum(default: 0) * 12pt + if row.pause != "" { 18pt } else { 0pt }
  if row.kind == "transfer" { return 13pt + tips }
  let facts = (row.facts + row.sources).map(one => one.text + " · ").sum(default: "Map")
  let words = 25pt + lines(row.why, wide) * 14pt + lines(facts, wide + 22) * 11pt + tips
  calc.max(words, if row.photo == none { 0pt } else { photo-height + 18pt })
}

#let room = sheet.height - sheet.top - sheet.bottom

#let day-height(day, map, photos) = {
  let opening-height = calc.max(map.height, 165) * 1pt // the words beside a low map are taller than it
  opening-height + 14pt + day.rows.map(row => rough-height(row, photos)).sum(default: 0pt)
}

#let runs-over(day, map) = day-height(day, map, 42pt) > room + 40pt

// Once a day has run over, those after it run on, or each would leave a page nearly empty.
#let day-pages(day, map, runs-on) = {
  let height-with(photos) = day-height(day, map, photos)
  // The first day may share its page with what the cover had no room for.
  let spare = if day.number == 1 { 110pt } else { 16pt }
  // The largest photos with which the day keeps to one page.
  let photo-height = (76pt, 60pt, 50pt, 42pt).find(size => size == 42pt or height-with(size) < room - spare)
  let height = height-with(photo-height)
  let stops = calc.max(1, day.rows.filter(row => row.kind != "transfer").len())
  // A day that only just runs over is set tighter, or its last stop would have a page to itself.
  let tightest = if height > room - 16pt and height < room + 70pt { -2 } else { 0 }
  let air = calc.clamp((room - spare - 14pt - height).pt() / stops / 2, tightest, 5.5) * 1pt
  // Claims the room and gives it back: a day starts a new page unless it fits here, or will run over anyway.
  let needed = if runs-on { 0.4 * room } else { calc.min(height + 2 * air * stops, room - 40pt) }
  block(above: 30pt, below: 0pt, height: needed, breakable: false)
  v(-needed)
  block(sticky: true, breakable: day.summary.len() > 2400, above: 0pt, below: 12pt, {
    [#metadata(none)#label("day-" + day.id)]
    opening(day, map)
  })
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
      if row.kind == "transfer" { transfer(row) } else { stop(row, last, air, photo-height) },
    )
  }
}
