# The units that a language's table can name. `size` is in `base` units. A `regional` unit is foreign to every
# language that doesn't list it under `local_units`. `signs` are read in every language.
version: 1
units:
  rupee: {dimension: money, base: rupee, size: 1, regional: true, signs: "₹, Rs, INR"}
  paisa: {dimension: money, base: rupee, size: 1/100, regional: true}
  dollar: {dimension: money, base: dollar, size: 1, regional: true, signs: "$, USD"}
  quarter: {dimension: money, base: dollar, size: 1/4, regional: true}
  dime: {dimension: money, base: dollar, size: 1/10, regional: true}
  nickel: {dimension: money, base: dollar, size: 1/20, regional: true}
  cent: {dimension: money, base: dollar, size: 1/100, regional: true, signs: ¢}
  euro: {dimension: money, base: euro, size: 1, regional: true, signs: €}
  sterling: {dimension: money, base: sterling, size: 1, regional: true, signs: £}
  lek: {dimension: money, base: lek, size: 1, regional: true}
  yuan: {dimension: money, base: yuan, size: 1, regional: true, signs: ¥}
  jiao: {dimension: money, base: yuan, size: 1/10, regional: true}
  kilometre: {dimension: length, base: metre, size: 1000, signs: km}
  metre: {dimension: length, base: metre, size: 1, signs: m}
  centimetre: {dimension: length, base: metre, size: 1/100, signs: cm}
  millimetre: {dimension: length, base: metre, size: 1/1000, signs: mm}
  mile: {dimension: length, base: metre, size: 1609.344, regional: true}
  yard: {dimension: length, base: metre, size: 0.9144, regional: true}
  foot: {dimension: length, base: metre, size: 0.3048, regional: true}
  inch: {dimension: length, base: metre, size: 0.0254, regional: true}
  tonne: {dimension: weight, base: gram, size: 1000000}
  quintal: {dimension: weight, base: gram, size: 100000}
  kilogram: {dimension: weight, base: gram, size: 1000, signs: kg}
  jin: {dimension: weight, base: gram, size: 500, regional: true}
  gram: {dimension: weight, base: gram, size: 1, signs: "g, gm"}
  milligram: {dimension: weight, base: gram, size: 1/1000, signs: mg}
  pound: {dimension: weight, base: gram, size: 453.59237, regional: true}
  ounce: {dimension: weight, base: gram, size: 28.349523125, regional: true}
  litre: {dimension: volume, base: litre, size: 1, signs: l}
  millilitre: {dimension: volume, base: litre, size: 1/1000, signs: ml}
  gallon: {dimension: volume, base: litre, size: 3.785411784, regional: true}
  quart: {dimension: volume, base: litre, size: 0.946352946, regional: true}
  pint: {dimension: volume, base: litre, size: 0.473176473, regional: true}
  year: {dimension: time, base: second, size: 31536000}
  month: {dimension: time, base: second, size: 2628000} # a twelfth of a year
  week: {dimension: time, base: second, size: 604800}
  day: {dimension: time, base: second, size: 86400}
  hour: {dimension: time, base: second, size: 3600}
  minute: {dimension: time, base: second, size: 60}
  second: {dimension: time, base: second, size: 1}
  dozen: {dimension: count, base: piece, size: 12}
  percent: {dimension: percent, base: percent, size: 1, signs: "%, ٪"}
# The constants that one unit suggests, or two in one text. Other pairs, but for times, suggest their ratio.
factors:
  dozen: 12
  percent: 100
  week: 7
  year month: 12
  year week: 52
  year day: 365
  month week: 4
  month day: 30
  week hour: 24
  day hour: 24
  day minute: 24, 60
  hour minute: 60
  hour second: 60, 3600
  minute second: 60
