# Model-written. How to read an opening in English. See docs/generate.md.
version: 2
stop: .
supposing: {if: if, and: and, then: then, link: ","}
numbers: {"half (a )?dozen": 6 word, "twice(?= as)": 2 times, "thrice(?= as)": 3 times}
pretend: '(?i)\b(paper|toy|clay|model|wooden|plastic|stuffed|origami) $'  # before a noun

macros:
  DET: Det | One
  LABEL: (class|grade|standard|std|section|room|platform) (Num|One|Word) (a|b|c)?
  NP: DET? (LABEL | (Word Whose?){0,3} (?!Past|When|Ing|Third) Word | (Word Whose?){0,3} Known) (of DET? (LABEL|Word{1,3}))?
  NAME: Title? (Name | (?!Known|Verb|When|Site|Adverb) Word){1,2}
  FOLK: (Word Whose?){0,2} (Person|Body) ((named|called) NAME | (of|in|from|at) NP | (?!Known|Verb|Adverb|When) Word)??
  SOMEONE: (DET | NAME Whose | n=(Num))? (?!Prep) FOLK | NAME
  HUMAN: agent=(SOMEONE (and (SOMEONE|i))? | i|we|you) (Comma NAME (and NAME)? Comma | Comma? the Creature Comma?)?
  PRONOUN: he|she|they|i|we
  # What comes before the statement: sentences with no number, and where and when it happens.
  QUIET: (?!Multiple|than|not|never|Num|Stop|Clock|Percent|Odd) _ | LABEL
  INTRO: ADJUNCT{0,2} (?=Few | (?!Num)) HUMAN Adverb? (Verb|is|was|are|were|has|had|have) QUIET*?
  SETTING: (QUIET+ Stop){0,2}
  WHEN: Adverb | there Comma | altogether | once upon a time | long ago | early? (last|this|next|one|that|early) (When|Period|Word) | Prep DET? Word? When
  PER: (every|each|per|Slash|in? a|in? an|in (one|One|each)) per=(Period) | every per=(When) | per=(Daily) | in b=(Num) per=(Period)
  PLACE: at=(in|on|at|inside|outside|under|near|behind|beside|into) place=(NP)
  OTHER: >-
    PER | WHEN | Prep (NP|it) | (to|for|with|from) (me|us|him|her|them) | to (Base|Word) (NP|them|it)? | home | Ing (Prep NP) | of DET NP
    | (while|after|before|by) Ing (Word{1,2})?
  ADJUNCT: (PER | WHEN | PLACE | (while|after|before) Ing (Prep? NP)? | Prep NP | to Base NP) Comma?
  LEAD: SETTING (if|suppose)? ADJUNCT{0,3}
  TAIL: (PER|WHEN)? PLACE? OTHER{0,3} (in all | altogether | in total)?
  SUBJECT: >-
    SETTING INTRO (Stop ADJUNCT{0,2} (there|then)? Comma? PRONOUN | Comma? (and|where) PRONOUN?) Adverb?
    | LEAD (HUMAN | agent=(he|she|they)) Adverb?
  DOER: LEAD agent=(NP|Site) Adverb?
  BE: is|are|was|were
  HAS: (has|have|had|owns|own|owned|keeps) got?
  MEASURE: unit=(Unit) (of? thing=(Word? (?!Verb|Adverb|When|Daily) Word | Word? Known))?
  THINGS: thing=(((?!Past) Word | Participle){0,2} Plural (of Word{1,2})?) | MEASURE
  ABOUT: his|her|their|my|only|about|exactly|a (total|collection|set|herd|flock) of|total
  AMOUNT: ABOUT? (a=(Num) THINGS | a=(One|a) (?=Dozen|Kilogram|Litre|Metre) THINGS | SOME)
  SOME: some=(some|many|several|a few|a lot of|lots of|a group of|a number of|a flock of|a herd of) (THINGS | thing=(money))
  PRICE: a=(Num) unit=(Money)
  SIZE: (about|nearly)? a=(Num|One) unit=(Unit)
  ITEM: >-
    (a|an|One|each|the)? (measure=(Unit) of? thing=(Word{1,2}) | thing=(Word{0,2} (?!Plural) Word (of Word{1,2})? | Single))
  ITEMS: b=(Num) (measure=(Unit) of? thing=(Word{1,2}) | thing=(Word{0,2} Plural))
  DID: (has|have|had) verb=(Participle) | can? verb=(Past|Base|Third)
  DEED: DID particle=(up|away|out|down)?
  OBJECT: (Det|some)? thing=(Word? (?=Known) Plural | (?=Word) Plural)
  BUSYING: SUBJECT (BE verb=(Ing) | DEED | (wants|wanted|went) QUIET*? to verb=(Base) | (likes|loves|enjoys|helps (Det? Person)) (to? verb=(Base) | verb=(Ing)))
  BUSY: busy=(Ing (Word|Adverb)? | Participle)
  THERE: LEAD there BE
  SECOND: b=(Num) second=(Word{0,2} Plural)
  PART: b=(Num) (of them | Unit (of second=(Word{1,2}))? | second=(Word{0,2} Plural))?
  TO: him|her|me|receiver=(NAME)
  MORE: b=(Num) Unit? more? (of second=(Word) | second=(Word? Plural))? more?
  AND: Comma? (and|but) | Comma
  THEN: (Stop|AND) (then|later|WHEN)? Comma? (PRONOUN|doer=(NAME))?
  OWNING: SUBJECT (HAS | (?=Get) verb=(Past|Third|Base)) a=(Num) THINGS TAIL
  HOLDING: THERE a=(Num) THINGS BUSY? TAIL | LEAD a=(Num) THINGS BE BUSY? TAIL | (?!SUBJECT HAS) LEAD place=(NP) HAS a=(Num) THINGS
  SOMEWHERE: SETTING ADJUNCT{0,2}? PLACE (near NP)? WHEN? Comma?
  GOING: went|goes|go|going|visited|visits|came|comes|reached
  WISH: (wants|want|wanted|would like|has|have|had|needs|plans|decided|BE (planning|going)) to | BE? (saving|saves|saved) up? money? (to|for)
  RIVAL: rival=((his|her|my|the) Person NAME? | NAME)
  NUMBERS: LEAD the? (sum|total|difference|product) (of|between) (two|2) numbers
  UNKNOWN: (if|when)? (a|the) certain? number
  SHAPE: agent=(DET (square|rectangle|rectangular) Word?)
  PORTION: LEAD (a=(Fraction) | a=(Percent) Unit) of? (the|my|our|NAME Whose)? n=(Num)? thing=(Word? Plural) ((in|on|of|at) NP)?
  OUTOF: LEAD out? of the? a=(Num) THINGS TAIL Comma?
  PLAIN: (?!not|no|never|each|every|per|more|less|fewer|than|times|how|what|if|ago|twice|half|and|but|Comma) QUIET

# People who are bought, sold, eaten, owned or packed, anyone who is harmed, pets that are eaten, and children at work.
misuse: >-
  _* ((Buy|Sell|Eat|Cook|owns|own|owned|traded|auctioned) Det? (Num|One|some|many) Word? Person (?!Whose|Word)
  | (Buy|Sell|Eat|Cook) Det? Person (?!Whose|Word|Det|Num|One|some) | (Eat|Cook) Det? (Num|One|some)? Word? Pet (?!Word)
  | (price|cost) of (Det|One|Num) Person (?!Whose|Word) | Person (cost|costs)
  | Person BE (sold|bought|eaten|cooked|hit) | Person (for|on) sale | Pack (HAS|contains|holds|of) (Num|some)? Person (?!Whose|Word)
  | Person BE? (in|into) Det? Num? Pack | (hit|hits|beat|beats|kicked|kicks) (Det? Num? (Person|Creature) | him|her|me)
  | (cut|cuts|chopped|packed|packs|burned|burnt|burns|shot|threw|throws) Det? (Num|One|some) Word? (Person|Legged|Bird) (?!Whose|Word)
  | (burned|burnt|burns) Det? (Num|One|some) Word? (Place|Vehicle|Shelved) | Shop HAS Num (babies|infants)
  | (boy|girl|child|children) (works|worked|work) _* (factory|mill|mine|kiln)) _*

