# Model-written. How to read an opening in Hindi. See docs/generate.md.
version: 2
stop: ।

macros:
  DET: Det | One
  OF: का|के|की
  LABEL: कक्षा (Num|One|Word) | Num (वीं|वी|वें) कक्षा
  NOUN: LABEL | Word{1,3}
  NP: (DET? NOUN (OF|और)){0,2} DET{0,2} NOUN
  HUMAN: ((DET? NOUN OF){0,2} DET? | Word और) (?!When|Adverb) Word (Word|जी){0,2}
  POST: में|पर|से|को|तक|के (लिए|लिये|दिन|साथ|बाद|अंदर|नीचे|किनारे|बाहर|सामने|दौरान|समय|अवसर पर|मौके पर)
  QUIET: (?!Num|Stop|Clock|Percent|Odd) _ | LABEL
  SETTING: (QUIET+ Stop){0,2}
  WHEN: Adverb | (पिछले|पिछली|इस|उस|अगले|One) (When|Period) | When (को|में|पर|के दिन)?
  PER: (हर|प्रत्येक|प्रति) per=(Period) | per=(Daily) | (One|हर) per=(Period) में | b=(Num) per=(Period) में
  PLACE: place=(NP) at=(में|पर|के (अंदर|नीचे|किनारे|बाहर))
  TO: (उसे|उन्हें|मुझे | receiver=(NP) को)
  ADJUNCT: (PER | WHEN | PLACE | TO | NP POST | वहाँ) Comma?
  LEAD: SETTING (यदि|अगर)? ADJUNCT{0,3}?
  MID: ADJUNCT{0,3}
  AUX: है|हैं|था|थे|थी|थीं|हूँ
  PREDICATE: Word? Verb (Verb|रहा|रहे|रही|हुए|हुई|हुआ|गए|गया|गई|गयी|गये|गईं){0,2} AUX? | AUX
  INTRO: ADJUNCT{0,2}? agent=(DET? (?!Place|When|Adverb) Word जी?) ने? QUIET*? PREDICATE
  JOIN: (Stop | Comma? और | Comma) ADJUNCT{0,2}? फिर?
  DOER: SETTING INTRO JOIN (उसने|उन्होंने)? | LEAD (agent=(HUMAN) ने | agent=(मैंने|हमने|उसने|उन्होंने|तुमने|आपने))
  OWNER: SETTING INTRO JOIN (उसके|उनके) पास | LEAD (agent=(HUMAN) के | agent=(मेरे|हमारे|उसके|उनके|तुम्हारे|आपके)) पास
  TAKER: LEAD (agent=(HUMAN) को | agent=(मुझे|हमें|उसे))
  ACTOR: LEAD agent=(DET? (Word OF)? ((?!When|Adverb|Daily) Word){1,2} जी? | मैं|वह)
  THINGS: (unit=(Unit|Pack) (?!OF))? thing=((Word OF)? ((?!Perfective) Word){0,2}? (Known|(?!Verb) Word)) | unit=(Unit)
  AMOUNT: कुल? (केवल|सिर्फ़|लगभग)? (a=(Num) THINGS | a=(One) (?=Dozen|Kilogram|Litre|Metre) THINGS | SOME)
  SOME: some=(कुछ|कई|बहुत (से|सी|सारे|सारी)) THINGS
  PRICE: a=(Num) unit=(Money)
  SIZE: a=(Num|One) unit=(Unit)
  ITEM: (One|हर|प्रत्येक)? (measure=(Unit|Pack))? thing=((Word OF)? Word{1,2})
  ITEMS: b=(Num) (measure=(Unit|Pack))? thing=(Word{1,2})
  COST: OF (कीमत|क़ीमत|मूल्य|दाम|भाव)
  EACH: (प्रति|Slash)? measure=(Unit) | प्रति Word
  DONE: किए|किये|किया|की|कीं|करे|कर (दिए|दिये|दी|दीं|दिया|लिए|लिये|ली|लीं|लिया)
  DEED: deed=((verb=(Conjunct) DONE | verb=(Stem) (दिए|दिये|दी|दीं|दिया|लिए|लिये|ली|लीं|लिया) | verb=(Perfective)) AUX?)
  HABIT: deed=((verb=(Conjunct) (करता|करती|करते|कर (सकता|सकती)) | verb=(Habitual) | verb=(Stem) (सकता|सकती|सकते|लेता|लेती|जाता|जाती|जाते) | Perfective (जाता|जाती|जाते)) AUX)
  STAY: busy=((?=Stay) Verb | (?=Stay) Stem (रहे|रही) | Word कर (रहे|रही)) (हुए|हुई|हुआ|गए|गई)? | मौजूद | उपस्थित | सवार | भरा | भरे | भरी | नामांकित
  PART: b=(Num) Unit? Word{0,2}?
  THEN: (Stop | Comma? (और|जिनमें से|जिसमें से) | Comma) (फिर|बाद में|(उनमें|उसमें|इनमें) से)? (उसने|मैंने|उन्होंने|Word ने)? ((उनमें|उसमें|इनमें) से)?
  OWNING: OWNER a=(Num) THINGS AUX | DOER MID a=(Num) THINGS (?=Get) DEED
  HOLDING: LEAD PLACE कुल? a=(Num) THINGS STAY? AUX
  SOMEWHERE: LEAD PLACE Comma? WHEN?

# People who are bought, sold, eaten or owned.
misuse: _* ((Num|One|कुछ|कई) Word? Person को? (?!Habitual) (Buy|Sell|Eat) (?!रहे|रही|रहा|सकते) | Person को (Buy|Sell|Eat) | Person COST) _*

