// What paper.typ uses to read results.csv, to test its claims, and to draw.

#let columns = ("corpus", "language", "model", "variant", "split", "subset", "seed", "metric")
#let usual = (language: "en", model: "", variant: "baseline", split: "standard", subset: "all", seed: "1")
#let key-of(row) = columns.map(column => row.at(column)).join(",")
#let rows = csv("results.csv", row-type: dictionary).map(row => (key-of(row), row)).to-dict()

#let row-of(metric, where) = {
  let key = key-of(usual + where.named() + (metric: metric))
  assert(key in rows, message: "results.csv has no row " + key)
  rows.at(key)
}
#let maybe(text) = if text != "" { float(text) }

// Our figure, with its interval and any published one. It must be current.
#let ours(metric, ..where) = {
  let row = row-of(metric, where)
  assert(row.status == "measured", message: key-of(row) + " is " + row.status)
  (value: float(row.value), low: maybe(row.ci_low), high: maybe(row.ci_high), n: maybe(row.n), paper: maybe(row.paper_value))
}
#let theirs(metric, ..where) = float(row-of(metric, where).paper_value)
#let was-run(metric, ..where) = row-of(metric, where).status == "measured"
#let mean(values) = values.sum() / values.len()

// Words that hold only while the figures bear them out.
#let claim(holds, words) = {
  assert(holds, message: "the results no longer support the claim " + repr(words))
  words
}
#let above(one, other) = one.low > other.high
#let unclear(gap) = gap.low < 0 and 0 < gap.high
#let covers(one, value) = one.low <= value and value <= one.high

// A real problem or output, which a published page must show.
#let quoted(page, words) = {
  assert(read("notebooks/" + page + ".html").contains(words), message: page + " no longer shows " + words)
  words
}

#let num(figure, digits: 1) = {
  let value = if type(figure) == dictionary { figure.value } else { figure }
  let scaled = str(int(calc.round(calc.abs(value) * calc.pow(10, digits))))
  scaled = "0" * calc.max(0, digits + 1 - scaled.len()) + scaled
  let whole = scaled.slice(0, scaled.len() - digits).replace(regex("(\d)(\d{3})$"), m => m.captures.join(","))
  (if value < 0 { "−" }) + whole + (if digits > 0 { "." + scaled.slice(-digits) })
}
#let count = num.with(digits: 0)
#let signed(value) = (if value >= 0 { "+" }) + num(value)
#let ranged(one) = [#num(one) (#num(one.low)–#num(one.high))]
#let gap(one) = [#signed(one.value) (#signed(one.low) to #signed(one.high))]

#let blue = rgb("#0173b2")
#let diamond = rotate(45deg, square(size: 4.5pt, stroke: 0.7pt, fill: white))

// A line for each (label, figure): our value as a dot, its interval as a bar, and the published one as a diamond.
#let dots(lines, from: 0, to: 100, step: 20, unit: "", shown: ranged) = {
  set text(9pt)
  let (width, height) = (6.8cm, 15pt)
  let x(value) = width * (value - from) / (to - from)
  let ticks = range(from, to + 1, step: step)
  let at(value, mark) = place(left + horizon, dx: x(value) - 1cm, box(width: 2cm, align(center, mark)))
  let strip(one) = box(width: width, height: height, {
    for tick in ticks { at(tick, line(angle: 90deg, length: height, stroke: if tick == 0 { 0.6pt } else { 0.4pt + luma(205) })) }
    if one.at("low", default: none) != none {
      place(left + horizon, dx: x(one.low), line(length: x(one.high) - x(one.low), stroke: 1.3pt + blue))
    }
    if one.at("paper", default: none) != none { at(one.paper, diamond) }
    at(one.value, circle(radius: 2pt, fill: blue))
  })
  grid(
    columns: 3, column-gutter: 9pt, align: (right + horizon, center + horizon, left + horizon),
    ..lines.map(((label, one)) => (label, strip(one), shown(one))).flatten(),
    [], box(width: width, height: height, for tick in ticks { at(tick, count(tick)) }), [],
    [], unit, [],
  )
}

#let ruled(header, align: (x, _) => if x == 0 { left } else { right }, columns: none, ..cells) = {
  set text(9pt)
  set par(justify: false)
  table(
    columns: if columns == none { header.len() } else { columns }, align: align, stroke: none, inset: (x: 5pt, y: 3.2pt),
    table.hline(stroke: 0.7pt), table.header(..header.map(strong)), table.hline(stroke: 0.4pt),
    ..cells, table.hline(stroke: 0.7pt),
  )
}
