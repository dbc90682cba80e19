// The whole kit: the leaflet, the sheets to cut, and the rules.
#import "house_style.typ": *
#import "leaflet.typ": leaflet
#import "sheets.typ": sheet
#import "booklet.typ": booklet

#set document(title: kit.leaflet.title + " · " + kit.leaflet.subtitle, author: kit.author, date: none)
#set text(font: kit.font, size: 10pt, fill: ink, lang: kit.language)
#set page(
  width: kit.paper.width * 1mm, height: kit.paper.height * 1mm, margin: (x: 15mm, top: 14mm, bottom: 16mm),
  foreground: context place(
    bottom + center, dy: -6mm,
    text(7.5pt, fill: soft)[#kit.leaflet.title · #kit.author · #counter(page).display()],
  ),
)

#leaflet(kit.leaflet)
#for it in kit.sheets { sheet(it) }
#booklet(kit.leaflet.rules, kit.legend, kit.chapters)
