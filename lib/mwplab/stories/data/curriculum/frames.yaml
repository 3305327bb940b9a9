# Model-written. Situations, their numbers and their questions, in no language. See docs/curriculum.md.
#
# words:      slot: roles | like SLOT | SLOT.fact | one of WORD...
# numbers:    name: values | unit | style        `grade` is the class; `top` and `factor` are its largest number and factor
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
  factors: {grades: 5-7}
  averages: {grades: 5-7}
  perimeter: {grades: 4-7}
  area: {grades: 5-7}
  equations: {grades: 6-7}
  two-unknowns: {grades: 7}

# Ranges that start higher in a higher class, so that class 4 isn't asked for 2 × 3. The English and Hindi stories that
# solvers learn from keep the frames' own.
on_sheets:
  gain.b: 2*grade..it.most/2
  loss.b: 2*grade..a-2
  arrive.b: 2*grade..it.crowd/2
  leave.b: 2*grade..a-2
  two_people.b: 3*grade-1..a-1
  three_days.b: 2*grade..a-1
  three_days.c: 2*grade..it.most
  colours.b: 3*grade-1..a-1
  two_kinds.b: 3*grade-1..other.crowd
  three_friends.b: 2*grade..it.most
  three_friends.c: 2*grade..a-1
  spend.a: p+10*grade-8..p*4+40*grade-30
  unit_price.n: 2*grade-2..3*grade-1
  bill.n: grade-1..2*grade
  by_weight.n: grade..4*grade-4
  boxes.n: 2*grade-2..4*grade-3
  rows.n: 2*grade-1..4*grade-3
  daily.n: 2*grade-2..4*grade-3
  times_as_many.a: 2*grade-2..it.most/3
  legs.n: 4*grade-5..8*grade-6
  wheels.n: 4*grade-5..12*grade-14
  teams.n: 2*grade-2..3*grade
  bulk_order.n: 4*grade-12..10*grade-30
  pack_up.c: k*(2*grade-4)+1..k*(4*grade-3)
  share_out.c: n*grade+1..it.most
  most_bought.c: p*(2*grade-3)+1..p*(3*grade) by 5
  cut_up.c: 8*grade-4..15*grade
  sacks.n: 4*grade-6..12*grade-19
  milking.n: 3*grade-4..8*grade-9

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
  spoiled:
    words: {it: spoils box, box: it.box, who: name}
    numbers:
      a: 5*grade+3..it.most | it
      b: 2..a/3 | it
      c: a - b | it
    questions:
      good: subtraction | 1-2 | a b c? | c
      all: addition | 1-2 | sorted a? | a = c + b
  target:
    words: {who: name, it: act !moves, do: it.act}
    numbers:
      c: 5*grade..it.most by 5 | it
      a: 2..c-2 | it
      b: c - a | it
    questions:
      more: subtraction | 1-2 | c so_far b? | b
      goal: addition | 1-2 | a b c? | c = a + b
  two_people:
    words: {who: name, pal: name, it: act, do: it.act}
    numbers:
      a: 4*grade..it.most | it
      b: 2..a-1 | it
      c: a + b | it
      d: a - b | it
    questions:
      total: addition | 1-3 | a b c? | c
      more: comparison subtraction | 1-3 | a b more? | d
      fewer: comparison subtraction | 1-3 | a b fewer? | d
      other: subtraction | 2-3 | c a b? | b = c - a
  three_days:
    words: {who: name, it: act, do: it.act}
    numbers:
      a: 2*grade..it.most | it
      b: 2..a-1 | it
      c: 2..it.most | it
      all: a + b + c | it
      two: a + b | it
      late: b + c | it
      d: a - b | it
    questions:
      total: addition | 1-3 | a b c all? | all
      first_two: addition | 2-3 | a b c two? | two
      last_two: addition | 2-3 | a b c late? | late
      more: comparison subtraction | 2-3 | a b c more? | d
      fewer: comparison subtraction | 2-3 | a b c fewer? | d
      third: multi-step | 2-3 | all ab c? | two; c = all - two
  colours:
    words: {it: coloured place, at: it.place}
    numbers:
      a: 3*grade..it.crowd/2 | it
      b: 2..a-1 | it
      c: a + b | it
      d: a - b | it
    questions:
      total: addition | 1-3 | both c? | c
      part: subtraction | 1-3 | c a b? | b = c - a
      more: comparison subtraction | 1-3 | both more? | d
      fewer: comparison subtraction | 1-3 | both fewer? | d
  two_kinds:
    words: {it: place !person !thing !furniture !plant !insect, other: like it, at: it.place, all: it.kind}
    numbers:
      a: 3*grade..it.crowd | it
      b: 2..other.crowd | other
      c: a + b | all
      d: a - b | it
      e: a - b | other
    questions:
      total: addition | 1-3 | both c? | c
      more: comparison subtraction | 1-3 | both more? | d
      fewer: comparison subtraction | 1-3 | both fewer? | e
  more_than:
    words: {who: name, pal: name, it: owned}
    numbers:
      a: 3*grade-1..it.most | it
      d: 2..it.most/3 | it
      b: a + d | it
      c: a + b | it
    questions:
      larger: comparison addition | 1-3 | a d b? | b
      smaller: comparison subtraction | 2-3 | b which a? | a = b - d
      gap: comparison subtraction | 1-2 | a b d? | d = b - a
      level: comparison subtraction | 1-2 | a b level? | d = b - a
      together: multi-step comparison | 2-3 | a d c? | b; c
  fewer_than:
    words: {who: name, pal: name, it: owned}
    numbers:
      a: 4*grade..it.most | it
      d: 2..a/2 | it
      b: a - d | it
      c: a + b | it
    questions:
      smaller: comparison subtraction | 1-3 | a d b? | b
      larger: comparison addition | 2-3 | b which a? | a = b + d
      gap: comparison subtraction | 1-2 | a b d? | d = a - b
      together: multi-step comparison | 2-3 | a d c? | b; c
  two_things:
    words: {who: name, pal: name, it: owned, other: owned}
    numbers:
      a: 4*grade..it.most | it
      e: 2..other.most | other
      b: 2..a-2 | it
      c: a - b | it
      f: 2..other.most/2 | other
      g: e + f | other
    questions:
      left: subtraction | 2-3 | both b c? | c
      now: addition | 2-3 | both f g? | g
      left_of_two: subtraction | 3 | both b f c? | c
      now_of_two: addition | 3 | both b f g? | g
  on_and_off:
    words: {it: moves, at: it.place}
    numbers:
      a: 5*grade..it.crowd | it
      b: 2..a/2 | it
      c: 2..it.crowd/2 | it
      m: a - b | it
      e: m + c | it
      back: e - c | it
    where: [b != c]
    questions:
      end: multi-step | 2-3 | a b c e? | m; e
      start: multi-step | 3-4 | some b c e a? | back; a = back + b
  give_twice:
    words: {who: name, pal: name, third: name, it: owned}
    numbers:
      a: 6*grade..it.most | it
      b: 2..a/2 | it
      c: 2..a/2 | it
      g: b + c | it
      e: a - g | it
    questions:
      left: multi-step | 2-3 | a gave e? | g; e
      given: addition | 2 | a gave g? | g
      start: multi-step | 2-3 | some gave e a? | g; a = e + g
  bus_stop:
    topics: travel
    numbers:
      a: 6*grade..40 | passenger
      b: 2..a/2 | passenger
      c: 2..15 | passenger
      m: a - b | passenger
      e: m + c | passenger
    where: [b != c]
    questions:
      left: subtraction | 1-2 | a b m? | m
      end: multi-step | 2-3 | a b c e? | m; e
  class_roll:
    topics: school
    numbers:
      g: 5*grade..28 | girl
      b: 4*grade..g-1 | boy
      c: g + b | child
      d: g - b | girl
      away: 2..6 | child
      here: c - away | child
    questions:
      total: addition | 1-2 | both c? | c
      boys: subtraction | 1-2 | c g b? | b = c - g
      more: comparison subtraction | 1-2 | both d? | d
      present: multi-step | 2-3 | both away here? | c; here
  run_chase:
    topics: cricket
    numbers:
      t: 40*grade-20..110*grade-120 | run
      a: t/3..t-5 | run
      b: t - a | run
    questions:
      needed: subtraction | 2-4 | t a b? | b
      target: addition | 2-4 | chasing b t? | t = a + b
  boundaries:
    topics: cricket
    words: {who: name}
    numbers:
      f: 2..12
      s: 2..7
      o: 5..40 | run
      fours: f * 4 | run
      sixes: s * 6 | run
      hit: fours + sixes | run
      all: hit + o | run
    questions:
      fours: multiplication | 2-3 | hits fours? | fours
      hit: multi-step | 3-4 | hits hit? | fours; sixes; hit
      all: multi-step | 4-5 | hits o all? | fours; sixes; all = fours + sixes + o
      running: multi-step | 4-6 | all among o? | fours; sixes; hit; o = all - hit

  # Larger numbers

  visitors:
    words: {at: venue}
    numbers:
      a: top/8..top*3/4 | person
      b: top/10..a-10 | person
      c: a + b | person
      d: a - b | person
    where: [a < 30000]
    questions:
      total: addition | 3-5 | both c? | c
      more: comparison subtraction | 3-5 | both more? | d
      fewer: comparison subtraction | 3-5 | both fewer? | d
      other: subtraction | 3-5 | c sunday b? | b = c - a
      busier: comparison addition | 3-5 | b d a? | a = b + d
      quieter: comparison subtraction | 3-5 | a less b? | b = a - d
  crowd:
    words: {at: venue}
    numbers:
      m: top/10..top/3 | man
      w: top/10..top/3 | woman
      k: top/20..top/4 | child
      grown: m + w | adult
      all: m + w + k | person
    where: [all < 60000]
    questions:
      total: addition | 3-5 | three all? | all
      adults: addition | 3-4 | three grown? | grown
      children: multi-step | 3-6 | all two k? | grown; k = all - grown
  stock:
    words: {it: bulk}
    numbers:
      a: top/5..top*4/5 | it
      b: top/10..a-10 | it
      left: a - b | it
      c: top/10..top/2 | it
      more: a + c | it
      e: left + c | it
    where: [a < 30000]
    questions:
      left: subtraction | 3-5 | a b left? | left
      sold: subtraction | 3-4 | a sold left b? | b = a - left
      start: addition | 3-4 | some b left a? | a = left + b
      more: addition | 3-4 | a c more? | more
      end: multi-step | 3-5 | a b c e? | left; e
  harvest:
    topics: farm
    words: {who: name, it: one of wheat rice}
    numbers:
      a: 300..5000 | kg
      b: a/2..a-20 | kg
      c: a + b | kg
      d: a - b | kg
    questions:
      total: measurement addition | 3-5 | a last c? | c
      more: comparison measurement subtraction | 3-5 | a last d? | d
      this_year: comparison measurement addition | 3-5 | b d a? | a = b + d
  election:
    topics: school
    words: {who: name, pal: name}
    numbers:
      a: 150..900 | vote
      b: 100..a-5 | vote
      c: a + b | vote
      d: a - b | vote
    questions:
      total: addition | 3-4 | both c? | c
      margin: comparison subtraction | 3-4 | both d? | d
  journey:
    topics: travel
    words: {who: name}
    numbers:
      a: 120..top/4 | km
      b: 20..190 | km
      c: a + b | km
      d: a - b | km
    where: [a < 2000]
    questions:
      total: measurement addition | 3-4 | both c? | c
      farther: comparison measurement subtraction | 3-4 | both d? | d
      rest: measurement subtraction | 3-4 | c a b? | b = c - a

  # Money

  pocket_money:
    words: {who: name}
    topics: festivals
    numbers:
      a: top/10..top/2 | rupee
      b: top/10..top/2 | rupee
      c: a + b | rupee
    questions:
      end: money addition | 1-3 | a b c? | c
      gift: money subtraction | 1-3 | a some c b? | b = c - a
  spend:
    words: {who: name, it: price}
    numbers:
      p: it.price | rupee
      a: p+2..p*4+10 | rupee
      c: a - p | rupee
    questions:
      left: money subtraction | 1-3 | a p c? | c
      price: money subtraction | 1-3 | a bought c p? | p = a - c
      start: money addition | 1-3 | paid c a? | a = c + p
  short_of:
    words: {who: name, it: price}
    numbers:
      p: it.price | rupee
      a: 2..p-2 | rupee
      d: p - a | rupee
    questions:
      more: money subtraction | 1-2 | p a d? | d
      price: money addition | 1-2 | a d p? | p = a + d
  two_purses:
    topics: market
    words: {who: name, pal: name}
    numbers:
      a: top/5..top*3/5 | rupee
      b: top/10..a-1 | rupee
      c: a + b | rupee
      d: a - b | rupee
    questions:
      total: money addition | 1-3 | both c? | c
      more: money comparison subtraction | 1-3 | both more? | d
      less: money comparison subtraction | 1-3 | both less? | d
  two_prices:
    words: {who: name, it: price, other: price}
    numbers:
      p: it.price | rupee
      q: other.price | rupee
      c: p + q | rupee
      d: p - q | rupee
      t: 20, 50, 100, 200, 500 | rupee
      back: t - c | rupee
    where: [t < c*3 + 10]
    questions:
      total: money addition | 1-2 | both c? | c
      dearer: money comparison subtraction | 1-2 | both d? | d
      change: money multi-step | 2-3 | bought t back? | c; back
  costly:
    words: {who: name, it: cost, other: cost}
    numbers:
      p: it.cost | rupee
      q: other.cost | rupee
      c: p + q | rupee
      d: p - q | rupee
      t: c+100..c+2000 by 500 | rupee
      back: t - c | rupee
    questions:
      total: money addition | 4-5 | both c? | c
      dearer: money comparison subtraction | 4-5 | both dearer? | d
      cheaper: money comparison subtraction | 4-5 | both cheaper? | d
      left: money multi-step | 4-5 | t bought back? | c; back
  saving_up:
    words: {who: name, it: cost}
    numbers:
      p: it.cost | rupee
      w: 20..p/5 by 10 | rupee
      n: 3..12 | week
      rest: w * n | rupee
      a: p - rest | rupee
    where: [a > 49]
    questions:
      short: money subtraction | 3-4 | p a rest? | rest = p - a
      weeks: money multi-step | 4-6 | p a w n? | rest = p - a; n = rest / w
      weekly: money multi-step | 4-6 | p a w? | rest = p - a; w = rest / n
  notes:
    topics: market
    words: {who: name}
    numbers:
      n: 2..3*grade | note
      v: 10, 20, 50, 100 | rupee
      m: 2..9 | coin
      u: 2, 5 | rupee
      a: n * v | rupee
      b: m * u | rupee
      c: a + b | rupee
    questions:
      coins: money multiplication | 2-3 | m b? | b
      count: money division | 3-4 | a n? | n = a / v
      total: money multi-step | 3-4 | both c? | a; b; c
  unit_price:
    words: {who: name, it: price}
    numbers:
      p: it.price | rupee
      n: 2..3*grade-1 | it
      c: n * p | rupee
      t: 20, 50, 100, 200, 500 | rupee
      m: 2..15 | it
      e: m * p | rupee
    where: [p <= factor, m != n]
    questions:
      cost: money multiplication | 2-4 | p c? | c
      each: money division | 2-4 | c p? | p = c / n
      count: money division | 2-4 | p spent n? | n = c / p
      unitary: rate money multi-step | 4-6 | c e? | p = c / n; e
      afford: rate money multi-step | 5-7 | c m? | p = c / n; m = e / p
  bill:
    words: {who: name, it: price, other: price}
    numbers:
      n: 2..2*grade | it
      p: it.price | rupee
      m: 2..2*grade | other
      q: other.price | rupee
      a: n * p | rupee
      b: m * q | rupee
      c: a + b | rupee
      t: 50, 100, 200, 500 | rupee
      back: t - c | rupee
      d: a - b | rupee
    where: [t < c*4]
    questions:
      first: money multiplication | 3-5 | both a? | a
      total: money multi-step | 3-5 | both c? | a; b; c
      more: money multi-step comparison | 4-5 | both d? | a; b; d
      change: money multi-step | 4-7 | both t back? | a; b; c; back
  entry_tickets:
    words: {at: venue}
    numbers:
      p: at.entry | rupee
      q: p / 2 | rupee
      n: 2..6 | adult
      m: 2..4*grade | child
      a: n * p | rupee
      b: m * q | rupee
      c: a + b | rupee
    questions:
      children: money multiplication | 3-5 | prices b? | b
      total: money multi-step | 4-6 | prices c? | a; b; c
      count: money multi-step | 5-7 | prices c m? | a; b = c - a; m = b / q
  by_weight:
    words: {who: name, it: perkg}
    numbers:
      p: it.perkg | rupee
      n: 2..4*grade-4 | kg
      c: n * p | rupee
      m: 2..15 | kg
      e: m * p | rupee
    where: [m != n]
    questions:
      cost: money multiplication measurement | 3-5 | p c? | c
      each: money division rate | 4-5 | c p? | p = c / n
      unitary: rate money | 5-7 | c e? | p = c / n; e
  instalments:
    words: {who: name, it: cost}
    numbers:
      p: it.cost | rupee
      n: 3..10
      w: 50..p/n by 25 | rupee
      rest: n * w | rupee
      a: p - rest | rupee
    where: [a > 99, a < p/2]
    questions:
      each: money multi-step | 5-7 | p a n w? | rest = p - a; w = rest / n
      price: money multi-step | 5-6 | bought a w p? | rest; p = a + rest

  # Multiplying and dividing

  boxes:
    words: {who: name, it: box, box: it.box}
    numbers:
      k: it.fill | it
      n: 2..4*grade-3 | box
      c: n * k | it
      loose: 2..k-1 | it
      all: c + loose | it
      gone: 2..c/2 | it
      left: c - gone | it
    where: [k <= factor]
    questions:
      total: multiplication | 2-4 | n k c? | c
      each: division | 2-4 | packed k? | k = c / n
      count: division | 2-4 | c puts n? | n = c / k
      loose: multi-step | 2-4 | n k loose c? | c; all
      left: multi-step | 3-4 | n k gone left? | c; left
  share:
    words: {who: name, it: owned}
    numbers:
      n: 2..2*grade+1 | friend
      k: 2..it.most/n | it
      c: n * k | it
      kept: 2..9 | it
      all: c + kept | it
    where: [k <= factor]
    questions:
      each: division | 2-3 | c k? | k = c / n
      total: multiplication | 2-3 | k c? | c
      friends: division | 2-3 | among n? | n = c / k
      rest: multi-step | 3-4 | all kept k? | c = all - kept; k = c / n
  rows:
    words: {it: rows}
    numbers:
      n: 2..4*grade-3 | row
      k: 3*grade-3..8*grade-6 | it
      c: n * k | it
    questions:
      total: multiplication | 2-5 | n k c? | c
      each: division | 2-5 | equal k? | k = c / n
      count: division | 2-5 | c k n? | n = c / k
  daily:
    words: {who: name, it: act !score !moves, do: it.act}
    numbers:
      k: grade..it.most | it
      n: 2..4*grade-3 | day
      c: n * k | it
      week: k * 7 | it
      m: 2..15 | day
      e: m * k | it
    where: [k <= factor, m != n]
    questions:
      total: multiplication | 2-4 | k c? | c
      each: division | 2-4 | c k? | k = c / n
      days: division | 3-4 | k n? | n = c / k
      week: multiplication time | 2-4 | k week? | week
      unitary: rate multi-step | 5-6 | c e? | k = c / n; e
  times_as_many:
    words: {who: name, pal: name, it: owned}
    numbers:
      k: 3..grade+2 | time
      a: grade..it.most/3 | it
      b: k * a | it
      c: a + b | it
      d: b - a | it
    where: [a <= factor]
    questions:
      larger: multiplication comparison | 3-5 | a k b? | b
      smaller: division comparison | 3-5 | b which a? | a = b / k
      times: division comparison | 3-5 | a b k? | k = b / a
      together: multi-step comparison | 3-5 | a k c? | b; c
      gap: multi-step comparison | 4-5 | a k d? | b; d
  twice:
    words: {who: name, pal: name, it: owned}
    numbers:
      a: 2*grade..it.most/2 | it
      b: a * 2 | it
      c: a + b | it
    questions:
      double: multiplication comparison | 2-3 | a twice! b? | b
      half: division comparison | 2-4 | b half! a? | a = b / 2
      together: multi-step comparison | 3-4 | a twice! c? | b; c
  shopping:
    words: {who: name, it: price, other: price}
    numbers:
      a: 2*grade..it.most/2 | it
      b: 2..other.most/2 | other
      c: a + b | thing
      d: a - b | it
      e: 2..it.most/2 | it
      f: a + e | it
    questions:
      things: addition | 1-2 | both c? | c
      more: comparison subtraction | 1-2 | both d? | d
      again: addition | 2-3 | both e f? | f
  three_friends:
    words: {who: name, pal: name, third: name, it: owned}
    numbers:
      a: 2*grade..it.most | it
      b: 2..it.most | it
      c: 2..a-1 | it
      all: a + b + c | it
      two: a + b | it
      d: a - c | it
    questions:
      total: addition | 1-3 | a b c all? | all
      two: addition | 2-3 | a b c two? | two
      more: comparison subtraction | 2-3 | a b c more? | d
      fewer: comparison subtraction | 2-3 | a b c fewer? | d
      rest: multi-step | 2-3 | all a b c? | two; c = all - two
  legs:
    words: {it: legs, at: it.place}
    numbers:
      k: it.legs | leg
      n: 3..8*grade-6 | it
      c: n * k | leg
    questions:
      total: multiplication | 2-3 | n k c? | c
      count: division | 2-3 | c k n? | n = c / k
  wheels:
    words: {it: wheels}
    numbers:
      k: it.wheels | wheel
      n: 3..12*grade-14 | it
      c: n * k | wheel
    questions:
      total: multiplication | 2-3 | n k c? | c
      count: division | 2-3 | c k n? | n = c / k
  teams:
    words: {it: teams}
    numbers:
      k: 3..3*grade | it
      n: 2..3*grade | team
      c: n * k | it
    questions:
      total: multiplication | 2-4 | both c? | c
      each: division | 2-4 | c k? | k = c / n
      count: division | 2-4 | c n? | n = c / k
  cartons:
    words: {it: bulk !fruit !plant}
    numbers:
      k: 24, 36, 48, 60, 72, 120, 144, 150, 250 | it
      n: 12..40*grade-110 | carton
      c: n * k | it
    questions:
      total: multiplication | 4-5 | n k c? | c
      each: division | 4-5 | packed k? | k = c / n
      count: division | 4-5 | c k n? | n = c / k
  bulk_order:
    words: {it: cost}
    numbers:
      p: it.cost | rupee
      n: 3..10*grade-30 | it
      c: n * p | rupee
    questions:
      cost: multiplication money | 4-5 | p c? | c
      each: division money | 4-5 | c p? | p = c / n
      count: division money | 5-6 | p spent n? | n = c / p
  wages:
    topics: farm garden
    words: {who: name}
    numbers:
      p: 350..650 by 25 | rupee
      n: 4..26 | day
      c: n * p | rupee
      out: c/2..c*9/10 by 100 | rupee
      saved: c - out | rupee
    questions:
      earned: multiplication money | 4-5 | p c? | c
      daily: division money rate | 4-6 | c p? | p = c / n
      saved: multi-step money | 5-6 | p out saved? | c; saved

  # Remainders and rounding

  pack_up:
    words: {who: name, it: box, box: it.box}
    numbers:
      k: it.fill | it
      c: 2*k+1..k*(4*grade-3) | it
      n: c // k | box
      r: c % k | it
      all: n + 1 | box
      fill: k - r | it
    where: [k < 7*grade-10]
    questions:
      full: remainders | 3-6 | c k n? | n
      over: remainders | 3-6 | c k r? | r
      needed: remainders rounding | 4-6 | c k all? | n; all
      top_up: remainders multi-step | 4-6 | c k fill? | r; fill
  share_out:
    words: {who: name, it: owned}
    numbers:
      n: 3..2*grade+1 | friend
      c: 2*n+1..it.most | it
      k: c // n | it
      r: c % n | it
      out: n * k | it
    questions:
      each: remainders | 3-5 | c k? | k
      over: remainders | 3-5 | c r? | r
      start: remainders multi-step | 3-6 | k r c? | out; c = out + r
  seats:
    words: {it: rides, by: seats}
    numbers:
      k: by.seats | it
      c: 2*k+1..k*(2*grade) | it
      n: c // k | by
      r: c % k | it
      all: n + 1 | by
    where: [k < 20*grade-50]
    questions:
      needed: remainders rounding | 3-6 | c k all? | n; all
      last: remainders | 3-6 | c k r? | r
  most_bought:
    words: {who: name, it: price}
    numbers:
      p: it.price | rupee
      c: 2*p+1..p*(3*grade) by 5 | rupee
      n: c // p | it
      r: c % p | rupee
    where: [p < 40*grade-109]
    questions:
      count: remainders money | 3-6 | c p n? | n
      left: remainders money | 3-6 | c p r? | r
  cut_up:
    words: {who: name, it: line}
    numbers:
      k: 2..9 | metre
      c: 2*k+1..15*grade | metre
      n: c // k | piece
      r: c % k | metre
    questions:
      pieces: remainders measurement | 3-5 | c k n? | n
      left: remainders measurement | 3-5 | c k r? | r
  countdown:
    topics: festivals
    numbers:
      c: 15..25*grade | day
      n: c // 7 | week
      r: c % 7 | day
    questions:
      weeks: remainders time conversion | 3-6 | c n? | n
      days: remainders time | 4-6 | c r? | r
  headcount:
    words: {at: venue}
    numbers:
      a: 1001..top*3/10 | person
      tens: a ~ 10 | person
      hundreds: a ~ 100 | person
      thousands: a ~ 1000 | person
    where: [a % 10 > 0]
    questions:
      tens: rounding | 4-5 | a tens? | tens
      hundreds: rounding | 4-6 | a hundreds? | hundreds
      thousands: rounding | 4-6 | a thousands? | thousands
  estimate:
    words: {it: bulk}
    numbers:
      a: 310..top/20+400 | it
      b: 110..a-150 | it
      ra: a ~ 100 | it
      rb: b ~ 100 | it
      c: ra + rb | it
      d: ra - rb | it
    where: [a % 100 > 0, b % 100 > 0]
    questions:
      total: rounding | 4-6 | both c? | ra; rb; c
      more: rounding | 4-6 | both d? | ra; rb; d
  rough_product:
    words: {it: rows !person !vehicle}
    numbers:
      n: 16..44 | row
      k: 16..54 | it
      rn: n ~ 10 | row
      rk: k ~ 10 | it
      c: rn * rk | it
    where: [n % 10 > 0, k % 10 > 0]
    questions:
      total: rounding | 4-6 | both c? | rn; rk; c
  rough_bill:
    words: {who: name, it: perkg}
    numbers:
      p: it.perkg | rupee
      n: 3..19 | kg
      c: n * p | rupee
      tens: c ~ 10 | rupee
    where: [c % 10 > 0]
    questions:
      tens: rounding money | 4-6 | both tens? | c; tens
  rough_distance:
    topics: travel
    numbers:
      a: 111..2499 | km
      tens: a ~ 10 | km
      hundreds: a ~ 100 | km
    where: [a % 10 > 0]
    questions:
      tens: rounding | 4-5 | a tens? | tens
      hundreds: rounding | 4-6 | a hundreds? | hundreds
  rough_weight:
    words: {it: staple}
    numbers:
      a: 10..60 by 0.1 | kg | decimal
      near: a ~ 1 | kg
    where: [a != near]
    questions:
      whole: rounding decimals | 5-6 | a near? | near

  # Common factors and multiples

  bells:
    topics: festivals school
    numbers:
      a: 3..3*grade-3 | minute
      b: a+1..4*grade-2 | minute
      c: b+1..5*grade | minute
      two: lcm(a, b) | minute
      all: lcm(two, c) | minute
    where: [b % a > 0, two % c > 0, all < 181]
    questions:
      two: factors | 5-7 | pair two? | two
      three: factors | 6-7 | three all? | two; all
  laps:
    topics: games cricket
    words: {who: name, pal: name}
    numbers:
      a: 3..10 | minute
      b: a+1..12 | minute
      meet: lcm(a, b) | minute
      n: meet / a | round
    where: [b % a > 0]
    questions:
      meet: factors | 5-7 | both meet? | meet
      rounds: factors | 5-7 | both n? | meet; n
  regulars:
    topics: market
    words: {who: name, pal: name}
    numbers:
      a: 3..10 | day
      b: a+1..15 | day
      meet: lcm(a, b) | day
    where: [b % a > 0, meet < 61]
    questions:
      meet: factors | 5-7 | both meet? | meet
  even_packs:
    words: {who: name, it: box, box: it.box}
    numbers:
      a: 3..10 | it
      b: a+1..12 | it
      least: lcm(a, b) | it
      r: 2..a-1 | it
      all: least + r | it
    where: [b % a > 0]
    questions:
      least: factors | 5-7 | exact least? | least
      over: factors | 6-7 | over all? | least; all
  equal_lengths:
    words: {who: name, it: line}
    numbers:
      k: 2..2*grade-3
      a: 2*k..6*k by k | metre
      b: a+k..9*k by k | metre
      h: gcd(a, b) | metre
      n: (a + b) / h | piece
    where: [b % a > 0]
    questions:
      longest: factors | 5-7 | both h? | h
      pieces: factors | 5-7 | both n? | h; n
  gift_bags:
    words: {who: name, it: owned !fruit !vegetable, other: like it}
    numbers:
      k: 2..2*grade-2
      a: 2*k..it.most by k | it
      b: 2*k..other.most by k | other
      h: gcd(a, b) | bag
      each: a / h | it
    where: [a % b > 0, b % a > 0]
    questions:
      bags: factors | 5-7 | both h? | h
      each: factors | 6-7 | both each? | h; each
  measuring_can:
    words: {it: liquid}
    numbers:
      k: 2..10
      a: 3*k..8*k by k | litre
      b: a+k..12*k by k | litre
      h: gcd(a, b) | litre
    where: [b % a > 0]
    questions:
      largest: factors | 5-7 | both h? | h
  equal_teams:
    topics: school games
    numbers:
      k: 3..9
      a: 3*k..7*k by k | girl
      b: 3*k..8*k by k | boy
      h: gcd(a, b) | child
    where: [a % b > 0, b % a > 0]
    questions:
      size: factors | 5-7 | both h? | h

  # Time

  whole_hours:
    words: {it: event}
    numbers:
      s: 2, 3, 4, 8, 9 | oclock
      h: 2..3 | hour
      e: s + h | oclock
    questions:
      end: time | 1-3 | s h e? | e
      length: time | 1-3 | s e h? | h = e - s
      start: time | 2-3 | lasted e s? | s = e - h
  clock:
    words: {it: event}
    numbers:
      s: 2..4 by 1/4, 8..10 by 1/4, 8..10 by 1/12 | | clock
      m: it.minutes | minute
      e: s + m / 60 | | clock
    where: [e < 13, m < 60*grade-120]
    questions:
      end: time | 3-6 | s m e? | e
      length: time | 3-6 | s e m? | m = (e - s) * 60
      start: time | 4-6 | lasted e s? | s = e - m / 60
  practice:
    topics: cricket games
    words: {who: name}
    numbers:
      a: 20..30*grade-5 by 5 | minute
      b: 10..a-5 by 5 | minute
      c: a + b | minute
      d: a - b | minute
    questions:
      total: time addition | 2-4 | both c? | c
      longer: time comparison subtraction | 2-4 | both d? | d
  holiday:
    topics: travel
    words: {who: name}
    numbers:
      c: 8..25*grade-10 | day
      a: 2..c-2 | day
      b: c - a | day
    where: [c < 61]
    questions:
      left: time subtraction | 1-3 | c spent b? | b
      length: time addition | 1-3 | a b c? | c = a + b
  ages:
    topics: festivals
    words: {who: name}
    numbers:
      a: 6..13 | year
      n: 2..a-3 | year
      later: a + n | year
      before: a - n | year
      gap: 22..34 | year
      mother: a + gap | year
    questions:
      later: time addition | 1-3 | a later? | later
      before: time subtraction | 1-3 | a before? | before
      mother: time comparison addition | 2-3 | a gap mother? | mother
      gap: time comparison subtraction | 2-3 | a mother gap? | gap = mother - a
  hours_minutes:
    words: {it: event}
    numbers:
      h: 2..3 | hour
      m: 5..55 by 5 | minute
      a: h * 60 | minute
      c: a + m | minute
    questions:
      minutes: conversion time | 3-5 | h a? | a
      hours: conversion time | 4-6 | a h? | h = a / 60
      mixed: conversion time | 4-6 | both c? | a; c
  reading_time:
    topics: school
    words: {who: name}
    numbers:
      m: 15..90 by 5 | minute
      n: 4..30 | day
      c: m * n | minute
      h: c / 60 | hour
    questions:
      minutes: time multiplication | 4-5 | m c? | c
      hours: conversion time multi-step | 5-6 | m h? | c; h
      each: time division | 4-5 | c m? | m = c / n
  growing:
    topics: garden farm
    numbers:
      w: 2..12 | week
      d: 2..6 | day
      a: w * 7 | day
      c: a + d | day
    questions:
      days: conversion time | 3-5 | w a? | a
      weeks: conversion time | 3-5 | a w? | w = a / 7
      mixed: conversion time | 4-6 | both c? | a; c
  animal_age:
    topics: animals
    words: {it: one of elephant monkey deer}
    numbers:
      n: 2..9 | year
      m: 2..11 | month
      a: n * 12 | month
      c: a + m | month
    questions:
      months: conversion time | 3-5 | n a? | a
      mixed: conversion time | 4-6 | both c? | a; c
  race_time:
    topics: games
    words: {who: name}
    numbers:
      m: 2..8 | minute
      s: 5..55 | second
      a: m * 60 | second
      c: a + s | second
    questions:
      seconds: conversion time | 4-6 | both c? | a; c

  # Measures

  weights:
    words: {it: staple, other: staple}
    numbers:
      a: 5*grade..40*grade-20 | kg
      b: 2*grade..a-2 | kg
      c: a + b | kg
      d: a - b | kg
    questions:
      total: measurement addition | 2-3 | both c? | c
      heavier: measurement comparison subtraction | 2-3 | both d? | d
  tank:
    topics: garden kitchen animals farm
    numbers:
      c: 50, 80, 100, 200, 300, 500, 750, 1000, 1500, 2000 | litre
      a: c/5..c*4/5 | litre
      b: c - a | litre
    where: [c > 400*grade-1000]
    questions:
      space: measurement subtraction | 2-4 | c a b? | b
      left: measurement subtraction | 2-4 | full used? | b
      holds: measurement addition | 2-4 | has c? | c = a + b
  lengths:
    words: {who: name, it: line}
    numbers:
      a: 6*grade..30*grade-10 | metre
      b: 2..a-2 | metre
      c: a - b | metre
    questions:
      left: measurement subtraction | 1-3 | a b c? | c
      start: measurement addition | 2-3 | cut c a? | a = c + b
  plant_height:
    topics: garden
    numbers:
      a: 4*grade..25*grade | cm
      b: 2..8*grade | cm
      c: a + b | cm
    questions:
      now: measurement addition | 1-3 | a b c? | c
      growth: measurement subtraction | 1-3 | a c b? | b = c - a
  sacks:
    words: {it: perkg}
    numbers:
      k: 5, 10, 20, 25, 40, 50 | kg
      n: 2..12*grade-19 | sack
      c: n * k | kg
    where: [k <= factor]
    questions:
      total: measurement multiplication | 2-5 | both c? | c
      each: measurement division | 2-5 | equal k? | k = c / n
      count: measurement division | 3-5 | c n? | n = c / k
  milking:
    topics: farm
    numbers:
      k: 4..12 | litre
      n: 2..8*grade-9 | day
      c: n * k | litre
    where: [k <= factor]
    questions:
      total: measurement multiplication | 2-5 | k c? | c
      each: measurement division rate | 3-5 | c k? | k = c / n
  grams:
    words: {who: name, it: perkg}
    numbers:
      k: 2..9 | kg
      g: 100..900 by 50 | gram
      a: k * 1000 | gram
      c: a + g | gram
      left: a - g | gram
      size: 100, 200, 250, 500 | gram
      n: a / size | packet
    questions:
      grams: conversion measurement | 4-5 | k a? | a
      kilograms: conversion measurement | 4-5 | a k? | k = a / 1000
      mixed: conversion measurement | 4-6 | both c? | a; c
      left: conversion measurement | 4-6 | k g left? | a; left
      packets: conversion measurement | 4-6 | k size n? | a; n
  millilitres:
    words: {who: name, it: drunk}
    numbers:
      k: 2..8 | litre
      a: k * 1000 | ml
      size: 125, 200, 250 | ml
      n: a / size | glass
      m: 2..7 | glass
      out: m * size | ml
      left: a - out | ml
    questions:
      ml: conversion measurement | 4-5 | k a? | a
      glasses: conversion measurement | 4-6 | k size n? | a; n
      left: conversion measurement multi-step | 5-6 | k m left? | a; out; left
      litres: conversion measurement | 5-6 | n k? | a = n * size; k = a / 1000
  centimetres:
    words: {who: name, it: line}
    numbers:
      k: 2..9 | metre
      g: 5..95 by 5 | cm
      a: k * 100 | cm
      c: a + g | cm
      left: a - g | cm
      size: 10, 20, 25, 40, 50 | cm
      n: a / size | piece
    questions:
      cm: conversion measurement | 3-4 | k a? | a
      metres: conversion measurement | 3-4 | a k? | k = a / 100
      mixed: conversion measurement | 3-5 | both c? | a; c
      left: conversion measurement | 3-6 | k g left? | a; left
      pieces: conversion measurement | 4-6 | k size n? | a; n
  way_to:
    words: {who: name, at: venue}
    numbers:
      k: 2..8 | km
      g: 200..950 by 50 | metre
      a: k * 1000 | metre
      left: a - g | metre
    questions:
      metres: conversion measurement | 4-5 | k a? | a
      left: conversion measurement | 4-6 | k g left? | a; left
  dozens:
    topics: market
    words: {who: name, it: one of banana egg orange}
    numbers:
      k: 2..9 | dozen
      a: k * 12 | it
      b: 2..11 | it
      left: a - b | it
      p: it.price | rupee
      c: a * p | rupee
    questions:
      count: conversion multiplication | 3-4 | k a? | a
      dozens: conversion division | 3-4 | a k? | k = a / 12
      left: conversion multi-step | 3-5 | k b left? | a; left
      cost: conversion money multi-step | 4-6 | k p c? | a; c

  # Fractions

  part_of_set:
    words: {who: name, pal: name, it: owned}
    numbers:
      f: 1/2, 1/3, 2/3, 1/4, 3/4, 1/5, 2/5, 3/5, 1/6, 3/8 | | fraction
      a: 8..it.most | it
      b: a * f | it
      c: a - b | it
    questions:
      part: fractions | 4-6 | a f b? | b
      rest: fractions multi-step | 4-7 | a f c? | b; c
      share: fractions | 4-6 | a b f? | f = b / a
      whole: fractions | 6-7 | gave a? | a = b / f
  part_of_crowd:
    words: {it: person place, at: it.place}
    numbers:
      f: 1/2, 1/3, 2/3, 1/4, 3/4, 2/5, 3/5, 5/6, 3/8, 4/7 | | fraction
      a: 12..it.crowd | it
      b: a * f | it
      c: a - b | it
    questions:
      part: fractions | 4-6 | a f b? | b
      rest: fractions multi-step | 5-7 | a f c? | b; c
  cake:
    topics: kitchen festivals
    words: {who: name, pal: name}
    numbers:
      n: 5, 7, 9, 11
      i: 2..n-2
      j: 1..i-1
      a: i / n | | fraction
      b: j / n | | fraction
      c: a + b | | fraction
      d: a - b | | fraction
      left: 1 - c | | fraction
    where: [i % 3 > 0, j % 3 > 0]
    questions:
      total: fractions | 4-5 | both c? | c
      more: fractions comparison | 4-5 | both d? | d
      left: fractions | 4-6 | both left? | c; left
  sown:
    topics: farm
    numbers:
      a: 1/2, 1/3, 2/3, 2/5, 3/5, 3/8, 5/12 | | fraction
      b: 1/3, 1/4, 1/5, 1/6, 1/8, 3/10 | | fraction
      c: a + b | | fraction
      d: a - b | | fraction
      left: 1 - c | | fraction
    questions:
      total: fractions | 5-7 | both c? | c
      more: fractions comparison | 5-7 | both d? | d
      left: fractions | 5-7 | both left? | c; left
  book_read:
    topics: school
    words: {who: name}
    numbers:
      f: 1/4, 3/4, 1/3, 2/3, 2/5, 3/5, 3/8, 5/8, 7/10 | | fraction
      left: 1 - f | | fraction
      a: 40..240 by 4 | page
      c: a * left | page
    questions:
      part: fractions | 4-5 | f left? | left
      pages: fractions multi-step | 5-7 | a of c? | left; c
      whole: fractions multi-step | 6-7 | f c a? | left; a = c / left
  part_kilos:
    words: {who: name, it: perkg}
    numbers:
      a: 3/2..6 by 1/2, 5/4..6 by 1/4 | kg | fraction
      b: 1/2, 1/4, 3/4, 5/4, 3/2, 7/4 | kg | fraction
      c: a + b | kg | fraction
      d: a - b | kg | fraction
      p: it.perkg | rupee
      cost: a * p | rupee
    where: [a % 1 > 0]
    questions:
      total: fractions measurement | 5-7 | a more c? | c
      left: fractions measurement | 5-7 | a used d? | d
      cost: fractions money | 5-7 | a p cost? | cost
  part_litres:
    words: {who: name, it: drunk}
    numbers:
      f: 1/2, 1/4, 3/4, 3/2 | litre | fraction
      n: 3..16 | bottle
      c: n * f | litre | fraction
    questions:
      total: fractions measurement | 4-7 | both c? | c
      count: fractions | 6-7 | c f n? | n = c / f
      each: fractions | 6-7 | equal f? | f = c / n
  part_hours:
    words: {it: event}
    numbers:
      f: 1/2, 3/4, 2/3, 5/4, 3/2, 7/4, 5/2 | hour | fraction
      m: f * 60 | minute
    questions:
      minutes: fractions conversion time | 4-6 | f m? | m
  part_money:
    words: {who: name, it: price}
    numbers:
      a: 120..600 by 20 | rupee
      f: 1/2, 1/3, 1/4, 2/5 | | fraction
      g: 1/2, 1/3, 1/4, 1/5 | | fraction
      b: a * f | rupee
      m: a - b | rupee
      c: m * g | rupee
      e: m - c | rupee
    questions:
      spent: fractions money | 4-6 | a f b? | b
      twice: fractions money multi-step | 6-7 | a f g e? | b; m; c; e

  # Decimals

  decimal_weights:
    words: {who: name, it: staple, other: staple}
    numbers:
      a: 2..12 by 0.25, 2..12 by 0.1 | kg | decimal
      b: 0.5..a-0.2 by 0.25, 0.5..a-0.2 by 0.1 | kg | decimal
      c: a + b | kg | decimal
      d: a - b | kg | decimal
    where: [a % 1 > 0, b % 1 > 0]
    questions:
      total: decimals measurement | 5-7 | both c? | c
      more: decimals comparison | 5-7 | both d? | d
  decimal_lengths:
    words: {who: name, it: line}
    numbers:
      k: 0.25..3 by 0.05 | metre | decimal
      n: 3..12 | piece
      a: n * k | metre | decimal
      b: 0.5..a-0.5 by 0.05 | metre | decimal
      c: a - b | metre | decimal
    where: [k % 1 > 0, b % 1 > 0]
    questions:
      left: decimals measurement | 5-6 | a b c? | c
      total: decimals | 5-7 | need a? | a
      each: decimals | 6-7 | a n k? | k = a / n
      count: decimals | 7 | a k n? | n = a / k
  decimal_money:
    words: {who: name, it: price}
    numbers:
      base: it.price
      p: base + 0.5 | rupee | decimal
      n: 3..12 | it
      c: n * p | rupee | decimal
      t: 50, 100, 200, 500 | rupee
      back: t - c | rupee | decimal
    where: [t < c*4, base < 20]
    questions:
      cost: decimals money | 5-7 | p c? | c
      each: decimals money | 6-7 | c p? | p = c / n
      change: decimals money multi-step | 5-7 | bought t back? | c; back
  decimal_litres:
    words: {who: name, it: perlitre}
    numbers:
      a: 1.5..9.5 by 0.25 | litre | decimal
      p: it.perlitre | rupee
      c: a * p | rupee | decimal
      ml: a * 1000 | ml
    where: [a % 1 > 0]
    questions:
      cost: decimals money | 5-7 | a p c? | c
      ml: decimals conversion | 5-6 | a ml? | ml
  long_jump:
    topics: games school
    words: {who: name, pal: name}
    numbers:
      a: 2.2..4.2 by 0.01 | metre | decimal
      b: 2..a-0.05 by 0.01 | metre | decimal
      d: a - b | metre | decimal
    questions:
      farther: decimals comparison | 5-6 | a b d? | d
      longer: decimals comparison | 5-6 | b d a? | a = b + d
  walking:
    topics: travel
    words: {who: name}
    numbers:
      a: 1.2..6 by 0.1 | km | decimal
      n: 3..15 | day
      c: a * n | km | decimal
    where: [a % 1 > 0]
    questions:
      total: decimals | 5-7 | a c? | c
      each: decimals rate | 6-7 | c a? | a = c / n

  # Percent

  percent_spoiled:
    words: {it: spoils}
    numbers:
      a: 50..600 by 10 | it
      p: 4, 5, 8, 10, 12, 15, 20, 25 | percent
      b: a * p / 100 | it
      c: a - b | it
    questions:
      part: percent | 6-7 | a p b? | b
      rest: percent multi-step | 6-7 | a p c? | b; c
      share: percent | 6-7 | a b p? | p = b / a * 100
      whole: percent | 7 | both a? | a = b * 100 / p
  percent_visitors:
    words: {at: venue}
    numbers:
      a: 200..3000 by 50 | person
      p: 10..60 by 5 | percent
      b: a * p / 100 | child
      c: a - b | adult
    questions:
      part: percent | 6-7 | a p b? | b
      rest: percent multi-step | 6-7 | a p c? | b; c
      share: percent | 6-7 | a b p? | p = b / a * 100
  percent_change:
    words: {at: venue}
    numbers:
      a: 400..5000 by 100 | person
      p: 5..40 by 5 | percent
      d: a * p / 100 | person
      up: a + d | person
      down: a - d | person
    questions:
      rise: percent | 6-7 | a rose up? | d; up
      fall: percent | 6-7 | a fell down? | d; down
      rate: percent | 7 | a up p? | d = up - a; p = d / a * 100
  discount:
    words: {it: cost}
    numbers:
      a: it.cost | rupee
      p: 5, 10, 12, 15, 20, 25, 30 | percent
      d: a * p / 100 | rupee
      c: a - d | rupee
    questions:
      saving: percent money | 6-7 | a p d? | d
      price: percent money multi-step | 6-7 | a p c? | d; c
      rate: percent money | 7 | a c p? | d = a - c; p = d / a * 100
  trading:
    words: {it: cost}
    numbers:
      a: it.cost | rupee
      p: 5..25 by 5 | percent
      gain: a * p / 100 | rupee
      loss: a * p / 100 | rupee
      up: a + gain | rupee
      down: a - loss | rupee
    questions:
      profit: money subtraction | 5-6 | a up gain? | gain = up - a
      loss: money subtraction | 5-6 | a down loss? | loss = a - down
      profit_rate: percent money | 7 | a up gained? | gain = up - a; p = gain / a * 100
      loss_rate: percent money | 7 | a down lost? | loss = a - down; p = loss / a * 100
      price_up: percent money | 7 | a gained up? | gain; up
      price_down: percent money | 7 | a lost down? | loss; down
  marks:
    topics: school
    words: {who: name}
    numbers:
      a: 20, 25, 40, 50, 80, 200, 500 | mark
      p: 40..96 | percent
      b: a * p / 100 | mark
    questions:
      share: percent | 6-7 | b p? | p = b / a * 100
      marks: percent | 6-7 | p b? | b
  matches_won:
    topics: cricket
    numbers:
      a: 10..50 by 5 | match
      p: 20..80 by 5 | percent
      b: a * p / 100 | match
    questions:
      share: percent | 6-7 | a b p? | p = b / a * 100
      won: percent | 6-7 | a p b? | b
  interest:
    topics: farm market
    words: {who: name}
    numbers:
      a: 2000..40000 by 1000 | rupee
      p: 4..12 | percent
      n: 2..5 | year
      one: a * p / 100 | rupee
      c: one * n | rupee
      all: a + c | rupee
    questions:
      interest: percent money | 7 | loan c? | one; c
      amount: percent money multi-step | 7 | loan all? | one; c; all

  # Ratio and rate

  ratio_share:
    words: {who: name, pal: name, it: owned}
    numbers:
      i: 2..7
      j: 1..i-1
      parts: i + j
      one: 2..it.most/parts | it
      a: i * one | it
      b: j * one | it
      c: a + b | it
      d: a - b | it
    where: [i % 2 + j % 2 > 0, i % 3 + j % 3 > 0]
    questions:
      first: ratio | 6-7 | c a? | parts; one = c / parts; a
      second: ratio | 6-7 | c b? | parts; one = c / parts; b
      other: ratio | 6-7 | ratio a has? | one = a / i; b
      total: ratio | 6-7 | ratio a c? | one = a / i; parts; c = parts * one
  ratio_colours:
    words: {it: coloured place, at: it.place}
    numbers:
      i: 2..7
      j: 2..7
      one: 2..it.crowd/(i+j)
      a: i * one | it
      b: j * one | it
      c: a + b | it
      r: a / b | | ratio
      whole: a / c | | ratio
    where: [i != j]
    questions:
      simplest: ratio | 6-7 | both r? | r
      of_all: ratio | 6-7 | both whole? | c; whole
  ratio_money:
    topics: market farm
    words: {who: name, pal: name}
    numbers:
      i: 2..7
      j: 1..i-1
      parts: i + j
      one: 50..900 by 50 | rupee
      a: i * one | rupee
      b: j * one | rupee
      c: a + b | rupee
      d: a - b | rupee
    where: [i % 2 + j % 2 > 0, i % 3 + j % 3 > 0]
    questions:
      first: ratio money | 6-7 | c a? | parts; one = c / parts; a
      gap: ratio money multi-step | 7 | c d? | parts; one = c / parts; d = (i - j) * one
  recipe:
    topics: kitchen
    numbers:
      i: 2..5
      j: 1..i-1
      one: 50..250 by 50 | gram
      a: i * one | gram
      b: j * one | gram
    where: [i % 2 + j % 2 > 0]
    questions:
      dal: ratio | 6-7 | ratio b? | one = a / i; b
      rice: ratio | 6-7 | ratio a? | one = b / j; a
  map:
    topics: travel
    numbers:
      k: 5, 10, 20, 25, 50 | km
      n: 3..15 | cm
      c: n * k | km
    questions:
      real: ratio | 6-7 | k n c? | c
      drawn: ratio | 6-7 | k c n? | n = c / k
  speed:
    words: {it: speed}
    numbers:
      v: it.speed | kmph
      t: 2..7 | hour
      d: v * t | km
      u: 2..9 | hour
      e: v * u | km
    where: [u != t]
    questions:
      distance: rate | 5-7 | v d? | d
      speed: rate | 5-7 | d v? | v = d / t
      time: rate | 5-7 | v t? | t = d / v
      farther: rate multi-step | 6-7 | d e? | v = d / t; e
  mileage:
    topics: travel
    numbers:
      k: 12..22 | km
      n: 3..12 | litre
      d: k * n | km
      m: 4..25 | litre
      e: k * m | km
    where: [m != n]
    questions:
      distance: rate | 5-7 | d e? | k = d / n; e
      petrol: rate | 6-7 | d m? | k = d / n; m = e / k
  pump:
    topics: garden farm
    numbers:
      k: 10..50 by 5 | litre
      n: 5..40 | minute
      c: k * n | litre
    questions:
      time: rate | 5-7 | k n? | n = c / k
      flow: rate | 5-7 | c k? | k = c / n
  run_rate:
    topics: cricket
    numbers:
      k: 4..11 | run
      n: 5..20 | over
      b: k * n | run
      a: 40..150 | run
      t: a + b | run
    questions:
      rate: rate averages | 5-7 | b k? | k = b / n
      needed: rate multi-step | 6-7 | t a left? | b = t - a; k = b / n
  workers:
    topics: farm
    numbers:
      a: 3..15 | worker
      n: 4..20 | day
      work: a * n | day
      b: 2..20 | worker
      m: work / b | day
    where: [a != b]
    questions:
      days: rate ratio | 7 | both m? | work; m
      workers: rate ratio | 7 | both b? | work; b = work / m

  # Averages

  daily_average:
    words: {who: name, it: act, do: it.act}
    numbers:
      a: 8..it.most | it
      b: 8..it.most | it
      c: 8..it.most | it
      all: a + b + c | it
      mean: all / 3 | it
      two: a + b | it
    questions:
      mean: averages | 5-7 | three mean? | all; mean
      sum: averages | 5-6 | mean all? | all = mean * 3
      missing: averages multi-step | 6-7 | mean two c? | all = mean * 3; two; c = all - two
  visitor_average:
    words: {at: venue}
    numbers:
      n: 4..10 | day
      mean: 120..900 | person
      all: n * mean | person
    questions:
      mean: averages | 5-7 | all mean? | mean = all / n
      sum: averages | 5-7 | mean all? | all
  innings:
    topics: cricket
    words: {who: name}
    numbers:
      a: 5..99 | run
      b: 5..99 | run
      c: 5..99 | run
      d: 5..99 | run
      all: a + b + c + d | run
      mean: all / 4 | run
      goal: mean+2..mean+10 | run
      need: goal * 5 | run
      next: need - all | run
    questions:
      mean: averages | 5-7 | four mean? | all; mean
      next: averages multi-step | 7 | mean next? | all = mean * 4; need; next
  heights:
    topics: school games
    words: {who: name, pal: name, third: name}
    numbers:
      a: 125..155 | cm
      b: 125..155 | cm
      c: 125..155 | cm
      all: a + b + c | cm
      mean: all / 3 | cm
    questions:
      mean: averages measurement | 5-7 | three mean? | all; mean
  sack_average:
    words: {it: staple}
    numbers:
      a: 25..55 | kg
      b: 25..55 | kg
      c: 25..55 | kg
      d: 25..55 | kg
      all: a + b + c + d | kg
      mean: all / 4 | kg
      three: a + b + c | kg
    questions:
      mean: averages | 5-7 | four mean? | all; mean
      missing: averages multi-step | 6-7 | mean three d? | all = mean * 4; three; d = all - three
  takings:
    words: {it: price}
    numbers:
      a: 200..900 by 10 | rupee
      b: 200..900 by 10 | rupee
      c: 200..900 by 10 | rupee
      d: 200..900 by 10 | rupee
      e: 200..900 by 10 | rupee
      all: a + b + c + d + e | rupee
      mean: all / 5 | rupee
    questions:
      mean: averages money | 5-7 | five mean? | all; mean
  test_average:
    topics: school
    words: {who: name}
    numbers:
      a: 45..98 | mark
      b: 45..98 | mark
      c: 45..98 | mark
      all: a + b + c | mark
      mean: all / 3 | mark
    questions:
      mean: averages | 5-7 | three mean? | all; mean

  # Perimeter and area

  rectangle:
    words: {it: ground}
    numbers:
      l: it.side | metre
      w: l/3..l-1 | metre
      p: 2 * (l + w) | metre
      half: p / 2 | metre
      area: l * w | square_metre
    where: [w > 2]
    questions:
      perimeter: perimeter | 4-7 | both p? | p
      area: area | 5-7 | both area? | area
      width: perimeter | 5-7 | p w? | half; w = half - l
      width_from_area: area | 5-7 | area w? | w = area / l
      around: area perimeter multi-step | 6-7 | area p? | w = area / l; p
  square:
    words: {it: ground}
    numbers:
      s: it.side | metre
      p: 4 * s | metre
      area: s * s | square_metre
    questions:
      perimeter: perimeter | 4-6 | s p? | p
      area: area | 5-7 | s area? | area
      side: perimeter | 4-7 | p s? | s = p / 4
      inside: area perimeter | 6-7 | p area? | s = p / 4; area
  fence:
    words: {who: name, it: outdoors}
    numbers:
      l: it.side | metre
      w: l/3..l-1 | metre
      p: 2 * (l + w) | metre
      area: l * w | square_metre
      rate: 20..90 by 5 | rupee
      fence: p * rate | rupee
      low: 2..9 | rupee
      level: area * low | rupee
      n: 2..6 | round
      run: n * p | metre
    where: [w > 3]
    questions:
      length: perimeter | 4-6 | both p? | p
      cost: perimeter money | 5-7 | both fence? | p; fence
      rounds: perimeter multi-step | 4-7 | both n run? | p; run
      levelling: area money | 5-7 | both level? | area; level
  sheet:
    words: {who: name, it: edge}
    numbers:
      l: it.edge | cm
      w: l/2..l-1 | cm
      p: 2 * (l + w) | cm
      area: l * w | square_cm
    questions:
      border: perimeter | 4-6 | both border? | p
      perimeter: perimeter | 4-5 | both p? | p
      area: area | 5-6 | both area? | area
      length: area | 5-7 | area l? | l = area / w
  triangle:
    words: {it: outdoors}
    numbers:
      a: it.side | metre
      b: a*2/3..a | metre
      c: a*2/3..a | metre
      p: a + b + c | metre
      two: a + b | metre
      area: a * b / 2 | square_metre
    questions:
      perimeter: perimeter | 4-6 | three p? | p
      side: perimeter | 4-7 | p c? | two; c = p - two
      area: area | 7 | base area? | area
  paper_squares:
    topics: school festivals
    words: {who: name}
    numbers:
      s: 2..6 | cm
      l: 4*s..10*s by s | cm
      w: 3*s..l-s by s | cm
      area: l * w | square_cm
      one: s * s | square_cm
      n: area / one | piece
    questions:
      one: area | 5 | both s one? | one
      count: area multi-step | 5-7 | both s n? | area; one; n
  bent_wire:
    topics: school
    words: {who: name}
    numbers:
      l: 8..40 | cm
      w: 4..l-2 | cm
      p: 2 * (l + w) | cm
      s: p / 4 | cm
    questions:
      square: perimeter | 4-6 | p s? | s
      reshaped: perimeter multi-step | 6-7 | both s? | p; s
  flooring:
    words: {it: indoors}
    numbers:
      l: it.side | metre
      w: l/2..l-1 | metre
      area: l * w | square_metre
      rate: 200..500 by 50 | rupee
      cost: area * rate | rupee
      s: 2..3 | metre
      mat: s * s | square_metre
      bare: area - mat | square_metre
    where: [s < w]
    questions:
      cost: area money | 5-7 | both cost? | area; cost
      floor: area | 5-6 | both area? | area
      bare: area multi-step | 5-7 | both s bare? | area; mat; bare
  circle:
    topics: garden games
    numbers:
      r: 7..42 by 7 | metre
      p: 2 * 22 / 7 * r | metre
      area: 22 / 7 * r * r | square_metre
    questions:
      around: perimeter | 7 | r p? | p
      area: area | 7 | r area? | area

  # Equations in one unknown

  unknown_boxes:
    words: {who: name, it: box, box: it.box}
    numbers:
      x: it.fill | it
      n: 3..9 | box
      b: 2..x-1 | it
      m: n * x | it
      c: m + b | it
      left: m - b | it
    questions:
      loose: equations | 6-7 | n b c x? | m = c - b; x = m / n | n * x + b = c
      gone: equations | 6-7 | n gone left x? | m = left + b; x = m / n | n * x - b = left
  unknown_multiple:
    words: {who: name, pal: name, it: owned}
    numbers:
      k: 3..5 | time
      x: 4..it.most/2 | it
      b: 2..9 | it
      m: k * x | it
      c: m + b | it
      e: m - b | it
    questions:
      more: equations | 6-7 | c x? | m = c - b; x = m / k | k * x + b = c
      fewer: equations | 6-7 | e x? | m = e + b; x = m / k | k * x - b = e
  unknown_price:
    words: {who: name, it: price}
    numbers:
      x: it.price | rupee
      n: 3..12 | it
      m: n * x | rupee
      b: 10..40 by 5 | rupee
      c: m + b | rupee
      t: 50, 100, 200, 500 | rupee
      back: t - m | rupee
    questions:
      with_bag: equations money | 6-7 | c x? | m = c - b; x = m / n | n * x + b = c
      change: equations money | 6-7 | t x? | m = t - back; x = m / n | n * x + back = t
  unknown_share:
    words: {who: name, it: owned}
    numbers:
      n: 3..8 | friend
      k: 2..it.most/n | it
      b: 2..9 | it
      m: n * k | it
      x: m + b | it
    questions:
      start: equations | 6-7 | told x? | m; x | (x - b) / n = k
  taxi:
    topics: travel
    words: {who: name}
    numbers:
      b: 30..60 by 10 | rupee
      k: 10..20 | rupee
      x: 4..30 | km
      m: k * x | rupee
      c: m + b | rupee
    questions:
      distance: equations money | 6-7 | fare c x? | m = c - b; x = m / k | k * x + b = c
      fare: multi-step money rate | 5-6 | fare c? | m; c
  unknown_age:
    topics: festivals school
    words: {who: name}
    numbers:
      x: 8..14 | year
      k: 3..4 | time
      b: 2..7 | year
      m: k * x | year
      c: m + b | year
    where: [c - x > 21, c - x < 40]
    questions:
      child: equations | 6-7 | c x? | m = c - b; x = m / k | k * x + b = c
  secret_number:
    topics: games
    words: {who: name}
    numbers:
      x: 3..30
      k: 2..9
      b: 2..25
      m: k * x
      c: m + b
      e: m - b
    questions:
      added: equations | 6-7 | think c x? | m = c - b; x = m / k | k * x + b = c
      taken: equations | 6-7 | think e x? | m = e + b; x = m / k | k * x - b = e
  facing_pages:
    topics: school
    words: {who: name}
    numbers:
      x: 10..200 by 2
      m: 2 * x
      c: m + 1
    questions:
      first: equations | 6-7 | c x? | m = c - 1; x = m / 2 | x + (x + 1) = c

  # Equations in two unknowns

  sum_and_gap:
    words: {who: name, pal: name, it: act, do: it.act}
    numbers:
      x: 12..it.most | it
      y: 5..x-2 | it
      s: x + y | it
      d: x - y | it
      m: s + d | it
    questions:
      more: two-unknowns | 7 | s more x? | m; x = m / 2; y = s - x | x + y = s, x - y = d
      fewer: two-unknowns | 7 | s fewer x? | m; x = m / 2; y = s - x | x + y = s, x - y = d
  sum_and_times:
    words: {who: name, pal: name, it: owned}
    numbers:
      k: 3..6 | time
      y: 3..it.most/k | it
      x: k * y | it
      s: x + y | it
      d: x - y | it
    questions:
      sum: two-unknowns | 7 | k s x? | y = s / (k + 1); x | x = k * y, x + y = s
      gap: two-unknowns | 7 | k d x? | y = d / (k - 1); x | x = k * y, x - y = d
  two_tickets:
    words: {at: venue}
    numbers:
      p: at.entry | rupee
      q: p / 2 | rupee
      x: 3..20 | adult
      y: 3..30 | child
      n: x + y | person
      c: p * x + q * y | rupee
      low: n * q | rupee
      extra: c - low | rupee
    questions:
      count: two-unknowns money | 7 | prices c x? | low; extra; x = extra / (p - q); y = n - x | x + y = n, p * x + q * y = c
  two_bills:
    words: {who: name, pal: name, it: price, other: price}
    numbers:
      x: it.price | rupee
      y: other.price | rupee
      a: 2..5 | it
      b: a+2..9 | it
      k: 2..6 | other
      c: a * x + k * y | rupee
      e: b * x + k * y | rupee
      gap: e - c | rupee
    questions:
      prices: two-unknowns money | 7 | c e x? | gap; x = gap / (b - a); y = (c - a * x) / k | a * x + k * y = c, b * x + k * y = e
  pair_of_prices:
    words: {it: cost, other: cost}
    numbers:
      x: it.cost | rupee
      y: other.cost | rupee
      s: x + y | rupee
      d: x - y | rupee
      m: s + d | rupee
    questions:
      prices: two-unknowns money | 7 | s d x? | m; x = m / 2; y = s - x | x + y = s, x - y = d
  heads_and_legs:
    topics: farm
    words: {it: one of goat cow, other: one of hen duck}
    numbers:
      x: 3..25 | it
      y: 3..30 | other
      n: x + y
      c: 4 * x + 2 * y | leg
      low: n * 2 | leg
      extra: c - low | leg
    questions:
      count: two-unknowns | 7 | both x? | low; extra; x = extra / 2; y = n - x | x + y = n, 4 * x + 2 * y = c
  two_notes:
    topics: market
    words: {who: name}
    numbers:
      p: 20, 50, 100 | rupee
      q: 10, 20 | rupee
      x: 2..15 | note
      y: 2..15 | note
      n: x + y | note
      c: p * x + q * y | rupee
      low: n * q | rupee
      extra: c - low | rupee
    questions:
      count: two-unknowns money | 7 | both x? | low; extra; x = extra / (p - q); y = n - x | x + y = n, p * x + q * y = c
  two_ages:
    topics: festivals school
    words: {who: name}
    numbers:
      k: 3..5 | time
      y: 7..14 | year
      x: k * y | year
      s: x + y | year
    where: [x - y > 21, x - y < 38]
    questions:
      ages: two-unknowns | 7 | k s x? | y = s / (k + 1); x | x = k * y, x + y = s
  two_sides:
    words: {it: ground}
    numbers:
      x: it.side | metre
      y: x/2..x-2 | metre
      p: 2 * (x + y) | metre
      d: x - y | metre
      half: p / 2 | metre
    questions:
      sides: two-unknowns perimeter | 7 | p d x? | half; x = (half + d) / 2; y = x - d | 2 * (x + y) = p, x - y = d
