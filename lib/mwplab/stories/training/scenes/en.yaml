# Model-written, for training only. Words for the slots of exercises. See docs/curriculum.md.
version: 1

scenes:
  N; he; his; him: |
    Aarav; he; his; him / Bella; she; her; her / Carlos; he; his; him / Diya; she; her; her / Ethan; he; his; him
    Farah; she; her; her / George; he; his; him / Hannah; she; her; her / Ishaan; he; his; him / Julia; she; her; her
    Kiran; he; his; him / Lily; she; her; her / Marcus; he; his; him / Nora; she; her; her / Oscar; he; his; him
    Paula; she; her; her / Ramesh; he; his; him / Sita; she; her; her / Tom; he; his; him / Usha; she; her; her
    Victor; he; his; him / Wanda; she; her; her / Yusuf; he; his; him / Anita; she; her; her / Ben; he; his; him
    Chloe; she; her; her / David; he; his; him / Emma; she; her; her / Frank; he; his; him / Grace; she; her; her
    Harry; he; his; him / Isha; she; her; her / Jack; he; his; him / Kamala; she; her; her / Leo; he; his; him
    Maya; she; her; her / Nikhil; he; his; him / Olivia; she; her; her / Peter; he; his; him / Riya; she; her; her
    Sam; he; his; him / Tina; she; her; her / Varun; he; his; him / Amy; she; her; her / Dan; he; his; him
    Mrs. Rao; she; her; her / Mr. Clark; he; his; him / Grandma; she; her; her / Uncle Joe; he; his; him
    Meera; she; her; her / Karan; he; his; him / Sarah; she; her; her / Ali; he; his; him / Reena; she; her; her
    John; he; his; him / Mia; she; her; her / Paul; he; his; him / Seema; she; her; her / Ajay; he; his; him
  job: |
    farmer / shopkeeper / baker / teacher / fruit seller / gardener / florist / librarian / tailor / potter / trader
    chef / coach / vendor / collector / carpenter / postman / waiter / painter / grocer / nurse / fisherman / clerk
  kin: |
    friend / brother / sister / cousin / mother / father / neighbour / teacher / aunt / uncle / classmate / dad / mom
  t; tt: |
    marbles; marble / apples; apple / pencils; pencil / stamps; stamp / cookies; cookie / balloons; balloon
    stickers; sticker / books; book / mangoes; mango / eggs; egg / crayons; crayon / shells; shell / beads; bead
    toffees; toffee / candies; candy / cards; card / flowers; flower / roses; rose / oranges; orange / bananas; banana
    chocolates; chocolate / buttons; button / toy cars; toy car / erasers; eraser / notebooks; notebook / pens; pen
    cupcakes; cupcake / laddoos; laddoo / bottles; bottle / cans; can / tickets; ticket / photos; photo / songs; song
    pieces of candy; piece of candy / sheets of paper; sheet of paper / slices of bread; slice of bread / nuts; nut
    trading cards; trading card / comic books; comic book / tennis balls; tennis ball / paper clips; paper clip
    bricks; brick / tiles; tile / plants; plant / seeds; seed / tomatoes; tomato / potatoes; potato / carrots; carrot
    peaches; peach / pears; pear / lemons; lemon / coconuts; coconut / kites; kite / bangles; bangle / dolls; doll
    blocks; block / rocks; rock / leaves; leaf / candles; candle / lamps; lamp / shirts; shirt / plates; plate
    muffins; muffin / sandwiches; sandwich / biscuits; biscuit / files; file / coins; coin / magnets; magnet
    puzzles; puzzle / ribbons; ribbon / nails; nail / bulbs; bulb / envelopes; envelope / posters; poster / toys; toy
    sweets; sweet / berries; berry / pumpkins; pumpkin / games; game / badges; badge / bracelets; bracelet / caps; cap
  k; ka; kb; kc: |
    fruits; apples; oranges; bananas / pieces of fruit; plums; figs; peaches / animals; cows; goats; sheep
    people; men; women; children / people; adults; teenagers; infants / birds; sparrows; crows; pigeons
    flowers; roses; tulips; lilies / vehicles; cars; buses; trucks / trees; neem trees; mango trees; palm trees
    books; storybooks; textbooks; dictionaries / vegetables; onions; carrots; radishes / pets; dogs; cats; rabbits
    balls; footballs; basketballs; cricket balls / toys; dolls; robots; tops / items; pens; pencils; rulers
    insects; ants; bees; beetles / fish; goldfish; guppies; catfish / pieces of clothing; shirts; skirts; jackets
    snacks; samosas; rolls; wafers / students; juniors; seniors; newcomers / pieces of furniture; chairs; tables; stools
    baked goods; buns; pies; cakes / animals; lions; zebras; monkeys / coins; gold coins; silver coins; copper coins
    drinks; juices; sodas; shakes / songs; folk songs; pop songs; film songs / utensils; spoons; forks; knives
    marbles; red marbles; blue marbles; green marbles / plants; ferns; cacti; herbs / birds; hens; ducks; turkeys
    medals; gold medals; silver medals; bronze medals / tools; hammers; saws; drills / sweets; barfis; pedas; jalebis
    problems; algebra problems; geometry problems; spelling problems / tickets; bus tickets; train tickets; air tickets
  ja; jb; jc: |
    red; blue; green / big; small; tiny / new; old; used / white; black; brown / ripe; raw; rotten / plain; striped; spotted
    yellow; pink; purple / wooden; plastic; metal / long; short; broken / round; square; flat / good; damaged; faded
  lost; lose: |
    lost; lose / sold; sell / ate; eat / used; use / gave away; give away / threw away; throw away / broke; break
    donated; donate / dropped; drop / used up; use up / handed out; hand out / returned; return / removed; remove
    deleted; delete / spent; spend / sold; sell / gave <his> <kin>; give <his> <kin> / lent <his> <kin>; lend <his> <kin>
    took out; take out / distributed; distribute / misplaced; misplace / sent off; send off / got rid of; get rid of
    traded away; trade away / ruined; ruin / wasted; waste / gifted; gift / shipped; ship / delivered; deliver
  got; get: |
    bought; buy / found; find / got; get / received; receive / picked; pick / collected; collect / won; win / made; make
    purchased; purchase / earned; earn / gathered; gather / added; add / baked; bake / grew; grow / brought; bring
    ordered; order / borrowed; borrow / caught; catch / plucked; pluck / put in; put in / picked up; pick up
    harvested; harvest / prepared; prepare / obtained; obtain / downloaded; download / dug up; dig up / saved; save
  spoilt: |
    were broken / got spoiled / were rotten / were sold / went missing / were damaged / were eaten / were stolen / burst
    fell out / were taken away / were used / were defective / were given out / got wet and were thrown out / were removed
  w; at; came; went: |
    birds; on a tree; flew in; flew away / passengers; on a bus; got on; got off / people; on a train; boarded; got down
    children; in a park; came; went home / ducks; in a pond; joined them; swam away / students; in a hall; entered; left
    cars; in a car park; drove in; drove out / customers; in a shop; walked in; walked out / bees; in a hive; returned; flew out
    guests; at a party; arrived; left / frogs; on a log; hopped on; jumped off / cows; in a field; were let in; wandered off
    members; in a club; signed up; quit / players; in a game; joined; dropped out / pupils; in a school; were admitted; left
    people; in a town; moved in; moved away / workers; in a factory; were hired; retired / fish; in a tank; were added; died
    books; in a library; were returned; were checked out / monkeys; on a roof; climbed up; ran away / boats; in a harbour; docked; sailed away
    puppies; at a shelter; were brought in; were adopted / trees; in an orchard; were planted; were cut down
    people; in a queue; lined up; were served / letters; in a tray; came in; were posted / kids; in a pool; jumped in; climbed out
    patients; in a ward; were admitted; were discharged / tourists; in a hotel; checked in; checked out / plates; on a table; were put there; were cleared away
  box; boxes: |
    box; boxes / bag; bags / packet; packets / basket; baskets / row; rows / pile; piles / carton; cartons / jar; jars
    tray; trays / shelf; shelves / bundle; bundles / crate; crates / pack; packs / stack; stacks / album; albums / tin; tins
    bunch; bunches / set; sets / case; cases / bin; bins / sack; sacks / package; packages / drawer; drawers / group; groups
    bucket; buckets / container; containers / bowl; bowls / folder; folders / heap; heaps / pouch; pouches / rack; racks
  folk; one: |
    friends; friend / children; child / students; student / guests; guest / classmates; classmate / players; player
    workers; worker / cousins; cousin / families; family / people; person / kids; kid / teams; team / customers; customer
    neighbours; neighbour / classes; class / girls; girl / boys; boy / campers; camper / shops; shop / schools; school
  wa; wb; wc: |
    on Monday; on Tuesday; on Wednesday / in the morning; in the afternoon; in the evening / yesterday; today; last week
    on Friday; on Saturday; on Sunday / in January; in February; in March / in spring; in summer; in autumn
    on the first day; on the second day; on the third day / last year; this year; the year before / at home; at school; at the fair
    before lunch; after lunch; at night / in the first round; in the second round; in the final / in June; in July; in August
    at the beach; at the park; at the market / in the first week; in the second week; in the last week
  did; do; does; work: |
    read; read; reads; pages / solved; solve; solves; sums / ran; run; runs; laps / wrote; write; writes; lines
    painted; paint; paints; chairs / washed; wash; washes; plates / scored; score; scores; points / made; make; makes; baskets
    planted; plant; plants; saplings / walked; walk; walks; km / drove; drive; drives; miles / typed; type; types; words
    stitched; stitch; stitches; shirts / sold; sell; sells; tickets / graded; grade; grades; papers / fixed; fix; fixes; phones
    delivered; deliver; delivers; newspapers / swam; swim; swims; metres / folded; fold; folds; napkins / ate; eat; eats; almonds
    watched; watch; watches; episodes / learnt; learn; learns; words / packed; pack; packs; parcels / mowed; mow; mows; lawns
    drew; draw; draws; pictures / climbed; climb; climbs; steps / cycled; cycle; cycles; kilometres / did; do; does; exercises
    drank; drink; drinks; glasses of water / laid; lay; lays; bricks / knitted; knit; knits; scarves / scored; score; scores; runs
    cleaned; clean; cleans; rooms / answered; answer; answers; calls / hiked; hike; hikes; miles / coloured; colour; colours; sheets
  per; pers: |
    day; days / day; days / week; weeks / hour; hours / minute; minutes / month; months / game; games / trip; trips / night; nights / round; rounds
  stuff; u; ut; vessel: |
    rice; kg; kg; sack / milk; litres; litre; can / water; litres; litre; tank / flour; cups; cup; bowl / sugar; pounds; pound; bag
    oil; litres; litre; drum / cloth; metres; metre; roll / wheat; quintals; quintal; store / juice; ml; ml; jug / paint; gallons; gallon; tin
    ribbon; inches; inch; reel / rope; feet; foot; coil / petrol; litres; litre; tank / sand; tons; ton; truck / tea; grams; gram; packet
    wire; cm; cm; spool / syrup; ounces; ounce; bottle / potatoes; kg; kg; basket / cement; kilograms; kilogram; bag / lace; yards; yard; roll
  oa; ob; du; big; bigger; smaller; size: |
    red ribbon; blue ribbon; cm; long; longer; shorter; length / oak tree; pine tree; feet; tall; taller; shorter; height
    tower; bridge; m; high; higher; lower; height / well; pond; metres; deep; deeper; shallower; depth
    river; canal; km; long; longer; shorter; length / door; window; inches; wide; wider; narrower; width
    dog; cat; pounds; in weight; heavier; lighter; weight / suitcase; backpack; kg; in weight; heavier; lighter; weight
    temple; school; years; old; older; younger; age / pencil; crayon; centimetres; long; longer; shorter; length
    giraffe; camel; cm; tall; taller; shorter; height / film; play; minutes; long; longer; shorter; length
    pumpkin; melon; grams; in weight; heavier; lighter; weight / highway; trail; miles; long; longer; shorter; length
  g; gs: |
    pen; pens / book; books / shirt; shirts / ticket; tickets / ball; balls / toy; toys / bag; bags / cake; cakes / lamp; lamps
    notebook; notebooks / cap; caps / pizza; pizzas / chair; chairs / kite; kites / mug; mugs / umbrella; umbrellas / watch; watches
    video game; video games / sandwich; sandwiches / doll; dolls / racket; rackets / scarf; scarves / plant; plants / burger; burgers
    ice cream; ice creams / pair of shoes; pairs of shoes / candy bar; candy bars / poster; posters / bottle; bottles / saree; sarees
  all: |
    in all / altogether / in total / all together / total / combined / in all / together
  left: |
    does <he> have left / are left / does <he> still have / does <he> have now / remain / are left with <him> / would <he> have / are remaining / has <he> got now
  now: |
    does <he> have now / does <he> have / would <he> have / does <he> have <all> / will <he> have then / does <he> end up with / has <he> got now
  first: |
    at first / to begin with / at the start / originally / initially / before that / in the beginning
  had: |
    had / has / had / started with / starts with / owned / was carrying / began with
  then: |
    then / later / after that, / the next day / soon / in the evening / afterwards / next, / on the way home
  each: |
    each / every / each / one
  equally: |
    equally / evenly / equally / in equal shares / fairly
  split; splits: |
    shared; shares / divided; divides / distributed; distributes / split; splits / handed out; hands out / dealt out; deals out
  put; puts: |
    put; puts / packed; packs / arranged; arranges / placed; places / sorted; sorts / stored; stores / organized; organizes / kept; keeps
  holds: |
    holds / has / contains / can hold / had / comes with / takes / has room for
  o: |
    [|] / [|] / [|] / [|] / [|] / [|] / [|] / [|] / [|] / [|] / [|] / [|] / [|] / [|] / [|] / [|] / [|] / [|] / [|] / [|]
    <N> is getting ready for the school fair. / It was a busy weekend for <N>. / <N> loves collecting things.
    For the festival, everyone at home was given a job to do. / <N> was tidying up. / The holidays have just begun.
    <N> went to town with two friends. / One sunny day the whole family went out. / <N> keeps a careful record of everything.
    After three weeks of planning, the big day has come. / <N> is helping <his> <kin>. / There is a sale in town this week.
    <N>, who has always been fond of numbers, decided to do some counting. / <N> and <his> <kin> run a small stall.
  pop; where; yes; no: |
    students; in a school; are girls; are boys / pupils; in a class; passed; failed / children; in a club; can swim; cannot swim
    seats; in a theatre; are taken; are empty / apples; in a crate; are rotten; are good / workers; in a mill; are men; are women
    voters; in a village; voted; did not vote / trees; in a grove; bear fruit; do not bear fruit / bulbs; in a batch; are faulty; work
    students; on the roll; are present; are absent / books; in a library; are in Hindi; are in other languages / eggs; in a tray; broke; are unbroken
    matches; in a season; were won; were lost / questions; in a test; were answered correctly; were answered wrongly
    people; in a survey; like tea; do not like tea / tickets; for a show; were sold; are unsold / houses; in a colony; have a garden; have no garden
    pages; in a book; have been read; are still to be read / animals; on a farm; are goats; are not goats / seeds; in a bed; sprouted; did not sprout
  rect; ru: |
    rectangle; cm / rectangular field; m / garden; metres / room; m / carpet; feet / table top; cm / playground; m / sheet of paper; cm
    hall; m / picture; inches / rectangular park; m / plot of land; metres / blackboard; cm / swimming pool; m / lawn; yards / wall; m
    rectangular courtyard; m / bedsheet; cm / football ground; m / poster; cm / rug; feet / kitchen floor; m / window; cm
  sq; su: |
    square; cm / square field; m / square park; m / square tile; cm / square garden; metres / square handkerchief; cm / square board; inches
    square room; m / square plot; m / square mat; feet / square picture; cm / square table; cm
  disc: |
    circle / circular park / round table / circular pond / round plate / circular track / circular garden / disc / round clock face
  around: |
    What is its perimeter? / Find the perimeter. / How much [fencing|wire|rope] is needed to go around it? / What is the distance around it?
    What length of [border|lace|tape] is needed for its edges? / How long is its boundary? / How far is one round of it? / What is the perimeter of it?
  inside: |
    What is its area? / Find the area. / How much area does it cover? / How much [carpet|grass|paper] is needed to cover it?
    Calculate its area. / How much space does it take up? / What is the area of its surface?
  ride: |
    car / bus / train / truck / cyclist / scooter / boat / plane / van / motorbike / ship / runner / jeep / horse / tractor
  event: |
    film / match / lesson / concert / meeting / exam / show / journey / party / practice / play / dance class / flight / assembly
  load; U; V: |
    rice; kg; g / sugar; kilograms; grams / milk; litres; ml / juice; L; mL / flour; kg; grams / oil; litres; millilitres
    road; km; m / water; l; ml / butter; kg; g / track; kilometres; metres / paint; litres; ml / apples; kg; g
  line: |
    ribbon / rope / wire / cloth / string / pipe / lace / tape / plank / rod
  task: |
    build a wall / dig a well / paint a house / finish a job / harvest a field / repair a road / complete a piece of work / clean a tank
  old; young: |
    father; son / mother; daughter / grandfather; grandson / man; nephew / teacher; pupil / aunt; niece / woman; son / uncle; niece
  num: |
    a number / a certain number / some number / a number / an unknown number
  find: |
    Find the number. / What is the number? / What is it? / Which number is it? / Determine the number. / What was the original number?
  gives: |
    the result is / we get / the answer is / it becomes / you get / it gives
  # The links of a chain of events, each with its part of the formula.
  start; S: |
    <N> <had> {a} <t>.; a / <N> <got3> {a} <t>.; a / <N> had {n} <boxes> with {m} <t> in each.; n*m / <N> has {n} <boxes> of {m} <t>.; n*m
    <N> <got3> {a} <t> <wa> and {i} <wb>.; a+i / <N> had {a} <ja> <t> and {i} <jb> <t>.; a+i / <N> <got3> {m} <t> a day for {n} days.; m*n
    <N> had {a} <t> and {i} <t2>.; a / <N2> has {m} <t>, and <N> has {n} times as many.; m*n / <N2> has {a} <t>. <N> has {i} more.; a+i
    <N> bought {n} dozen <t>.; n*12 / <N> has {n} <boxes> of {m} <t> and {i} loose ones.; n*m+i / <N> <had> {a} <t>.; a
    There were {a} <t> in <N>'s <box>.; a / <N> had {n} <boxes> of <t>. Each <box> <holds> {m}.; n*m / <N> <had> {a} <t>.; a
  change; C: |
    <N> <lost> {b} [of them|<t>|].; -b / <N> <got> {b} more.; +b / {b} [of them|<t>] <spoilt>.; -b / <N> gave {b} to <his> <kin>.; -b
    <N>'s <kin> gave <him> {b} more.; +b / <N> gave {c} <t> to each of {j} <folk>.; -c*j / <N> <lost> {b} and <lost2> {c}.; -b-c
    <N> <got> {j} more <boxes2> of {c} <t> each.; +j*c / <N> <lost> {c} <t> a day for {j} days.; -c*j / <N> <lost> half of them.; /2
    <N> kept {b} aside.; -b / <N3> took {b} of them.; -b / <N> <lost> {b} <wa> and {c} <wb>.; -b-c / <N> <lost> {b} but <got> {c}.; -b+c
    <N> <lost> {b} <t>.; -b / <N> <got> {b} <t> and {c} <t3>.; +b / {j} <folk> gave <N> {c} <t> each.; +j*c / <N> <got> {b} and <lost> {c}.; +b-c
  later; L: |
    <then> <he> <lost3> {d} [more|of them|].; -d / <then> <he> <got2> {d} more.; +d / <then> {d} <spoilt2>.; -d / <his> <kin2> brought <him> {d} more.; +d
    <he> also gave {d} to <his> <kin2>.; -d / {d} were [brought back|returned] to <him>.; +d / <he> also <lost3> {d} <t>.; -d
    <he> then used {e} each for {h} <gs>.; -e*h / <then> <he> <got2> {h} <boxes3> of {e}.; +h*e / <his> <kin2> [ate|took|borrowed] {d}.; -d
  # Purchases.
  buy; B: |
    a <g> for ₹{p}; p / {n} <gs> at ₹{p} each; n*p / {n} <gs> for ₹{p} each; n*p / {n} <u> of <stuff> at ₹{p} per <ut>; n*p
    a ₹{p} <g>; p / {n} <gs> costing ₹{p} apiece; n*p / <gs> worth ₹{p}; p
  also; A: |
    a <g2> for ₹{q}; q / {m} <gs2> at ₹{q} each; m*q / {m} <gs2> for ₹{q} each; m*q / a <g2> that cost ₹{q}; q / some <gs2> for ₹{q}; q
    a <g2> for ₹{q} and a <g3> for ₹{r}; (q+r) / {m} <gs2> at ₹{q} each and a <g3> for ₹{r}; (m*q+r)
  # Facts, and questions that they don't answer.
  facts: |
    A <job> has {a} <ka> and {b} <kb>. / <N> has {a} <t> and {b} <t2>. / There are {a} <w> <at>. {b} more <came>. / <N> <got> {n} <t> and {b} <t2>.
    A school has {n} [rooms|buses|floors] and {b} [teachers|fans|desks]. / A <ride> has {n} [wheels|doors|windows] and carries {b} <boxes>.
    <N> is {n} years old and has {b} <t>. / A shop has {n} <boxes> and {a} <t>. / <N> <did> {a} <work> <wa> and {b} <wb>.
    A [garden|farm|zoo|village] has {a} <ka>, {b} <kb> and {n} <kc>. / <N> lives on floor {n} and owns {b} <t>. / <N> bought {n} <gs> and {b} <gs2>.
  beyond: |
    How much money did <N> spend? / What do they cost? / How much does one of them weigh? / What is the total weight? / How tall is <N>?
    How old is the [owner|driver|teacher|captain]? / How many <folk> are there? / How many litres of [milk|water] are used? / How many <t3> are there?
    How far is the [market|station|school]? / How long did it take? / What is the area of the [field|room|garden]? / What is the speed?
    What is the price of each? / How many hours does <N> [work|sleep]? / What is the profit? / How many <t3> does <N2> have? / What is the temperature?
    What time is it? / How many brothers does <N> have? / How much change did <N> get? / How long is the <line>? / How much does the <job2> earn?