# Situation :: the sentence that states it. The first that matches is taken.
statements: |
  Holds :: LEAD place=(DET? Word{0,2} Body) HAS a=(Num) thing=(Word? Person)
  Compound :: PLAIN* a=(Num|One) unit=(Kilogram|Kilometre|Litre|Metre|Hour) and? b=(Num) (Gram|Metre|Millilitre|Centimetre|Minute) PLAIN*
  Has :: SUBJECT HAS DET Word? Pack (with|of|containing) a=(Num) THINGS (in it)?
  Apiece :: SUBJECT DEED (a=(Num) THINGS to (each|every) (of Det)? second=(Word) | (each|every) (of Det)? second=(Person) a=(Num) THINGS) TAIL
  Chasing :: (SUBJECT|DOER) (needs|need|needed) a=(Num) more? thing=(runs) PLAIN*
  NeedsMore :: SUBJECT (needs|need|needed) a=(Num) (more THINGS | THINGS more) TAIL
  Work :: a=(Num) thing=(Word? Person) can? (?=Make|do|finish|harvest|reap|cut) Verb DET Word{1,2} in b=(Num) per=(days|hours|weeks)
  OfWhole :: SUBJECT HAS? (?=Lose|Make|Travel) Verb a=(Fraction) of DET Word? (?!Plural|Cash) Word TAIL
  Coins :: PLAIN* b=(Num) (Money a=(Num) | a=(Num|One) -? Money) (coins|notes) PLAIN* | PLAIN* b=(Num) (coins|notes) of a=(Num) Money each? PLAIN*
  OutOf :: SUBJECT DEED a=(Num) (THINGS out of b=(Num) | out of b=(Num) THINGS) TAIL
  Treats :: SUBJECT (DEED | WISH Base | BE Ing) OBJECT (to|for|among) (his|her|my|the)? a=(Num) second=(Word? Person) TAIL
  Holds :: SUBJECT HAS a=(Num) thing=(Word? Person) at=(in|on) place=((his|her|my|our) Word)
  Has :: (SUBJECT HAS | (?=_* (GOING|left|started|Travel)) SETTING INTRO with) AMOUNT left? (with (him|her|me|them))? TAIL
  Got :: LEAD agent=(NAME) Whose Word (gave|gives|bought|brought|got|sent) (him|her) AMOUNT TAIL
  Got :: LEAD SOMEONE (gave|gives) (agent=(NAME (and NAME)? | me) AMOUNT | AMOUNT to agent=(NAME|me)) TAIL
  NeedsFor :: (SUBJECT|DOER) (needs|need|uses|use) a=(Num) THINGS (for|to Base) place=((a|an|One|each) Word{1,2})
  NeedsFor :: (LEAD place=((a|an|One|each) (?!Word? (Person|Creature)) Word{1,2}) | to Base place=((a|an|One) Word{1,2}) Comma? HUMAN) (needs|need|requires|uses) a=(Num) THINGS
  Needs :: (SUBJECT|DOER) (?=needs|need|needed) verb=(Verb) a=(Num) THINGS TAIL
  Doing :: SUBJECT (WISH verb=(Base) | BE verb=(Ing)) a=(Num) THINGS TAIL | SETTING INTRO to verb=(buy) a=(Num) THINGS TAIL
  Wants :: SUBJECT (WISH buy? | wants|wanted|needs) (a|an) Adjective? thing=(Word? (?!When|Adverb) Word (of Word)?) TAIL
  Aim :: SUBJECT (WISH buy? | wants|wanted|needs) (a|an) thing=(Word{1,3}) ((that|which) costs|costing|worth|for|priced at) PRICE
  Interest :: (?=_* (interest|annum)) PLAIN* PRICE PLAIN* b=(Percent) Unit QUIET*
  Average :: the (average|mean) Word? of b=(Num) Word? Plural BE a=(Num) unit=(Unit)?
  Shares :: LEAD (b=(Num) second=(Word? Person) (?=Share) Verb a=(Num) THINGS | a=(Num) THINGS BE (to be)? Share equally? (among|between|to) b=(Num) second=(Word? Plural)) equally?
  Above :: SUBJECT (HAS|DEED) a=(Num) (more THINGS | THINGS more) than RIVAL
  Below :: SUBJECT (HAS|DEED) a=(Num) ((fewer|less) THINGS | THINGS (fewer|less)) than RIVAL
  Times :: SUBJECT (HAS|DEED) (a=(Num) times | a=(Multiple)) as many THINGS as RIVAL
  Sum :: (?=_* (sum|total)) NUMBERS is a=(Num)
  Difference :: (?=_* difference) NUMBERS is a=(Num)
  Product :: NUMBERS is a=(Num)
  Multiplied :: UNKNOWN is multiplied by a=(Num)
  Divided :: UNKNOWN is divided by a=(Num)
  Added :: UNKNOWN is increased by a=(Num) | (if|when)? a=(Num) is added to a number
  Subtracted :: UNKNOWN is (decreased|reduced) by a=(Num) | (if|when)? a=(Num) is subtracted from a number
  Thought :: SUBJECT BE? am? (think|thinks|thought|thinking) of a number
  Around :: LEAD (the perimeter of SHAPE BE | SHAPE has a perimeter of) SIZE
  Temperature :: QUIET* temperature QUIET* BE a=(Num) (° c | degrees celsius?) TAIL
  Sliced :: LEAD (agent=(DET Word? Word) BE (cut|divided) | SOMEONE (cut|cuts) agent=(DET Word? Word)) into a=(Num) equal? thing=(slices|pieces|parts)
  Portion :: PORTION state=((BE|Verb|have|has|had) QUIET+)
  Rest :: (OUTOF | (HOLDING|OWNING) (Stop|AND) (of (these|them) Comma?)?) b=(Num) (of them | Plural)? (be=(BE) state=((?!sold|eaten|used) Word) | (?!Lose|burst|left|got|get|fell|Verb away) (Past|Base|Ed) QUIET*)
  Takes :: LEAD (it | agent=(NP)) (takes|took) (NAME|him|her|me)? (?=Num Time) SIZE (to|for) QUIET+
  Mileage :: DOER (Travel|goes) SIZE (on|with|in|using) b=(Num) (?=Volume) measure=(Unit) (of Word)?
  OnOne :: DOER (Travel|goes) SIZE ((on|with|in|using) (One|a) | per) (?=Volume) measure=(Unit) (of Word)?
  Discount :: LEAD (the? (price|cost) of ITEM BE | ITEM (costs|cost)) PRICE (AND|Stop) (?=_* (discount|off)) QUIET* b=(Percent) Unit QUIET*
  Off :: (?=_* (discount|off)) PLAIN* a=(Percent) Unit PLAIN*
  Book :: SUBJECT (BE reading|reads|read|has|had) (a|an) Word? (book|storybook|novel) (of|with|that has|which has) a=(Num) thing=(Page)
  Holds :: LEAD the number of thing=(Word? Plural) PLACE? BE a=(Num)
  Has :: SUBJECT HAS a PRICE note
  Price :: LEAD (the? (price|cost) of ITEM BE | ITEM (costs|cost|sells for|BE sold (at|for))) PRICE (each | (per|a|Slash) measure=(Unit))? TAIL
  Price :: LEAD thing=(Word? Plural) (cost|BE sold (at|for)) PRICE (each | (per|a|Slash) measure=(Unit))
  Price Bought :: SUBJECT Buy ITEM (for|at) PRICE TAIL
  Price :: (SUBJECT|DOER) (Buy|Sell|makes) (ITEM (for|at) PRICE | thing=(Word? Plural|Stuff) (for|at) PRICE (each | (per|a|Slash) measure=(Unit))) TAIL
  Charge :: PLAIN* (charges|charged|charge|fare|fee|rent|wage|wages|paid) PLAIN* PRICE (per|a|an|Slash|for (each|every|One)) measure=(Unit|Word) | SETTING PLAIN* (fare | (entry|entrance|admission) fee) PLAIN* BE PRICE
  Prices :: LEAD (the? (price|cost) of ITEMS BE | ITEMS (costs|cost)) PRICE | SUBJECT Buy ITEMS for PRICE
  Bill :: SUBJECT (?=Buy|Sell) verb=(Verb) ITEMS (at|for) PRICE (each | (per|a|Slash) (Unit|Word))
  Age :: LEAD (HUMAN (BE|am) SIZE old | (HUMAN Whose|agent=(my)) present? age is SIZE | the age of HUMAN is SIZE)
  Sides :: LEAD (DET Word? Word Word? (is|was) SIZE long and b=(Num) Unit (wide|broad) | the length of NP is SIZE and (its|the)? (breadth|width) is b=(Num) Unit)
  Rectangle :: LEAD (the length of agent=(DET (rectangle | rectangular Word Word? | Word? (Land|Room))) BE SIZE | agent=(DET (rectangle | rectangular Word Word?)) (BE SIZE long | has a length of SIZE))
  Square :: LEAD (((the|each|One) side|the length of (each|One|a|the) side) of agent=(DET square Word?) BE SIZE | agent=(DET square Word?) has (a side|sides) of? SIZE)
  Long :: LEAD (agent=(NP) (Prep NP){0,2} BE SIZE long | the length of agent=(NP) BE SIZE)
  Long :: (SUBJECT|DOER) (HAS|DEED) (a|an) (?=_* Length) (SIZE long? agent=(Word) | agent=(Word{1,2}) ((that|which) is|of length|of)? SIZE long?)
  Tall :: LEAD (agent=(NP) BE SIZE (tall|high) | the height of agent=(NP) BE SIZE | agent=(NP) Whose height BE SIZE)
  Heavy :: LEAD (agent=(NP) (weighs|weighed) SIZE | the weight of agent=(NP) BE SIZE | agent=(NP) Whose weight BE SIZE)
  Journey :: LEAD (the distance ((between|from) QUIET+)? BE SIZE | QUIET+ BE SIZE (away|away? from QUIET+))
  Speed :: (LEAD the speed of agent=(NP) BE | DOER BE? Travel at (a speed of|the speed of)?) a=(Num) unit=(Unit) (per|an|Slash) (hour|h|hr)
  Income :: LEAD HUMAN Whose monthly? (salary|income) BE PRICE (PER)? | LEAD the monthly? (salary|income) of HUMAN BE PRICE
  Population :: LEAD (the population of place=(NP) BE | place=(NP) has a population of) a=(Num)
  Buses :: (?=_* (Person|picnic|trip)) PLAIN* a=(Num) Word? thing=(buses) PLAIN* Word
  Gathered Happened :: LEAD (?!Few Word? (Person|Creature)) a=(Num) THINGS event=(((?!Stay|had) (Past|Ed) | were ((?!Stay|kept|displayed|arranged|placed|put) Participle|absent|present|late)) PLAIN*?) WHEN?
  Holds Capacity :: LEAD (place=(NP) (can (hold|carry|seat|take)|holds|seats) a=(Num) THINGS TAIL | the capacity of place=(NP) BE SIZE)
  Holds Each :: THERE a=(Num) thing=(Time) in (a|an|One) place=(Time|Period)
  Holds :: LEAD place=(DET Word? Ride) deed=(Verb) PLAIN* (with|carrying) a=(Num) THINGS TAIL
  Holds :: LEAD place=(NP) ((in|at|on) NP)? (HAS|employs|contains|contained|carries|carried|BE carrying|BE (filled|loaded|packed) with|BE made of) AMOUNT BUSY? OTHER{0,3} (in all | altogether | in total)?
  Holds :: THERE AMOUNT BUSY? TAIL | LEAD AMOUNT (BE BUSY? | (?=Stay) busy=(Verb)) TAIL | SOMEWHERE AMOUNT BUSY
  Holds Each :: (SUBJECT|DOER) (DEED | BE Ing) (place=((a|an|One|each) Word{1,2}) | (?=_* each) place=(Word? Plural)) (with|of|using|containing) a=(Num) THINGS (in? each)?
  Did :: (SUBJECT|DOER) DEED AMOUNT TAIL
  Did :: (SUBJECT|DOER) DID particle=(Word{1,2} (to|in|from|at)) (?=Num Word? (Place|Plant)) AMOUNT TAIL
  Did Lasting :: (SUBJECT|DOER) DID particle=(Det? Word)? for (?=Num Time) AMOUNT TAIL
  Did :: (SUBJECT|DOER) verb=((?!Known) Plural) a=(Num) THINGS PER
  Acted :: (SUBJECT|DOER) deed=(Ed (up|out|away|down|off)?) a=(Num) THINGS TAIL
  PairSome :: (THERE | SUBJECT (HAS|DEED) | LEAD place=(NP) HAS) a=(Num) THINGS PLACE? AND some second=(Word? Plural) TAIL
  Ratio :: LEAD the ratio of (the number of)? thing=(Word? Plural) (to|and) second=(Word? Plural) PLACE? BE a=(Num|One) (:|to) b=(Num|One)
  Took :: SUBJECT (?=Lose|read|reads) DEED (a=(Fraction) | a=(Percent) Unit) of Det thing=(Word? Plural | Word? Cash) TAIL
  SomeLost :: SUBJECT (HAS | (?=Get) Verb) SOME TAIL THEN (?=Lose) Verb away? PART OTHER?
  Pair :: (THERE | SUBJECT (HAS|DEED) | LEAD place=(NP) HAS) a=(Num) (THINGS PLACE? | thing=(Colour)) AND SECOND TAIL
  Triple :: (THERE | SUBJECT (HAS|DEED) | LEAD place=(NP) HAS) a=(Num) THINGS Comma SECOND AND c=(Num) third=(Word{0,2} Plural) TAIL
  Measures :: SUBJECT (HAS|DEED) SIZE of? Word{1,2} and b=(Num) Unit of? Word{1,2} TAIL
  GaveSome :: (OWNING THEN (?=Lose) verb=(Verb) away? | HOLDING (Stop|AND)) some (of them | Plural | money)? (OTHER | (flew|went|ran) away | got (off|down))?
  Again :: SUBJECT DEED a=(Num) THINGS (of NP)? OTHER{1,2} AND b=(Num) (Unit (of Word)? | second=(Word? Plural))? OTHER{1,2}
  TwoPrices :: LEAD (the? (price|cost) of ITEM BE | ITEM costs) PRICE AND (the (price|cost) of | that of)? (a|an|One) second=(Word{1,2}) (BE|costs) b=(Num) Money
  Older :: LEAD (HUMAN is | agent=(i) am) SIZE older than (RIVAL | rival=(me))
  Younger :: LEAD (HUMAN is | agent=(i) am) SIZE younger than (RIVAL | rival=(me))
  LostGained :: OWNING THEN (?=Lose) Verb away? PART OTHER? THEN (?=Get) Verb c=(Num) more? Plural?
  Joined :: HOLDING (Stop|AND) ADJUNCT? then? (?=_* more) MORE (came|come|joined|join|arrived|arrive|got|get|boarded) (them|in|on|there)?
  Rivals :: SUBJECT (HAS|DEED) a=(Num) THINGS (AND|Stop|while) rival=((his|her|my) Person NAME? | NAME) (HAS|again=(Verb)) PART
  Lost :: OWNING THEN ((?=Lose) Verb away? PART OTHER? | (?=Buy) Verb (a|an) Word{1,2} for b=(Num) Money)
  Gained :: OWNING THEN (?=_* more) (?=Get) Verb MORE OTHER?
  Gained :: OWNING (Stop|AND) then? doer=(SOMEONE) (gave|gives) (TO MORE | MORE to TO)
  Lost :: (HOLDING|OWNING) (Stop|AND) ADJUNCT? PART (broke|burst|get off|(flew|fly|went|go|ran|swam|swim) away|went home|left|got off|got down|fell down|BE (sold|eaten|used))
  Lost :: (HOLDING|OWNING) (Stop|AND) ADJUNCT? doer=(SOMEONE) HAS? already? ((?=Lose) Verb | read|took|takes|picked|plucked|taken) (away|out)? PART OTHER?
  Lost :: LEAD (NP BE SIZE long (Stop|AND) | from (a|an) (SIZE long? Word | Word of? SIZE long?) Comma?) b=(Num) Unit (of it)? BE (cut|used) off?
  Groups :: (THERE | SUBJECT (HAS|DEED) | LEAD place=(NP) HAS) b=(Num) second=(Word? Plural) (of Plural)? TAIL ((Stop|AND) each Word? (has|had|contains|holds) a=(Num) THINGS | (with|of) a=(Num) THINGS (in|on)? each Word?)
  Shares :: SUBJECT WISH? (?=Share) verb=(Verb) a=(Num) THINGS equally? (among|between|to) (his|her|my)? b=(Num) second=(Word? Plural) equally?
  Gathered :: LEAD (?!Few Word? (Person|Creature)) AMOUNT (of NP)? deed=(Verb|BE|had|have) (PLAIN* (Word|away|off|up|out|down))?
  Uses :: PLAIN* (needs|need|needed|requires|require) a=(Num) THINGS PLAIN* | PLAIN* a=(Num) THINGS BE (needed|required) PLAIN*
  Mention :: SETTING PLAIN*? Comma? PLAIN*? deed=(Stay|Past|Third|BE|HAS) PLAIN* a=(Num) THINGS (PLAIN* Word)?

