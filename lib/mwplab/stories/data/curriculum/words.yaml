# Model-written. What each word can do in a story; its forms are in each language's file. See docs/curriculum.md.
version: 1

topics:
  market: shops and prices
  farm: crops and farm animals
  cricket: matches and kit
  festivals: lamps, sweets and fairs
  travel: journeys and holidays
  school: lessons and stationery
  kitchen: cooking and food
  garden: plants and flowers
  animals: birds, wild animals and the zoo
  games: toys and play

names:
  f: Asha Priya Meena Kavita Sunita Fatima Zoya Anjali Pooja Neha Simran Radha Salma Lata Divya Mary Geeta Nisha Rekha Tara
  m: Ravi Amit Rahul Mohan Imran Arjun Kabir Suresh Rohan Vijay Salim Joseph Deepak Manoj Aman Farhan Gopal Nitin Raju Sameer

# Words that a frame or a noun calls for by name.
plain:
  unit: >-
    rupee paisa kg gram litre ml metre cm km square_metre square_cm kmph percent second minute hour day week month year
    oclock time dozen mark rs yuan lek
  verb: pick sell make score read solve light plant collect photograph count wash win
  container: basket box packet bag tray bundle crate carton sack glass bottle
  spot: shop meadow shed pond forest courtyard classroom library cupboard nursery waiting_room market_place pavilion
  kind: fruit sweet flower toy animal bird person vehicle thing utensil
  other: >-
    friend row team coin note leg wheel piece round tile seat adult man woman boy girl worker vote tree match over
    word question