# Situation :: the sentence that states it. The first that matches is taken.
statements: |
  Has :: OWNER MID AMOUNT (बचे|बची|रखे)? AUX | LEAD agent=(HUMAN) a=(Num) THINGS लेकर Word (गया|गई|गयी|गए)
  Got :: TAKER MID AMOUNT (मिले|मिली|मिलीं|मिला) AUX? | LEAD agent=(HUMAN) OF Word जी? ने उसे MID AMOUNT (?=Give) Perfective | DOER MID agent=(HUMAN) को MID AMOUNT (दिए|दिये|दी|दीं|दिया) | TAKER (DET|उसके|उसकी)? Word जी? ने MID AMOUNT (?=Give) Perfective
  Needs :: TAKER MID a=(Num) THINGS (चाहिए | की (ज़रूरत|आवश्यकता) AUX)
  Book :: LEAD (DET|Word की)? (किताब|पुस्तक|कहानी की किताब) में कुल? a=(Num) thing=(Page) AUX
  Price :: LEAD (ITEM COST PRICE EACH? | ITEM PRICE (OF | में) (आता|आती|मिलता|मिलती|बिकता|बिकती)? | thing=(Word) PRICE EACH (बिक रहे|बिकते|मिलते|मिलती|मिलता)?) AUX
  Price :: DOER MID ITEM PRICE (में|OF) (?=Buy|Sell) Perfective | DOER MID PRICE (में|OF) ITEM (?=Buy|Sell) Perfective
  Prices :: LEAD ITEMS COST PRICE AUX | DOER MID (ITEMS PRICE (में|OF) | PRICE (में|OF) ITEMS) (?=Buy) Perfective
  Age :: LEAD ((agent=(HUMAN) की | agent=(मेरी)) वर्तमान? (उम्र|आयु) SIZE | agent=(Word) SIZE (का|की)) AUX
  Sides :: LEAD NP की (लंबाई|लम्बाई) SIZE (और|तथा|व) चौड़ाई b=(Num) Unit AUX
  Rectangle :: LEAD agent=(DET? (आयत | आयताकार Word | Land | Room)) की (लंबाई|लम्बाई) SIZE AUX
  Square :: LEAD agent=(DET? (वर्ग | वर्गाकार Word)) की (One|हर|प्रत्येक)? भुजा (की (लंबाई|लम्बाई))? SIZE AUX
  Tall :: LEAD (agent=(NP) की (ऊँचाई|उँचाई) SIZE | agent=(NP) SIZE (ऊँचा|ऊँची) | agent=(DET? (Person|Plant)) (की (लंबाई|लम्बाई) SIZE | SIZE (लंबा|लंबी))) AUX
  Long :: LEAD (agent=(NP) की (लंबाई|लम्बाई) SIZE | agent=(NP) SIZE (लंबा|लंबी|लम्बा|लम्बी)) AUX
  Heavy :: LEAD agent=(NP) का (वज़न|भार) SIZE AUX
  Journey :: LEAD QUIET+ (की दूरी SIZE | SIZE (दूर|की दूरी पर)) AUX
  Speed :: LEAD (agent=(NP) की (गति|चाल|रफ़्तार) a=(Num) unit=(Unit) (प्रति|Slash) Word? Unit? AUX | agent=(NP) a=(Num) unit=(Unit) (प्रति|Slash) (Word|Unit) की (गति|चाल|रफ़्तार) से PREDICATE)
  Income :: LEAD agent=(HUMAN) OF मासिक? (वेतन|आय|तनख्वाह|आमदनी) PRICE AUX
  Population :: LEAD place=(NP) की (जनसंख्या|आबादी) a=(Num) AUX
  Holds Capacity :: LEAD PLACE a=(Num) THINGS deed=((Stem|Perfective जा) (सकते|सकती|सकता) AUX | (आते|आती|आता) AUX)
  Holds :: LEAD PLACE MID AMOUNT STAY? AUX | LEAD AMOUNT PLACE STAY AUX | LEAD AMOUNT STAY AUX
  Did :: DOER MID AMOUNT MID DEED
  Did Usual :: (ACTOR MID | LEAD PLACE MID) AMOUNT (की दूरी)? MID HABIT
  Gathered :: LEAD (NP OF)? AMOUNT ने? MID (भाग (लिया|लेते हैं) | Word? PREDICATE)
  Pair :: (LEAD PLACE | OWNER | DOER MID) a=(Num) THINGS (और|तथा|व) b=(Num) second=(Word{1,2}) (STAY? AUX | DEED)
  Rivals :: OWNER a=(Num) THINGS AUX? (और|तथा|Stop|Comma) rival=((उसके|उसकी)? Word) के पास b=(Num) THINGS? AUX
  Lost :: OWNING THEN TO? PART TO? (?=Lose) (Conjunct DONE | Stem Word | Perfective)
  Gained :: OWNING THEN b=(Num) Unit? Word{0,2} और Word? (?=Get) Verb Word?
  Lost :: HOLDING THEN PART (उड़|चले|चली|उतर|भाग|गिर|बिक) (गए|गये|गई|गईं|गयीं|गयी)
  Groups :: (LEAD PLACE? | OWNER) b=(Num) second=(Holder) AUX (Stop|और|Comma) (हर|प्रत्येक) Word (में|पर) a=(Num) THINGS AUX
  Shares :: DOER MID a=(Num) THINGS को? (अपने|अपनी)? b=(Num) second=(Word) में (बराबर|बराबर-बराबर)? (?=Share) Verb Word?