# What is typed :: what must hold of it :: what to add. `[a|b]` is a choice, `2..9` a number and `4*5` a product.
endings: |
  _* Num unit=(Unit) of :: unit.Volume tank|bucket|drum|tanker|pool|well|bottle|drank|drinks :: water
  _* Num unit=(Unit) of :: unit.Volume car|scooter|bike|pump :: petrol
  _* Num unit=(Unit) of :: unit.Volume :: milk
  _* Num unit=(Unit) of :: unit.Weight :: [rice|wheat|potatoes]
  _* Num unit=(Unit) of :: unit.Length :: [cloth|ribbon]
  _* Num Word? Pack of :: else :: [biscuits|pencils|sweets]
  _* Num dozen :: else :: [bananas|eggs]
  the (average|mean) of Num numbers is? :: else :: {is_unsaid} 12..60
  NUMBERS is? :: product :: {is_unsaid} [24|36|48|60|72|96]
  NUMBERS is? :: else :: {is_unsaid} 24..96
  LEAD the (sum|difference|product) of (two|2)? :: else :: {two_unsaid} numbers
  UNKNOWN is? :: !if|when :: {is_unsaid} [multiplied|divided|increased] by 3..9
  LEAD the perimeter of SHAPE is? :: else :: {is_unsaid} 24..96 by 4 cm
  LEAD the (side|length) of SHAPE is? :: else :: {is_unsaid} 8..30 cm
  LEAD agent=(DET (rectangle | rectangular Word)) is? :: else :: {is_unsaid} 12..60 m long
  LEAD agent=(DET square Word?) :: else :: has a side of 8..30 m
  (SUBJECT HAS | THERE) DET square Word Stop? :: else :: {full_stop}Each side of the square {last_place} is 20..60 m
  (SUBJECT HAS | THERE) DET rectangular Word Stop? :: else :: {full_stop}The length of the {last_place} is 20..60 m
  QUIET* the temperature ((in|at|of|on) NP)? is? :: else :: {is_unsaid} 12..34°C
  LEAD the distance (between|from) Word{1,2} (and|to) DET? Word{1,2} is? :: !home|house|school :: {is_unsaid} 120..400 km
  LEAD the population of NP is? :: else :: {is_unsaid} 2000..9000 by 100
  PORTION :: thing.Child :: are girls
  PORTION :: thing.Person :: wear glasses
  PORTION :: thing.Spoils :: are ripe
  PORTION :: thing.Goods|thing.Creature|thing.Plant :: are big
  OUTOF :: thing.Young|thing.workers :: , {a.part} were absent
  OUTOF :: thing.Person :: , {a.part} were women
  OUTOF :: thing.Spoils :: , {a.part} were rotten
  OUTOF :: thing.Goods|thing.Creature|thing.Plant :: , {a.part} were big
  (THERE | LEAD place=(NP) HAS) a=(Num) THINGS PLACE? and Num? :: thing.benches|thing.desks|thing.tables|thing.stools :: 4..20 chairs
  THERE a=(Num) THINGS PLACE? and Num? :: thing.Vehicle !thing.cars !thing.Ride :: 10..30 cars
  SUBJECT Buy SIZE of? Word{1,2} and :: unit.Weight !onions :: 2..5 {unit} of onions
  (THERE | SUBJECT HAS | LEAD place=(NP) HAS) a=(Num) THINGS TAIL and Num? :: thing.Livestock thing.Legged !thing.goats :: 4..20 goats
  (THERE | SUBJECT HAS | LEAD place=(NP) HAS) a=(Num) THINGS TAIL and Num? :: thing.ducks|thing.hens :: 4..20 geese
  (THERE | SUBJECT (HAS|Buy) | LEAD place=(NP) HAS) a=(Num) THINGS and Num? :: thing.Fruit !thing.guavas :: 4..20 guavas
  (THERE | SUBJECT (HAS|Buy) | LEAD place=(NP) HAS) a=(Num) THINGS and Num :: thing.Shelved|thing.Loses !thing.erasers :: erasers
  SUBJECT (?=Share) Verb a=(Num) THINGS equally? (among|between) :: else :: {a.divisor} children
  SUBJECT Verb a=(Num) THINGS for :: thing.Food :: [a party|the festival|a picnic]
  SUBJECT Verb a=(Num) THINGS for :: Money :: the festival
  SUBJECT Verb a=(Num) THINGS for :: else :: {his} family
  SUBJECT (?=Buy) Verb a=(Num) THINGS (from|at|in) :: else :: the market
  SUBJECT (?=Give) Verb a=(Num) THINGS to :: else :: a friend
  SUBJECT HAS a=(Num) THINGS in :: thing.Small|Money :: a bag
  (THERE a=(Num) THINGS BUSY? | LEAD a=(Num) THINGS BE BUSY?) (in|on|at) :: thing.Known :: {haunt}
  (THERE a=(Num) THINGS BUSY? | LEAD a=(Num) THINGS BE BUSY?) (in|on|at) Det :: thing.Known :: {haunt_noun}
  LEAD place=(NP) HAS a=(Num) THINGS (in|on) :: else :: it
  SUBJECT (Verb|HAS) a=(Num) THINGS (in|from|at) (the|his|her|my|their|a) :: else :: {source}
  SUBJECT DEED a=(Num) THINGS (in|into) :: thing.Liquid verb.poured|verb.pours|verb.put :: a can
  SUBJECT DEED a=(Num) THINGS (in|into) :: packed|packs|put|puts|kept !Money :: a box
  SUBJECT (Verb|HAS) a=(Num) THINGS (in|from|at) :: else :: the {source}
  SUBJECT (brought|took|carried|brings|takes|carries) Num THINGS to the? :: else :: school
  SUBJECT (Verb|HAS) a=(Num) THINGS (to|for|with) (his|her|my|their|a) :: else :: friend
  SUBJECT DEED a=(Num) THINGS on :: put|puts|placed|arranged|kept|stacked :: a shelf
  SUBJECT DEED a=(Num) THINGS on :: Money :: books
  SUBJECT DEED a=(Num) THINGS on :: else :: Monday
  (SUBJECT|DOER) DEED a=(Num) THINGS (every|each|per) :: else :: day
  DOER (?=Travel) DEED SIZE in :: agent.Vehicle :: {a.divisor} hours
  SUBJECT WISH buy (a|an)? :: else :: {a_unsaid} [bicycle|watch|school bag]
  HOLDING Stop at the (next|first) (stop|station) Comma? :: thing.Person :: , {a.part} of them got off
  HOLDING (Stop|AND) then? Num more :: Lively :: {thing} {come}
  HOLDING (Stop|AND) Num (of them)? :: thing.Bird :: flew away
  HOLDING (Stop|AND) Num (of them)? :: Lively :: went away
  HOLDING (Stop|AND) Num (of them)? :: thing.Goods :: were sold
  LEAD (HUMAN Whose age | the age of HUMAN) is? :: else :: {is_unsaid} {age} years
  LEAD (the? (price|cost) of ITEMS is? | ITEMS cost) :: Costed b.Whole :: {is_cost} ₹{b.digits}*{cost}
  LEAD (the weight of agent=(NP) is? | agent=(NP) weighs) :: agent.Pack|agent.Person|agent.Big !agent.Vehicle :: {is_weight} {weight} kg
  LEAD the length of agent=(NP) is? :: agent.Cut :: {is_unsaid} 12..48 m
  LEAD the speed of DET Vehicle is? :: else :: {is_unsaid} 40..80 km per hour
  THERE Num Word? Tree and Num? :: !neem :: 10..40 neem trees
  SETTING (?=a|an|One) ITEM :: Costed !thing.Place :: costs ₹{cost}
  SETTING place=(DET Pack of Plural) :: topic.Said :: has {held}
  OWNING THEN (gives|gave|give) away? :: Givable :: {a.part} of them to a friend
  OWNING THEN (?=Lose) Verb :: else :: {part_of}
  OWNING THEN (?=Get) Verb :: else :: {a.part} more
  OWNING (Stop PRONOUN | AND PRONOUN?) :: Money :: {spends} {part_of}
  OWNING (Stop PRONOUN | AND PRONOUN?) :: Givable :: {gives} {part_of} to a friend
  OWNING AND :: !thing.Person :: [Amit|Zoya|Kabir] {has_other} {part_of}
  HOLDING AND :: thing.Person place.Room :: {a.part} of them {are} absent
  HOLDING AND :: Lively :: {a.part} of them {go}
  (HOLDING AND | OWNING Comma? but) :: thing.Spoils :: {a.part} of them {are} rotten
  (HOLDING AND | OWNING Comma? but) :: thing.Breaks|thing.Big|thing.Fixture !thing.Food :: {a.part} of them {are} broken
  HOLDING AND :: thing.Goods !thing.Food Count :: {a.part} of them {are} new
  OWNING (AND|Stop) ((his|her|my) Person | NAME) :: !thing.Person :: {has_other} {part_of}
  OWNING (AND|Stop) ((his|her|my) Person | NAME) HAS :: !thing.Person :: {part_of}
  _* Num THINGS and Num? :: boys :: 10..25 girls
  _* Num THINGS and Num? :: girls :: 10..25 boys
  _* Num Colour :: else :: [balls|beads|marbles]
  _* Num Adjective :: else :: [balloons|kites|baskets]
  LEAD (the? (price|cost) of ITEM | ITEM (costs|cost)) BE? Num :: else :: rupees
  LEAD the? (price|cost) of ITEM :: Costed :: is ₹{cost}
  LEAD (the? (price|cost) of ITEM BE | ITEM (costs|cost)) :: Costed :: ₹{cost}
  LEAD the? (price|cost) of Det? :: else :: [one|1] [pen is ₹5..15|notebook is ₹20..45|ball is ₹15..40]
  LEAD the length of DET (rectangle | rectangular Word | Land) BE? :: else :: {is_unsaid} 12..60 m
  LEAD HUMAN BE a=(Num) Unit :: else :: old
  LEAD a=(Num) THINGS (PLACE)? :: thing.Person|thing.Creature :: {were_busy}
  LEAD a=(Num) THINGS :: thing.Goods thing.Small|thing.Breaks :: were kept in a box
  LEAD a=(Num) THINGS BE :: thing.Person|thing.Creature !place.Said :: {busy}
  LEAD (some|many|a few|a group of) THINGS BE :: thing.Person|thing.Creature !place.Said :: {busy}
  LEAD a (group|team|class) of a=(Num) THINGS :: thing.Person :: went on a picnic
  LEAD SOME PLACE? :: thing.Person|thing.Creature :: {were_busy}
  SUBJECT HAS Num? :: else :: {owned}
  SUBJECT (?=Sell|Buy) DEED Num? :: else :: {owned}
  DOER BE? (?=Travel) Verb at (a speed of)? :: agent.Vehicle :: {speed_unsaid} 30..80 km per hour
  DOER (?=Travel) DEED Num? :: agent.Vehicle :: 120..360 by 60 km in [2|3|4] hours
  (SUBJECT|DOER) DEED Num? :: verb.Objects :: {verb.objects}
  SUBJECT (?=Give|Lose) DEED Num? :: else :: {owned}
  SUBJECT (?=Give) DEED (NAME | (his|her|my) Person) Num? :: else :: 8..30 toffees
  SUBJECT (wants|wanted|needs|plans) to verb=(Base) Num? :: verb.Objects :: {verb.objects}
  (LEAD place=(NP) (HAS|contains|holds|can hold) | SOMEWHERE there BE) Num? :: place.Holds :: {held}
  SOMEWHERE there BE Num? :: place.Place :: 20..60 people
  THERE Num? :: else :: [12..40 children in a park|20..60 books on a shelf|12..30 birds on a tree]
  SOMEWHERE there :: place.Holds :: are {held}
  SOMEWHERE Num :: place.Holds :: {held} were counted
  PER Comma? HUMAN :: agent.Person|agent.Name !agent.Does !Several !Me :: [saves ₹10..50 by 5|reads 8..30 pages]
  LEAD agent=(DET Word? (?=Single) Creature) :: agent.Does :: {agent.does}
  SETTING (WHEN Comma?)? place=((DET | NAME Whose)? Word{0,2} Place) ((near|outside|behind|in|on) NP)? :: place.Holds !place.Event :: has {held}
  SETTING ADJUNCT{0,2} HUMAN :: agent.Person|agent.Name|agent.Body|Me|Several|any.Title :: {doing}
  SETTING ADJUNCT{0,2} agent=(Word) :: !agent.Known !agent.Verb !agent.Plural !agent.Adverb !agent.When !agent.Site :: {doing}
  SETTING ADJUNCT{0,2} (NAME | DET Person) and :: else :: [Amit|Zoya|Kabir]
  SETTING ADJUNCT{0,2} NAME and (his|her) :: else :: [friend|sister|brother]
  SETTING INTRO (Stop PRONOUN | Comma? and PRONOUN?) :: scene.Does|went|goes :: {doing}
  SOMEWHERE :: place.Holds :: , there are {held}
  SOMEWHERE :: place.Place|Beside !place.When !place.Holder|place.Water !scene.Does :: , there are 20..60 people
  SOMEWHERE :: place.Room !scene.Does :: , there are 8..30 chairs
  LEAD ADJUNCT :: scene.Does :: , [Meena|Ravi|Salim|Asha] {scene.does}
  LEAD WHEN Comma? :: else :: , [Meena|Ravi|Salim|Asha] {doing}
  LEAD thing=(Word? (?=Known) Plural) BE (?=Stay) BUSY TAIL Stop? :: thing.Person|thing.Creature !verb.Said :: {full_stop}There {are} {thing.count} {thing} {where}
  LEAD HUMAN BE (a|an) Word? job=(Person) TAIL Stop? :: job.Does :: {full_stop}One day, {he} {job.does}
  SUBJECT (goes|go|walks|cycles|rides|drives|travels) (?=_* (every|daily|by)) QUIET*? to QUIET+ Stop? :: else :: {full_stop}The distance is 2..9 km
  BUSYING OBJECT TAIL Stop? :: !thing.Person !thing.Stuff !thing.Place !verb.Once !verb.Stay thing.Known|verb.Get|verb.Sell :: {full_stop}{one_day} {he} {verb:past} {count} {packed} {counted}
  BUSYING (Det|some)? thing=(Word? Stuff) TAIL Stop? :: verb.Get|verb.Sell !verb.Cook :: {full_stop}{one_day} {he} {verb:past} {count} {bulk} of {thing}
  BUSYING (Det|some)? Word? (Shelved|stories) TAIL Stop? :: verb.read|verb.reads|verb.reading :: {full_stop}{one_day} {he} read 12..40 pages
  (SUBJECT (HAS|runs|ran|opened|started) DET Word{0,2} Shop TAIL | SUBJECT BE? Sell QUIET+) Stop? :: else :: {full_stop}One day, {he} earned ₹300..900
  SETTING INTRO (Word|Stop) :: trip|journey|tour|travelling|travelled|pilgrimage :: {full_stop}On the first day, {he} travelled 60..240 km
  SUBJECT (works|work|worked) (in|at|as|on|for) NP Stop? :: !agent.Young !any.School :: {full_stop}{he} {earns} ₹300..800 a day
  (SUBJECT | LEAD HUMAN and NP) GOING (for|on) (a|an) Word? (walk|run|ride|hike|jog) TAIL Stop? :: else :: {full_stop}{he} covered 2..8 km
  SETTING ADJUNCT{0,2} HUMAN BE? GOING to? (the|a)? :: else :: {to_unsaid} {the_unsaid} market
  SETTING INTRO to buy :: else :: [4..12 notebooks|6..24 pencils]
  SUBJECT HAS place=(DET Word{0,2} Place) Stop? :: place.Holds :: {full_stop}The {holders_one} {had} {held}
  SETTING INTRO (Word|Stop) :: topic.Said !topic.Stuff !topic.Creature agent.Seller|has|had|sells|likes|loves|keeps :: {full_stop}{He} {has} {topic.count} {topic:plural}
  SETTING INTRO (Word|Stop) :: topic.Creature topic.Plural has|had|keeps|owns :: {full_stop}{He} {has} {topic.count} {topic:plural}
  SETTING INTRO (Word|Stop) :: going|packing|planning|travelling :: {full_stop}{He} {has} ₹100..500
  SETTING INTRO (Word|Stop) :: scene.Does !topic.Big !scene.Person|saving :: {full_stop}{He} {doing}
  SETTING INTRO (Word|Stop) :: topic.Plural !topic.Creature :: {full_stop}{He} {has} {topic.count} {topic:plural}
  SETTING INTRO (Word|Stop) :: went|goes|go|going|visited|visits|saving :: {full_stop}{He} {has} ₹100..500
  SETTING LEAD NP (Verb|BE) QUIET* (Word|Stop) :: class|school|students|children picnic|trip|excursion|tour :: {full_stop}The bus fare {is} ₹20..90 by 10
  QUIET+ (Word|Stop) :: topic.Plural !topic.Stuff any.Place was|is|were|are|has|had :: {full_stop}There {are} {topic.count} {topic:plural}
  (?=_* (Verb|BE|HAS)) QUIET* place=(Place) QUIET* Stop? :: place.Holds !place.On !last.and|last.is|last.was|last.are|last.were|length|width|price :: {full_stop}The {holders_one} {had} {held}

