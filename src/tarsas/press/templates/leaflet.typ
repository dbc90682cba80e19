// The first two pages: the lid of the box, and how its parts are used.
#import "house_style.typ": *

#let subheading(title) = block(below: 2.5mm, above: 5mm, text(13pt, weight: "bold", title))

#let lid(it) = grid(
  columns: if kit.cover == none { 1fr } else { (104mm, 1fr) }, column-gutter: 7mm, align: horizon,
  ..if kit.cover != none {
    (block(radius: 4mm, stroke: 2pt + ink, clip: true, picture(kit.cover, width: 100%)),)
  },
  {
    block(below: 4mm, fill: wash(yellow), stroke: 1pt + ink, radius: 2mm, inset: 2mm, strong(it.subtitle))
    banner(it.title)
    block(above: 4mm, text(12pt, it.blurb))
    block(strong(it.byline))
    text(fill: soft, it.edition)
  },
)

#let contents(rows) = table(
  columns: (1fr, auto, auto), align: (left, right, right), stroke: none, inset: (x: 2mm, y: 1.7mm),
  fill: (_, row) => if calc.odd(row) { wash("#f6f1e7") },
  text(13pt, strong(rows.first().first())), ..rows.first().slice(1).map(it => align(bottom, strong(it))),
  table.hline(stroke: 1pt + ink),
  ..rows.slice(1).flatten(),
)

#let ruler(length) = stack(
  dir: ltr,
  ..range(int(length / 10)).map(n => rect(
    width: 10mm, height: 2.5mm, stroke: 0.5pt + ink, fill: if calc.even(n) { ink },
  )),
  h(2mm), [#length mm],
)

#let leaflet(it) = {
  squeezed({
    lid(it)
    v(4mm)
    grid(
      columns: (1fr, 1fr), column-gutter: 9mm,
      {
        contents(it.contents)
        subheading(it.needs.first())
        it.needs.last()
      },
      {
        v(1.7mm)
        subheading(it.making.first())
        grid(
          columns: (auto, 1fr), column-gutter: 3mm, row-gutter: 4.5mm,
          ..it.making.last().enumerate(start: 1).map(((n, step)) => (numbered(n, 6mm), step)).flatten(),
        )
        v(2mm)
        pad(left: 9mm, ruler(it.ruler))
      },
    )
  })
  block(width: 100%, stroke: (top: 1pt + ink), inset: (top: 3mm), text(fill: soft, it.credit))
  pagebreak()
  banner(it.notes.first())
  squeezed(for (title, note) in it.notes.last() {
    subheading(title)
    text(11pt, note)
  })
}
