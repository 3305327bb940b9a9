# Model-written. Frames that go on from a tutor's opening, in the format of ../curriculum/frames.yaml.
# `after` is what must hold of the opening, and a last !rather puts a frame behind the others.
# `a`, `b`, `c` and `n` are its numbers, where it gives them. `r` is 1, or
# 10 or more after a round number. A unit may be one of the phrases in ../../openings. See docs/generate.md.
version: 1

frames:
  # Someone has, gets or makes things

  then_gives:
    after: Keeps Givable !Trader
    words: {things: phrase, other: name, third: name}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a*2/3 by r | things
      c: 2..a/4 by r | things
      left: a - b | things | decimal
      rest: left - c | things | decimal
    questions:
      left: "| 1-7 | b left? | left"
      twice: "| 1-7 | bc rest? | left; rest"
  then_gets:
    after: Keeps Givable !Trader !rather
    words: {things: phrase, other: name}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a by r | more
      all: a + b | things | decimal
    questions:
      total: "| 1-7 | b all? | all"
  then_buys_more:
    after: Keeps Has thing.Goods !thing.Costly !Money !Trader
    words: {things: phrase, other: name}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a by r | more
      all: a + b | things | decimal
      c: 2..a by r | things
      rest: all - c | things | decimal
    where: [b != c]
    questions:
      total: "| 1-7 | b all? | all"
      then_gives: "| 1-7 | b c rest? | all; rest"
  then_eats:
    after: Keeps Edible
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..4 | things
      left: a - b | things
    questions:
      left: "| 1-7 | b left? | left"
  then_spoil:
    after: Keeps Count thing.Spoils
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..a/3 | things
      left: a - b | things
    questions:
      left: "| 1-7 | b left? | left"
  then_break:
    after: Keeps Count thing.Breaks
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..a/3 | things
      left: a - b | things
    questions:
      left: "| 1-7 | b left? | left"
  then_loses:
    after: Keeps Count thing.Loses
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..a/2 | things
      left: a - b | things
    questions:
      left: "| 1-7 | b left? | left"
  then_uses:
    after: Keeps Measured thing.Goods !Trader !unit.Dozen !unit.Pack
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a*2/3 by r | things
      left: a - b | things | decimal
    questions:
      left: "| 1-7 | b left? | left"
  then_shares:
    after: Keeps Tiny !Trader !n.Said
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 2..9 | friends
      each: a / k | things
    where: [each > 1, each < 41]
    questions:
      each: "| 1-7 | k each? | each"
  then_remainder:
    after: Keeps Tiny !Trader !n.Said !rather
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 3..9 | friends
      left: a % k | things
    where: [a > 2*k, a < 20*k]
    questions:
      left: "| 1-7 | k left? | left"
  then_packs:
    after: Keeps Tiny
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 2..12 | boxes
      each: a / k | things
    where: [each > 2]
    questions:
      each: "| 1-7 | k each? | each"
  then_sells:
    after: Keeps Trader Givable !Money
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a*2/3 by r | things
      c: 2..a/4 by r | things
      left: a - b | things | decimal
      rest: left - c | things | decimal
    questions:
      left: "| 1-7 | b left? | left"
      twice: "| 1-7 | bc rest? | left; rest"
  then_earns:
    after: Keeps Trader Priced !verb.Buy !Foreign
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      p: things.price | money
      all: a * p | money | decimal
    questions:
      all: "| 1-7 | p all? | all"
  then_pays:
    after: Deed verb.Buy Priced
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      p: things.price | money
      all: a * p | money | decimal
    questions:
      all: "| 1-7 | p all? | all"
  then_change:
    after: Deed verb.Buy Priced
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      p: things.price | money
      all: a * p | money | decimal
      note: 50, 100, 200, 500 | money
      back: note - all | money | decimal
    where: [note < all*4]
    questions:
      back: "| 1-7 | p note back? | all; back"
  then_dozens:
    after: Keeps unit.Dozen thing.Said
    words: {things: phrase, other: name}
    numbers:
      a: 2..5 | | decimal
      all: a * 12 | pieces
      b: 2..all/2 | pieces
      left: all - b | pieces
    questions:
      all: "| 1-7 | all? | all"
      left: "| 1-7 | b left? | all; left"
  then_spends:
    after: Keeps Money
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a*2/3 by r | things
      c: 2..a/4 by r | things
      left: a - b | things | decimal
      rest: left - c | things | decimal
    where: [a > 14, b > a/6, c > a/10]
    questions:
      left: "| 1-7 | b left? | left"
      twice: "| 1-7 | bc rest? | left; rest"
  then_shops:
    after: Keeps Money !Foreign
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 2..6
      p: 5..20 | things
      cost: k * p | things
      left: a - cost | things | decimal
    where: [a < 501]
    questions:
      left: "| 1-7 | k left? | cost; left"
  then_saves_up:
    after: Keeps Money !Foreign
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      price: a+10..2*a by 10 | things
      short: price - a | things | decimal
    where: [a > 49, a < 1001]
    questions:
      short: "| 1-7 | price short? | short"

  # Someone else has or does the same. These suit any noun, since it keeps the role that the tutor gave it.

  then_more:
    after: Comparable !thing.Mark !rather
    words: {things: phrase, other: name}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a/2+1 by r | more
      theirs: a + b | things | decimal
      all: a + theirs | things | decimal
    questions:
      theirs: "| 1-7 | b theirs? | theirs"
      total: "| 1-7 | b all? | theirs; all"
  then_fewer:
    after: Comparable !rather
    words: {things: phrase, other: name}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a/2 by r | fewer
      theirs: a - b | things | decimal
      all: a + theirs | things | decimal
    where: [theirs > 1]
    questions:
      theirs: "| 1-7 | b theirs? | theirs"
      total: "| 1-7 | b all? | theirs; all"
  then_beside:
    after: Comparable !rather
    words: {things: phrase, other: name}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: a/3+1..a-2 by r | things
      all: a + b | things | decimal
      gap: a - b | things | decimal
    questions:
      total: "| 1-7 | b all? | all"
      gap: "| 1-7 | b gap? | gap"
  then_times:
    after: Comparable !thing.Mark !verb.Eat !verb.Drink !thing.Big !unit.Time !unit.Length !thing.Rare !rather
    words: {things: phrase, other: name}
    numbers:
      a: things.count | things | decimal
      k: 3..4
      theirs: a * k | things | decimal
    where: [a < 26]
    questions:
      theirs: "| 1-7 | k theirs? | theirs"
  then_again:
    after: Repeats
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: a/2+1..a*3/2+1 by r | things
      all: a + b | things | decimal
    where: [a != b]
    questions:
      total: "| 1-7 | b all? | all"
  then_again_fewer:
    after: Repeats !rather
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a/2 by r | fewer
      then: a - b | things | decimal
      all: a + then | things | decimal
    where: [then > 1]
    questions:
      then: "| 1-7 | b then? | then"
      total: "| 1-7 | b all? | then; all"
  then_marks:
    after: Comparable thing.Mark !बनाए
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      full: 100 | things
      lost: full - a | things | decimal
    where: [a > 32]
    questions:
      lost: "| 1-7 | full lost? | lost"
  then_another:
    after: Deed !Human !Several agent.Any|agent.One agent.Known !thing.Person
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: a/3+1..a-1 by r | things
      all: a + b | things | decimal
    where: [b > 1]
    questions:
      total: "| 1-7 | b all? | all"
  then_apiece:
    after: Did|Has|Got|Needs Each agent.Said !Some !Usual !per.Said !b.Said !Wrong
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 3..9 | ones
      all: a * k | things | decimal
    questions:
      total: "| 1-7 | all? | all"
  then_split:
    after: Deed|Keeps n.Said !thing.Person !unit.Time !verb.Travel
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      n: 2..9
      each: a / n | things
    questions:
      each: "| 1-7 | same each? | each"
  then_usual:
    after: Did Usual Plain !Some !unit.Said
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a by r | more
      all: a + b | things | decimal
    questions:
      total: "| 1-7 | b all? | all"
  then_usual_fewer:
    after: Did Usual Plain !Some !unit.Said !rather
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a/2 by r | fewer
      then: a - b | things | decimal
      all: a + then | things | decimal
    where: [then > 1]
    questions:
      then: "| 1-7 | b then? | then"
      total: "| 1-7 | b all? | then; all"
  then_to_share:
    after: Doing verb.Share Plain !thing.Person
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 2..9 | friends
      each: a / k | things
    where: [each > 1]
    questions:
      each: "| 1-7 | each? | each"
  then_to_pay:
    after: Doing verb.Buy Plain Priced
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      p: things.price | money
      all: a * p | money | decimal
    questions:
      all: "| 1-7 | p all? | all"
  then_gave_some:
    after: GaveSome !Wrong
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a-2 by r | things
      gone: a - b | things | decimal
    questions:
      gone: "| 1-7 | b gone? | gone"
  then_gave_from:
    after: Deed verb.Give|verb.Sell|verb.Mishap|verb.Eat|verb.spent|verb.खर्च Human !Several !unit.Time !particle.Prep
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..2*a by r | things
      start: a + b | things | decimal
    questions:
      start: "| 1-7 | b start? | start"
  then_acted_again:
    after: Acted Plain !Lively
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: a/2+1..a*3/2+1 by r | things
      all: a + b | things | decimal
    where: [a != b]
    questions:
      total: "| 1-7 | b all? | all"
  then_acted_more:
    after: Acted Plain Human !Several !Lively
    words: {things: phrase, other: name}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a/2+1 by r | more
      theirs: a + b | things | decimal
      all: a + theirs | things | decimal
    questions:
      total: "| 1-7 | b all? | theirs; all"
  then_other_team:
    after: Deed thing.Score !thing.Mark agent.Site|agent.Body
    words: {things: phrase}
    numbers:
      a: 1..1 | things
      b: a/2+1..a-1 | things
      gap: a - b | things
      all: a + b | things
    questions:
      gap: "| 1-7 | b gap? | gap"
      total: "| 1-7 | b all? | all"

  # The opening gives no number

  then_some_given:
    after: Owns Some Givable
    words: {things: phrase, other: name}
    numbers:
      a: things.count | things | decimal
      b: 2..a-2 | things
      left: a - b | things
    questions:
      start: "| 1-7 | b left a? | a = left + b"
  then_some_got:
    after: Owns Some Givable
    words: {things: phrase, other: name}
    numbers:
      a: things.count | things | decimal
      b: 2..a | more
      all: a + b | things
    questions:
      start: "| 1-7 | b all a? | a = all - b"
  then_some_shared:
    after: Owns Some Tiny
    words: {things: phrase}
    numbers:
      k: 2..6 | friends
      each: 3..9 | things
      a: k * each | things
    questions:
      start: "| 1-7 | k each a? | a"
  then_some_compared:
    after: Some Plain !Usual Human !Several !thing.Person !thing.Fixed !verb.Give !Holds !Gathered !rather
    words: {things: phrase, other: name}
    numbers:
      a: things.count | things | decimal
      b: 2..a/2+1 | more
      theirs: a + b | things
    questions:
      start: "| 1-7 | theirs a? | a = theirs - b"
  then_some_came:
    after: Some Plain Lively Present|Gathered
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..a/2+1 | more
      all: a + b | things
    questions:
      start: "| 1-7 | b all a? | a = all - b"
  then_some_went:
    after: Some Plain Lively Present|Gathered
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..a-2 | things
      left: a - b | things
    questions:
      start: "| 1-7 | b left a? | a = left + b"
  then_some_groups:
    after: Some Plain thing.Person Placed
    words: {things: phrase}
    numbers:
      k: 2..6
      each: 4..9 | things
      a: k * each | things
    questions:
      all: "| 1-7 | k a? | a"
  then_some_taken:
    after: Some Plain Holds thing.Goods !Lively place.Holder
    words: {things: phrase, other: name}
    numbers:
      a: things.count | things | decimal
      b: 2..a-2 | things
      left: a - b | things
    questions:
      start: "| 1-7 | b left a? | a = left + b"
  then_some_lost:
    after: SomeLost Givable
    words: {things: phrase}
    numbers:
      b: 1..1 | things | decimal
      left: b/2+2..2*b | things
      a: left + b | things | decimal
    questions:
      start: "| 1-7 | left a? | a"

  # People, creatures or things are somewhere

  then_come:
    after: Present !Some Lively !Settled
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a/2+1 by r | more
      all: a + b | things
    questions:
      total: "| 1-7 | b all? | all"
  then_leave:
    after: Present !Some Lively !Settled !place.Ride
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a/2 by r | things
      left: a - b | things
      c: 2..a/2 by r | more
      end: left + c | things
    where: [b != c]
    questions:
      left: "| 1-7 | b left? | left"
      and_come: "| 1-7 | b c end? | left; end"
  then_stop:
    after: Crowd place.Ride
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..a/2 | things
      left: a - b | things
      c: 2..a/3 | things
      end: left + c | things
    where: [b != c]
    questions:
      left: "| 1-7 | b left? | left"
      and_on: "| 1-7 | bc end? | left; end"
  then_girls:
    after: Crowd thing.Child
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: a/3+1..a*2/3 by r | things
      boys: a - b
    where: [b > 1, boys > 1]
    questions:
      boys: "| 1-7 | b boys? | boys"
  then_adults:
    after: Crowd thing.Crowd
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: a/6+1..a/3 by r | things
      adults: a - b
    where: [b > 1]
    questions:
      adults: "| 1-7 | b adults? | adults"
  then_absent:
    after: Crowd Settled place.Room Young
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..a/5+1 | things
      left: a - b | things
    questions:
      present: "| 1-7 | b left? | left"
  then_admitted:
    after: Crowd Settled place.Room Young
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..a/4+1 | things
      all: a + b | things
    questions:
      total: "| 1-7 | b all? | all"
  then_teams:
    after: Crowd Young|place.Event|Loose !place.Ride !any.Ride
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 2..10
      each: a / k | things
    where: [each > 2, each < 51]
    questions:
      each: "| 1-7 | k each? | each"
      groups: "| 1-7 | each k? | k = a / each"
  then_treat:
    after: Crowd Young
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 2..5
      all: a * k
    where: [a < 201]
    questions:
      all: "| 1-7 | k all? | all"
  then_legs:
    after: Contains|Keeps Count thing.Legged !Did !rather
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 4
      all: a * k
    where: [a < 101]
    questions:
      all: "| 1-7 | k all? | all"
  then_taken:
    after: Stock !place.Shop !Money
    words: {things: phrase, other: name}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a/3 by r | things
      left: a - b | things | decimal
    questions:
      left: "| 1-7 | b left? | left"
  then_added:
    after: Stock !place.Shop !Money
    words: {things: phrase, other: name}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a/2+1 by r | more
      all: a + b | things | decimal
    questions:
      total: "| 1-7 | b all? | all"
  then_sold:
    after: Saleable
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a*2/3 by r | things
      c: 2..a/4 by r | things
      left: a - b | things | decimal
      rest: left - c | things | decimal
    questions:
      left: "| 1-7 | b left? | left"
      twice: "| 1-7 | bc rest? | left; rest"
  then_picked:
    after: Contains Count Pickable
    words: {things: phrase, other: name}
    numbers:
      a: things.count | things | decimal
      b: 2..a*2/3 | things
      left: a - b | things
    questions:
      left: "| 1-7 | b left? | left"
  then_planted:
    after: Growing
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a/2+1 by r | more
      all: a + b | things
    questions:
      total: "| 1-7 | b all? | all"
  then_rows:
    after: Contains Count Lined
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 2..12
      each: a / k | things
    where: [each > 2, each < 61]
    questions:
      each: "| 1-7 | k each? | each"
  then_colours:
    after: Count Plain !Some Hued
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..a-2 | things
      rest: a - b | things
    questions:
      rest: "| 1-7 | b rest? | rest"
  then_poured:
    after: Tank
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a*2/3 by r | things
      left: a - b | things | decimal
      c: 2..b by r | things
      end: left + c | things | decimal
    where: [b != c]
    questions:
      left: "| 1-7 | b left? | left"
      refilled: "| 1-7 | b c end? | left; end"
  then_elsewhere_more:
    after: Elsewhere !rather
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a/2+1 by r | more
      theirs: a + b | things | decimal
      all: a + theirs | things | decimal
    questions:
      theirs: "| 1-7 | b theirs? | theirs"
      total: "| 1-7 | b all? | theirs; all"
  then_elsewhere:
    after: Elsewhere
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: a/2+1..a-2 by r | things
      all: a + b | things | decimal
      gap: a - b | things | decimal
    questions:
      total: "| 1-7 | b all? | all"
      gap: "| 1-7 | b gap? | gap"
  then_such:
    after: Many !unit.Dozen
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 3..9 | holders
      all: a * k | things | decimal
    questions:
      all: "| 1-7 | all? | all"
  then_how_many_such:
    after: Many !unit.Dozen !rather
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 3..9
      all: a * k | things | decimal
    questions:
      needed: "| 1-7 | k? | k = all / a"
  then_pages:
    after: Reading
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..a*2/3 | things
      left: a - b | things
    questions:
      left: "| 1-7 | b left? | left"
  then_daily_pages:
    after: Reading
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      each: 5..30 | things
      days: a / each | day
    where: [days > 1]
    questions:
      days: "| 1-7 | each days? | days"
  then_people:
    after: Population
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: a*2/5..a/2 by r
      rest: a - b
      c: a/20+2..a/10+2 by r
      all: a + c
    questions:
      others: "| 1-7 | b rest? | rest"
      grows: "| 1-7 | c all? | all"
  then_needs:
    after: Needs Plain Human
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a-2 by r | things
      short: a - b | things | decimal
    questions:
      short: "| 1-7 | b short? | short"
  then_so_far:
    after: Doing Plain Human Gradual !पानी
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a-2 by r | things
      short: a - b | things | decimal
    questions:
      short: "| 1-7 | b short? | short"
  then_women:
    after: Crowd !Young !place.team|place.टीम !thing.Mate !thing.Male !thing.Female !She
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: a/3+1..a*2/3 by r | things
      men: a - b
    where: [b > 1, men > 1]
    questions:
      men: "| 1-7 | b men? | men"
  then_went_home:
    after: Crowd Loose !any.Ride !went|गए|गईं
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a/2 by r | things
      left: a - b | things
    questions:
      left: "| 1-7 | b left? | left"
  then_sizes:
    after: Sizable !rather
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a-2 by r | things
      rest: a - b | things
    questions:
      rest: "| 1-7 | b rest? | rest"
  then_filled:
    after: Filled
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 4..12
      all: a * k
    where: [a < 41]
    questions:
      all: "| 1-7 | k all? | all"
      each: "| 1-7 | all k? | k = all / a"
  then_such_dozens:
    after: Many unit.Dozen
    words: {things: phrase}
    numbers:
      a: 2..5 | | decimal
      each: a * 12 | pieces
      k: 3..9 | holders
      all: each * k | pieces
    questions:
      all: "| 1-7 | all? | each; all"
  then_slices:
    after: Sliced
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 3..9
      all: a * k | things
    questions:
      all: "| 1-7 | all? | all"
  then_slices_eaten:
    after: Sliced agent.Food
    words: {things: phrase, other: name}
    numbers:
      a: things.count | things | decimal
      b: 2..a-2 | things
      left: a - b | things
    questions:
      left: "| 1-7 | b left? | left"
  then_share_of:
    after: Portion !n.Said a.Fraction
    words: {things: phrase}
    numbers:
      a: 1..1 | | fraction
      n: things.count | things
      part: n * a | things
    questions:
      part: "| 1-7 | n part? | part"
  then_percent_of:
    after: Portion !n.Said a.Percent
    words: {things: phrase}
    numbers:
      a: 1..1 | | decimal
      n: 20..100 by 10, 200 | things
      part: n * a / 100 | things
    where: [a < 100]
    questions:
      part: "| 1-7 | n part? | part"
  then_takings:
    after: Stock Money
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a*2/3 by r | things
      left: a - b | things | decimal
      all: a + b | things | decimal
    questions:
      out: "| 1-7 | b left? | left"
      in: "| 1-7 | more all? | all"
  then_eaten:
    after: Contains|Loose Edible !place.Shop !place.Tree
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..a/2+1 | things
      left: a - b | things
    questions:
      left: "| 1-7 | b left? | left"
  then_packed:
    after: Loose Tiny
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 2..12 | boxes
      each: a / k | things
    where: [each > 2]
    questions:
      each: "| 1-7 | k each? | each"
  then_needs_for:
    after: NeedsFor !Wrong !thing.Person
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 3..9 | holders
      all: a * k | things | decimal
    questions:
      all: "| 1-7 | all? | all"
  then_happened:
    after: Happened Plain !Some
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: a/2+1..a*3/2+1 by r | things
      all: a + b | things | decimal
    where: [a != b]
    questions:
      total: "| 1-7 | b all? | all"
  then_happened_fewer:
    after: Happened Plain !Some !rather
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a/2 by r | fewer
      then: a - b | things | decimal
      all: a + then | things | decimal
    where: [then > 1]
    questions:
      then: "| 1-7 | b then? | then"
      total: "| 1-7 | b all? | then; all"
  then_buses:
    after: Buses
    words: {things: phrase}
    numbers:
      a: 1..1
      k: 24..52
      all: a * k
    questions:
      all: "| 1-7 | k all? | all"
      each: "| 1-7 | all k? | k = all / a"
  then_fraction_of_known:
    after: Portion n.Said a.Fraction
    words: {things: phrase}
    numbers:
      a: 1..1 | | fraction
      n: 1..1 | things
      part: n * a | things
    where: [part < n]
    questions:
      part: "| 1-7 | part? | part"
  then_fraction_taken:
    after: Took a.Fraction !thing.Person
    words: {things: phrase}
    numbers:
      a: 1..1 | | fraction
      n: things.count | things
      part: n * a | things
      left: n - part | things
    questions:
      part: "| 1-7 | n part? | part"
      left: "| 1-7 | n left? | part; left"
  then_percent_of_known:
    after: Portion n.Said a.Percent
    words: {things: phrase}
    numbers:
      a: 1..1 | | decimal
      n: 1..1 | things
      part: n * a / 100 | things
    where: [part < n]
    questions:
      part: "| 1-7 | part? | part"
  then_percent_taken:
    after: Took a.Percent !thing.Person
    words: {things: phrase}
    numbers:
      a: 1..1 | | decimal
      n: things.count | things
      part: n * a / 100 | things
      left: n - part | things
    questions:
      part: "| 1-7 | n part? | part"
      left: "| 1-7 | n left? | part; left"
  then_needs_again:
    after: Uses !Wrong !thing.Person !Money
    words: {things: phrase}
    numbers:
      a: 1..1 | things | decimal
      k: 2..6
      all: a * k | things | decimal
    questions:
      all: "| 1-7 | all? | all"
  then_to_each:
    after: Apiece !Wrong !thing.Person
    words: {things: phrase}
    numbers:
      a: 1..1 | things | decimal
      k: 3..8 | holders
      all: a * k | things | decimal
    questions:
      all: "| 1-7 | all? | all"
  then_chasing:
    after: Chasing
    words: {things: phrase}
    numbers:
      a: 1..1 | things
      k: 3..10
      each: a / k | things
    where: [each > 2, each < 16]
    questions:
      each: "| 1-7 | k each? | each"
  then_chased:
    after: Chasing
    words: {things: phrase}
    numbers:
      a: 1..1 | things
      b: 2..a-2 | things
      left: a - b | things
    where: [b < 20]
    questions:
      left: "| 1-7 | b left? | left"
  then_needs_more:
    after: NeedsMore !Wrong !thing.Person
    words: {things: phrase}
    numbers:
      r: 1..1
      a: 1..1 | things | decimal
      b: a+1..3*a by r | things
      all: a + b | things | decimal
    questions:
      all: "| 1-7 | b all? | all"
  then_answered:
    after: Contains Count thing.questions|thing.sums|thing.problems|thing.प्रश्न|thing.सवाल
    words: {things: phrase, other: name}
    numbers:
      a: 1..1 | things
      b: a/2..a-2 | things
      left: a - b | things
    questions:
      left: "| 1-7 | b left? | left"
  then_marks_each:
    after: Contains Count thing.questions|thing.sums|thing.problems|thing.प्रश्न|thing.सवाल
    words: {things: phrase}
    numbers:
      a: 1..1 | things
      k: 2..5
      all: a * k
    questions:
      all: "| 1-7 | k all? | all"
  then_rest_of_whole:
    after: OfWhole
    words: {things: phrase}
    numbers:
      a: 1..1 | | fraction
      left: 1 - a | | fraction
    questions:
      left: "| 1-7 | left? | left"

  # Rates

  then_rate:
    after: Rate !Some !Holds !Has !Gathered !Income
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 3..7 | period
      all: a * k | things | decimal
    questions:
      all: "| 1-7 | all? | all"
  then_rate_time:
    after: Rate !Some !Holds !Has !Gathered !Income !rather
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 3..9 | periods
      all: a * k | things | decimal
    questions:
      time: "| 1-7 | k? | k = all / a"
  then_week:
    after: Rate !Some !Holds !Has !Gathered !Income Daily
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 2..4
      days: k * 7 | day
      all: a * days | things | decimal
    questions:
      all: "| 1-7 | all? | days; all"
  then_span:
    after: Span !Some Did
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | period
      each: a / b | things
      k: 2..9 | period
      all: each * k | things
    where: [k != b]
    questions:
      each: "| 1-7 | each? | each"
      longer: "| 1-7 | all? | each; all"
  then_speed:
    after: Speed
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 2..6
      all: a * k | things | decimal
    questions:
      far: "| 1-7 | all? | all"
      time: "| 1-7 | k? | k = all / a"
  then_income:
    after: Income
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: a/2..a*9/10 by r | things
      left: a - b | things | decimal
      k: 3..12
      all: left * k | things | decimal
    questions:
      saved: "| 1-7 | b left? | left"
      months: "| 1-7 | b all? | left; all"
  then_takes:
    after: Takes
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 3..6
      all: a * k | size | decimal
    questions:
      all: "| 1-7 | all? | all"
  then_charge:
    after: Charge !thing.Person !fare|किराया
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 3..9 | measures
      all: a * k | things | decimal
    questions:
      all: "| 1-7 | all? | all"
      count: "| 1-7 | k? | k = all / a"
  then_mileage:
    after: Mileage
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | measures
      each: a / b | size
      k: 2..9 | measures
      all: each * k | size
    where: [k != b]
    questions:
      all: "| 1-7 | all? | each; all"
  then_on_one:
    after: OnOne
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 3..9 | measures
      all: a * k | size | decimal
    questions:
      far: "| 1-7 | all? | all"
      fuel: "| 1-7 | k? | k = all / a"
  then_workers:
    after: Work !thing.Child
    words: {things: phrase}
    numbers:
      a: 1..1 | things
      b: 1..1 | period
      work: a * b
      k: 2..20 | things
      time: work / k | period
    where: [k != a, time > 1]
    questions:
      time: "| 1-7 | time? | work; time"

  # Prices

  then_price:
    after: Price !thing.Person
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 2..9 | items
      all: a * k | things | decimal
    questions:
      all: "| 1-7 | all? | all"
  then_price_count:
    after: Price !thing.Person !rather
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 3..12 | items
      all: a * k | things | decimal
    questions:
      count: "| 1-7 | k? | k = all / a"
  then_price_change:
    after: Price !thing.Person
    words: {things: phrase, other: name}
    numbers:
      a: things.count | things | decimal
      k: 2..6 | items
      all: a * k | things | decimal
      note: 20, 50, 100, 200, 500, 1000, 2000 | things
      back: note - all | things | decimal
    where: [note < all*3]
    questions:
      back: "| 1-7 | k back? | all; back"
  then_price_short:
    after: Price !thing.Person !measure.Said
    words: {things: phrase, other: name}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: a/3+1..a-2 by r | things
      short: a - b | things | decimal
    questions:
      short: "| 1-7 | b short? | short"
  then_prices:
    after: Prices !thing.Person
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | items
      each: a / b | things
      k: 2..12 | items
      all: each * k | things
    where: [k != b]
    questions:
      each: "| 1-7 | each? | each"
      others: "| 1-7 | all? | each; all"
  then_bill:
    after: Bill !thing.Person
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | items
      all: a * b | things | decimal
    questions:
      all: "| 1-7 | all? | all"
  then_wants:
    after: Affordable
    words: {things: phrase}
    numbers:
      a: things.price | money | decimal
      b: a/3+1..a-2 by 5 | money
      short: a - b | money | decimal
    questions:
      short: "| 1-7 | a b short? | short"
  then_wants_weekly:
    after: Affordable
    words: {things: phrase}
    numbers:
      a: things.price | money
      b: 10, 20, 25, 50, 100, 250, 500 | money
      k: a / b
    where: [k > 2, k < 21]
    questions:
      weeks: "| 1-7 | a b k? | k"
  then_discount:
    after: Price !thing.Person !measure.Said
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 5, 10, 20, 25 | | decimal
      off: a * b / 100 | things
      pay: a - off | things
    where: [a > 99]
    questions:
      pay: "| 1-7 | b pay? | off; pay"
  then_discounted:
    after: Discount !thing.Person
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 5..50 | | decimal
      off: a * b / 100 | things | decimal
      pay: a - off | things | decimal
    questions:
      pay: "| 1-7 | pay? | off; pay"
      off: "| 1-7 | off? | off"
  then_profit:
    after: Bought !thing.Person !measure.Said
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: a+a/10+1..a*3/2+1 by r | things
      gain: b - a | things | decimal
    where: [a > 199]
    questions:
      gain: "| 1-7 | b gain? | gain"
  then_aim:
    after: Aim !thing.Person
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: a/3+1..a-2 by r | money
      short: a - b | money | decimal
    questions:
      short: "| 1-7 | b short? | short"
  then_aim_weekly:
    after: Aim !thing.Person
    words: {things: phrase}
    numbers:
      a: 1..1 | money
      k: 3..12
      b: a / k | money
    questions:
      weeks: "| 1-7 | b k? | k = a / b"
  then_off:
    after: Off
    words: {things: phrase}
    numbers:
      a: 1..1 | | decimal
      b: things.price | money
      off: b * a / 100 | money
      pay: b - off | money
    questions:
      pay: "| 1-7 | b pay? | off; pay"
      off: "| 1-7 | b off? | off"
  then_interest:
    after: Interest
    words: {things: phrase}
    numbers:
      a: 1..1 | money
      b: 1..1 | | decimal
      k: 2..5
      year: a * b / 100 | money | decimal
      all: year * k | money | decimal
      due: a + all | money | decimal
    questions:
      all: "| 1-7 | all? | year; all"
      due: "| 1-7 | due? | year; all; due"
  then_coins:
    after: Coins
    words: {things: phrase}
    numbers:
      a: 1..1 | money
      b: 2..9
      all: a * b | money
    questions:
      all: "| 1-7 | all? | all"

  # Measures

  then_older:
    after: Age unit.Year
    words: {things: phrase, other: name}
    numbers:
      a: things.count | things | decimal
      b: 2..6 | things
      theirs: a + b | things
      all: a + theirs | things
    where: [a < 41]
    questions:
      theirs: "| 1-7 | b theirs? | theirs"
      total: "| 1-7 | b all? | theirs; all"
  then_later:
    after: Age unit.Year
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..12 | things
      then: a + b | things
    questions:
      then: "| 1-7 | then? | then"
  then_ago:
    after: Age unit.Year
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..a/2 | things
      then: a - b | things
    where: [b < 16]
    questions:
      then: "| 1-7 | then? | then"
  then_cut:
    after: Long Clothlike
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a*2/3 by r | size
      left: a - b | size | decimal
    questions:
      left: "| 1-7 | b left? | left"
  then_pieces:
    after: Cuttable
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 2..9
      each: a / k | size
    where: [each > 1]
    questions:
      each: "| 1-7 | k each? | each"
  then_longer:
    after: Long
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a/2+1 by r | size
      theirs: a + b | size | decimal
      all: a + theirs | size | decimal
    questions:
      theirs: "| 1-7 | b theirs? | theirs"
      total: "| 1-7 | b all? | theirs; all"
  then_taller:
    after: Tall !Human
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a/3+1 by r | size
      theirs: a + b | size | decimal
    questions:
      theirs: "| 1-7 | b theirs? | theirs"
  then_shorter:
    after: Tall Human unit.Centimetre
    words: {things: phrase, other: name}
    numbers:
      a: things.count | things | decimal
      b: 2..15 | size
      theirs: a - b | size | decimal
    questions:
      theirs: "| 1-7 | b theirs? | theirs"
  then_weights:
    after: Heavy !Human
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      k: 2..9 | ones
      all: a * k | size | decimal
    questions:
      all: "| 1-7 | all? | all"
      count: "| 1-7 | k? | k = all / a"
  then_heavier:
    after: Heavy Human
    words: {things: phrase, other: name}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | size
      theirs: a + b | size | decimal
      all: a + theirs | size | decimal
    questions:
      theirs: "| 1-7 | b theirs? | theirs"
      total: "| 1-7 | b all? | theirs; all"
  then_rectangle:
    after: Rectangle unit.Length
    words: {things: phrase}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: a/3+1..a-1 by r | size
      sum: a + b | size | decimal
      round: 2 * sum | size | decimal
      area: a * b | square | decimal
    where: [b > 1]
    questions:
      perimeter: "| 1-7 | b round? | sum; round"
      area: "| 1-7 | b area? | area"
  then_sides:
    after: Sides unit.Length !Mixed
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | size | decimal
      sum: a + b | size | decimal
      round: 2 * sum | size | decimal
      area: a * b | square | decimal
    questions:
      perimeter: "| 1-7 | round? | sum; round"
      area: "| 1-7 | area? | area"
  then_square:
    after: Square unit.Length
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      round: 4 * a | size | decimal
      area: a * a | square | decimal
    questions:
      perimeter: "| 1-7 | round? | round"
      area: "| 1-7 | area? | area"
  then_journey:
    after: Journey unit.Length
    words: {things: phrase, other: name}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..a*2/3 by r | size
      left: a - b | size | decimal
    questions:
      left: "| 1-7 | b left? | left"
  then_return:
    after: Journey unit.Length
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      all: 2 * a | size | decimal
    questions:
      all: "| 1-7 | all? | all"
  then_younger:
    after: Age unit.Year
    words: {things: phrase, other: name}
    numbers:
      a: things.count | things | decimal
      b: a-14..a-6 | things
      theirs: a - b | things
    where: [b > 1]
    questions:
      theirs: "| 1-7 | b theirs? | theirs"
  then_side:
    after: Around agent.square|agent.वर्ग|agent.वर्गाकार unit.Length
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      side: a / 4 | size | decimal
      area: side * side | square | decimal
    questions:
      side: "| 1-7 | side? | side"
      area: "| 1-7 | area? | side; area"
  then_breadth:
    after: Around agent.rectangle|agent.rectangular|agent.आयत|agent.आयताकार unit.Length
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: a/4+1..a*2/5 | size
      half: a / 2 | size | decimal
      wide: half - b | size | decimal
    questions:
      breadth: "| 1-7 | b wide? | half; wide"
  then_warmer:
    after: Temperature
    words: {things: phrase}
    numbers:
      a: 1..1 | | decimal
      b: 2..8
      up: a + b | | decimal
    questions:
      rise: "| 1-7 | b up? | up"
  then_cooler:
    after: Temperature
    words: {things: phrase}
    numbers:
      a: 1..1 | | decimal
      b: 2..8
      down: a - b | | decimal
    questions:
      fall: "| 1-7 | b down? | down"
  then_converted:
    after: Convertible unit.Kilogram|unit.Kilometre|unit.Litre|unit.Metre !rather
    words: {things: phrase}
    numbers:
      a: 1..1 | | decimal
      k: things.factor
      all: a * k | small
    questions:
      all: "| 1-7 | all? | all"

  # The opening gives two numbers

  then_pair:
    after: Pair !Wrong !unit.Said
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | things
      all: a + b
    questions:
      total: "| 1-7 | all? | all"
  then_pair_first:
    after: Pair !Wrong !unit.Said
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | things
      gap: a - b
    questions:
      gap: "| 1-7 | gap? | gap"
  then_pair_second:
    after: Pair !Wrong !unit.Said
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | things
      gap: b - a
    questions:
      gap: "| 1-7 | gap? | gap"
  then_rivals:
    after: Rivals !Wrong !Mixed
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | things | decimal
      all: a + b | things | decimal
    questions:
      total: "| 1-7 | all? | all"
  then_rivals_first:
    after: Rivals !Wrong !Mixed
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | things | decimal
      gap: a - b | things | decimal
    questions:
      gap: "| 1-7 | gap? | gap"
  then_rivals_second:
    after: Rivals !Wrong !Mixed
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | things | decimal
      gap: b - a | things | decimal
    questions:
      gap: "| 1-7 | gap? | gap"
  then_lost:
    after: Lost !Wrong !Mixed
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | things | decimal
      left: a - b | things | decimal
    questions:
      left: "| 1-7 | left? | left"
  then_lost_got:
    after: Lost Human Givable !Wrong !Mixed
    words: {things: phrase, other: name}
    numbers:
      r: 1..1
      a: things.count | things | decimal
      b: 2..9 | things | decimal
      left: a - b | things | decimal
      c: 2..a/2+1 by r | more
      end: left + c | things | decimal
    where: [b != c]
    questions:
      now: "| 1-7 | c end? | left; end"
  then_gained:
    after: Gained !Wrong !Mixed
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | things | decimal
      all: a + b | things | decimal
    questions:
      total: "| 1-7 | all? | all"
  then_groups:
    after: Groups !Wrong
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | holders
      all: a * b | things | decimal
    questions:
      total: "| 1-7 | all? | all"
  then_shared:
    after: Shares !Wrong !thing.Person
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | holders
      each: a / b | things
    questions:
      each: "| 1-7 | same each? | each"
  then_rest:
    after: Rest !Wrong !each|every|हर|प्रत्येक
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | things
      rest: a - b | things
    questions:
      rest: "| 1-7 | rest? | rest"
  then_triple:
    after: Triple !Wrong !unit.Said
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9
      c: 2..9
      all: a + b + c
    questions:
      total: "| 1-7 | all? | all"
  then_pair_measured:
    after: Measures !Mixed !Wrong
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | size | decimal
      all: a + b | size | decimal
    questions:
      total: "| 1-7 | all? | all"
  then_more_than:
    after: Above !Wrong !thing.Person
    words: {things: phrase}
    numbers:
      a: 2..9 | | decimal
      b: a+1..3*a+6 | things
      theirs: b + a | things | decimal
      all: b + theirs | things | decimal
    questions:
      theirs: "| 1-7 | b theirs? | theirs"
      total: "| 1-7 | b all? | theirs; all"
  then_fewer_than:
    after: Below !Wrong !thing.Person
    words: {things: phrase}
    numbers:
      a: 2..9 | | decimal
      b: a+2..3*a+6 | things
      theirs: b - a | things | decimal
      all: b + theirs | things | decimal
    questions:
      theirs: "| 1-7 | b theirs? | theirs"
      total: "| 1-7 | b all? | theirs; all"
  then_times_as:
    after: Times !Wrong !thing.Person
    words: {things: phrase}
    numbers:
      a: 2..9 | | decimal
      b: 3..12 | things
      theirs: b * a | things | decimal
      all: b + theirs | things | decimal
    questions:
      theirs: "| 1-7 | b theirs? | theirs"
      total: "| 1-7 | b all? | theirs; all"
  then_both_times:
    after: Again Same !Wrong !Mixed
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | things | decimal
      all: a + b | things | decimal
    questions:
      total: "| 1-7 | all? | all"
  then_first_time:
    after: Again Same !Wrong !Mixed
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | things | decimal
      gap: a - b | things | decimal
    questions:
      gap: "| 1-7 | gap? | gap"
  then_second_time:
    after: Again Same !Wrong !Mixed
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | things | decimal
      gap: b - a | things | decimal
    questions:
      gap: "| 1-7 | gap? | gap"
  then_two_prices:
    after: TwoPrices !thing.Person !second.Person
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | things | decimal
      all: a + b | things | decimal
      k: 2..6
      more: all * k | things | decimal
    questions:
      total: "| 1-7 | all? | all"
      several: "| 1-7 | more? | all; more"
  then_lost_gained:
    after: LostGained !Wrong !Mixed
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | things
      c: 2..9 | things
      left: a - b | things | decimal
      end: left + c | things | decimal
    questions:
      now: "| 1-7 | end? | left; end"
  then_joined:
    after: Joined !Wrong !Mixed
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: 2..9 | things
      all: a + b | things
    questions:
      total: "| 1-7 | all? | all"
  then_older_than:
    after: Older
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: a+3..a+12 | things
      theirs: b + a | things
    where: [a < 13]
    questions:
      theirs: "| 1-7 | b theirs? | theirs"
  then_younger_than:
    after: Younger
    words: {things: phrase}
    numbers:
      a: things.count | things | decimal
      b: a+3..a+12 | things
      theirs: b - a | things
    where: [a < 13]
    questions:
      theirs: "| 1-7 | b theirs? | theirs"
  then_compound:
    after: Compound
    words: {things: phrase}
    numbers:
      a: 1..1
      b: 1..1
      k: things.factor
      big: a * k | small
      all: big + b | small
    where: [k > b]
    questions:
      all: "| 1-7 | all? | big; all"
  then_out_of:
    after: OutOf !thing.Person
    words: {things: phrase}
    numbers:
      a: 1..1 | things | decimal
      b: 1..1 | things
      rest: b - a | things | decimal
    questions:
      rest: "| 1-7 | rest? | rest"
  then_out_of_percent:
    after: OutOf !thing.Person
    words: {things: phrase}
    numbers:
      a: 1..1 | things
      b: 1..1 | things
      share: a * 100 / b | percent
    where: [b > a, b != 100]
    questions:
      share: "| 1-7 | share? | share"
  then_out_of_rival:
    after: OutOf thing.Mark
    words: {things: phrase, other: name}
    numbers:
      a: 1..1 | things | decimal
      c: 2..a/5+1 | fewer
      theirs: a - c | things | decimal
    questions:
      theirs: "| 1-7 | c theirs? | theirs"
  then_handed_out:
    after: Treats thing.Small|thing.Dish
    words: {things: phrase}
    numbers:
      a: 1..1
      k: 2..6 | things
      all: a * k | things
    questions:
      all: "| 1-7 | k all? | all"
      each: "| 1-7 | all k? | k = all / a"
  then_average:
    after: Average
    words: {things: phrase}
    numbers:
      a: 1..1 | size | decimal
      b: 2..9
      all: a * b | size | decimal
    questions:
      all: "| 1-7 | all? | all"
  then_pair_some:
    after: PairSome !Wrong
    words: {things: phrase}
    numbers:
      a: 1..1 | things
      b: a/2+1..a*3/2+1
      all: a + b
    where: [a != b]
    questions:
      others: "| 1-7 | all b? | b = all - a"
  then_ratio:
    after: Ratio
    words: {things: phrase}
    numbers:
      a: 1..1
      b: 1..1
      k: 3..9
      first: a * k | things
      second: b * k | seconds
    where: [a != b]
    questions:
      second: "| 1-7 | first second? | k = first / a; second"
  then_ratio_total:
    after: Ratio
    words: {things: phrase}
    numbers:
      a: 1..1
      b: 1..1
      k: 3..9
      parts: a + b
      all: parts * k
      first: a * k | things
    questions:
      first: "| 1-7 | all first? | parts; k = all / parts; first"

  # Numbers alone

  then_sum:
    after: Sum
    words: {things: phrase}
    numbers:
      a: 1..1 | | decimal
      b: 2..a-2
      other: a - b | | decimal
    questions:
      other: "| 1-7 | b other? | other"
  then_sum_gap:
    after: Sum
    words: {things: phrase}
    numbers:
      a: 1..1 | | decimal
      b: 2..a/2
      twice: a + b
      large: twice / 2
    questions:
      larger: "| 1-7 | b large? | twice; large"
  then_gap:
    after: Difference
    words: {things: phrase}
    numbers:
      a: 1..1 | | decimal
      b: 5..2*a+9
      large: b + a | | decimal
    questions:
      larger: "| 1-7 | b large? | large"
  then_product:
    after: Product
    words: {things: phrase}
    numbers:
      a: 1..1 | | decimal
      b: 2..25
      other: a / b
    where: [other > 1]
    questions:
      other: "| 1-7 | b other? | other"
  then_multiplied:
    after: Multiplied
    words: {things: phrase}
    numbers:
      a: 1..1 | | decimal
      start: 3..25
      all: start * a | | decimal
    questions:
      number: "| 1-7 | all start? | start = all / a"
  then_added:
    after: Added
    words: {things: phrase}
    numbers:
      a: 1..1 | | decimal
      start: 3..25
      all: start + a | | decimal
    questions:
      number: "| 1-7 | all start? | start = all - a"
  then_subtracted:
    after: Subtracted
    words: {things: phrase}
    numbers:
      a: 1..1 | | decimal
      start: a+2..3*a+20
      all: start - a | | decimal
    questions:
      number: "| 1-7 | all start? | start = all + a"
  then_divided:
    after: Divided
    words: {things: phrase}
    numbers:
      a: 1..1 | | decimal
      start: 2*a..12*a by a
      all: start / a | | decimal
    questions:
      number: "| 1-7 | all start? | start = all * a"
  then_thought:
    after: Thought
    words: {things: phrase}
    numbers:
      k: 2..9
      b: 2..20
      start: 3..12
      times: start * k
      all: times + b
    questions:
      number: "| 1-7 | k start? | times = all - b; start = times / k"