# What is typed :: what must hold of it :: what to add. `[a|b]` is a choice, and `2..9` a number.
endings: |
  OWNER MID Num Colour :: else :: [गुब्बारे|कंचे] हैं
  OWNER MID AMOUNT :: thing.Known|thing.Plural|Money :: {हैं}
  OWNER MID Num? :: else :: {owned}
  OWNING (Stop|और) (उसने|उन्होंने|मैंने) :: Money :: {part_of} खर्च किए
  OWNING (Stop|और) (उसने|उन्होंने|मैंने) :: Givable :: {part_of} एक दोस्त को दे {दिए}
  OWNING (Stop|Comma)? (जिनमें|उनमें|जिसमें|उसमें) से :: Givable :: {उसने} {part_of} एक दोस्त को दे {दिए}
  OWNER a=(Num) THINGS AUX? (और|Comma) :: !thing.Person :: [अमित|ज़ोया|कबीर] के पास {part_of} {हैं}
  OWNER a=(Num) THINGS AUX? (और|Stop) (उसके|उसकी)? Word के पास :: !thing.Person :: {part_of} {हैं}
  DOER MID a=(Num) THINGS DEED (और|Comma) :: Givable verb.Get :: {part_of} एक दोस्त को दे {दिए}
  HOLDING (Stop|Comma)? (जिनमें|उनमें) से :: thing.Bird :: {part_of} उड़ {गए}
  HOLDING (Stop|Comma)? (जिनमें|उनमें) से :: Lively :: {part_of} {चले} {गए}
  _* Num लड़के और Num? :: else :: 10..25 लड़कियाँ हैं
  _* Num लड़कियाँ और Num? :: else :: 10..25 लड़के हैं
  LEAD PLACE Num THINGS और Num THINGS :: else :: हैं
  DOER MID TO AMOUNT :: Givable|thing.Known !thing.Person :: {दिए}
  DOER MID AMOUNT :: thing.Known|Money|unit.Length :: {did_it}
  TAKER MID AMOUNT :: thing.Known|Money !thing.Person :: {मिले}
  LEAD ITEM COST Num :: else :: रुपये है
  LEAD ITEM COST PRICE EACH? :: else :: है
  LEAD ITEMS COST PRICE :: else :: है
  LEAD ITEM COST :: thing.Known :: {cost} रुपये है
  LEAD (NP) की (उम्र|आयु) :: else :: 8..14 साल है
  LEAD DET? (आयत|आयताकार Word|Land) की (लंबाई|लम्बाई) :: else :: 12..60 मीटर है
  LEAD NP OF (लंबाई|लम्बाई|उम्र|आयु|वज़न|भार|ऊँचाई|दूरी) SIZE :: else :: है
  ACTOR MID a=(Num) unit=(Length) :: per.Said agent.Known !agent.Person :: {चलता} है
  LEAD agent=(DET? Vehicle) MID :: per.Said !b.Said :: 40..80 किलोमीटर {चलता} है
  LEAD agent=(DET? Vehicle) :: else :: एक घंटे में 40..80 किलोमीटर {चलता} है
  LEAD PLACE MID AMOUNT :: thing.Known|thing.Plural|Money :: {were_busy}
  LEAD AMOUNT :: Lively :: {haunt} {were_busy}
  LEAD AMOUNT PLACE :: Lively :: {were_busy}
  LEAD (NP OF)? AMOUNT ने :: thing.Young :: एक दौड़ में भाग लिया
  DOER MID TO Num? :: else :: [20..100 रुपये दिए|8..30 टॉफ़ियाँ दीं]
  DOER MID place=(NP) से Num? :: place.Land|place.Tree :: [12..40 आम तोड़े|12..40 अमरूद तोड़े]
  DOER MID NP से Num? :: scene.Does बाज़ार|दुकान|मेले|मंडी|हाट :: {scene.does}
  DOER MID Num? :: !से :: {doing}
  SOMEWHERE कुल? Num? :: place.Holds :: {place.holds}
  LEAD ADJUNCT :: scene.Does !को :: [मीना|रवि|सलीम|आशा] ने {scene.does}
  LEAD WHEN :: else :: [मीना|रवि|सलीम|आशा] ने {doing}
  ACTOR MID thing=(Known) HABIT Stop? :: !thing.Person !thing.Stuff !thing.Place verb.Get|verb.Make|verb.Sell :: {full_stop}एक दिन {उसने} {thing.count} {thing:plural} {verb_done}
  SETTING INTRO Stop? :: scene.Does !agent.Place :: {full_stop}{उसने} {scene.does}
  SETTING INTRO JOIN (उसने|उन्होंने)? :: scene.Does :: {scene.does}
  LEAD PLACE thing=(Known) STAY AUX Stop? :: Lively :: {full_stop}वहाँ कुल {thing.count} {thing:plural} {हैं}
  LEAD place=(DET? Place) AUX Stop? :: place.Holds :: {full_stop}उसमें {place.holds}
  LEAD agent=(DET? Word जी?) :: agent.Person agent.Single !agent.Crowd :: ने {doing}
  LEAD agent=(Word) :: !agent.Known !agent.Verb !agent.Adverb :: ने {doing}
  LEAD agent=(HUMAN) के :: agent.Person|agent.Word !agent.Place :: पास {owned}

traits:
  Some: some.Said
  Past: था|थे|थी|थीं, Did !Usual, Got, Gathered !है|हैं, लेकर
  Me: agent.मैं|agent.मैंने|agent.मुझे, agent.मेरे|agent.मेरी !agent.Word
  We: agent.हमने|agent.हमें, agent.हमारे !agent.Word
  You: agent.तुमने|agent.आपने, agent.तुम्हारे|agent.आपके !agent.Word
  Pronoun: agent.Said !agent.Word
  Several: We, You, agent.और, agent.Obliques, agent.उन्होंने|agent.उनके
  Human: agent.Person, agent.Said !agent.Known !agent.Site !Usual, agent.Said !agent.Known !agent.एक
  Each: place.हर|place.प्रत्येक
  Busy: busy.Said !busy.पढ़ते|busy.रहते|busy.बैठे|busy.बैठी|busy.लगे|busy.रखे|busy.रखी
  Mass: thing.Stuff, unit.Said !unit.Money thing.Fem !unit.Dozen !thing.Plural, unit.Said !unit.Money है|था|थी thing.Said
  She: thing.Fem, thing.Said !thing.Known थीं|थी|verb.Fp|verb.Fs|दीं|कीं|लीं

