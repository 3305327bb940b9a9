# Model-written. Kinds of noun, and what follows from an opening's tags, in any language. See docs/generate.md.
version: 2

# is: tags. count: how many there usually are. price: in rupees, for one. bulk: for a kilogram, litre or metre.
kinds:
  child: {is: Person Child Young, count: 12..40}
  pupil: {is: Person Child Young Pupil, count: 20..48}
  mate: {is: Person Child Mate, count: 6..20}
  boy: {is: Person Young Male, count: 10..30}
  girl: {is: Person Young Female, count: 10..30}
  crowd: {is: Person Crowd, count: 20..60}
  person: {is: Person, count: 8..30}
  man: {is: Person Male, count: 8..30}
  woman: {is: Person Female, count: 8..30}
  elder_man: {is: Person Male Elder Title, count: 4..12}
  elder_woman: {is: Person Female Elder Title, count: 4..12}
  seller: {is: Person Seller, count: 6..20}
  team: {is: Body Place Holder, count: 4..12}
  bag: {is: Goods Place Holder Pack, count: 4..12, price: 150..500 by 50}
  bird: {is: Creature Bird, count: 8..30}
  insect: {is: Creature Bird Insect, count: 8..30}
  poultry: {is: Creature Livestock Goods, count: 10..40}
  livestock: {is: Creature Livestock Goods Legged, count: 6..30}
  pet: {is: Creature Legged Pet, count: 4..12}
  wild: {is: Creature Legged, count: 6..24}
  creature: {is: Creature, count: 8..30}
  fish: {is: Creature Fish, count: 10..40}
  fruit: {is: Goods Small Food Spoils Fruit Countable, count: 12..60, price: 5..15, bulk: 40..120 by 10}
  big_fruit: {is: Goods Food Spoils Fruit Countable Big, count: 6..30, price: 30..60 by 5, bulk: 20..50 by 5}
  berry: {is: Goods Berry Small Food Fruit Countable, count: 20..60, bulk: 80..200 by 10}
  vegetable: {is: Goods Small Food Raw Spoils Countable, count: 12..48, bulk: 20..60 by 5}
  egg: {is: Goods Small Food Raw Breaks, count: 12..48, price: 5..8}
  sweet: {is: Goods Small Food Countable, count: 12..48, price: 8..20, bulk: 200..400 by 20}
  toffee: {is: Goods Small Food, count: 12..60, price: 2..10}
  bread: {is: Goods Food Dish, count: 12..36, price: 5..15}
  ice: {is: Goods Food, count: 6..24, price: 15..40 by 5}
  cake: {is: Goods Food Big, count: 4..20, price: 120..300 by 20}
  stationery: {is: Goods Small Loses, count: 8..40, price: 4..15}
  notebook: {is: Goods Small Shelved, count: 6..36, price: 20..60 by 5}
  book: {is: Goods Shelved, count: 12..60, price: 40..150 by 10}
  trinket: {is: Goods Small Loses, count: 12..60, price: 2..6}
  collected: {is: Goods Small Loses, count: 12..60}
  coloured: {is: Goods Small Loses Coloured, count: 12..60, price: 2..6}
  plaything: {is: Goods Small Coloured, count: 8..30, price: 10..30 by 5}
  toy: {is: Goods, count: 6..24, price: 50..200 by 10}
  fragile: {is: Goods Breaks, count: 12..48, price: 10..50 by 5}
  cheap: {is: Goods Small, count: 10..48, price: 10..30 by 5}
  wares: {is: Goods, count: 8..40}
  clothes: {is: Goods Coloured, count: 6..30, price: 200..600 by 50}
  furniture: {is: Goods Big, count: 10..40, price: 500..1500 by 100}
  machine: {is: Goods Big Costly, count: 6..30}
  gadget: {is: Goods, count: 6..30, price: 400..1500 by 100}
  bicycle: {is: Vehicle Big Costly, count: 8..40, price: 3000..6000 by 500}
  ticket: {is: Goods, count: 6..40, price: 20..100 by 10}
  material: {is: Goods Big, count: 100..400}
  vehicle: {is: Vehicle Big Costly, count: 8..40}
  transport: {is: Vehicle Big Costly Place Holder Ride, count: 4..20}
  flower: {is: Goods Small Flower, count: 12..60, price: 5..15}
  tree: {is: Plant Tree Place On, count: 12..60}
  plant: {is: Plant Goods, count: 12..48, price: 20..60 by 5}
  pack: {is: Goods Place Holder Pack, count: 4..12}
  vessel: {is: Place Holder Vessel, count: 4..12}
  row: {is: Place Holder Row, count: 4..12}
  surface: {is: Place On Holder, count: 4..12}
  room: {is: Place Holder Room, count: 4..12}
  school: {is: Place Room School, count: 4..12}
  shop: {is: Place Shop, count: 8..30}
  land: {is: Place Land, count: 4..12}
  water: {is: Place Water, count: 3..8}
  town: {is: Place Town, count: 4..12}
  place: {is: Place, count: 4..12}
  event: {is: Place Event, count: 3..8}
  page: {is: Page, count: 40..120}
  task: {is: Task, count: 10..30}
  post: {is: Post, count: 24..90}
  run: {is: Score, count: 20..90}
  goal: {is: Score Rare, count: 3..9}
  mark: {is: Score Mark, count: 50..90}
  fixture: {is: Fixture, count: 6..30}
  fixed: {is: Fixed, count: 2..8}
  grain: {is: Stuff Goods Food Raw, count: 10..60, bulk: 30..60 by 5}
  dear_stuff: {is: Stuff Goods Food Raw, count: 4..12, bulk: 200..500 by 50}
  milk: {is: Stuff Goods Liquid, count: 8..40, bulk: 40..70 by 5}
  fuel: {is: Stuff Goods Liquid Fuel, count: 8..40, bulk: 90..110 by 5}
  plain_water: {is: Stuff Liquid, count: 40..200}
  cloth: {is: Stuff Goods Cut, count: 8..40, bulk: 60..150 by 10}
  cord: {is: Stuff Goods Cut, count: 8..40, bulk: 5..20}
  stuff: {is: Stuff, count: 10..60}
  cash: {is: Cash, count: 50..200}