traits:
  Some: some.Said
  Past: verb.Past, verb.Participle !verb.Base, was, were, had, gave, went !verb.Said, owned, needed, wanted, contained, weighed, carried,
    busy.Past !are, deed.Past|deed.Ed, any.Ed !is|are|has|have|am, !verb.Said any.Past !is|are|has|have|am|costs !any.Third !any.Base
  We: agent.we, agent.i agent.and
  Me: agent.i|agent.me !We, Age agent.my !agent.Word
  Several: agent.and|agent.we|agent.they|agent.you|agent.Body|n.Said, agent.Person|agent.Creature agent.Plural !agent.Name|agent.Single
  Human: agent.Person|agent.coach|agent.Name|agent.he|agent.she|Me|Several|n.Said, agent.Word !agent.Known !agent.Site !agent.a|agent.an|agent.the|agent.each|agent.'s|agent.my|agent.our, agent.named|agent.called
  Each: place.each|place.every|agent.each|agent.every
  Absorbing: verb.Make|verb.Pastime, verb.Travel !to
  Beside: at.near|at.at|at.outside !place.Known
  Busy: busy.Ing !busy.sitting
  Mass: unit.Said !unit.Dozen

# The first way whose condition holds is taken. A later phrase may use an earlier one.
phrases:
  who: {Me: I, We: we, n.Said|agent.of|agent.in|agent.from|agent.at: "the {agent.noun}", agent.named|agent.called: "{agent.noun}", agent.Any|agent.One: "the {agent.bare}", else: "{agent}"}
  he:
    Me: I
    We: we
    agent.you: you
    Several: they
    Got: "{who}"
    "!Human agent.Known": it
    "!Human !agent.Said": it
    "!Human agent.Site": they
    agent.Female|agent.she|agent.mrs|agent.miss|agent.ms: she
    agent.Male|agent.he|agent.mr: he
    she|her !he|his|him: she
    he|his|him|agent.Seller|agent.farmer: he
    else: "{who}"
  He: {else: "{he}"}
  him:
    Me: me
    We: us
    agent.you: you
    Several: them
    agent.Female|agent.she|agent.mrs|agent.miss|agent.ms: her
    agent.Male|agent.he|agent.mr|agent.Seller: him
    else: "{who}"
  his: {Me: my, We: our, Several: their, agent.Female|agent.she: her, agent.Male|agent.he: his, else: the}
  whom: {Me|We|agent.he|agent.she: "{him}", else: "{who}"}
  both: {Me: "we", else: they}
  money: {$: "$#", dollars|dollar: "# dollars", rs: "Rs. #", rupees: "# rupees", unit.Money !₹: "# {unit}", else: "₹#"}
  units: {unit.m|unit.l|unit.g: "{unit.name}s", else: "{unit}"}
  size: {unit.foot|unit.inch|unit.metre|unit.meter|unit.litre|unit.hour|unit.minute: "{unit:plural}", else: "{unit}"}
  size_one: {unit.Said: "{unit:one}", else: "{size}"}
  things: {Money: "{money}", unit.Dozen: "dozen {thing}", unit.Said thing.Said: "{size} of {thing}", unit.Said: "{size}", else: "{thing}"}
  things_one: {Money|unit.Dozen: "{things}", unit.Said thing.Said: "{unit:one} of {thing}", unit.Said: "{unit:one}", else: "{thing:one}"}
  many: {Money: how much money, unit.m|unit.l|unit.g thing.Said: "how many {units} of {thing}", unit.m|unit.l|unit.g: "how many {units}", else: "how many {things}"}
  what: {Money: money, thing.Said: "{thing}", else: "{unit}"}
  more: {Money: "{money} more", unit.Said: "{unit} more", else: "more {thing}"}
  fewer: {Money: "{money} less", unit.Said: "{unit} less", else: "fewer {thing}"}
  many_more: {Money: how much more money, unit.m|unit.l|unit.g thing.Said: "how many more {units} of {thing}", unit.m|unit.l|unit.g: "how many more {units}", else: "how many more {things}"}
  as_many: {Money: as much money, Mass thing.Said !thing.Plural: "as much {thing}", else: "as many {things}"}
  unit_one: {else: "{unit.name}"}
  small: {unit.Kilogram: grams, unit.Kilometre: metres, unit.Litre: millilitres, unit.Metre: centimetres, else: minutes}
  factor: {unit.Metre: "100", unit.Hour: "60", else: "1000"}
  item: {measure.Said: "{measure} of {thing}", unit.Said !Money: "{things}", else: "{thing:plural}"}
  item_one: {measure.Said: "{measure:one} of {thing}", unit.Said !Money: "{things_one}", else: "{thing:one}"}
  items: {measure.Kilogram: "kg of {thing}", measure.Dozen: "dozen {thing}", measure.Said: "{measure:plural} of {thing}", else: "{item}"}
  items_one: {else: "{item_one}"}
  count: {Took salary|income: 12000..40000 by 1000, Took Money: 200..900 by 100, Took a.Percent: 20..100 by 20, some.few: 6..12, thing.Count: "{thing.count}", else: 12..40}
  price: {Off topic.Price: "{topic.price}", Off: 200..900 by 100, unit.Said thing.Bulk: "{thing.bulk}", thing.Price: "{thing.price}", Wants: 200..900 by 50, else: "0"}
  cost: {measure.Said thing.Bulk: "{thing.bulk}", "!measure.Said": "{thing.price}"}
  does: {Me|Several: do, else: does}
  has: {Past: had, Me|Several: have, else: has}
  had: {Past: had, else: has}
  has_other: {verb.Past: "{verb}", verb.Said: "{verb:third}", else: "{had}"}
  are: {Past: were, else: are}
  is: {Past: was, else: is}
  gives: {Past: gave, Me|Several: give, else: gives}
  gave: {Past: gave, else: gives}
  buys: {Past: bought, Me|Several: buy, else: buys}
  sells: {Past: sold, Me|Several: sell, else: sells}
  spends: {Past: spent, Me|Several: spend, else: spends}
  eats: {Past: ate, Me|Several: eat, else: eats}
  loses: {Past: lost, Me|Several: lose, else: loses}
  uses: {Past: used, Me|Several: use, else: uses}
  shares: {Past: shared, Me|Several: share, else: shares}
  puts: {Past: put, Me|Several: put, else: puts}
  costs: {Past: cost, else: costs}
  for: {Lasting: for}
  up: {verb.put|verb.puts !particle.Said: in, else: "{particle}"}
  did: {Got: got, "!verb.Said": "{has}", Past: "{verb:past} {up} {for}", else: "{verb} {up} {for}"}
  other_did: {Got: got, "!verb.Said": "{had}", Past: "{verb:past} {up} {for}", else: "{verb:third} {up} {for}"}
  do: {Has|Holds: have, Got: get, verb.Said: "{verb:base} {up}", else: have}
  event: {else: "{event}"}
  riders: {students: students, children|picnic: children, else: people}
  done: {else: "{verb:participle}"}
  miss: {thing.Mark: lose, else: "not {do}"}
  aux: {Past: did, else: "{does}"}
  other_aux: {Past: did, else: does}
  both_aux: {Past: did, else: do}
  next:
    monday: on Tuesday
    tuesday: on Wednesday
    wednesday: on Thursday
    thursday: on Friday
    friday: on Saturday
    saturday: on Sunday
    morning: in the evening
    yesterday: today
    today: yesterday
    evening: the day before
    first day: on the second day
    diwali|holi|eid|christmas|birthday|independence|annual|thing.Event|tournament|competition|contest|exhibition|parade|sankranti: later
    this week: last week
    this month: last month
    year last: this year
    year: the year before
    summer|winter|holidays|vacation|season|term: later on
    january|february|march|april|may|june|july|august|september|october|november|december: the month after that
    month: the month after that
    week: the week after that
    final: in the semi-final
    innings: in the next innings
    thing.Score|match: in the next match
    any.Weekday: the next day
    else: later
  period: {per.Weekday: weeks, per.daily|per.morning|per.evening: days, per.weekly: weeks, per.monthly: months, per.hr|per.h: hours, else: "{per:plural}"}
  period_one: {per.Weekday: week, per.daily|per.morning|per.evening: day, per.weekly: week, per.monthly: month, else: "{per:one}"}
  in: {at.Said: "{at}", place.On: "on", else: in}
  spot: {place.piggy: the piggy bank, place.Any|place.One: "the {place.bare}", else: "{place}"}
  there: {place.rows: there, place.Said: "{in} {spot}", else: there}
  where: {place.Said !place.rows: "{there}"}
  holders: {piggy: piggy banks, place.post: post offices, second.Said: "{second}", else: "{place.bare.noun:plural}"}
  holders_one: {piggy: piggy bank, place.post: post office, second.Said: "{second:one}", else: "{place.noun:one}"}
  such: {"!thing.Time !thing.Fixed": such}
  holds: {Capacity: hold, place.Vehicle !thing.Fixed !thing.Fixture: carry, place.Pack|place.Vessel: hold, else: have}
  one: {agent.Said: "{agent.noun}"}
  ones: {agent.of: "{agent.bare:plural}", else: "{agent.noun:plural}"}
  firsts: {thing.Colour !thing.Plural: "{thing} {second.noun}", else: "{things}"}
  seconds: {else: "{second}"}
  rival: {else: "{rival}"}
  come: {Past: came, else: come}
  go: {thing.Bird Past: flew away, thing.Bird: fly away, thing.Fish Past: swam away, thing.Fish: swim away, Past: went away, else: go away}
  get: {Past: got, else: get}
  deed: {else: "{deed}"}
  boxes: {thing.Flower: bunches, thing.Fruit|thing.Spoils: baskets, thing.Shelved: piles, thing.Food: boxes, else: packets}
  boxes_one: {thing.Flower: bunch, thing.Fruit|thing.Spoils: basket, thing.Shelved: pile, thing.Food: box, else: packet}
  friends: {agent.Elder|agent.teacher: children, agent.Seller: customers, else: friends}
  friends_one: {agent.Elder|agent.teacher: child, agent.Seller: customer, else: friend}
  have: {Me|Several: have, else: has}
  gets: {Past: got, else: gets}
  takes: {Past: took, else: takes}
  picks: {Past: picked, else: picks}
  plants: {Past: planted, else: plants}
  other_puts: {thing.Liquid Past: poured, thing.Liquid: pours, Past: put, else: puts}
  join: {Past: joined, else: join}
  formed: {Past: formed, else: form}
  will: {Capacity: can, else: will}
  remain: {Money: is, else: are}
  per_item: {unit.Said: "{unit:one}", else: "{thing:one}"}
  pieces: {else: "{thing}"}
  pieces_one: {else: "{thing:one}"}
  unit_only: {else: "{unit}"}
  spot_or_it: {place.Said: "{spot}", else: there}
  reader: {Book Past: "{he} had", Book: "{he} {have}", else: Meena has}
  square: {else: "square {unit}"}
  both_kinds: {thing.Colour: "{second.noun}", thing.Legged second.Legged: animals, thing.Young second.Young: children, thing.Person second.Person: people, thing.Fruit second.Fruit: fruits, else: "{things} and {second}"}
  is_there: {agent.Said: "{aux} {who} {do}", else: "{are} there"}
  periods: {else: "{period}"}
  number: {Money|unit.Said: amount, else: number}
  went: {verb.Said: "did {he} {verb:base}", else: have gone}
  inner: {thing.Row any.Person: "{riders}", topic.Said: "{topic:plural}", else: "{thing.inner}"}
  other_eats: {Past: ate, else: eats}
  state: {else: "{state}"}
  eat: {Past: ate, else: eat}
  am: {Me: am, else: is}
  rival_is: {rival.me: I am, else: "{rival} is"}
  state_not: {be.Said: "{be} not {state}", any.Past: did not, else: do not}
  measures: {"!measure.Said": people, measure.Kilometre|measure.Kilogram: "{measure}", else: "{measure:plural}"}
  measures_one: {else: "{measure:one}"}
  three_kinds: {thing.Legged second.Legged: animals, thing.Fruit second.Fruit third.Fruit: fruits, else: "{things}, {second} and {third}"}
  # These finish an opening.
  earns: {Past: earned, Me|Several: earn, else: earns}
  full_stop: {"!.": ". "}
  is_unsaid: {"!is|was": is}
  the_unsaid: {"!the|a": the}
  is_cost: {"!is price|the": is}
  age: {agent.Elder: 35..60, else: 8..14}
  is_weight: {"!is|weighs": is}
  weight: {agent.Person: 30..60, agent.Pack: 10..50, else: 2..6}
  counted: {thing.vegetables: cauliflowers, thing.fruits: apples, else: "{thing}"}
  packed: {thing.Berry verb.Sell: packets of}
  a_unsaid: {"!a|an": a}
  to_unsaid: {"!to|visited|visits|reached": to}
  two_unsaid: {"!two|2": two}
  speed_unsaid: {"!speed": a speed of}
  last_place: {field: field, garden: garden, plot: plot, park: park, square: "", else: rectangle}
  one_day: {went|goes verb.Buy: "There,", grows|grow|growing|harvests: "Last year,", verb.Past|was|were: "Altogether,", verb.Ing is|are|am: "Today,", else: "One day,"}
  bulk: {grows|grow|growing|grew|harvests|harvested: quintals, thing.Liquid: litres, thing.Cut: metres, else: kg}
  source: {verb.Buy|verb.Sell: market, thing.Fruit|thing.Flower|thing.Plant verb.Said: garden, thing.Score: match, thing.Mark: test, thing.Creature: field, Money|thing.Goods !verb.Said: bag}
  held: {at.outside|place.swimming: 20..60 people, at.behind: 12..48 trees, place.team cricket|football|hockey: 11 players, at.near place.Water: "[12..48 trees|8..30 ducks]", topic.Fruit place.Land: "24..90 {topic:one} trees", stock.Said place.Shop|place.farm: "{stock.holds}", topic.Said !topic.Stuff !place.Ride|place.Event|place.Town|place.market: "{topic.count} {topic:plural}", place.shop|place.store|place.stall: 8..30 customers, else: "{place.holds}"}
  part_of: {Money: "{a.part} {unit}", unit.Said: "{a.part} {unit}", else: "{a.part} {thing}"}
  owned: {topic.Said !topic.Stuff: "{topic.count} {topic:plural}", agent.Owns: "{agent.owns}", scene.Owns: "{scene.owns}", else: "[12..48 marbles|8..36 pencils|12..40 stickers|12..36 mangoes]"}
  doing: {decorate: made 12..40 paper flowers, agent.farmer any.Shop: sold 40..200 kg of onions, before exam|test: solved 8..24 sums, topic.Said !topic.Stuff agent.Seller: "sold {topic.count} {topic:plural}", topic.Stuff topic.Raw agent.Seller: "sold 40..200 kg of {topic:one}", topic.Goods !topic.Stuff any.Shop|fair|mela: "bought 4..12 {topic:plural}", scene.Does: "{scene.does}", else: "[bought 6..24 pencils|collected 12..48 shells|picked 12..40 mangoes|made 8..24 paper boats]"}
  haunt: {"on thing.Bird": a tree, "on thing.Person": a bus, "on": a table, at thing.Person: a fair, at: "", thing.Person: a park, thing.Fish: a pond, thing.Creature: a field, thing.Plant|thing.Flower: a garden, thing.Small: a box, thing.Goods: a shop}
  haunt_noun: {"on thing.Bird": tree, "on thing.Person": bus, "on": table, thing.Person: park, thing.Fish: pond, thing.Creature: field, thing.Plant|thing.Flower: garden, thing.Small in: box, thing.Goods: shop}
  busy:
    place.Said thing.Young|thing.players place.Land|place.Event: playing
    place.Said thing.Livestock thing.Legged place.Land: grazing
    place.Said thing.Fish|place.Water: swimming
    place.Said thing.Insect: flying
    place.Said thing.Person|thing.Bird: sitting
    place.Said: resting
    thing.Young: playing in a park
    thing.Person: waiting at a station
    thing.Insect: in a garden
    thing.Bird: sitting on a tree
    thing.Fish: swimming in a pond
    else: in a field
  were_busy: {else: "were {busy}"}