# The first way whose condition holds is taken. A later phrase may use an earlier one.
phrases:
  who: {agent.एक|agent.किसी: "{agent.bare}", else: "{agent}"}
  उसने: {Me: मैंने, We: हमने, You: आपने, Several|agent.Elder|agent.जी: उन्होंने, else: उसने}
  उसके: {Me: मेरे, We: हमारे, You: आपके, Several|agent.Elder|agent.जी: उनके, else: उसके}
  उसे: {Me: मुझे, We: हमें, You: आपको, Several|agent.Elder|agent.जी: उन्हें, else: उसे}
  who_ने: {Pronoun: "{उसने}", else: "{who} ने"}
  who_के: {Pronoun: "{उसके}", else: "{who} के"}
  who_की: {Me: मेरी, else: "{who} की"}
  who_को: {Pronoun: "{उसे}", else: "{who} को"}
  who_से: {Me: मुझसे, We: हमसे, Pronoun: उससे, else: "{who} से"}
  वह: {Me: मैं, agent.Said: "{who}", place.Said: "{place.bare} {at}"}
  money: {₹: "₹#", unit.Money !unit.Rupee !unit.Paisa: "# {unit}", else: "# रुपये"}
  things: {Money: "{money}", else: "{unit} {thing}"}
  things_one: {Money|unit.Said: "{things}", else: "{thing:one}"}
  things_of: {Money|unit.Said: "{things}", else: "{thing:obliques}"}
  what: {Money: रुपये, thing.Said: "{thing}", else: "{unit}"}
  कितने: {She !unit.Said: कितनी, else: कितने}
  many: {Money !unit.Rupee unit.Said !unit.Paisa: "कितने {unit}", Money: कितने रुपये, else: "{कितने} {things}"}
  size: {else: "{unit}"}
  item_one: {measure.Said: "{measure} {thing}", unit.Said !Money: "{things}", else: "{thing:oblique}"}
  item: {measure.Said: "{measure} {thing}", unit.Said !Money: "{things}", else: "{thing:obliques}"}
  items: {measure.Said: "{measure} {thing}", else: "{thing:plural}"}
  items_one: {measure.Said: "{items}", else: "{thing:one}"}
  items_of: {else: "{item}"}
  many_items: {measure.Said|Mass: "कितने {items}", else: "{कितने} {items}"}
  count: {thing.Count: "{thing.count}", else: 12..40}
  price: {unit.Said thing.Bulk: "{thing.bulk}", thing.Price: "{thing.price}", else: "0"}
  cost: {measure.Said thing.Bulk: "{thing.bulk}", "!measure.Said": "{thing.price}"}
  # Verbs agree with what is counted.
  हैं: {Past She Mass: थी, Past She: थीं, Past Mass: था, Past: थे, Mass: है, else: हैं}
  now: {Mass: है, else: हैं}
  थे: {She Mass: थी, She: थीं, Mass: था, else: थे}
  है: {था|थी|थे: था, else: है}
  दिए: {She Mass: दी, She: दीं, Mass: दिया, else: दिए}
  लिए: {She Mass: ली, She: लीं, Mass: लिया, else: लिए}
  किए: {She Mass: की, She: कीं, Mass: किया, else: किए}
  गए: {She Mass: गई, She: गईं, Mass: गया, else: गए}
  े: {She Mass: ी, She: ीं, Mass: ा, else: े}
  ए: {She Mass: ई, She: ईं, Mass: या, else: ए}
  ी: {She: ी, Mass: ा, else: े}
  होंगे: {She Mass: होगी, She: होंगी, Mass: होगा, else: होंगे}
  मिले: {else: "मिल{े}"}
  चले: {else: "चल{ी}"}
  चलता: {agent.Fem: चलती, else: चलता}
  did: {Has: "{हैं}", Got: "{मिले}", deed.Said: "{deed}", else: "{हैं}"}
  has: {Has: "{who_के} पास", Got: "{who_को}", Did|deed.Said: "{who_ने}", agent.Said: "{who_के} पास", else: "{place.bare} {at}"}
  ने: {Has: के पास, Got: को, else: ने}
  next:
    सोमवार: मंगलवार को
    मंगलवार: बुधवार को
    बुधवार: गुरुवार को
    गुरुवार: शुक्रवार को
    शुक्रवार: शनिवार को
    शनिवार: रविवार को
    सुबह: शाम को
    कल: आज
    आज|शाम: एक दिन पहले
    साल|वर्ष: उससे पिछले साल
    महीने|माह|जनवरी|फ़रवरी|मार्च|अप्रैल|मई|जून|जुलाई: उसके अगले महीने
    हफ़्ते|सप्ताह: उसके अगले हफ़्ते
    पारी: अगली पारी में
    thing.Score|मैच: अगले मैच में
    else: अगले दिन
  period: {per.Daily|per.दिन|per.रोज़: दिनों, per.घंटे|per.घंटा: घंटों, per.महीने|per.माह: महीनों, per.हफ़्ते: हफ़्तों, else: "{per}"}
  period_one: {per.Daily|per.रोज़: दिन, per.घंटा|per.घंटों: घंटे, per.दिनों: दिन, per.महीनों: महीने, else: "{per}"}
  there: {place.Said: "{place.bare} {at}", else: वहाँ}
  in: {at.पर: पर, else: में}
  spot: {else: "{place.noun}"}
  holders: {second.Said: "{second:obliques}", else: "{place.noun:obliques}"}
  holders_one: {second.Said: "{second:oblique}", else: "{place.noun}"}
  ऐसे: {place.Fem|agent.Fem: ऐसी, else: ऐसे}
  दूसरे: {place.Fem !agent.Said: दूसरी, agent.Fem: दूसरी, else: दूसरे}
  पहले: {place.Fem !agent.Said: पहली, agent.Fem: पहली, else: पहले}
  hold: {Capacity: "{deed}", else: "{होंगे}"}
  one: {else: "{agent.noun:oblique}"}
  ones: {else: "{agent.noun:obliques}"}
  seconds: {else: "{second}"}
  seconds_of: {else: "{second:obliques}"}
  rival: {else: "{rival}"}
  go: {thing.Bird: उड़, else: "{चले}"}
  boxes: {thing.Flower: गुलदस्तों, thing.Fruit|thing.Spoils: थैलों, thing.Shelved: बंडलों, thing.Food: डिब्बों, else: पैकेटों}
  boxes_one: {thing.Flower: गुलदस्ते, thing.Fruit|thing.Spoils: थैले, thing.Shelved: बंडल, thing.Food: डिब्बे, else: पैकेट}
  friends: {agent.Elder|agent.अध्यापक|agent.शिक्षक|agent.अध्यापिका|agent.शिक्षिका: बच्चों, agent.Seller: ग्राहकों, else: दोस्तों}
  friends_one: {agent.Elder|agent.अध्यापक|agent.शिक्षक|agent.अध्यापिका|agent.शिक्षिका: बच्चे, agent.Seller: ग्राहक, else: दोस्त}
  दोनों: {Me: हम दोनों, else: दोनों}
  more: {else: "{things}"}
  fewer: {else: "{things}"}
  नए: {She: नई, else: नए}
  put: {thing.Liquid|Money: डाल, else: रख}
  fem_are: {Past: थीं, else: हैं}
  things_oblique: {else: "{thing:oblique}"}
  per_item: {unit.Said: "{unit}", else: "{thing:oblique}"}
  pieces: {else: "{thing}"}
  कितने_pieces: {She: कितनी, else: कितने}
  कितने_holders: {place.Fem|agent.Fem: कितनी, else: कितने}
  has_or_is: {Usual: "{वह}", else: "{उसने}"}
  reader: {else: मीना ने उनमें से}
  square: {else: "वर्ग {unit}"}
  both_kinds: {else: "{thing} और {second}"}
  pair_many: {second.Fem: कितनी, else: कितने}
  periods: {else: "{period_one}"}
  # These finish an opening.
  full_stop: {"!।|.": "। "}
  part_of: {Money: "{a.part} रुपये", else: "{a.part} {unit} {thing}"}
  verb_done: {She: "{verb.fp}", else: "{verb.mp}"}
  did_it:
    Money: "[बचाए|कमाए]"
    unit.Length !thing.Said: की दूरी तय की
    thing.Plant: लगा{ए}
    thing.Page: पढ़{े}
    thing.Mark: प्राप्त {किए}
    thing.Score: बना{ए}
    thing.Task: पूर{ी} {किए}
    thing.Fish: पकड़{े}
    thing.Fruit|thing.Flower बगीचे|पेड़|बाग: तोड़{े}
    thing.Goods: खरीद{े}
    thing.Creature|thing.Vehicle: देख{े}
  owned: {agent.Owns: "{agent.owns}", else: "[12..48 कंचे हैं|8..36 पेंसिलें हैं|12..40 टॉफ़ियाँ हैं|12..36 आम हैं]"}
  doing: {scene.Does: "{scene.does}", else: "[6..24 पेंसिलें खरीदीं|12..48 कंचे खरीदे|12..40 आम तोड़े|8..24 पतंगें बनाईं]"}
  haunt: {thing.Young: मैदान में, thing.Person: बस में, thing.Insect: बगीचे में, thing.Bird: पेड़ पर, thing.Fish: तालाब में, else: खेत में}
  were_busy:
    thing.Young place.Land|place.मैदान: खेल रह{ी} {थे}
    thing.Young !place.Said: खेल रह{ी} {थे}
    thing.Livestock thing.Legged place.Land: चर रह{ी} {थे}
    thing.Livestock thing.Legged !place.Said: चर रह{ी} {थे}
    thing.Fish: तैर रह{ी} {थे}
    thing.Bird !place.Water: बैठ{ी} {थे}
    Lively !place.Said: बैठ{ी} {थे}
    Some: "{थे}"
    else: "{now}"