# roles:  owned (a child may have it, get it and give it away), eaten, spoils, coloured (comes in red and white), moves
#         (comes and goes by itself), rows (is set out in rows), bulk (is traded by the thousand), teams, rides, drunk.
# facts:  most (that one person has, or does in a day), price, box with fill, act, place with crowd, legs, cost (of a
#         costly thing), perkg, perlitre, permetre, side (m), edge (cm), minutes, entry (a ticket's price), speed, seats.
nouns:
  mango: {kind: fruit, topics: market farm, roles: owned eaten spoils bulk, most: 60, price: 10..30, box: basket crate, fill: 6..30, act: pick, place: basket, crowd: 60}
  banana: {kind: fruit, topics: market kitchen, roles: owned eaten spoils bulk, most: 36, price: 4..8, box: basket, fill: 6..24, act: sell, place: basket, crowd: 48}
  orange: {kind: fruit, topics: market farm, roles: owned eaten spoils bulk, most: 50, price: 6..15, box: basket bag, fill: 4..24, act: pick, place: basket, crowd: 50}
  apple: {kind: fruit, topics: market kitchen, roles: owned eaten spoils bulk, most: 40, price: 15..35, box: box basket, fill: 4..24, act: sell, place: basket, crowd: 40}
  guava: {kind: fruit, topics: farm garden, roles: owned eaten spoils, most: 50, price: 5..15, box: basket, fill: 5..25, act: pick, place: basket, crowd: 50}
  lemon: {kind: fruit, topics: market kitchen garden, roles: owned spoils, most: 60, price: 3..8, box: bag, fill: 4..20, act: pick}
  coconut: {kind: fruit, topics: market farm, roles: spoils bulk, most: 80, price: 25..50 by 5, box: sack, fill: 10..40, act: sell}
  tomato: {kind: vegetable, topics: farm kitchen, roles: owned spoils, most: 80, box: basket, fill: 8..40, act: pick}
  egg: {kind: food, topics: farm kitchen, roles: spoils bulk, most: 60, price: 6..9, box: tray, fill: "6, 12, 30", act: sell}
  laddoo: {kind: sweet, topics: festivals kitchen, roles: owned eaten, most: 60, price: 8..20, box: box, fill: 4..24, act: make, place: box, crowd: 30}
  peda: {kind: sweet, topics: festivals, roles: owned eaten, most: 50, price: 8..15, box: box, fill: 4..24, act: make, place: box, crowd: 30}
  toffee: {kind: food, topics: market games, roles: owned eaten bulk, most: 60, price: 2..5, box: packet, fill: 5..50}
  samosa: {kind: food, topics: kitchen, roles: eaten, most: 50, price: 10..20, box: box, fill: 4..12, act: make}
  biscuit: {kind: food, topics: kitchen travel, roles: owned eaten, most: 40, box: packet, fill: 4..20}
  roti: {kind: food, topics: kitchen, most: 40, act: make}
  plate: {kind: utensil, topics: kitchen, roles: coloured bulk, most: 40, price: 30..90 by 5, box: box, fill: "4, 6, 12", act: wash, place: cupboard, crowd: 40}
  cup: {kind: utensil, topics: kitchen, roles: coloured bulk, most: 30, price: 20..60 by 5, box: box, fill: "4, 6, 12", act: wash, place: cupboard, crowd: 30}
  pencil: {kind: thing, topics: school, roles: owned coloured bulk, most: 40, price: 3..10, box: box packet, fill: 5..20, place: cupboard, crowd: 90}
  pen: {kind: thing, topics: school market, roles: owned bulk, most: 30, price: 5..25, box: packet, fill: 3..12}
  notebook: {kind: thing, topics: school, roles: owned bulk, most: 24, price: 20..60 by 5, box: bundle, fill: 4..12, place: cupboard, crowd: 90}
  storybook: {kind: thing, topics: school, roles: owned, most: 30, price: 40..120 by 5, box: bundle, fill: 5..20}
  page: {kind: part, topics: school, most: 50, act: read}
  sum: {kind: part, topics: school, most: 40, act: solve}
  chair: {kind: furniture, topics: school festivals, roles: rows coloured, place: hall, crowd: 200}
  marble: {kind: toy, topics: games, roles: owned coloured bulk, most: 90, price: 2..4, box: bag, fill: 5..40, act: win, place: box, crowd: 90}
  toy_car: {kind: toy, topics: games, roles: owned coloured bulk, most: 20, price: 30..90 by 5, box: box, fill: 3..10, place: shop, crowd: 60}
  spinning_top: {kind: toy, topics: games, roles: owned coloured, most: 20, price: 10..30 by 5, place: shop, crowd: 60}
  sticker: {kind: thing, topics: games school, roles: owned, most: 90, price: 2..6, box: packet, fill: 5..30, act: collect}
  point: {kind: score, topics: games, most: 90, act: score}
  balloon: {kind: thing, topics: festivals games, roles: owned coloured bulk, most: 50, price: 2..10, box: packet, fill: 5..50, act: sell}
  kite: {kind: thing, topics: festivals, roles: owned coloured bulk, most: 30, price: 5..25, box: bundle, fill: 5..20, act: make, place: shop, crowd: 200}
  diya: {kind: thing, topics: festivals, roles: owned rows bulk, most: 90, price: 2..10, box: box basket, fill: 6..30, act: light}
  candle: {kind: thing, topics: festivals, roles: owned coloured bulk, most: 50, price: 3..12, box: packet, fill: 6..24, act: light, place: shop, crowd: 200}
  rakhi: {kind: thing, topics: festivals, roles: bulk, most: 40, price: 10..50 by 5, box: packet, fill: 4..12, act: make}
  run: {kind: score, topics: cricket, most: 99, act: score}
  cricket_ball: {kind: thing, topics: cricket, roles: owned coloured bulk, most: 20, price: 50..150 by 10, box: box, fill: "4, 6, 12", place: cupboard, crowd: 40}
  cricket_card: {kind: thing, topics: cricket, roles: owned, most: 90, price: 2..10, box: packet, fill: 5..20, act: collect}
  cricket_cap: {kind: thing, topics: cricket, roles: coloured bulk, most: 40, price: 60..150 by 10, box: box, fill: 5..20, act: sell, place: cupboard, crowd: 40}
  postcard: {kind: thing, topics: travel, roles: owned bulk, most: 40, price: 5..20, box: packet, fill: 4..12, act: collect}
  seashell: {kind: thing, topics: travel, roles: owned, most: 80, box: bag, fill: 5..30, act: collect}
  holiday_photo: {kind: picture, topics: travel, most: 80, act: photograph}
  bus_ticket: {kind: ticket, topics: travel, most: 99, act: sell}
  key_ring: {kind: thing, topics: travel, roles: bulk, most: 30, price: 15..50 by 5, box: packet, fill: 5..12}
  rose: {kind: flower, topics: garden, roles: owned coloured bulk, most: 50, price: 5..20, box: basket, fill: 5..20, act: pick, place: basket, crowd: 80}
  marigold: {kind: flower, topics: garden festivals, roles: owned, most: 90, box: basket, fill: 10..50, act: pick, place: basket, crowd: 90}
  sapling: {kind: plant, topics: garden farm, roles: rows bulk, most: 60, price: 15..60 by 5, box: tray, fill: 6..24, act: plant, place: nursery, crowd: 300}
  flowerpot: {kind: thing, topics: garden, roles: rows coloured, most: 30, price: 40..120 by 10, place: nursery, crowd: 200}
  feather: {kind: thing, topics: animals, roles: owned, most: 40, act: collect}
  animal_mask: {kind: thing, topics: animals, roles: owned bulk, most: 40, price: 5..20, box: packet, fill: 5..20}
  toy_elephant: {kind: toy, topics: animals, roles: coloured, most: 30, price: 40..120 by 10, box: box, fill: 3..10, act: sell}

  cow: {kind: animal, topics: farm, roles: moves, place: meadow, crowd: 50, legs: 4}
  goat: {kind: animal, topics: farm, roles: moves, place: meadow, crowd: 80, legs: 4}
  hen: {kind: bird, topics: farm, roles: moves, place: courtyard, crowd: 50, legs: 2}
  duck: {kind: bird, topics: farm animals, roles: moves, place: pond, crowd: 60, legs: 2}
  swan: {kind: bird, topics: animals, roles: moves, place: pond, crowd: 30, legs: 2}
  parrot: {kind: bird, topics: animals garden, roles: moves, most: 40, act: count, place: garden, crowd: 40}
  pigeon: {kind: bird, topics: animals garden, roles: moves, most: 80, act: count, place: garden, crowd: 80}
  monkey: {kind: animal, topics: animals, roles: moves, most: 50, act: count, place: park, crowd: 40}
  deer: {kind: animal, topics: animals, roles: moves, most: 60, act: count, place: meadow, crowd: 90, legs: 4}
  elephant: {kind: animal, topics: animals, roles: moves, place: meadow, crowd: 24, legs: 4}
  butterfly: {kind: insect, topics: garden, roles: moves, most: 40, act: count, place: garden, crowd: 50}

  student: {kind: person, topics: school, roles: moves rows teams rides, place: library playground, crowd: 90}
  child: {kind: person, topics: games, roles: moves rows teams rides, place: park playground, crowd: 80}
  player: {kind: person, topics: cricket, roles: moves teams rides, place: playground, crowd: 60}
  spectator: {kind: person, topics: cricket, roles: moves, place: pavilion, crowd: 300}
  guest: {kind: person, topics: festivals kitchen, roles: moves rides, place: hall, crowd: 200}
  passenger: {kind: person, topics: travel, roles: moves, place: waiting_room, crowd: 90}
  tourist: {kind: person, topics: travel animals, roles: moves teams rides, place: park, crowd: 120}
  customer: {kind: person, topics: market, roles: moves, place: shop, crowd: 40}
  farmer: {kind: person, topics: farm, roles: moves teams rides, place: market_place, crowd: 90}

  bus: {kind: vehicle, topics: travel school, speed: 30..60 by 5, seats: 30..50 by 5}
  van: {kind: vehicle, topics: travel school cricket festivals games, speed: 30..60 by 5, seats: 7..12}
  jeep: {kind: vehicle, topics: animals farm, speed: 25..50 by 5, seats: 5..8}
  train: {kind: vehicle, topics: travel, speed: 50..110 by 5}
  truck: {kind: vehicle, topics: market farm, speed: 30..55 by 5}
  car: {kind: vehicle, topics: travel, roles: moves rows coloured, speed: 40..80 by 5, place: car_park, crowd: 120, wheels: 4}
  scooter: {kind: vehicle, topics: travel market, roles: moves rows, place: car_park, crowd: 120, wheels: 2}
  autorickshaw: {kind: vehicle, topics: travel market, roles: moves, place: car_park, crowd: 40, wheels: 3}

  bicycle: {kind: goods, topics: market travel, cost: 3000..8000 by 100}
  fan: {kind: goods, topics: market, cost: 1200..3000 by 100}
  sari: {kind: goods, topics: festivals market, cost: 600..3000 by 100}
  kurta: {kind: goods, topics: festivals, cost: 400..1500 by 50}
  cricket_bat: {kind: goods, topics: cricket, cost: 400..2500 by 50}
  helmet: {kind: goods, topics: cricket, cost: 600..2000 by 50}
  suitcase: {kind: goods, topics: travel, cost: 1500..4000 by 100}
  school_bag: {kind: goods, topics: school, cost: 300..1200 by 50}
  dictionary: {kind: goods, topics: school, cost: 200..800 by 20}
  pressure_cooker: {kind: goods, topics: kitchen, cost: 900..2500 by 100}
  gas_stove: {kind: goods, topics: kitchen, cost: 1500..4000 by 100}
  water_pump: {kind: goods, topics: farm garden, cost: 3000..8000 by 100}
  spade: {kind: goods, topics: farm garden, cost: 200..600 by 20}
  carrom_board: {kind: goods, topics: games, cost: 600..2000 by 50}
  football: {kind: goods, topics: games, cost: 300..900 by 20}
  fish_tank: {kind: goods, topics: animals, cost: 800..3000 by 100}

  rice: {kind: stuff, topics: market kitchen farm, roles: staple, perkg: 40..80 by 2}
  wheat: {kind: stuff, topics: farm market, roles: staple, perkg: 24..40 by 2}
  sugar: {kind: stuff, topics: kitchen market festivals, roles: staple, perkg: 40..50 by 2}
  flour: {kind: stuff, topics: kitchen, roles: staple, perkg: 30..50 by 2}
  jaggery: {kind: stuff, topics: festivals farm, roles: staple, perkg: 50..80 by 2}
  compost: {kind: stuff, topics: garden farm, perkg: 10..30 by 2}
  birdseed: {kind: stuff, topics: animals, perkg: 40..80 by 2}
  clay: {kind: stuff, topics: school games, perkg: 20..50 by 2}
  milk: {kind: liquid, topics: kitchen farm market, roles: drunk, perlitre: 50..70 by 2}
  cooking_oil: {kind: liquid, topics: kitchen market, perlitre: 120..180 by 10}
  juice: {kind: liquid, topics: school travel games, roles: drunk, perlitre: 80..120 by 10}
  lemonade: {kind: liquid, topics: cricket, roles: drunk, perlitre: 30..60 by 10}
  sherbet: {kind: liquid, topics: festivals, roles: drunk, perlitre: 40..80 by 10}
  ribbon: {kind: line, topics: festivals school, permetre: 4..20 by 2}
  rope: {kind: line, topics: farm games cricket, permetre: 10..30 by 2}
  cloth: {kind: line, topics: market, permetre: 60..200 by 10}
  wire: {kind: line, topics: garden, permetre: 8..24 by 2}

  field: {kind: ground, topics: farm, roles: outdoors, side: 20..120}
  playground: {kind: ground, topics: school cricket, roles: outdoors, side: 30..100}
  garden: {kind: ground, topics: garden, roles: outdoors, side: 6..40}
  park: {kind: ground, topics: games, roles: outdoors, side: 20..100}
  enclosure: {kind: ground, topics: animals, side: 10..50}
  car_park: {kind: ground, topics: travel, side: 15..60}
  hall: {kind: ground, topics: festivals school, roles: indoors, side: 8..25}
  storeroom: {kind: ground, topics: market kitchen, roles: indoors, side: 3..10}
  greeting_card: {kind: flat, topics: festivals, edge: 8..20}
  poster: {kind: flat, topics: school cricket animals, edge: 25..80}
  photo: {kind: flat, topics: travel garden, edge: 8..30}
  table_mat: {kind: flat, topics: kitchen, edge: 20..45}
  handkerchief: {kind: flat, topics: market, edge: 20..40}

  cricket_practice: {kind: event, topics: cricket, minutes: 45..150 by 5}
  puppet_show: {kind: event, topics: festivals, minutes: 30..120 by 5}
  exam: {kind: event, topics: school, minutes: 40..180 by 10}
  bus_journey: {kind: event, topics: travel, minutes: 35..200 by 5}
  cooking_class: {kind: event, topics: kitchen, minutes: 40..150 by 5}
  garden_cleanup: {kind: event, topics: garden, minutes: 35..150 by 5}
  jungle_safari: {kind: event, topics: animals, minutes: 60..180 by 5}
  chess_contest: {kind: event, topics: games, minutes: 45..180 by 5}
  farmers_meeting: {kind: event, topics: farm, minutes: 35..150 by 5}
  auction: {kind: event, topics: market, minutes: 35..150 by 5}

  fair: {kind: venue, topics: festivals, entry: 20..60 by 10}
  zoo: {kind: venue, topics: animals, entry: 40..100 by 10}
  cricket_stadium: {kind: venue, topics: cricket, entry: 100..300 by 50}
  museum: {kind: venue, topics: travel, entry: 20..100 by 10}
  book_fair: {kind: venue, topics: school, entry: 20..50 by 10}
  flower_show: {kind: venue, topics: garden, entry: 20..60 by 10}
  farm_fair: {kind: venue, topics: farm, entry: 20..40 by 10}
  food_fair: {kind: venue, topics: kitchen, entry: 30..80 by 10}
  water_park: {kind: venue, topics: games, entry: 200..400 by 50}
  craft_market: {kind: venue, topics: market, entry: 20..50 by 10}