inflection:
  plural: {"(?<=mang)o$": oes, "(?<=[A-Z])$": s}
  also_plural: {"o$": oes, "$": s}
  base: {"ies$": y, "(?<=ss|sh|ch|x)es$": "", "s$": ""}
  third: {"(?<=[^aeiou])y$": ies, "(?<=s|sh|ch|x|o)$": es, "$": s}
  past: &ed {"e$": ed, "(?<=[^aeiou])y$": ied, "^([^aeiou]+[aeiou])([bgmnpt])$": '\1\2\2ed', "$": ed}
  participle: *ed
  ing: {"(?<=[^e])e$": ing, "^([^aeiou]+[aeiou])([bgmnpt])$": '\1\2\2ing', "$": ing}
verb_forms: base past participle third ing

# For words that no list holds.
guesses: {"[^su]s$": Plural, "...ing$": Ing, "..[^e]ed$": Ed, "(men|folk)$": Plural, 
  "(wala|wallah|seller|maker)$": Person Seller, "(keeper|man|men|ist|ists|ian|ians)$": Person}

words:
  Grammar Det: the my our his her their your its this that
  Grammar Det Any: a an each every
  Grammar Prep: in on at for from to with by during after before inside under near into along around across behind
    beside outside among over through as against towards beyond above below without since until onto
  Grammar: i we you he she they it me us him them there is are was were am be been has have had do does did can will
    would should not no never and but or if so than then while when where which who what how of some many several few more
    less fewer most all only about exactly total per times twice half equally altogether away up out down off named
    between other another both these those also because
  Adverb: yesterday today tomorrow once recently now already just together suddenly happily carefully finally first
    usually always often
  When Weekday: monday tuesday wednesday thursday friday saturday sunday
  When: january february march april may june july august september october november december morning afternoon evening
    night weekend summer winter holidays vacation diwali holi eid christmas pongal onam dussehra birthday day week month
    year time pm noon lunch breakfast dinner recess break season term sankranti navratri lohri baisakhi
  Period: day days week weeks month months year years hour hours hr h minute minutes night morning evening overs trip
  Daily: daily weekly monthly
  Colour: red blue green yellow white black pink brown purple golden silver
  Adjective: big small large little new old beautiful colourful colorful pretty shiny tiny long nice top
  Title: mr mrs ms miss dr sir
  Site: india pakistan australia england nepal bangladesh delhi mumbai kolkata chennai jaipur agra pune lucknow patna bhopal bengaluru
  Name Female: aarti aditi aisha alice amina amy ananya anita anjali anna anu asha ayesha bina deepa diya divya emily
    emma farah fatima gauri geeta gita hema isha jane jaya jyoti kamala kamla kavita kavya lakshmi lata leela lily lisa
    lucy mala maria mary maya meena meera mina mira mona nandini neeta neha nina nisha nita pinky pooja priya radha rani
    reena rekha rina rita ritu riya rose ruby sakina salma sana sania sara sarah savita seema shanti sheela shreya
    simran sita sneha sonia sudha suman sunita swati tanvi tara tina uma usha zara zoya aanya aaradhya aishwarya akshara
    alia amrita anika anushka aparna archana arti avni ayushi bhavna chitra deepika devi durga ekta ella esha gayatri
    grace gudiya heena ila indira ira ishita janaki jasleen jenny julie kajal kalpana khushi kirti komal kriti kusum
    latika laxmi madhu mahima malti mamta manisha manju meenakshi megha mia munni myra nafisa naina namita nancy nazia
    neelam neetu nidhi nikita nimmi olivia padma pallavi pari parul parvati payal poonam prachi preeti priyanka rachna
    radhika ragini rashmi razia renu reshma revathi richa rinku rohini roshni ruchi rukhsana saanvi sakshi sally
    sangeeta sapna sarita shabnam shalini shikha shilpa shivani shobha shruti smita sona sonal sonali sophia susan
    sushma tanu tanya trisha vandana veena vidya yasmin zainab ritika selvi anaya
  Name Male: aarav abdul aditya ahmed ajay akash ali aman amar amit anil arjun arun ashok ayaan ben bill bob david
    deepak dev dinesh farhan ganesh gopal hari harish imran jack james john joseph kabir karan karim kunal mahesh manish
    manoj mark mohan mohit mukesh naveen nikhil omar peter rahim rahul raj raja rajesh raju rakesh ram raman ramesh ramu
    ravi rohan rohit sachin salim sam sameer sanjay shyam sohan sunil suresh tom varun vijay vikas vikram vinod virat
    vivek yusuf aakash abhay abhishek adil advik akbar akhil alex alok amir anand aniket ankit anuj anwar arif arnav
    aryan ashish atul bablu balu bharat bunty chetan chintu danish daniel dhoni dhruv faisal gaurav golu govind gurmeet
    hamid harry harsh hassan irfan ishaan ishan jatin jay jim joe kamal kapil kartik kishan krish krishna kumar lalit
    madhav manav max mayank michael mike monu munna murali nakul neeraj nitin om pankaj parth paul pawan pradeep prakash
    pranav praveen raghav raghu rajiv rehan reyansh rishi ritesh robin sahil samir sandeep santosh satish shankar shiv
    shivam siddharth sonu sumit suraj tarun tim tushar uday umesh vihaan vinay vishal yash zubair

