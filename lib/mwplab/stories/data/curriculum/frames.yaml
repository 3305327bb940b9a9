# Model-written. Situations, their numbers and their questions, in no language. See docs/curriculum.md.
#
# words:      slot: roles | like SLOT | SLOT.fact | one of WORD...
# numbers:    name: values | unit | style        `grade` is the class, and `top` its largest number
# questions:  name: skills | classes | sentences | steps | equations, for algebra
version: 1

skills:
  addition: {grades: 1-4}
  addition-no-carrying: {grades: 1-4, of: addition, carrying: no}
  addition-carrying: {grades: 2-4, of: addition, carrying: yes}
  subtraction: {grades: 1-4}
  subtraction-no-borrowing: {grades: 1-4, of: subtraction, carrying: no}
  subtraction-borrowing: {grades: 2-4, of: subtraction, carrying: yes}
  multiplication: {grades: 2-5}
  division: {grades: 2-5}
  comparison: {grades: 1-5}
  multi-step: {grades: 2-7}
  money: {grades: 1-7}
  time: {grades: 2-5}
  measurement: {grades: 2-5}
  conversion: {grades: 3-6}
  fractions: {grades: 4-7}
  decimals: {grades: 5-7}
  percent: {grades: 6-7}
  ratio: {grades: 6-7}
  rate: {grades: 5-7}
  remainders: {grades: 3-6}
  rounding: {grades: 4-6}
  averages: {grades: 5-7}
  perimeter: {grades: 4-7}
  area: {grades: 5-7}
  equations: {grades: 6-7}
  two-unknowns: {grades: 7}

frames:
  # Adding and taking away

  gain:
    words: {who: name, pal: name, it: owned}
    numbers:
      a: 3*grade-1..it.most | it
      b: 2..it.most/2 | it
      c: a + b | it
    questions:
      end: addition | 1-2 | a b c? | c
      change: subtraction | 1-2 | a more c b? | b = c - a
      start: subtraction | 1-3 | some b c a? | a = c - b
  loss:
    words: {who: name, pal: name, it: owned}
    numbers:
      a: 4*grade..it.most | it
      b: 2..a-2 | it
      c: a - b | it
    questions:
      end: subtraction | 1-2 | a b c? | c
      change: subtraction | 1-2 | a gave c b? | b = a - c
      start: addition | 1-3 | some b c a? | a = c + b
  arrive:
    words: {it: moves, at: it.place}
    numbers:
      a: 3*grade-1..it.crowd | it
      b: 2..it.crowd/2 | it
      c: a + b | it
    questions:
      end: addition | 1-2 | a b c? | c
      change: subtraction | 1-2 | a more c b? | b = c - a
      start: subtraction | 2-3 | some b c a? | a = c - b
  leave:
    words: {it: moves, at: it.place}
    numbers:
      a: 4*grade..it.crowd | it
      b: 2..a-2 | it
      c: a - b | it
    questions:
      end: subtraction | 1-2 | a b c? | c
      change: subtraction | 1-2 | a went c b? | b = a - c
      start: addition | 1-3 | some b c a? | a = c + b
