// The cover, and the pages around the days.

#import "parts.typ": *

#let title(body, size: 15pt) = block(
  sticky: true,
  above: 22pt,
  below: 10pt,
  width: 100%,
  inset: (bottom: 6pt),
  stroke: (bottom: 0.7pt + c.ink),
  heading(level: 1, display(size, body)),
)

#let cover() = {
  let art = if view.photo == none { region("plan", "", "map", drawn-map(data.cover, on-cover: true)) } else {
    region("plan", "", "photo", {
      image("cover.jpg", width: sheet.width, height: data.cover_height * 1pt, alt: view.where)
      place(top, rect(width: sheet.width, height: 56pt, fill: c.cover.transparentize(25%)))
      place(bottom + right, box(fill: c.cover.transparentize(25%), inset: 3pt, text(size: 5.6pt, fill: white, fact(view.photo.credit))))
    })
  }
  let size = if view.title.len() > if zh { 48 } else { 34 } { 23pt } else { 31pt }
  pad(x: -sheet.side, top: -sheet.top, block(width: 100%, fill: c.cover, {
    set block(spacing: 0pt)
    art
    place(top + left, dx: sheet.side, dy: 25pt, kicker("Roadcrew", fill: c.gold))
    place(top + right, dx: -sheet.side, dy: 25pt, kicker(labels.kicker, fill: c.gold))
    pad(x: sheet.side, top: 18pt, bottom: 24pt, {
      region("plan", "", "title", par(leading: 9pt, display(size, fill: white, view.title)))
      block(above: 13pt, text(size: 9.6pt, fill: c.gold, view.where + "　|　" + view.dates))
    })
  }))
  block(above: 16pt, grid(
    columns: (1fr, 1fr, 1fr, 1.25fr),
    stroke: (x, _) => if x > 0 { (left: 0.5pt + c.line) },
    inset: (x, _) => (left: if x > 0 { 12pt } else { 0pt }, y: 1pt),
    ..view.figures.map(one => stack(spacing: 5.5pt, kicker(one.label), display(16pt, one.value), text(size: 7.4pt, fill: c.muted, one.note))),
  ))
  if view.verdict.state != "passed" {
    block(above: 14pt, width: 100%, inset: 10pt, stroke: 1pt + c.alarm, radius: 3pt, {
      display(12pt, fill: c.alarm, view.verdict.text)
      list(..view.verdict.problems)
    })
  }
  if view.summary != "" {
    region("plan", "", "summary", above: 16pt, length: view.summary.len(), prose(size: 9.6pt, view.summary))
  }
}

#let glance() = {
  title(labels.glance, size: 13pt)
  let tight = view.days.len() > 5
  for day in view.days {
    region("day", day.id, "title", width: 100%, spacing: 0pt, block(inset: (y: if tight { 3.6pt } else { 5.5pt }), link(label("day-" + day.id), grid(
      columns: (46pt, 72pt, 1fr),
      text(fill: c.sight, day.label),
      text(fill: c.muted, day.date),
      (..if day.city != "" { (text(fill: c.sight, day.city),) }, if day.highlights == "" { day.title } else { day.highlights }).join(dot),
    ))))
  }
}

#let entry(one) = {
  if one.lead != "" { text(fill: c.estimate, one.lead) + dot }
  one.text
  if one.note != none { h(5pt); text(fill: c.muted, fact(one.note)) }
}

#let section(one) = {
  title(one.title, size: if one.style == "list" { 13pt } else { 15pt })
  let line(mark, body) = region("section", one.id, "", width: 100%, spacing: 6pt, length: body.text.len(), grid(columns: (13pt, 1fr), mark, entry(body)))
  if one.style == "prose" {
    for part in one.entries {
      region("passage", part.id, "", width: 100%, spacing: 9pt, length: part.text.len(), grid(
        columns: (84pt, 1fr),
        pad(top: 1.5pt, right: 6pt, kicker(part.lead)),
        {
          par(justify: true, leading: if zh { 6.5pt } else { 4pt }, prose(size: 9.2pt, part.text))
          if part.note != none { block(above: 4pt, text(size: 6.4pt, fill: c.muted, fact(part.note))) }
        },
      ))
    }
  } else if one.style == "names" {
    let chip(part) = box(fill: c.panel, radius: 3pt, inset: (x: 7pt, y: 5pt), prose(size: 9.4pt, part.text))
    region("section", one.id, "", length: one.entries.len() * 40, one.entries.map(chip).join(h(3pt) + " "))
    let pictured = one.entries.filter(part => part.photo != none)
    if pictured.len() > 0 {
      block(breakable: false, grid(columns: (1fr,) * 3, gutter: 10pt, ..pictured.map(part => {
        block(radius: 2pt, clip: true, image(data.photos.at(part.photo.url), width: 100%, height: 96pt, alt: part.text))
        block(above: 4pt, text(size: 8pt, part.text) + h(4pt) + text(size: 5.2pt, fill: c.muted, fact(part.photo.credit)))
      })))
    }
  } else if one.style == "checks" {
    let tick = box(width: 7pt, height: 7pt, radius: 1.2pt, stroke: 0.6pt + c.sight, baseline: 0.5pt)
    block(breakable: one.entries.len() > 12, grid(
      columns: (1fr,) * if one.id == "packing" { 2 } else { 1 },
      column-gutter: 20pt,
      row-gutter: 7pt,
      ..one.entries.map(part => line(tick, part)),
    ))
  } else {
    for part in one.entries { line(text(fill: c.meal, "–"), part) }
  }
}