verbs:
  Get Buy: buy/bought purchase order
  Get: get/got receive collect gather pick pluck find/found bring/brought harvest win/won save earn catch/caught borrow
    gain store stock hire rent select choose/chose/chosen import
  Get Make Cook: bake cook fry roast boil
  Get Make: make/made prepare knit stitch sew/sewed/sewn weave/wove/woven grow/grew/grown string/strung
    craft mould shape roll pickle raise
  Make: produce manufacture build/built print paint draw/drew/drawn write/wrote/written type plant sow/sowed/sown pack
    fold wrap wash iron clean repair solve answer read/read learn complete finish fill load arrange decorate light/lit
    blow/blew/blown deliver water colour color check correct dig/dug lay/laid pump peel stack tie hang/hung inflate
    polish sharpen sort stick/stuck paste copy memorise recite revise spell sing/sang/sung plough mow sweep/swept
    assemble fix mend grind/ground chop squeeze mix record post label design carve unload supply transport attempt
    insert place knead wipe dust weed frame bind/bound trim shell dry melt churn milk scan recycle install erect
    hide/hid/hidden shake/shook/shaken bend/bent freeze/froze/frozen wind/wound show/showed/shown bury
  Lose Sell: sell/sold
  Lose Eat: eat/ate/eaten
  Lose Drink: drink/drank/drunk
  Lose: spend/spent use pay/paid cut/cut withdraw/withdrew/withdrawn deposit consume burn remove return invest
  Lose Give: give/gave/given donate lend/lent send/sent gift offer present contribute
  Lose Give Share: share distribute divide
  Lose Mishap: lose/lost break/broke/broken drop spill waste burst/burst pop tear/tore/torn miss
  Travel: travel/travelled traveled/traveled cover walk run/ran/run jog cycle ride/rode/ridden drive/drove/driven
    swim/swam/swum fly/flew/flown move hop crawl sail row trek march
  Pastime: play practise practice study watch dance exercise help work skip knit
  Meet: check invite count see/saw/seen teach/taught meet/met help treat spot feed/fed admit enrol coach train call welcome
    vaccinate examine notice photograph
  Stay: live study work sit/sat stand/stood graze play perch park
  Score: score hit/hit take/took/taken throw/threw/thrown climb jump skip practise practice watch sleep/slept put/put
    serve carry pour add do/did/done lift kick bowl clap spin/spun bounce exercise
  Once: go/went/gone come/came/come visit attend join arrive board want like love plan decide celebrate organise
    organize start open wait look need keep/kept rest own participate enter leave/left reach enjoy bloom appear pass
    fall/fell/fallen begin/began/begun wake/woke/woken wear/wore/worn