inflection:
  plural: {"^(पिता|दादा|नाना|चाचा|मामा|पापा|राजा|नेता|विक्रेता)$": '\1', "आ$": ए, "ा$": े}
  plural_f: {"ी$": ियाँ, "ि$": ियाँ, "ई$": इयाँ, "िया$": ियाँ, "(?<=[ाु])$": एँ, "(?<=[क-ह़])$": ें}
  also_plural: {}
  also_plural_f: {"(?<=ा)$": यें, "(?<=ी)$": याँ}
  oblique: {"^(पिता|दादा|नाना|चाचा|मामा|पापा|राजा|नेता|विक्रेता)$": '\1', "आ$": ए, "ा$": े}
  obliques: {"(?<=ों|ओं)$": "", "(ी|ि|िया[ँं]?)$": ियों, "(ई|इया[ँं])$": इयों, "ू$": ुओं, "(ए[ँं]?|यें|आ)$": ओं, "(?<=ु)$": ओं, "(ें|े|ा|ो)?$": ों}
  obliques_f: {"(ी|ि|िया)$": ियों, "ई$": इयों, "(?<=[ाु])$": ओं, "$": ों}
  one: {"िया[ँं]$": ी, "इया[ँं]$": ई, "(ें|ए[ँं])$": "", "े$": ा}
  ms: {"(?<=[ाो])$": या, "$": ा}
  mp: {"(?<=[ाो])$": ए, "$": े}
  fs: {"(?<=[ाो])$": ई, "$": ी}
  fp: {"(?<=[ाो])$": ईं, "$": ीं}
  mp_old: {"(?<=[ाो])$": ये, "$": े}
  fs_old: {"(?<=[ाो])$": यी, "$": ी}
  fp_old: {"(?<=[ाो])$": यीं, "$": ीं}
  habitual: {"$": ता}
  habitual_p: {"$": ते}
  habitual_f: {"$": ती}
verb_forms: stem ms mp fs fp mp_old fs_old fp_old habitual habitual_p habitual_f
verb_tags: {ms: Perfective, mp: Perfective, fs: Perfective Fs, fp: Perfective Fp, mp_old: Perfective, fs_old: Perfective Fs,
  fp_old: Perfective Fp, habitual_p: Habitual, habitual_f: Habitual}

# For words that no list holds.
guesses: {"(िया[ँं]|इया[ँं]|ें|ाए[ँं])$": Plural Fem, "े$": Plural, "ों$": Obliques, "(वाला|वाले|वाली|कार)$": Person, "(ाए|ाये|ाईं)$": Verb Perfective}