// Run in, so that it seldom needs a page of its own.
#let small-print(sections) = block(above: 18pt, width: 100%, inset: (top: 8pt), stroke: (top: 0.5pt + c.line), {
  set text(size: 7.2pt)
  for one in sections {
    let lines = one.entries.map(entry)
    region("section", one.id, "", width: 100%, spacing: 5.5pt, length: one.entries.map(part => part.text.len()).sum(), grid(
      columns: (96pt, 1fr),
      heading(level: 1, text(size: 7.2pt, fill: c.sight, one.title)),
      lines.join(if one.id == "assumptions" { h(3pt) + " " } else { linebreak() }),
    ))
  }
  block(above: 5.5pt, pad(left: 96pt, text(fill: c.muted, labels.version + dot + view.verdict.text)))
})

#let choice(one) = {
  title(one.title)
  region("section", "choice", "", below: 10pt, prose(size: 9.4pt, one.reason))
  let count = one.columns.len()
  set text(size: 7.8pt)
  table(
    columns: one.columns.enumerate().map(((n, name)) => calc.clamp(calc.max(name.len(), ..one.rows.map(row => row.cells.at(n).text.len())) + if n == 0 { 14 } else { 2 }, 11, 44) * 1fr),
    stroke: none,
    inset: (x: 6pt, y: 6pt),
    table.header(..one.columns.map(name => text(size: 7pt, fill: c.muted, name))),
    ..for row in one.rows {
      let cell = table.cell.with(fill: if row.chosen { c.panel })
      let name = display(10.5pt, row.cells.first().text) + if row.chosen { h(4pt) + box(kicker(labels.chosen)) }
      (table.hline(stroke: 0.5pt + c.line), cell(region("section", "choice", "", name)), ..row.cells.slice(1).map(value => cell(align: horizon, fact(value))))
      if row.note != "" { (cell(colspan: count, inset: (top: 0pt), text(size: 7.2pt, fill: c.muted, row.note)),) }
    },
  )
}

#let solid(width) = box(width: width, height: 9pt, fill: c.sight)
#let dashed(width) = box(width: width, height: 9pt, fill: c.estimate.lighten(80%), stroke: (paint: c.estimate, thickness: 0.5pt, dash: "densely-dashed"))

#let budget(one) = {
  title(one.title)
  let amounts(bar) = (bar.sourced, text(fill: c.estimate, bar.estimated))
  let bar-row(bar) = (
    bar.label,
    stack(dir: ltr, if bar.sourced_share > 0 { solid(bar.sourced_share * 100%) }, if bar.estimated_share > 0 { dashed(bar.estimated_share * 100%) }),
    ..amounts(bar),
    bar.total,
  )
  let key(swatch, name) = text(size: 7pt, fill: c.muted, box(baseline: 1.5pt, swatch(9pt)) + h(3pt) + name)
  region("section", "budget", "", width: 100%, {
    grid(
      columns: (auto, 1fr, auto, auto, auto),
      align: (x, _) => horizon + if x > 1 { right } else { left },
      inset: (x, _) => (y: 4.6pt, left: if x > 0 { 18pt } else { 0pt }),
      none, none, key(solid, labels.sourced), key(dashed, labels.estimated), text(size: 7pt, fill: c.muted, labels.total),
      ..one.bars.map(bar-row).flatten(),
      grid.hline(stroke: 0.5pt + c.line),
      one.total.label, none, ..amounts(one.total), pad(y: 2pt, display(13pt, one.total.total)),
    )
    for note in one.notes { block(above: 5pt, text(size: 7.6pt, fill: c.muted, note)) }
  })
}