nouns:
  child: child kid baby toddler infant
  pupil: student pupil learner
  boy: boy son brother schoolboy nephew grandson
  girl: girl daughter sister schoolgirl niece granddaughter
  crowd: person passenger visitor guest spectator villager tourist customer resident pilgrim traveller devotee
    commuter viewer
  mate: friend cousin classmate
  person: player worker labourer laborer teacher doctor nurse patient member singer dancer driver painter artist
    gardener cook chef mason neighbour neighbor helper servant orphan adult parent volunteer soldier
    officer employee principal librarian runner athlete cyclist swimmer bowler cricketer captain scout voter owner
    manager clerk conductor waiter barber plumber contractor writer author relative teenager human twin sibling
    grandchild boarder participant astronaut pilot scientist engineer mechanic electrician porter coolie guard watchman
    policeman sailor monk priest musician actor magician photographer peon attendant refugee migrant beggar nanny youth
    youngster kiddo newborn lad cadet candidate climber camper hiker beekeeper zookeeper shopper reader headmaster
    contestant postwoman anchor keeper umpire referee warden cashier dentist vet architect builder welder dhobi
    washerman mali sweeper sarpanch minister tutor trainer sculptor poet traveler rider
  man: man postman batsman king husband gentleman prince
  woman: woman lady queen wife maid bride headmistress lass widow princess
  elder_man: father dad papa grandfather grandpa uncle dada nana chacha mama bhaiya baba appa abbu dadaji nanaji thatha
    daddy
  elder_woman: mother mom mum mummy grandmother grandma granny aunt aunty auntie dadi nani amma chachi mausi bua mami
    didi ammi aji paati
  seller: farmer shopkeeper seller vendor baker potter tailor milkman fisherman florist grocer trader merchant carpenter
    weaver fruitseller dealer hawker shepherd cobbler confectioner bookseller greengrocer jeweller sweetseller stationer
    wholesaler businessman chaiwala goldsmith blacksmith grower beekeeper fisherwoman newsagent halwai caterer
    manufacturer
  team: team group club family government panchayat committee
  bird: bird parrot sparrow pigeon crow peacock dove myna eagle owl crane swan flamingo kingfisher cuckoo koel heron
    vulture woodpecker robin
  insect: butterfly bee dragonfly moth ladybird
  poultry: hen duck chick chicken goose rooster
  livestock: cow buffalo goat sheep horse ox bull calf camel donkey pig lamb cattle pony yak mule
  pet: dog cat puppy kitten rabbit
  wild: elephant lion tiger deer zebra giraffe bear fox squirrel turtle tortoise mouse rat animal cheetah
    leopard wolf panda rhino hippo cub
  creature: ant spider snail insect snake crab worm penguin pet monkey langur kangaroo frog dolphin whale caterpillar
  fish: fish goldfish
  fruit: apple mango orange banana guava pear peach plum lemon lime chikoo pomegranate fig apricot fruit kiwi sapota
    mandarin custard-apple amla tangerine avocado
  big_fruit: coconut watermelon melon papaya pineapple jackfruit pumpkin cabbage cauliflower
  berry: grape berry strawberry cherry date jamun litchi nut peanut almond walnut cashew
  vegetable: potato tomato onion carrot brinjal cucumber radish chilli pea bean vegetable capsicum beetroot turnip gourd
    okra garlic lettuce mushroom yam drumstick cob
  egg: egg
  sweet: laddoo laddu ladoo sweet jalebi rasgulla barfi peda samosa cupcake muffin pastry doughnut donut gujiya modak
    kachori chocolate brownie pakora vada momo golgappa kulfi gulabjamun mathri dhokla chikki halwa tart waffle puff
    nankhatai bonda appam murukku sandesh
  toffee: toffee candy lollipop biscuit cookie
  bread: roti chapati puri idli dosa paratha bun sandwich pancake loaf slice papad thepla naan burger omelette toast
    bhatura pav
  ice: ice-cream icecream cream cone
  cake: cake pizza pie
  stationery: pen pencil eraser crayon sharpener ruler marker chalk envelope sketchpen highlighter brush scale refill
    pastel compass protractor stapler glitter
  notebook: notebook copy diary
  book: book storybook textbook comic magazine novel dictionary
  trinket: sticker stamp card badge clip pin hairpin hairclip hairband bindi tazo keychain bookmark
  collected: shell seashell pebble stone coin leaf feather seed photo picture stick sheet rock token postcard acorn twig
    petal bottlecap pinecone block counter matchstick straw domino dice
  coloured: marble bead button
  plaything: balloon kite ball ribbon flag top shuttlecock streamer cracker pinwheel pichkari sparkler frisbee hoop
    yo-yo band
  toy: toy doll puzzle bat teddy gift cap hat umbrella towel football basketball robot mask whistle flute racquet
  fragile: cup glass plate bowl pot diya lamp bangle bulb mug vase saucer kulhad matka idol statue mirror pitcher
    tumbler
  cheap: candle rakhi garland soap spoon bracelet handkerchief toothbrush comb napkin
  wares: newspaper parcel painting drawing poster mat sock shoe pair bundle piece lantern necklace ring medal prize
    model puppet chart trophy certificate invitation battery magnet tablet bouquet pillow cushion curtain carpet
    bedsheet broom ladder lock key bell sandal slipper glove earring anklet banner rangoli sculpture sketch craft coupon
    voucher cylinder bale pearl
  clothes: shirt saree sari dress frock kurta sweater t-shirt uniform shawl blanket jacket coat gown skirt scarf jersey
    dupatta lehenga trouser pant raincoat muffler dhoti blouse quilt
  furniture: chair desk bench stool fan cot sofa bed cooler
  machine: computer phone laptop television machine tv refrigerator mobile camera printer mixer
  gadget: radio watch clock calculator torch racket helmet
  bicycle: bicycle cycle
  ticket: ticket
  material: brick tile nail log
  vehicle: car bike scooter motorcycle tractor rickshaw vehicle
  transport: bus train van truck lorry boat ship plane aeroplane jeep auto compartment ferry metro taxi minibus
  flower: flower rose marigold lotus lily sunflower tulip daisy jasmine bud hibiscus
  tree: tree branch
  plant: plant sapling seedling bush
  bag: bag schoolbag backpack suitcase bottle lunchbox tiffin
  pack: box basket packet pack carton crate sack jar tin bunch case pouch trunk
  vessel: tank bucket drum jug can container barrel tub tanker purse wallet bank drawer cupboard almirah album cage
    fridge aquarium nest kettle flask sump reservoir hive bogie steamer cooker oven pan lift
  row: row line queue
  surface: shelf table tray rack wall wire roof floor bookshelf cart terrace fence
  room: class classroom room hall section theatre cinema auditorium building apartment lab
  school: school college hostel library
  shop: shop store stall bakery market dairy factory mill godown warehouse canteen nursery bookshop showroom supermarket
    mall company restaurant cafe workshop pharmacy
  land: garden park field farm orchard playground ground forest jungle meadow yard courtyard lawn plot backyard
    plantation hill sanctuary
  water: pond lake river pool well sea
  town: village town city colony street
  place: zoo station platform stadium temple hospital office house home kitchen museum beach shed lot stop hotel circus
    road airport gym court clinic ashram gurudwara mosque church ghat fort palace planetarium bridge junction port
    harbour cowshed coop stable bazaar haat depot counter parking
  event: party wedding fair mela picnic match function festival trip race camp concert meeting assembly show exam test
    competition tournament contest exhibition parade marathon quiz rally programme ceremony celebration fete feast
    langar bhandara puja pooja yatra carnival procession sale
  page: page
  post: letter
  task: sum question problem word poem story chapter song lap round game exercise lesson sit-up push-up spelling
    paragraph essay riddle hymn
  run: run point
  goal: goal wicket six four century
  mark: mark
  fixture: seat window door star pole pillar floor storey step rung
  fixed: leg wheel finger toe wing eye ear hand side corner petal tyre tooth day hour minute month coach bogie wagon
  grain: rice wheat flour sugar salt dal maize corn grain atta jaggery millet barley pulse paddy bajra jowar ragi
    mustard besan lentil rava poha
  dear_stuff: tea ghee butter paneer honey coffee cheese pickle spice turmeric
  milk: milk juice curd lassi lemonade buttermilk sherbet sharbat syrup soup
  fuel: oil petrol diesel kerosene paint
  plain_water: water
  cloth: cloth fabric silk
  cord: rope ribbon wire string thread lace tape pipe plank rod bamboo chain yarn cable hose
  stuff: sand cement cotton wool land soil clay coal wood sugarcane fodder grass manure fertiliser fertilizer compost
    hay rain snow
  cash: money salary income savings