words:
  Grammar Det: मेरे मेरी मेरा हमारे हमारी हमारा उसके उसकी उसका उनके उनकी अपने अपनी अपना इस उस
  Grammar Det Any: किसी हर प्रत्येक
  Grammar: ने को से में पर तक का के की और तथा व या पास है हैं था थे थी थीं हूँ कुल कुछ कई बहुत नहीं न तो यदि अगर फिर लिए
    लिये मैं हम वह वे मैंने हमने उसने उन्होंने तुमने आपने मुझे हमें उसे उन्हें उनमें उसमें इनमें जिनमें जिसमें प्रति अधिक ज़्यादा
    कम गुना बराबर जी वहाँ रहा रहे रही हुआ हुए हुई कर भी ही केवल सिर्फ़ लगभग लेकर कितने कितनी कितना क्या सकता सकते सकती
  Adverb: आज कल परसों अब पहले अभी मिलकर सुबह-सुबह
  When: सोमवार मंगलवार बुधवार गुरुवार शुक्रवार शनिवार रविवार सुबह शाम रात दोपहर दिवाली दीवाली दीपावली होली ईद क्रिसमस दशहरे
    रक्षाबंधन जन्मदिन जनवरी फ़रवरी मार्च अप्रैल मई जून जुलाई अगस्त सितंबर अक्टूबर नवंबर दिसंबर छुट्टियों बार
  Period: दिन दिनों हफ़्ते सप्ताह महीने महीनों माह साल वर्ष घंटे घंटा घंटों मिनट रोज़
  Daily: रोज़ रोज़ाना प्रतिदिन
  Colour: लाल नीले हरे पीले सफ़ेद काले
  Site: भारत दिल्ली मुंबई जयपुर आगरा लखनऊ पटना भोपाल
  Verb Conjunct Get: इकट्ठा इकट्ठे इकट्ठी एकत्र एकत्रित जमा प्राप्त तैयार हासिल
  Verb Conjunct Make: हल पूरे पूरी पूरा पैक तय साफ़ उत्पादन
  Verb Conjunct Lose: खर्च ख़र्च इस्तेमाल दान उपयोग
  Verb Conjunct Meet: आमंत्रित

verbs:
  Get Buy: खरीद ख़रीद मँगा मँगवा
  Get: तोड़ चुन बीन पकड़ जीत कमा बचा पा जुटा बटोर ला
  Get Make: बना पका उगा बुन सिल तल सेंक गूँथ
  Make: पढ़ लिख छाप रंग सजा जला फुला उड़ा धो सींच बो रोप खोद जाँच काट निकाल चिपका पिरो छील ढो लाद बाँध खींच जोड़ डाल सीख चला फेंक मार
  Make Stay: लगा रख भर
  Lose Sell: बेच
  Lose Eat: खा
  Lose Drink: पी/पिया/पिए/पी/पीं
  Lose Give: दे/दिया/दिए/दी/दीं/दिये भेज चुका
  Lose Give Share: बाँट
  Lose Mishap: खो गिरा
  Travel: चल दौड़ टहल
  Meet: बुला गिन देख पढ़ा
  Score: ले/लिया/लिए/ली/लीं/लिये सो
  Stay: बैठ खेल चर तैर रह लग खिल खड़ पढ़ उड़ नाच घूम लटक पड़ टँग उग बँध झूल कूद नहा चुग सज
  Once: जा/गया/गए/गई/गईं/गये/गयी/गयीं आ/आया/आए/आई/आईं/आये/आयी/आयीं पहुँच चढ़ उतर निकल मना बन बिक मिल हो/हुआ/हुए/हुई/हुईं

