// A worksheet as a PDF. The sheet comes as JSON (see layout.py), so no text in it is ever read as markup.
#let sheet = json(bytes(sys.inputs.sheet))
#let direction(line) = if line.direction == "rtl" { rtl } else { ltr }
#let grey = luma(85)

#set document(title: sheet.title.text)
#set page(paper: "a4", margin: 15mm)
// The Devanagari font has the minus sign that Noto Sans lacks.
#set text(font: ("Noto Sans", "Noto Sans Devanagari", ..sheet.fonts), size: 12pt, dir: direction(sheet.title))
#set text(top-edge: 1em, bottom-edge: -0.35em)
#set par(leading: 0.15em, spacing: 0.3em)
#show heading: set text(size: 17pt, weight: "regular")

#let paragraph(line) = {
  set text(dir: direction(line))
  set text(bottom-edge: -1em) if line.direction == "rtl" // Urdu's words slope, and need the room
  set text(lang: line.language) if line.language.len() in (2, 3)
  par(line.text)
}
#let paragraphs(lines) = lines.map(paragraph).join()
#let blank(label, width) = [#label: #box(width: width, stroke: (bottom: 0.3mm + grey))]
#let numbered(row, cells) = grid(
  columns: (10mm, ..(1fr,) * cells.len()), column-gutter: (0mm, 8mm), [#row.number.], ..cells,
)

#let ruled(row, cells, below: none, last: false) = block(
  breakable: false, sticky: last, width: 100%, spacing: 0pt, inset: (y: 3mm), stroke: (top: 0.2mm + luma(187)),
  numbered(row, cells) + below,
)

#let problems(rows) = {
  block(above: 5mm, below: 5mm)[#blank(sheet.name, 2fr) #h(6mm) #blank(sheet.date, 1fr)]
  let room = v(15mm) + align(end, text(11pt, blank(sheet.answer, 45mm)))
  for row in rows { ruled(row, row.columns.map(paragraphs), below: room, last: row == rows.last()) }
}

#let key(rows) = {
  set text(11pt)
  block(width: 100%, spacing: 5mm, inset: (x: 4mm, y: 2mm), stroke: 0.4mm, paragraphs(sheet.warning))
  for row in rows { block(spacing: 3mm, numbered(row, row.columns.map(paragraphs))) }
}

#let solutions(rows) = {
  set text(11pt)
  let worked(lines) = text(grey, paragraph(lines.first())) + paragraphs(lines.slice(1))
  for row in rows { ruled(row, row.columns.map(worked), last: row == rows.last()) }
}

#for part in sheet.pages {
  pagebreak(weak: true)
  heading(part.heading)
  block(below: 3mm, if part.label != "" { part.label })
  (problems: problems, key: key, solutions: solutions).at(part.kind)(part.rows)
  block(above: 3mm, width: 100%, text(8.5pt, grey, paragraphs(part.footer)))
}