# What a word's place holds, what its person owns or does, and what its verb is done to.
scenes:
  class classroom section: {inner: students, holds: "[24..48 students|12..30 desks]", does: "[solved 8..24 sums|made 10..30 paper flags]"}
  school college hostel assembly: {holds: "[200..600 students|120..400 children]", does: "[solved 8..24 sums|planted 10..30 saplings]"}
  library shelf bookshop cupboard almirah rack: {holds: "[40..200 books|30..90 storybooks]", does: "[read 12..40 pages|arranged 20..60 books]"}
  garden park nursery lawn courtyard yard: {holds: "[12..60 rose plants|12..48 trees]", does: "[picked 12..40 flowers|planted 8..30 saplings]"}
  orchard: {holds: "[24..90 mango trees|24..90 apple trees]", does: "[picked 24..90 mangoes|picked 24..90 apples]"}
  farm shed dairy meadow field: {holds: "[12..48 cows|12..48 goats]", does: "[collected 12..48 eggs|picked 20..60 tomatoes]"}
  playground ground camp picnic trip race: {holds: "[12..48 children|20..60 students]", does: "[took 10..30 photos|collected 10..30 leaves]"}
  newspaper: {does: delivered 20..60 newspapers}
  king queen prince princess: {owns: "[24..90 horses|40..200 gold coins]", does: "[bought 24..90 horses|gave away 40..200 gold coins]"}
  fishing: {does: caught 8..30 fish}
  poultry: {holds: 40..200 hens}
  century: {does: scored 101..150 runs}
  cricket match batsman cricketer innings: {holds: "[200..900 spectators]", does: scored 24..96 runs}
  forest jungle zoo circus: {holds: "[12..40 monkeys|12..40 deer]", does: "[saw 8..24 monkeys|counted 8..30 parrots]"}
  tree branch wire roof wall nest cage: {holds: "[8..30 birds|8..24 parrots]"}
  pond lake river aquarium pool: {holds: "[12..60 fish|8..30 ducks]", does: counted 8..30 ducks}
  beach: {holds: 20..80 people, does: collected 12..60 shells}
  bus van boat compartment jeep ferry stop: {holds: "[16..48 passengers|16..40 people]"}
  train plane ship station platform stadium: {holds: "[120..400 passengers|120..400 people]"}
  hall theatre cinema auditorium wedding function meeting concert show temple museum: {holds: "[80..300 people|60..200 chairs]"}
  village town colony: {holds: "[400..900 people|60..200 houses]", does: planted 12..40 saplings}
  market supermarket mall: {holds: 20..60 shops, does: "[bought 6..24 mangoes|bought 2..8 kg of potatoes|bought 6..24 bananas]"}
  shop store stall: {holds: "[40..120 notebooks|30..90 pens]", does: "[bought 4..12 notebooks|bought 6..24 pencils]", owns: "[4..12 notebooks|6..24 pencils]"}
  fair mela: {holds: "[20..60 stalls|120..400 people]", does: "[bought 4..12 balloons|bought 6..24 bangles]"}
  party birthday: {holds: "[12..40 children|20..60 guests]", does: "[bought 12..48 balloons|bought 24..60 toffees]"}
  diwali: {does: "[bought 12..60 diyas|made 20..60 laddoos]"}
  holi eid christmas festival pongal onam dussehra lohri baisakhi navratri: {does: "[bought 12..48 sweets|made 12..40 greeting cards]"}
  kitchen mother mom grandmother grandma cook chef: {does: "[made 12..40 laddoos|made 12..30 rotis]"}
  basket crate: {inner: mangoes, holds: "[12..60 mangoes|12..48 apples]"}
  box packet bag jar pack carton tin pouch drawer: {holds: "[12..48 pencils|12..60 marbles|12..48 toffees]"}
  tank drum tanker: {holds: 100..500 litres of water}
  bucket can: {holds: 8..20 litres of water}
  lot: {holds: 20..80 cars}
  factory company mill: {holds: 40..200 workers}
  team: {holds: 8..15 players, inner: players}
  farmer: {owns: "[12..48 goats|40..200 kg of wheat|8..30 cows]", does: "[harvested 40..200 kg of wheat|picked 40..120 mangoes]"}
  shopkeeper trader merchant grocer dealer: {owns: "[40..120 notebooks|30..90 kg of rice]", does: "[sold 20..90 pens|bought 30..90 kg of sugar]"}
  seller vendor fruitseller hawker greengrocer: {owns: "[40..120 mangoes|36..96 bananas]", does: "[sold 24..96 bananas|bought 40..120 oranges]"}
  baker bakery: {holds: 24..96 buns, owns: "[24..96 buns|24..60 cupcakes]", does: "[baked 24..96 buns|baked 24..60 cupcakes]"}
  potter: {owns: 20..80 pots, does: "[made 20..80 pots|made 40..200 diyas]"}
  tailor weaver: {owns: 12..60 metres of cloth, does: stitched 6..24 shirts}
  milkman: {owns: 20..60 litres of milk, does: sold 20..60 litres of milk}
  fisherman: {owns: 20..80 fish, does: caught 20..80 fish}
  florist gardener: {owns: 24..96 roses, does: "[picked 24..96 roses|planted 12..48 saplings]"}
  carpenter: {owns: 8..30 chairs, does: made 8..30 chairs}
  shepherd: {owns: 20..80 sheep, does: bought 8..30 sheep}
  teacher: {owns: "[24..60 pencils|24..48 notebooks]", does: "[bought 24..60 pencils|checked 20..48 notebooks]"}
  postman: {owns: 24..90 letters, does: delivered 24..90 letters}
  box packet carton pack: {inner: pencils}
  bag jar pouch: {inner: marbles}
  shelf bookshelf rack: {holds: 20..60 books, inner: books}
  van compartment jeep: {inner: passengers}
  row line: {holds: 8..20 chairs, inner: chairs}
  group: {inner: members}
  bunch: {holds: 6..24 bananas, inner: bananas}
  tray plate: {holds: 12..30 laddoos, inner: laddoos}
  table: {holds: 6..20 books}
  bank purse wallet: {holds: ₹50..500}
  album: {holds: "[24..90 photos|24..90 stamps]"}
  cart: {holds: 30..90 mangoes}
  ration grocery kirana: {holds: "[40..200 kg of rice|30..90 kg of sugar]"}
  vegetable: {example: tomatoes}
  fruit: {example: apples}
  stationery: {holds: "[40..120 notebooks|30..90 pens]"}
  godown warehouse: {holds: 40..200 sacks of rice}
  office hospital hotel building airport: {holds: 20..90 people}
  restaurant canteen cafe: {holds: 20..60 people, does: "[ordered 6..18 samosas|ordered 6..18 idlis]"}
  competition tournament contest quiz exhibition parade rally programme: {holds: 40..200 children, does: scored 20..90 points}
  game play carrom ludo basketball kabaddi: {does: scored 12..60 points}
  football hockey: {does: scored 4..9 goals}
  exam test: {holds: 40..200 students, does: scored 50..90 marks}
  art craft drawing: {does: made 8..24 greeting cards}
  homework maths math: {does: solved 8..24 sums}
  bandhan: {does: bought 4..12 rakhis}
  sankranti: {does: bought 8..30 kites}
  backyard terrace: {holds: 8..30 plants, does: planted 8..30 saplings}
  monkey: {does: ate 6..18 bananas}
  rabbit: {does: ate 6..18 carrots}
  squirrel: {does: collected 12..48 nuts}
  elephant: {does: ate 20..60 bananas}
  hen duck: {does: laid 6..20 eggs}
  parrot bird sparrow pigeon crow: {does: ate 12..40 seeds}
  ant: {does: carried 12..40 crumbs}
  lay: {objects: 4..6 eggs every week}
  drink: {objects: 2..4 litres of water every day}
  sew stitch knit: {objects: 6..24 caps}
  paint draw: {objects: 6..24 pictures}
  count see: {objects: 8..30 birds}
  distribute share donate: {objects: "[24..60 sweets|24..60 notebooks]"}
  pack arrange: {objects: 24..60 books}
  cycle ride swim: {objects: 2..8 km}
  need: {objects: "[12..48 beads|12..40 balloons]"}
  bake: {objects: "[12..48 biscuits|12..36 buns]"}
  make prepare: {objects: "[12..40 paper flowers|8..30 greeting cards]"}
  cook fry: {objects: 12..40 puris}
  pick pluck harvest: {objects: "[12..60 mangoes|12..48 guavas]"}
  collect gather find: {objects: "[12..60 shells|12..60 stamps]"}
  read: {objects: 12..60 pages}
  write type: {objects: 4..20 pages}
  plant water grow: {objects: 10..60 saplings}
  score: {objects: 20..90 runs}
  solve: {objects: 8..30 sums}
  save earn spend: {objects: 50..500 rupees}
  get receive bring: {objects: "[8..30 toffees|6..24 pencils]"}
  walk run jog: {objects: 2..8 km}
  travel traveled cover drive: {objects: 40..200 km}
  catch: {objects: 8..40 fish}
  eat: {objects: 4..12 grapes}
  invite: {objects: 10..30 friends}
  produce manufacture: {objects: 100..600 toys}
