// The rules, from the nodes that booklet.py makes of the rules page.
#import "house_style.typ": *

// The size of one unit of a picture's drawing: at most, and for the small ones such as cards.
#let (large-unit, small-unit) = (0.2mm, 0.125mm)
#let widest-small = 200
#let tallest = 80mm
#let frame = (inset: 2.5mm, radius: 2mm, stroke: 0.7pt + ink, fill: wash("#fff8ec"))

#let drawing(it) = if it.ems != none {
  box(baseline: (it.ems - 0.7) * 0.5em, picture(it.number, height: it.ems * 1em, width: it.ems * 1em))
} else if it.width <= widest-small {
  box(baseline: 50% - 0.35em, picture(it.number, width: it.width * small-unit))
} else {
  layout(room => {
    let unit = calc.min(large-unit, room.width / it.width, tallest / it.height)
    picture(it.number, width: it.width * unit, height: it.height * unit)
  })
}

// Three across, and the cards of a row equally tall.
#let gallery(items, framed) = layout(room => for row in items.chunks(3) {
  let card = block.with(width: (room.width - 4mm) / 3, ..if framed { frame })
  let height = calc.max(..row.map(item => measure(card(item)).height))
  block(spacing: 2mm, breakable: false, stack(dir: ltr, spacing: 2mm, ..row.map(card.with(height: height))))
})

#let set-node(it) = {
  if type(it) == str { return words(it) }
  if it.kind == "picture" { return drawing(it) }
  let parts = it.body.map(part => if type(part) == array { part.map(set-node) } else { set-node(part) })
  let body = if it.is_captioned {
    grid(columns: 2, column-gutter: 1.5mm, align: horizon, parts.first(), parts.slice(1).join())
  } else { parts.flatten().join() }
  let styles = (
    paragraph: () => block(body),
    lead: () => block(sticky: true, text(12pt, strong(body))),
    example: () => block(
      width: 100%, inset: 2.5mm, fill: wash("#fff3c4"), stroke: (left: 3pt + yellow), breakable: false, body,
    ),
    heading: () => block(sticky: true, above: 4.5mm, below: 2.5mm, text(11.5pt, strong(body))),
    name: () => block(below: 1.8mm, strong(body)),
    strong: () => strong(body),
    small: () => text(weight: "regular", 0.9em)[ #body],
    "break": linebreak,
    bullets: () => list(..parts),
    steps: () => enum(..parts),
    figure: () => block(width: 100%, breakable: false, align(center, body)),
    caption: () => block(above: 2.5mm, text(9pt, fill: soft, body)),
    beside: () => block(breakable: false, grid(columns: (1fr,) * parts.len(), column-gutter: 6mm, ..parts)),
    gallery: () => gallery(parts, false),
    cards: () => gallery(parts, true),
    card: () => block(width: 100%, ..frame, body),
    row: () => block(spacing: 2mm, parts.join(h(0.5em))),
    sums: () => grid(columns: (1fr, auto), align: (left, right), row-gutter: 2mm, ..parts.flatten()),
    table: () => table(
      columns: (auto,) * (parts.first().len() - 1) + (1fr,), align: horizon, inset: (x: 2mm, y: 1.6mm),
      stroke: (x: none, y: 0.4pt + luma(190)), ..parts.flatten().map(table.cell.with(breakable: false)),
    ),
  )
  styles.at(it.kind, default: () => body)()
}

#let booklet(title, legend, chapters) = {
  set par(leading: 0.55em)
  set block(spacing: 3mm)
  set par(spacing: 3mm)
  set list(spacing: 2.4mm)
  set enum(spacing: 2.4mm)
  banner(title)
  text(9pt, fill: soft, legend.map(set-node).join())
  for (number, chapter) in chapters.enumerate(start: 1) {
    block(sticky: true, above: 7mm, below: 3mm, grid(
      columns: 2, column-gutter: 3mm, align: horizon,
      numbered(number, 7.5mm), heading(level: 2, text(15pt, chapter.title)),
    ))
    chapter.body.map(set-node).join()
  }
}