# Masculine | feminine.
nouns:
  child: बच्चा बालक
  pupil: छात्र विद्यार्थी शिष्य
  boy: लड़का भाई बेटा पोता
  girl: "| लड़की बहन बेटी छात्रा बालिका बच्ची सहेली पोती"
  crowd: लोग यात्री व्यक्ति दर्शक मेहमान ग्राहक पर्यटक बाराती श्रद्धालु निवासी
  person: दोस्त मित्र खिलाड़ी मज़दूर अध्यापक शिक्षक डॉक्टर मरीज़ सदस्य माली ड्राइवर पड़ोसी नौकर सैनिक कर्मचारी कारीगर धोबी
    डाकिया बल्लेबाज़ गेंदबाज़ चित्रकार रसोइया परिवार शिशु अनाथ इंसान मनुष्य ठेकेदार मिस्त्री धावक प्रधानाचार्य चरवाहा | सवारी
  man: आदमी पुरुष राजा
  woman: "| महिला औरत स्त्री अध्यापिका शिक्षिका नौकरानी दुल्हन मालिन"
  elder_man: पिता पिताजी पापा दादा दादाजी नाना नानाजी चाचा चाचाजी मामा मामाजी गुरुजी मास्टरजी
  elder_woman: "| माँ माता माताजी मम्मी दादी नानी चाची मौसी बुआ मामी दीदी अम्मा मैडम"
  seller: किसान दुकानदार व्यापारी विक्रेता कुम्हार दर्ज़ी हलवाई दूधवाला ग्वाला मछुआरा फलवाला सब्ज़ीवाला बढ़ई बुनकर गुब्बारेवाला फेरीवाला
  team: दल समूह | टीम टोली
  bird: पक्षी तोता कबूतर कौआ कौवा मोर बगुला हंस | चिड़िया गौरैया मैना कोयल
  insect: भौंरा | तितली मधुमक्खी
  poultry: चूज़ा मुर्गा | मुर्गी बत्तख बतख
  livestock: बैल घोड़ा ऊँट गधा बछड़ा बकरा मवेशी पशु | गाय भैंस बकरी भेड़
  pet: कुत्ता पिल्ला खरगोश | बिल्ली
  wild: हाथी शेर बाघ हिरण हिरन बंदर भालू मेंढक कछुआ चूहा जानवर | गिलहरी लोमड़ी
  creature: साँप कीड़ा | चींटी मकड़ी
  fish: "| मछली"
  fruit: आम सेब केला संतरा अमरूद अनार चीकू नींबू आड़ू फल | नाशपाती मौसमी
  big_fruit: नारियल तरबूज़ खरबूज़ा पपीता अनानास कद्दू कटहल | गोभी लौकी
  berry: अंगूर बेर जामुन खजूर बादाम अखरोट काजू | लीची मूँगफली
  vegetable: आलू टमाटर प्याज़ बैंगन खीरा मटर | गाजर मूली भिंडी सब्ज़ी
  egg: अंडा अण्डा
  sweet: लड्डू पेड़ा रसगुल्ला समोसा गुलाबजामुन मोदक | जलेबी बर्फ़ी मिठाई गुझिया कचौड़ी चॉकलेट
  toffee: बिस्कुट बिस्किट लॉलीपॉप | टॉफ़ी टाफ़ी कैंडी
  bread: पराठा डोसा पापड़ | रोटी पूरी पूड़ी इडली आइसक्रीम कुल्फ़ी
  cake: केक
  stationery: पेन रबर रबड़ लिफ़ाफ़ा | पेंसिल पेन्सिल कलम चॉक
  notebook: रजिस्टर | कॉपी कापी डायरी नोटबुक
  book: "| किताब पुस्तक पत्रिका"
  trinket: स्टिकर कार्ड
  collected: पत्थर कंकड़ सिक्का पत्ता पंख बीज चित्र शंख | सीपी पत्ती तस्वीर तीली
  coloured: कंचा मोती बटन | गोली
  plaything: गुब्बारा लट्टू झंडा रिबन | पतंग गेंद झंडी
  toy: खिलौना बल्ला छाता उपहार तौलिया | गुड़िया टोपी छतरी पिचकारी
  fragile: कप गिलास घड़ा मटका दीया दीपक गमला बल्ब बर्तन | चूड़ी प्लेट कटोरी
  cheap: साबुन रुमाल चम्मच | मोमबत्ती राखी माला
  wares: अखबार पत्र जूता जोड़ा टुकड़ा बंडल पदक कपड़ा | चिट्ठी चटाई जोड़ी मूर्ति
  clothes: कुरता कुर्ता स्वेटर कंबल | कमीज़ साड़ी फ़्रॉक शॉल चादर
  furniture: पंखा स्टूल | कुर्सी बेंच चारपाई
  machine: कंप्यूटर मोबाइल फ़ोन | मशीन घड़ी
  ticket: टिकट
  material: "| ईंट टाइल कील"
  vehicle: स्कूटर ट्रैक्टर रिक्शा वाहन | कार साइकिल मोटरसाइकिल गाड़ी
  transport: ट्रक जहाज़ ऑटो | बस रेलगाड़ी ट्रेन रेल नाव जीप वैन
  flower: फूल गुलाब कमल गेंदा
  tree: पेड़ वृक्ष | डाल डाली
  plant: पौधा
  pack: डिब्बा डब्बा बक्सा थैला पैकेट बोरा गुच्छा जार बैग बस्ता बॉक्स | टोकरी पेटी थैली बोरी बोतल
  vessel: ड्रम टैंक जग बटुआ पर्स पिंजरा घोंसला टब एलबम | टंकी बाल्टी अलमारी गुल्लक दराज़ जेब
  row: "| पंक्ति कतार लाइन क्यारी"
  surface: तार | मेज़ थाली छत दीवार शेल्फ़ ट्रे
  room: कमरा हॉल सभागार सिनेमाघर | कक्षा क्लास इमारत
  school: स्कूल विद्यालय पुस्तकालय छात्रावास कॉलेज | पाठशाला लाइब्रेरी
  shop: बाज़ार कारखाना गोदाम ठेला हाट | दुकान मंडी डेयरी फ़ैक्टरी फ़ैक्ट्री बेकरी कंपनी नर्सरी
  land: बगीचा बाग खेत मैदान पार्क जंगल आँगन उद्यान फ़ार्म | बगिया
  water: तालाब कुआँ | नदी झील
  town: गाँव शहर मोहल्ला कस्बा नगर | गली कॉलोनी
  place: चिड़ियाघर स्टेशन स्टेडियम मंदिर अस्पताल दफ़्तर घर मकान बाड़ा होटल सर्कस तबेला | रसोई गौशाला सड़क पार्किंग
  event: मेला मैच समारोह कार्यक्रम शिविर उत्सव त्योहार | शादी पार्टी पिकनिक परीक्षा दौड़ प्रतियोगिता सभा बारात यात्रा
  page: पन्ना पृष्ठ पेज
  task: सवाल प्रश्न शब्द पाठ चक्कर | कविता कहानी
  run: रन
  goal: गोल विकेट छक्का चौका
  mark: अंक नंबर
  fixture: दरवाज़ा तारा | सीट खिड़की सीढ़ी
  fixed: पैर पहिया हाथ कान दाँत | टाँग आँख उँगली पंखुड़ी भुजा
  grain: चावल गेहूँ आटा अनाज धान गुड़ नमक मक्का बाजरा चना बेसन | चीनी दाल शक्कर
  dear_stuff: घी मक्खन पनीर शहद | चाय
  milk: दूध जूस रस दही शरबत | लस्सी
  fuel: तेल पेट्रोल डीज़ल
  plain_water: पानी जल
  cloth: कपड़ा
  cord: रिबन फ़ीता तार धागा पाइप | रस्सी डोरी डोर
  stuff: सीमेंट कोयला गन्ना चारा | ज़मीन रेत मिट्टी कपास ऊन खाद घास लकड़ी
  cash: पैसा रुपया

