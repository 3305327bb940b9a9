# Model-written, for training only. The same few sums in many settings and turns of phrase. See docs/curriculum.md.
version: 1

exercises:
  comings_and_goings:
    numbers: a = 20..99, 100..900; b = a/5..a/2; c = 2..b-1; d = 2..19
    where: [c != d, b != d, d < a - b]
    en: |
      A [tram|steamer|metro coach|shuttle] [set off with|was carrying|started with] {a} [passengers|people|riders]. At the [next halt|first stop|harbour|junction]
        a - b + c: {b} [got off|got down|stepped out|alighted] and {c} [got on|boarded|climbed in]. How many are [on board|on it] now?
        a + b - c: {b} [got on|boarded|climbed in] and {c} [got off|got down|stepped out|alighted]. How many are [on board|on it] now?
        a - b - c: {b} [got off|got down], and at the one after that {c} more did. How many stayed on?
        a - b + c - d: {b} left and {c} joined. Later {d} more left. How many reached the last stop?
      A [nursery|depot|stall|pharmacy] [stocked|began the week with|held] {a} [pots|tyres|lanterns|masks].
        a - b + c: It [dispatched|sold|supplied|rented out] {b} and [took delivery of|restocked|got back] {c}. What is the stock now?
        a - b - c: {b} were [sold|shipped] and {c} [cracked|got damaged|went missing]. How many good ones remain?
        a - b: By [evening|Friday] only {b} [remained|were unsold]. How many had been sold?
        a + b + c: Two deliveries brought {b} and {c} more. How many does it hold now?
      A [cistern|reservoir|barrel] [contained|held] {a} litres.
        a - b: {b} litres [leaked out|evaporated|were drawn off|were used for washing]. How much is still in it?
        a + b: {b} litres [were pumped in|of rain ran in|were poured in]. How much does it contain now?
        a - b + c: {b} litres were drained and later {c} litres were added. Find the quantity in it now.
      A [drum|tanker|bucket] can hold {a} litres. It [already has|contains] {b} litres.
        a - b: How much more will fill it?
        a - b - c: {c} litres are poured in. How much room is left?
      A [jigsaw|mosaic|model] [has|needs] {a} [pieces|tiles|bricks]. {who} has [placed|laid|used] {b}
        a - b: of them. How many are yet to be [placed|laid|used]?
        a - b - c: and {pal} has [placed|laid|used] {c}. How many are yet to be [placed|laid|used]?
      Of the {a} [people at a wedding|members of a club|visitors to a museum|workers in a mill], {b} are [women|children|from abroad].
        a - b: How many are not?
        a - b - b: How many more are not [women|children|from abroad] than are?
      A [flock|herd] has {a} animals. {b} are [black|lambs|grazing], {c} are [brown|rams|resting] and the [others|remainder] are [white|ewes|drinking].
        a - b - c: How many are [white|ewes|drinking]?
        b + c: How many are not [white|ewes|drinking]?
      A [courier|newspaper boy|potter|weaver] [delivered|finished|turned out] {a} [parcels|orders|items] [before lunch|last week] and {b} [after lunch|this week].
        a + b: How many is that [altogether|in all]?
        a - b: By how many did the number fall?
        a + b - c: {c} were sent back. How many were kept?
      [Mount Abu|One peak|The old dam|A red kite] is {a} m high, [while|and] [the fort hill|another|the new one|a blue kite] is {b} m high.
        a - b: What is the difference in height?
        a - b: How much lower is the second?
      {who} is {a} cm tall, {d} cm [taller than|above] {who:his/her} [cousin|sister].
        a - d: How tall is the [cousin|sister]?
      A [melon|puppy|satchel] weighs {a} g. It is {c} g lighter than a [pumpkin|kitten|kettle].
        a + c: What does the [pumpkin|kitten|kettle] weigh?
        a + (a + c): What do both weigh together?
      A [kettle|racket|quilt] costs ₹{a}, which is ₹{c}
        a - c: [more|dearer] than a [pan|ball|pillow]. What does the [pan|ball|pillow] cost?
        a + c: [less|cheaper] than a [cooker|bat|mattress]. What does the [cooker|bat|mattress] cost?
        a + (a - c): more than a [pan|ball|pillow]. What is the cost of both?
      When {b} [bees|crows|guests|swimmers] had [gone|left|departed], {c} [were still there|stayed behind].
        b + c: How many were there [to begin with|originally|earlier]?
      Some [children|cows|boats] were [in a park|by the river]. {b} more [arrived|turned up|came along], making {a}.
        a - b: How many were there [to begin with|originally|earlier]?
      A [trek|highway|cycle route] is {a} km long. {who} covers {b} km on the first day and {c} km on the second.
        a - b - c: What distance [remains|is yet to be covered]?
        b + c: How far has {who:he/she} gone?
      A [lift|climber|monkey] is at a height of {b} m. It [goes up|climbs] {a} m and then [comes down|slips] {c} m.
        b + a - c: At what height is it now?
      {who} [owes|borrowed] ₹{a}. {who:he/she} [pays back|returns|repays] ₹{b} and then ₹{c}.
        a - b - c: How much is still [owed|due]?
      {who} had ₹{a} in the bank. {who:he/she} [deposited|put in] ₹{b} and [withdrew|took out] ₹{c}.
        a + b - c: What is the balance?
    hi: |
      एक [मेट्रो|नौका|ट्राम|गाड़ी] में {a} [सवारियाँ थीं|यात्री सवार थे|लोग बैठे थे]। [अगले पड़ाव|घाट|पहले स्टॉप] पर
        a - b + c: {b} उतर गए और {c} [चढ़ गए|सवार हुए]। अब उसमें कितने लोग हैं?
        a + b - c: {b} [चढ़े|सवार हुए] और {c} उतरे। अब उसमें कितने लोग हैं?
        a - b - c: {b} उतरे और उसके बाद {c} और उतर गए। कितने लोग बैठे रहे?
      एक [नर्सरी|गोदाम|भंडार] में {a} [गमले|टायर|कंबल] थे।
        a - b + c: {b} [भेज दिए गए|बिक गए|बाँट दिए गए] और {c} नए [आ गए|मँगवाए गए]। अब वहाँ कितने हैं?
        a - b - c: {b} बिके और {c} [खराब हो गए|चोरी हो गए|टूट गए]। कितने [शेष|बाकी] हैं?
        a - b: शाम तक केवल {b} बचे। कितने बिके?
        a - b: लोग {b} ले गए। वहाँ कितने रह गए?
      एक [हौज़|टंकी|ड्रम] में {a} लीटर पानी था।
        a - b: {b} लीटर [रिस गया|बह गया|सूख गया|काम में आ गया]। कितना पानी बचा?
        a + b: {b} लीटर और [भरा गया|डाला गया]। अब कितना पानी है?
        a - b + c: {b} लीटर निकाला गया और फिर {c} लीटर भरा गया। अब उसमें कितना पानी है?
      एक [टैंकर|बर्तन] की [क्षमता|धारिता] {a} लीटर है। उसमें {b} लीटर भरा है।
        a - b: उसे पूरा भरने के लिए कितना और चाहिए?
      एक [दीवार|चबूतरे] में {a} ईंटें लगनी हैं। मिस्त्री {b} ईंटें लगा चुका है।
        a - b: कितनी ईंटें लगानी बाकी हैं?
        a - b - c: आज उसने {c} और लगाईं। अब कितनी बाकी हैं?
      [एक बारात|एक मेले|एक सभा] के {a} लोगों में से {b} [बच्चे|किसान] हैं।
        a - b: कितने लोग [बच्चे|किसान] नहीं हैं?
      एक झुंड में {a} पशु हैं। उनमें {b} भेड़ें, {c} बकरियाँ और [शेष|बाकी] गायें हैं।
        a - b - c: गायें कितनी हैं?
        b + c: भेड़ें और बकरियाँ कुल कितनी हैं?
      एक [डाकिए|कुम्हार|बुनकर] ने [पिछले हफ़्ते|सुबह] {a} और [इस हफ़्ते|शाम को] {b} [पत्र बाँटे|घड़े बनाए|रूमाल बुने]।
        a + b: उसने कुल मिलाकर कितने [पत्र बाँटे|घड़े बनाए|रूमाल बुने]?
        a - b: दोनों संख्याओं में कितना अंतर है?
      {who} की लंबाई {a} सेमी है, जो उसके भाई की लंबाई से {d} सेमी
        a - d: [अधिक|ज़्यादा] है। भाई की लंबाई कितनी है?
        a + d: कम है। भाई की लंबाई कितनी है?
      एक [खरबूज़े|पपीते] का वज़न {a} ग्राम है। वह कद्दू से {c} ग्राम
        a + c: हल्का है। कद्दू का वज़न बताइए।
        a - c: भारी है। कद्दू का वज़न बताइए।
      एक [कुकर|कंबल] ₹{a} का है। यह [तवे|तकिये] से ₹{c}
        a - c: महँगा है। [तवे|तकिये] का दाम क्या है?
        a + c: सस्ता है। [तवे|तकिये] का दाम क्या है?
        a + (a - c): महँगा है। दोनों का कुल दाम क्या है?
      {who} ने {b} [गुब्बारे फुलाए|पतंगें बनाईं|अंक पाए]। उसने {pal} से {c}
        b + c: कम [गुब्बारे फुलाए|पतंगें बनाईं|अंक पाए]। {pal} ने कितने [गुब्बारे फुलाए|पतंगें बनाईं|अंक पाए]?
        b - c: अधिक [गुब्बारे फुलाए|पतंगें बनाईं|अंक पाए]। {pal} ने कितने [गुब्बारे फुलाए|पतंगें बनाईं|अंक पाए]?
      {b} [कौए|मेहमान|खिलाड़ी] [चले जाने|लौट जाने] पर {c} रह गए।
        b + c: [पहले|शुरू में] कितने थे?
      मैदान में कुछ [बच्चे|घोड़े] थे। {b} और आने पर वे {a} हो गए।
        a - b: [पहले|शुरू में] कितने थे?
      एक [सड़क|नहर] {a} किमी लंबी बननी है। पहले महीने {b} किमी और दूसरे महीने {c} किमी बनी।
        a - b - c: कितनी बननी शेष है?
        b + c: अब तक कितनी बन चुकी है?
      {who} ने ₹{a} उधार लिए। उसने पहले ₹{b} और फिर ₹{c} [लौटाए|चुकाए]।
        a - b - c: अब कितना उधार बाकी है?
      {who} के खाते में ₹{a} थे। उसने ₹{b} जमा किए और ₹{c} निकाले।
        a + b - c: अब खाते में कितनी राशि है?
  lots_and_loads:
    numbers: k = 4..12, 6..45; n = 3..15; r = 1..k-1; c = n * k; t = c + r; m = 2..9; p = 5..60; q = 3..40; g = n*p+m*q+1..n*p+m*q+400 by 100; e = n * p
    where: [n != k, m != n, p != q, m != k]
    en: |
      A [cable car|ferry|jeep|raft|rickshaw] [takes|carries|has room for|can seat] {k} [people|passengers|tourists] [at a time|on each trip|at most].
        ceil(t / k): How many [trips|journeys|crossings] [does it need|must it make|are required] for {t} [people|passengers|tourists]?
        c / k: How many [trips|journeys|crossings] [does it need|must it make|are required] for {c} [people|passengers|tourists]?
        k * n: How many can it take in {n} [trips|journeys|crossings]?
        t % k: {t} are waiting, and it goes full whenever it can. How many go on the last trip?
      {t} [scouts|delegates|pilgrims|pupils] [need|must be given] [tents|rooms|boats|benches], and one takes {k}.
        ceil(t / k): [How many|What is the least number of] [tents|rooms|boats|benches] [will be needed|must be booked|should be arranged]?
        floor(t / k): How many [tents|rooms|boats|benches] will be completely full?
      {who} has {t} [stamps|jars|CDs|mangoes]. A [sheet|rack|case|crate] [holds|takes|has space for] {k}.
        ceil(t / k): How many [sheet|rack|case|crate]s does {who:he/she} need to [store|hold|pack] them all?
        floor(t / k): How many [sheet|rack|case|crate]s can {who:he/she} fill [completely|fully]?
        t % k: After filling as many as possible, how many are [left over|left out|spare]?
        k - t % k: How many more would fill the last one?
      [Candles|Cups|Buns|Batteries] [come|are sold] in packs of {k}. {who} needs {t}.
        ceil(t / k): How many packs [must|should] {who:he/she} buy?
        ceil(t / k) * p: A pack costs ₹{p}. What must {who:he/she} spend?
      A [carpenter|cook|jeweller] has {t} [nails|eggs|pearls] and uses {k} for each [stool|cake|bracelet].
        floor(t / k): How many [complete|whole|] [stool|cake|bracelet]s can be made?
        t % k: How many [nails|eggs|pearls] will [be unused|remain] after making as many as possible?
      A [vendor|florist|grocer] [ties|bundles|sorts|arranges] {c} [radishes|lilies|sticks|onions] into
        c / k: [bundles|bunches|heaps|piles] of {k}. How many [bundles|bunches|heaps|piles] [are there|does that make]?
        c / n: {n} equal [bundles|bunches|heaps|piles]. How many are in each?
        c / k * p: [bundles|bunches|heaps|piles] of {k} and sells them at ₹{p} each. How much is earned?
      -
        n * k: There are {n} [trays|racks|strings|cages] of {k} [buns|bottles|beads|chicks]. How many [buns|bottles|beads|chicks] is that?
        n * k + r: {who} has {n} [strips|sheets|rolls] of {k} [tablets|stickers|tickets] and {r} [extra|single|loose] ones. How many is that in all?
        n * k - r: {who} bought {n} [trays|cartons] of {k} eggs, but {r} were cracked. How many could be used?
        n * k: [An octopus|A beetle|A fan|A flower] has {k} [arms|spots|blades|petals]. How many [arms|spots|blades|petals] do {n} of them have?
        n * k: {n} children each [bring|donate|draw|fold] {k} [leaves|books|stars|flags]. How many is that altogether?
        e / n: {n} [cousins|neighbours|partners] [split|share] [a bill|a prize|the rent] of ₹{e} [evenly|equally]. What is each one's share?
        e / n * m: {n} [umbrellas|metres of lace|kg of jaggery] [cost|are sold for] ₹{e}. [What will|How much would] {m} cost?
        e / n * m: A [pump|typist|loom] does {e} [litres|words|metres] in {n} minutes. How many in {m} minutes?
      {who} [buys|orders|picks up] {n} [rulers|samosas|kites] [at|for|costing] ₹{p} [each|apiece] and {m} [erasers|teas|reels] [at|for|costing] ₹{q} [each|apiece].
        n * p + m * q: What [is the bill|does it all come to]?
        g - (n * p + m * q): {who:he/she} [hands over|pays with|gives the cashier] ₹{g}. How much [change is due|does {who:he/she} get back]?
        n * p: What do the [rulers|samosas|kites] cost?
        m * q: How much goes on the [erasers|teas|reels]?
      {who} [takes|goes to market with] ₹{g} and buys {n} kg of [rice|dal|flour] at ₹{p} [a|per] kg and [a soap|a bottle of oil|some salt] for ₹{q}.
        g - (n * p + q): How much money [comes back home|is left]?
        n * p + q: How much does {who:he/she} spend?
      Entry to a [circus|water park|planetarium] is ₹{p} for [an adult|a teacher] and ₹{q} for a [child|pupil].
        m * p + n * q: What is the charge for {m} [adult|teacher]s and {n} [children|pupils]?
        p + n * q: What is the charge for one [adult|teacher] and {n} [children|pupils]?
    hi: |
      एक [लिफ़्ट|जीप|नौका|झूले] में एक बार में {k} [लोग|सवारियाँ|व्यक्ति] [जा सकते हैं|आते हैं]।
        ceil(t / k): {t} लोगों के लिए उसे कितने [फेरे|चक्कर] [लगाने पड़ेंगे|करने होंगे]?
        c / k: {c} लोगों के लिए उसे कितने [फेरे|चक्कर] [लगाने पड़ेंगे|करने होंगे]?
        k * n: {n} [फेरे|चक्कर] में कितने लोग जाएँगे?
      {t} [स्काउट|यात्री|छात्र] ठहराए जाने हैं। एक [तंबू|कमरे] में {k} रह सकते हैं।
        ceil(t / k): [कम से कम|सबके लिए|] कितने [तंबू|कमरे] [चाहिए|लगेंगे|लेने पड़ेंगे]?
        floor(t / k): कितने [तंबू|कमरे] पूरे भरेंगे?
      {who} के पास {t} [लड्डू|आम|अंडे] हैं। एक डिब्बे में {k} आते हैं।
        ceil(t / k): सारे [लड्डू|आम|अंडे] रखने के लिए कितने डिब्बों की [ज़रूरत|आवश्यकता] होगी?
        floor(t / k): कितने डिब्बे पूरे भरे जा सकते हैं?
        t % k: डिब्बे भरने के बाद कितने [लड्डू|आम|अंडे] [बचेंगे|बाहर रह जाएँगे|शेष रहेंगे]?
      एक [बढ़ई|सुनार] के पास {t} [कीलें|मोती] हैं। एक [कुर्सी|माला] में {k} लगते हैं।
        floor(t / k): वह [अधिकतम|पूरी|] कितनी [कुर्सियाँ|मालाएँ] बना सकता है?
        t % k: अंत में कितने बच जाएँगे?
      एक [माली|सब्ज़ीवाले] ने {c} [फूलों|मूलियों] के
        c / k: {k}-{k} के [गुच्छे|बंडल|ढेर] बनाए। कितने [गुच्छे|बंडल|ढेर] बने?
        c / n: {n} बराबर [गुच्छे|बंडल|ढेर] बनाए। हर एक में कितने हैं?
        c / k * p: {k}-{k} के [गुच्छे|बंडल|ढेर] बनाए और हर एक ₹{p} में बेचा। उसे कितने रुपये मिले?
      -
        n * k: {n} [थालियों|पिंजरों|गमलों] में {k}-{k} [दीये|तोते|फूल] हैं। कुल कितने [दीये|तोते|फूल] हुए?
        n * k + r: {who} के पास {k} गोलियों वाले {n} पत्ते और {r} खुली गोलियाँ हैं। कुल कितनी गोलियाँ हैं?
        n * k: एक [फूल|पंखे] में {k} [पंखुड़ियाँ|पत्तियाँ] हैं। ऐसे {n} में कितनी होंगी?
        n * k: {n} बच्चों में से हर एक ने {k} [झंडे|चित्र] बनाए। सबने मिलकर कितने बनाए?
        c / n: {c} [छात्र|पौधे|गमले] {n} [समान|बराबर] [पंक्तियों|लाइनों] में हैं। एक में कितने हैं?
        e / n: {n} [पड़ोसियों|भाइयों] ने ₹{e} का [बिल|किराया|इनाम] आपस में बराबर बाँटा। हर एक के हिस्से में कितना आया?
        e / n * m: {n} [छातों|मीटर फ़ीते|किलो गुड़] का [दाम|मूल्य] ₹{e} है, तो {m} [छातों|मीटर फ़ीते|किलो गुड़] का कितना होगा?
        e / n * m: एक [कारीगर|दर्ज़ी] की {n} दिन की [मज़दूरी|कमाई] ₹{e} है। {m} दिन की कितनी होगी?
      {who} ने ₹{p} [वाले|प्रति नग के हिसाब से|की दर से] {n} [समोसे|रूमाल|गुब्बारे] और ₹{q} [वाले|प्रति नग के हिसाब से|की दर से] {m} [पेड़े|मोज़े|खिलौने] [खरीदे|लिए]।
        n * p + m * q: [बिल कितने का बना|उसे कितने रुपये देने होंगे]?
        g - (n * p + m * q): उसने ₹{g} दिए। [उसे कितने रुपये वापस मिलेंगे|दुकानदार ने कितने रुपये लौटाए]?
        n * p: [समोसे|रूमाल|गुब्बारे] कितने रुपये के हुए?
      {who} के पास ₹{g} थे। उसने ₹{p} किलो के [भाव|हिसाब] से {n} किलो [चावल|आटा] और ₹{q} का [साबुन|तेल] खरीदा।
        g - (n * p + q): उसके पास कितने रुपये बचे?
        n * p + q: उसने कितना खर्च किया?
      [सर्कस|तारामंडल] का टिकट बड़ों के लिए ₹{p} और बच्चों के लिए ₹{q} है।
        m * p + n * q: {m} बड़ों और {n} बच्चों के टिकट कितने के होंगे?
