// The guide's pages, in order.

#import "parts.typ": *
#import "day.typ": day-pages, runs-over
#import "sections.typ": budget, choice, cover, glance, section, small-print

#set document(title: view.title, author: "Roadcrew", date: none, keywords: "roadcrew:" + view.id + ":" + str(view.version))
#set text(font: sans, size: 8.6pt, fill: c.ink, lang: view.language, top-edge: 0.84em, bottom-edge: -0.16em)
#set par(leading: if zh { 0.5em } else { 0.36em })
#show heading: set text(weight: "regular")
#show heading: it => block(it.body)

// A day that runs on to another page is named again there.
#let running-head = context {
  let first = query(selector(<corner>).after(here())).at(0, default: none)
  if first != none and first.value.running != none and first.location().page() == here().page() {
    text(size: 8pt, fill: c.sight, first.value.running) + text(size: 7pt, fill: c.muted, "　" + labels.continued)
  }
}

// marks/reading.py finds a page's plan, number and position by this line. Keep the two in step.
#let stamp = context {
  set text(size: 6.4pt, fill: c.muted, top-edge: "baseline")
  let at(x, body) = place(top + left, dx: x, dy: 818pt, body)
  at(44pt, "Roadcrew " + view.id + " v" + str(view.version))
  at(526pt, "p." + counter(page).display("1/1", both: true))
}

#set page(
  width: sheet.width,
  height: sheet.height,
  margin: (x: sheet.side, top: sheet.top, bottom: sheet.bottom),
  header: running-head,
  header-ascent: 8pt,
  foreground: {
    stamp
    place(top + center, dy: 818pt, text(size: 6.4pt, fill: c.muted, top-edge: "baseline", labels.legend))
  },
)

#cover()
#glance()
#for one in view.alerts { section(one) }
#metadata(none)<cover-ends>
// The choice takes a page, which the pages on the chosen city fill.
#let opens(one) = view.choice != none and one.id == "guide"
#if view.choice != none { choice(view.choice) }
#for one in view.guides.filter(opens) { section(one) }

// So does a day spent aboard, and those pages make reading for the way.
#let reading = view.guides.filter(one => not opens(one))
#let aboard = view.days.position(day => day.rows.all(row => row.kind not in ("sight", "meal")))
#let on-the-way = if aboard == none { 0 } else { calc.min(3, reading.len()) }
#for (n, day) in view.days.enumerate() {
  let has-run-over = range(n + 1).any(m => runs-over(view.days.at(m), data.maps.at(m)))
  context day-pages(day, data.maps.at(n), has-run-over or locate(<cover-ends>).page() > 1)
  if n == aboard { for one in reading.slice(0, on-the-way) { section(one) } }
}

#for one in reading.slice(on-the-way) { section(one) }
#budget(view.budget)
#for one in view.sections.filter(one => one.style != "small") { section(one) }
#small-print(view.sections.filter(one => one.style == "small"))

#context pdf.attach(
  "roadcrew-layout.json",
  bytes(json.encode(layout-record(), pretty: false)),
  mime-type: "application/json",
  description: "Where each item lies, so that marks on these pages can be read",
)