# What a word's place holds, and what its person owns or does.
scenes:
  कक्षा क्लास: {holds: "[24..48 छात्र हैं|24..48 बच्चे हैं]", does: "[8..24 सवाल हल किए|10..30 झंडे बनाए]"}
  स्कूल विद्यालय पाठशाला छात्रावास कॉलेज: {holds: "[200..600 विद्यार्थी हैं|120..400 बच्चे हैं]", does: "[8..24 सवाल हल किए|10..30 पौधे लगाए]"}
  पुस्तकालय लाइब्रेरी अलमारी शेल्फ़: {holds: "[40..200 किताबें हैं|30..90 पुस्तकें हैं]", does: 12..40 पन्ने पढ़े}
  मेज़ बस्ता बैग: {holds: "[6..15 किताबें हैं|6..15 कॉपियाँ हैं]"}
  बगीचा बाग पार्क उद्यान आँगन बगिया नर्सरी: {holds: "[12..60 पौधे हैं|12..48 पेड़ हैं]", does: "[12..40 फूल तोड़े|8..30 पौधे लगाए]"}
  खेत फ़ार्म: {holds: "[12..48 पेड़ हैं|8..30 गायें चर रही हैं]", does: "[20..60 पौधे लगाए|20..60 टमाटर तोड़े]"}
  गौशाला डेयरी तबेला बाड़ा: {holds: 12..48 गायें हैं}
  मैदान: {holds: "[12..40 बच्चे खेल रहे हैं|20..48 छात्र हैं]", does: 3..9 चक्कर लगाए}
  पिकनिक शिविर प्रतियोगिता: {holds: 20..60 बच्चे हैं}
  मैच बल्लेबाज़: {holds: 200..900 दर्शक हैं, does: 24..96 रन बनाए}
  परीक्षा: {holds: 40..200 छात्र बैठे हैं, does: 50..90 अंक प्राप्त किए}
  जंगल चिड़ियाघर सर्कस: {holds: "[12..40 बंदर हैं|12..40 हिरण हैं]", does: "[8..24 बंदर देखे|8..30 तोते गिने]"}
  पेड़ वृक्ष डाल डाली छत तार दीवार पिंजरा: {holds: "[8..30 चिड़ियाँ बैठी हैं|8..24 तोते बैठे हैं]"}
  तालाब नदी झील: {holds: "[12..60 मछलियाँ हैं|8..30 बत्तखें तैर रही हैं]", does: 8..30 बत्तखें गिनीं}
  बस नाव वैन: {holds: "[16..48 यात्री हैं|16..40 लोग बैठे हैं]"}
  रेलगाड़ी ट्रेन रेल स्टेशन जहाज़ स्टेडियम: {holds: "[120..400 यात्री हैं|120..400 लोग हैं]"}
  हॉल सभागार सिनेमाघर शादी समारोह सभा मंदिर बारात कार्यक्रम: {holds: "[80..300 लोग हैं|60..200 कुर्सियाँ हैं]"}
  गाँव मोहल्ला कस्बा कॉलोनी: {holds: "[400..900 लोग रहते हैं|60..200 घर हैं]", does: 12..40 पौधे लगाए}
  बाज़ार मंडी हाट: {holds: 20..60 दुकानें हैं, does: "[6..24 आम खरीदे|2..8 किलो आलू खरीदे|6..24 केले खरीदे]"}
  दुकान: {holds: "[40..120 कॉपियाँ हैं|30..90 पेन हैं]", does: "[4..12 कॉपियाँ खरीदीं|6..24 पेंसिलें खरीदीं]"}
  गोदाम: {holds: 40..200 बोरियाँ हैं}
  मेला: {holds: "[20..60 दुकानें हैं|120..400 लोग हैं]", does: "[4..12 गुब्बारे खरीदे|6..24 चूड़ियाँ खरीदीं]"}
  पार्टी जन्मदिन: {holds: "[12..40 बच्चे हैं|20..60 मेहमान हैं]", does: "[12..48 गुब्बारे खरीदे|24..60 टॉफ़ियाँ खरीदीं]"}
  दिवाली दीवाली दीपावली: {does: "[12..60 दीये खरीदे|20..60 लड्डू बनाए]"}
  होली: {does: "[20..60 गुझियाँ बनाईं|12..48 गुब्बारे खरीदे]"}
  रक्षाबंधन: {does: 4..12 राखियाँ खरीदीं}
  ईद क्रिसमस त्योहार दशहरे: {does: "[12..48 लड्डू खरीदे|12..40 कार्ड बनाए]"}
  रसोई माँ मम्मी दादी नानी रसोइया: {does: "[12..40 लड्डू बनाए|12..30 रोटियाँ बनाईं]"}
  टोकरी पेटी ठेला थैला: {holds: "[12..60 आम हैं|12..48 सेब हैं]"}
  डिब्बा डब्बा बक्सा पैकेट जार थैली बॉक्स: {holds: "[12..48 पेंसिलें हैं|12..60 कंचे हैं|12..48 टॉफ़ियाँ हैं]"}
  थाली: {holds: 8..24 लड्डू हैं}
  गुल्लक बटुआ पर्स जेब: {holds: 50..500 रुपये हैं}
  टंकी ड्रम टैंक: {holds: 100..500 लीटर पानी है}
  बाल्टी: {holds: 8..20 लीटर पानी है}
  पार्किंग: {holds: 20..80 कारें हैं}
  कारखाना फ़ैक्टरी फ़ैक्ट्री कंपनी: {holds: 40..200 मज़दूर हैं}
  टीम: {holds: 8..15 खिलाड़ी हैं}
  किसान: {owns: "[12..48 बकरियाँ हैं|40..200 किलो गेहूँ है|8..30 गायें हैं]", does: "[40..200 किलो गेहूँ उगाया|40..120 आम तोड़े]"}
  दुकानदार व्यापारी: {owns: "[40..120 कॉपियाँ हैं|30..90 किलो चावल है]", does: "[20..90 पेन बेचे|30..90 किलो चीनी खरीदी]"}
  विक्रेता फलवाला: {owns: "[40..120 आम हैं|36..96 केले हैं]", does: "[24..96 केले बेचे|40..120 संतरे खरीदे]"}
  सब्ज़ीवाला: {owns: 20..80 किलो आलू हैं, does: 20..60 किलो टमाटर बेचे}
  हलवाई: {owns: 40..200 लड्डू हैं, does: "[40..200 लड्डू बनाए|40..120 समोसे बनाए]"}
  कुम्हार: {owns: 20..80 घड़े हैं, does: "[20..80 घड़े बनाए|40..200 दीये बनाए]"}
  दर्ज़ी बुनकर: {owns: 12..60 मीटर कपड़ा है, does: 6..24 कमीज़ें सिलीं}
  दूधवाला ग्वाला: {owns: 20..60 लीटर दूध है, does: 20..60 लीटर दूध बेचा}
  मछुआरा: {owns: 20..80 मछलियाँ हैं, does: 20..80 मछलियाँ पकड़ीं}
  माली मालिन: {owns: 24..96 फूल हैं, does: "[24..96 फूल तोड़े|12..48 पौधे लगाए]"}
  बढ़ई: {owns: 8..30 कुर्सियाँ हैं, does: 8..30 कुर्सियाँ बनाईं}
  चरवाहा: {owns: 20..80 भेड़ें हैं}
  गुब्बारेवाला: {owns: 20..80 गुब्बारे हैं, does: 20..60 गुब्बारे बेचे}
  अध्यापक शिक्षक अध्यापिका शिक्षिका: {owns: 24..60 पेंसिलें हैं, does: "[24..60 पेंसिलें खरीदीं|20..48 कॉपियाँ जाँचीं]"}
  डाकिया: {owns: 24..90 चिट्ठियाँ हैं, does: 24..90 चिट्ठियाँ बाँटीं}