# A trait holds if any of its conditions does. They are worked out in this order, after the language's own.
traits:
  Money: unit.Money, thing.Cash Some|Took
  Measured: unit.Said !Money
  Count: thing.Said !unit.Said !thing.Stuff !thing.Cash !a.Part
  Costed: thing.Price !measure.Said, thing.Bulk measure.Said
  Lively: thing.Person|thing.Creature
  Young: thing.Young
  Wrong: >-
    thing.बजे, thing.Person unit.Said, thing.Person a.Part, thing.Creature a.Part, a.Fraction, place.Infinitive !place.Known, place.Name !place.Known, verb.Eat thing.Known !thing.Food !agent.Creature,
    verb.Drink thing.Known !thing.Liquid, verb.Cook thing.Known !thing.Food|thing.Fish,
    thing.Person place.Pack !any.Ride, Did thing.Person !verb.Meet !verb.Score,
    Holds एक्सप्रेस !thing.Person, Mention thing.Person को !any.Meet !topic.Goods, Has|Got thing.Person !thing.Pupil !thing.Mate, Some !Count !Money
  Mixed: >-
    Lost|Rivals|Gained|LostGained|Joined !Same, Lost|LostGained agent.Said doer.Said !doer.Agent any.Give,
    Gained doer.Said !doer.Agent !any.Give, Gained any.Give doer.Agent, Gained any.Give receiver.Said !receiver.Agent
  Rate: per.Said !b.Said !Wrong
  Span: per.Said b.Said !Wrong
  Plain: "!per.Said !b.Said !rival.Said !Wrong !Each"
  Banked: Did Money bank|बैंक !piggy
  Owns: Has Plain, Got Plain, Did verb.Get Plain Human !Usual !particle.Prep !Banked
  Keeps: Owns !Some !thing.Person
  Deed: Did Plain !Some !Usual
  Contains: Holds Plain !Some !thing.Fixed !Capacity
  Loose: Gathered|Mention Plain !Some !Happened, Happened Plain !Some Lively, Contains !place.Said
  Counted: Loose|Contains|Keeps|Deed Count
  Crowd: Counted thing.Person, Has Plain !Some thing.Mate|thing.Pupil
  Sizable: Counted thing.Fruit|thing.Fish|thing.Pack|thing.Breaks !verb.Lose, Loose Count thing.Goods|thing.Creature|thing.Plant|thing.Vehicle !thing.Food
  Filled: Counted thing.Inner !verb.Lose|verb.Make !thing.of|kind.Said|with, Counted thing.Inner !verb.Lose topic.Said !topic.Stuff
  Givable: thing.Goods !thing.Costly, verb.Buy !thing.Known Count, Money
  Tiny: Count thing.Small
  Edible: Count thing.Food !thing.Raw !thing.Big !agent.Seller !Several
  Trader: agent.Seller, any.Sell
  Priced: Count thing.Price, unit.Kilogram|unit.Litre|unit.Metre thing.Bulk
  Comparable: >-
    Has Plain !Some !Several !thing.Fixed !thing.Person !unit.Time, Deed Human !Several !verb.Give !verb.Mishap,
    Needs Plain Human !Several,
    Got Plain !Some !Several !thing.Person !Givable
  Elsewhere: Contains place.Place|place.Any !place.Event !Busy !place.Person !place.Body !carried|carries|carrying !at.behind|at.outside|at.near
  Splurge: thing.Costly verb.Buy !agent.Seller
  Affordable: Wants thing.Price, Wants any.Buy|saving|saves|saved|पैसे !thing.Costly|thing.Place|thing.Person|thing.Creature
  Repeats: Deed Past !has|have|है|हैं !thing.Mark !verb.Once !altogether|कुल !Splurge
  Many: >-
    Holds !per.Said !b.Said !Some !Wrong Each|Capacity, Holds Plain !Some place.Holder|thing.Fixed place.Any|place.One !Lively,
    Holds Plain !Some !place.Known place.Any|place.One !Lively,
    Holds Plain !Some place.Body|place.Room place.Any|place.One !Busy, Holds Plain !Some place.Goods|place.Vehicle place.Any|place.One !thing.Creature
  Stock: Contains thing.Goods|Money place.Place|place.Vehicle !place.Tree !place.Land !place.Event !place.Town !thing.Creature
  Saleable: Stock place.Shop !Money, Loose Measured thing.Goods !thing.Liquid, Contains Measured thing.Food place.Land
  Growing: Contains Count thing.Plant place.Land|place.School|place.Town
  Clothlike: thing.Cut, agent.Cut
  Foreign: unit.Money !unit.Rupee
  Placed: Holds, Gathered
  Present: Holds Plain Count !Capacity !thing.Fixed !place.Pack|place.Body|place.Town|place.Creature|place.Person|place.Goods,
    Holds Plain Count !Capacity thing.Creature place.Pack
  Settled: thing.Person place.Room !Busy, thing.Person place.Body|place.Town|place.Shop, thing.Livestock !Busy, thing.Fish, busy.live|busy.work|busy.रहते|busy.करते, employs
  Pickable: thing.Fruit|thing.Flower place.Tree|place.Plant, thing.Flower place.Land
  Lined: thing.Plant place.Land !Busy, thing.Big|thing.seats|thing.सीटें place.Room !thing.Food
  Painted: red|blue|green|yellow|white|black|pink|लाल|नीले|नीली|हरे|हरी|पीले|पीली|सफ़ेद|काले|काली|roses|गुलाब|marigolds|sunflowers|jasmine|lotuses|चमेली|गेंदे|कमल
  Hued: Keeps|Contains|Loose thing.Coloured|thing.Flower|thing.Vehicle !Painted !thing.Ride
  Tank: Holds Plain !Some unit.Volume !Capacity
  Reading: Book, Contains thing.Page
  Gradual: verb.Make|verb.Get|verb.Travel
  Daily: per.day|per.daily|per.दिन|per.रोज़|per.रोज़ाना|per.प्रतिदिन
  Convertible: Long|Heavy|Journey|Tall !Mixed, Did|Has|Holds a.Part !per.Said !b.Said !Each
  Cuttable: Long Clothlike, Keeps thing.Cut unit.Length
