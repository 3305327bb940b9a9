# Model-written, for training only. One body with spare facts, and questions that pick among them. See docs/curriculum.md.
version: 1

exercises:
  which_numbers:
    numbers: a = 20..90, 100..700; b = a/3..a*3/5; c = 3..b/2; d = 2..c+9; e = 2..9
    where: [c != d, d != e, c != e, d < b, e < b]
    en: |
      A [baker|stallholder|caterer] made {a} [cakes|pies|muffins] and {b} [pastries|rolls|tarts]. He sold {c} [cakes|pies|muffins] and {d} [pastries|rolls|tarts].
        a - c: How many [cakes|pies|muffins] [does|would] he still have?
        b - d: How many [pastries|rolls|tarts] [does|would] he still have?
        a - b: How many more [cakes|pies|muffins] than [pastries|rolls|tarts] did he make?
        c + d: How many [cakes|pies|muffins] and [pastries|rolls|tarts] did he sell?
        a + b - c - d: How many items are unsold altogether?
      {who} played [tag|chess|badminton] with {a} kids on Monday, {b} kids on Tuesday and {c} kids on Wednesday.
        a - b: How many more kids did {who:he/she} play with on Monday than on Tuesday?
        b - c: How many fewer kids did {who:he/she} play with on Wednesday than on Tuesday?
        a + c: How many kids did {who:he/she} play with on Monday and Wednesday?
        a + b + c: How many kids did {who:he/she} play with altogether?
      {who} [received|got] {b} [emails|messages|calls] in the morning, {c} in the afternoon and {d} in the evening, and sent {a} letters.
        b + c + d: How many [emails|messages|calls] did {who:he/she} [receive|get] in the day?
        b - c: How many more did {who:he/she} [receive|get] in the morning than in the afternoon?
        c + d: How many did {who:he/she} [receive|get] in the afternoon and evening?
      {c} [storks|herons|pigeons] and {b} [ducks|geese|parrots] were [on a fence|by a lake|in a yard]. {d} more [ducks|geese|parrots] came to join them.
        b + d: How many [ducks|geese|parrots] are there now?
        b + d - c: How many more [ducks|geese|parrots] than [storks|herons|pigeons] are there now?
        b + c + d: How many birds are there now?
      A [recipe|batch] calls for {b} cups of flour and {c} cups of sugar. {who} has already put in {e} cups of flour.
        b - e: How many more cups of flour does {who:he/she} need to add?
        b - c: How many more cups of flour than sugar does it call for?
      {who} had {a} [bottle caps|erasers|tokens]. {who:he/she} [threw away|discarded|misplaced] {c} old ones and [found|bought|was given] {b} new ones.
        a - c + b: How many does {who:he/she} have now?
        b - c: How many more did {who:he/she} get than {who:he/she} [threw away|discarded|misplaced]?
      {who} [threw away|gave out|used up] {c} [pins|clips|stickers] and [found|bought] {d} new ones. Now {who:he/she} has {a}.
        a + c - d: How many did {who:he/she} have [at first|before]?
      In a [jumping contest|long jump], the [grasshopper|cricket] jumped {a} [inches|cm]. The frog jumped {c} [inches|cm] farther than the [grasshopper|cricket], and the mouse jumped {d} [inches|cm] less than the frog.
        a + c: How far did the frog jump?
        a + c - d: How far did the mouse jump?
        a + (a + c): How far did the [grasshopper|cricket] and the frog jump altogether?
      {who} did {a} push-ups and {c} [crunches|squats] in gym class. {pal} did {d} more push-ups but {e} fewer [crunches|squats] than {who}.
        a + d: How many push-ups did {pal} do?
        a + c: How many push-ups and [crunches|squats] did {who} do?
        a + (a + d): How many push-ups did they do together?
      A [waiter|cafe|barber] had {a} customers. After some left, there were still {b}.
        a - b: How many customers left?
        a - b + c: Then {c} more left. How many left in all?
        b + d: Then {d} new ones came. How many customers are there now?
      There were {c} [roses|lilies] and {d} [orchids|tulips] in a vase. {who} cut some more from the garden. Now there are {b} [roses|lilies] and {a} [orchids|tulips].
        b - c: How many [roses|lilies] did {who:he/she} cut?
        a - d: How many [orchids|tulips] did {who:he/she} cut?
        a - b: How many more [orchids|tulips] than [roses|lilies] are in the vase now?
      {a} [campers|tourists|scouts] went [rowing|boating] in the morning and {b} in the afternoon, while {c} went hiking.
        a + b: How many went [rowing|boating] in all?
        a - b: How many more went [rowing|boating] in the morning than in the afternoon?
        a + b + c: How many went [rowing|boating] or hiking?
      A [grocer|store] had {a} bottles of [regular soda|lemonade], {b} bottles of [diet soda|juice] and {c} apples.
        a + b: How many bottles were there in all?
        a + b - c: How many more bottles than apples were there?
        a - b: How many more bottles of [regular soda|lemonade] than of [diet soda|juice] were there?
      {who} has {a} pages of [maths|science] homework and {b} pages of reading homework. {who:he/she} has done {c} pages of reading.
        b - c: How many pages of reading are left?
        a + b - c: How many pages in all are still to be done?
      {who} had {a} [dollars|rupees]. After buying a [toy|cap|comic] for {c} [dollars|rupees] and some [candy|fruit], {who:he/she} had {b} left.
        a - b: How much did {who:he/she} spend in all?
        a - b - c: How much did the [candy|fruit] cost?
      {who} has {a} [marbles|cards|acorns]. {who:he/she} has {c} more than {pal} and {d} fewer than Zara.
        a - c: How many does {pal} have?
        a + d: How many does Zara have?
        a + (a - c): How many do {who} and {pal} have together?
      {who} and {pal} [collected|gathered|raked up] {a} [cans|leaves|pine cones] between them. {who} [collected|gathered|raked up] {c}.
        a - c: How many were {pal}'s?
        a - c - c: How many more did {pal} have than {who}?
      Last week {who} had {b} [dollars|points] and {pal} had {c}. Now {who} has {a}.
        a - b: How many [dollars|points] did {who} gain?
        a - c: How many more does {who} have now than {pal} had?
      A series has {b} books and {c} films. {who} has read {e} of the books and watched 2 of the films.
        b - e: How many books does {who:he/she} still have to read?
        b - c: How many more books than films are there?
      After [winning|getting|finding|buying] {c} [tickets|medals|coins], {who} has {a}. {pal} has {b}.
        a - c: How many did {who} have before?
        a - b: How many more does {who} have than {pal} now?
      After [losing|selling|lending|spending] {c} [tickets|counters|coins], {who} has {b}. {pal} has {d}.
        b + c: How many did {who} have [before|to start with]?
        b + d: How many do they have together now?
    hi: |
      एक [हलवाई|दुकानदार] ने {a} [समोसे|पेड़े] और {b} [पकौड़े|रसगुल्ले] बनाए। उसने {c} [समोसे|पेड़े] और {d} [पकौड़े|रसगुल्ले] बेचे।
        a - c: उसके पास कितने [समोसे|पेड़े] [बचे|रह गए]?
        b - d: उसके पास कितने [पकौड़े|रसगुल्ले] [बचे|रह गए]?
        a - b: उसने [पकौड़े|रसगुल्ले] की तुलना में कितने अधिक [समोसे|पेड़े] बनाए?
        c + d: उसने कुल कितनी चीज़ें बेचीं?
      {who} ने सोमवार को {a}, मंगलवार को {b} और बुधवार को {c} [सवाल हल किए|पौधे लगाए|कंचे जीते]।
        a - b: मंगलवार की [तुलना में|अपेक्षा] सोमवार को कितने [अधिक|ज़्यादा] [सवाल हल किए|पौधे लगाए|कंचे जीते]?
        b - c: बुधवार को मंगलवार से कितने कम [सवाल हल किए|पौधे लगाए|कंचे जीते]?
        a + c: सोमवार और बुधवार को मिलाकर कितने [सवाल हल किए|पौधे लगाए|कंचे जीते]?
        a + b + c: तीनों दिनों में कितने [सवाल हल किए|पौधे लगाए|कंचे जीते]?
      {who} को सुबह {b}, दोपहर में {c} और शाम को {d} [संदेश|ईमेल] मिले। उसने {a} पत्र भेजे।
        b + c + d: उसे दिन भर में कितने [संदेश|ईमेल] मिले?
        b - c: उसे दोपहर से सुबह कितने अधिक [संदेश|ईमेल] मिले?
      [छत पर|झील के किनारे|आँगन में] {c} [सारस|मोर] और {b} [कबूतर|बगुले] बैठे थे। {d} [कबूतर|बगुले] और आ गए।
        b + d: अब वहाँ कितने [कबूतर|बगुले] हैं?
        b + d - c: अब [सारस|मोर] से कितने अधिक [कबूतर|बगुले] हैं?
        b + c + d: अब वहाँ कुल कितने पक्षी हैं?
      [हलवा|केक] बनाने में {b} कप आटा और {c} कप चीनी लगती है। {who} ने {e} कप आटा डाल दिया है।
        b - e: उसे कितने कप आटा और डालना होगा?
        b - c: चीनी से कितने कप अधिक आटा लगता है?
      {who} के पास {a} [ढक्कन|सिक्के|स्टिकर] थे। उसने {c} पुराने [फेंक दिए|गँवा दिए] और उसे {b} नए मिल गए।
        a - c + b: अब उसके पास कितने हैं?
        b - c: उसने जितने [फेंक दिए|गँवा दिए] उससे कितने अधिक उसे मिले?
      {who} ने {c} [बटन|मोती] [खो दिए|बाँट दिए] और {d} नए खरीदे। अब उसके पास {a} हैं।
        a + c - d: [शुरू में|पहले] उसके पास कितने थे?
      एक टिड्डा {a} इंच कूदा। मेंढक टिड्डे से {c} इंच अधिक कूदा और चूहा मेंढक से {d} इंच कम कूदा।
        a + c: मेंढक कितनी दूर कूदा?
        a + c - d: चूहा कितनी दूर कूदा?
        a + (a + c): टिड्डा और मेंढक मिलकर कितना कूदे?
      एक [होटल|दुकान] में {a} ग्राहक थे। कुछ के चले जाने के बाद {b} ग्राहक रह गए।
        a - b: कितने ग्राहक चले गए?
        b + d: फिर {d} नए ग्राहक आए। अब कितने ग्राहक हैं?
      फूलदान में {c} गुलाब और {d} कमल थे। {who} ने कुछ फूल और रखे। अब उसमें {b} गुलाब और {a} कमल हैं।
        b - c: उसने कितने गुलाब रखे?
        a - d: उसने कितने कमल रखे?
        a - b: अब गुलाब से कितने अधिक कमल हैं?
      एक दुकान में शरबत की {a} बोतलें, पानी की {b} बोतलें और {c} सेब थे।
        a + b: दुकान में कुल कितनी बोतलें थीं?
        a - b: पानी की बोतलें शरबत की बोतलों से कितनी कम थीं?
      {who} के पास {a} रुपये थे। {c} रुपये की [गेंद|टोपी] और कुछ फल खरीदने के बाद उसके पास {b} रुपये बचे।
        a - b: उसने कुल कितने रुपये खर्च किए?
        a - b - c: फल कितने रुपये के थे?
      {who} के पास {a} [कंचे|कार्ड] हैं। उसके पास {pal} से {c} अधिक और ज़ारा से {d} कम हैं।
        a - c: {pal} के पास कितने हैं?
        a + d: ज़ारा के पास कितने हैं?
        a + (a - c): {who} और {pal} के पास मिलाकर कितने हैं?
      {who} और {pal} ने मिलकर {a} [पत्ते|शंख|बेर] [इकट्ठे किए|बीने]। इनमें से {c} {who} के थे।
        a - c: {pal} ने कितने [इकट्ठे किए|बीने]?
      {c} [टिकट|पदक|सिक्के] [जीतने|मिलने|खरीदने] के बाद {who} के पास {a} हो गए। {pal} के पास {b} हैं।
        a - c: {who} के पास पहले कितने थे?
        a - b: अब {who} के पास {pal} से कितने अधिक हैं?
      {c} [टिकट|अंडे|सिक्के] [खोने|बेचने|देने] के बाद {who} के पास {b} रह गए। {pal} के पास {d} हैं।
        b + c: {who} के पास [पहले|आरंभ में] कितने थे?
        b + d: अब दोनों के पास कुल कितने हैं?
  times_and_shares:
    numbers: n = 3..9; k = 4..30; c = n * k; d = 2..k-1; m = 2..9; t = c + d; u = c - d; e = c * m; w = 2 * k; s = 11..60
    where: [n != m, n != k, n != d, m != d]
    en: |
      {who} has {c} [stamps|beads|points|coins]. {pal} has
        c / n: {n} times [fewer|less] than {who}. How many does {pal} have?
        c * n: {n} times [as many as|more than] {who}. How many does {pal} have?
        c - n: {n} [fewer|less] than {who}. How many does {pal} have?
        c + c / n: {n} times fewer than {who}. How many do they have together?
        c * n - c: {n} times as many. How many more does {pal} have than {who}?
      {who} [scored|collected|planted|folded] {c} [points|twigs|seedlings|paper boats], [which is|and that is] {n} times [as many as {pal}|what {pal} did].
        c / n: How many did {pal} [score|collect|plant|fold]?
        c + c / n: How many did the two of them [score|collect|plant|fold]?
      A [tower|pine tree|flagpole] is {c} m tall and a [hut|bush|gate] is {k} m tall.
        c / k: How many times as tall as the [hut|bush|gate] is the [tower|pine tree|flagpole]?
        c - k: How much taller is the [tower|pine tree|flagpole]?
      [An elephant calf|A crate|A piano] weighs {c} kg. It is {n} times [heavier than|as heavy as] a [goat|suitcase|stool].
        c / n: How heavy is the [goat|suitcase|stool]?
        c - c / n: What is the difference between their weights?
      After [winning|buying|receiving] {d} [marbles|badges|cards], {who} has {n} times as many as {pal}, who has {k}.
        n * k - d: How many did {who} have [before|at first]?
        n * k: How many does {who} have now?
      After [losing|giving away|selling] {d} [marbles|badges|cards], {who} has {n} times as many as {pal}, who has {k}.
        n * k + d: How many did {who} have [before|at first]?
      {pal} has {k} [shells|comics|tokens]. {who} has
        n * k + d: {d} more than {n} times as many. How many does {who} have?
        n * k - d: {d} fewer than {n} times as many. How many does {who} have?
        2 * k + d: {d} more than twice as many as {pal}. How many does {who} have?
        k + 2 * k: twice as many. How many do they have [between them|in all]?
      A [zoo|farm|shelter] has {w} [monkeys|sheep|cats], half as many [deer|pigs|dogs] and {s} [peacocks|ducks|rabbits].
        w / 2: How many [deer|pigs|dogs] are there?
        w + w / 2 + s: How many animals are there in all?
        w + s: How many [monkeys|sheep|cats] and [peacocks|ducks|rabbits] are there?
      {who} has {c} [bananas|crackers] and {s} [eggs|cakes]. The [bananas|crackers] are [organised|sorted|split] into {n} equal groups.
        c / n: How big is each group of [bananas|crackers]?
      {who} had {t} [crackers|dates|cherries]. {who:he/she} [kept|ate] {d} and gave the rest equally to {n} friends.
        (t - d) / n: How many did each friend get?
        t - d: How many did {who:he/she} give away?
      {who} shared some [sweets|nuts|grapes] among {n} friends. Each got {k}, and {d} were left.
        n * k + d: How many were there at first?
        n * k: How many did the friends get in all?
      Each [basket|crate] has {k} red [peaches|apples] and {d} green ones. There are {n} [basket|crate]s.
        n * k: How many red ones are there altogether?
        n * d: How many green ones are there altogether?
        (k + d) * n: How many [peaches|apples] are there altogether?
        k - d: How many more red than green are in each [basket|crate]?
      A book has {n} chapters, each {k} pages long. {who} took {s} days to read it.
        n * k: How many pages are in the book?
      A book has {e} pages in {m} equal chapters. {who} finished it in {n} days, reading the same amount daily.
        e / n: How many pages did {who:he/she} read per day?
        e / m: How many pages are in each chapter?
      A machine [makes|prints|seals] {k} [shirts|posters|jars] a minute. It ran for {n} minutes yesterday and {m} minutes today.
        k * m: How many did it finish today?
        k * n: How many did it finish yesterday?
        k * (n + m): How many did it finish altogether?
      Each [pack|album] costs {k} dollars, and there is a discount of {d} dollars on each.
        k - d: How much do you pay for one?
        (k - d) * n: How much do you pay for {n}?
      {t} [guests|players|pupils] were invited, but {d} did not [show up|come]. Each [table|team|van] takes {n}.
        (t - d) / n: How many [table|team|van]s are needed?
      {who} scored {c} points in a game, getting {n} points for each [round won|treasure found|enemy beaten]. The game took {s} minutes.
        c / n: How many times did {who:he/she} score?
      {who} wants {t} [stamps|rupees|points]. {who:he/she} has {d} already and [gets|saves|earns] {n} each week.
        (t - d) / n: How many weeks will it take?
        d + n * m: How many will {who:he/she} have after {m} weeks?
      A [hotel|hostel|block] has {n} floors. Each floor has {k} rooms, and each room has {m} [beds|windows|lamps].
        n * k: How many rooms are there?
        n * k * m: How many [beds|windows|lamps] are there?
        k * m: How many [beds|windows|lamps] are on one floor?
      {who} [opened|bought] {m} [cartons|bags] of {c} [biscuits|buttons] and [divided|repacked] them equally into {n} [tins|jars].
        m * c / n: How many went into each?
    hi: |
      {who} के पास {c} [टिकट|मोती|सिक्के] हैं। {pal} के पास उससे
        c / n: {n} गुना कम हैं। {pal} के पास कितने हैं?
        c * n: {n} [गुना अधिक|गुने|गुना ज़्यादा] हैं। {pal} के पास कितने हैं?
        c - n: {n} कम हैं। {pal} के पास कितने हैं?
        c + c * n: {n} गुने हैं। दोनों के पास कुल कितने हैं?
        c * n - c: {n} गुने हैं। {pal} के पास {who} से कितने अधिक हैं?
      {who} ने {c} [रन बनाए|पौधे लगाए|फूल चुने], जो {pal} के {n} गुने हैं।
        c / n: {pal} ने कितने [रन बनाए|पौधे लगाए|फूल चुने]?
        c + c / n: दोनों ने मिलकर कितने [रन बनाए|पौधे लगाए|फूल चुने]?
      एक मीनार {c} मीटर ऊँची है और एक झोपड़ी {k} मीटर ऊँची है।
        c / k: मीनार झोपड़ी से कितने गुना ऊँची है?
        c - k: मीनार झोपड़ी से कितनी ऊँची है?
      एक [संदूक|बछड़े] का भार {c} किलो है। यह एक [बस्ते|मेमने] के भार का {n} गुना है।
        c / n: [बस्ते|मेमने] का भार कितना है?
      {d} कंचे [जीतने|खरीदने] के बाद {who} के पास {pal} से {n} गुने कंचे हो गए। {pal} के पास {k} कंचे हैं।
        n * k - d: {who} के पास पहले कितने कंचे थे?
        n * k: अब {who} के पास कितने कंचे हैं?
      {d} कंचे [हारने|बाँटने] के बाद {who} के पास {pal} से {n} गुने कंचे रह गए। {pal} के पास {k} कंचे हैं।
        n * k + d: {who} के पास पहले कितने कंचे थे?
      {pal} के पास {k} [शंख|खिलौने] हैं। {who} के पास उसके
        n * k + d: {n} गुने से {d} अधिक हैं। {who} के पास कितने हैं?
        n * k - d: {n} गुने से {d} कम हैं। {who} के पास कितने हैं?
        2 * k + d: दुगुने से {d} ज़्यादा हैं। {who} के पास कितने हैं?
        k + 2 * k: दोगुने हैं। दोनों के पास मिलाकर कितने हैं?
      एक चिड़ियाघर में {w} बंदर, उनके आधे हिरन और {s} मोर हैं।
        w / 2: हिरन कितने हैं?
        w + w / 2 + s: कुल कितने जीव हैं?
        w + s: बंदर और मोर मिलाकर कितने हैं?
      {who} के पास {t} [खजूर|बिस्कुट] थे। उसने {d} [खुद रख लिए|खा लिए] और बाकी {n} मित्रों में बराबर बाँट दिए।
        (t - d) / n: हर मित्र को कितने मिले?
        t - d: उसने कितने बाँटे?
      {who} ने {n} सहेलियों में कुछ [बेर|बादाम] बाँटे। हर एक को {k} मिले और {d} बच गए।
        n * k + d: शुरू में कितने [बेर|बादाम] थे?
        n * k: सहेलियों को कुल कितने मिले?
      हर टोकरी में {k} लाल और {d} हरे [आड़ू|सेब] हैं। ऐसी {n} टोकरियाँ हैं।
        n * k: कुल कितने लाल [आड़ू|सेब] हैं?
        n * d: कुल कितने हरे [आड़ू|सेब] हैं?
        (k + d) * n: कुल कितने [आड़ू|सेब] हैं?
      एक किताब के {m} बराबर अध्यायों में {e} पृष्ठ हैं। {who} ने रोज़ बराबर पढ़कर उसे {n} दिन में पूरा किया।
        e / n: उसने प्रतिदिन कितने पृष्ठ पढ़े?
        e / m: हर अध्याय में कितने पृष्ठ हैं?
      एक मशीन एक मिनट में {k} [पर्चे छापती|डिब्बे भरती] है। वह कल {n} मिनट और आज {m} मिनट चली।
        k * m: आज कितने तैयार हुए?
        k * (n + m): दोनों दिन मिलाकर कितने तैयार हुए?
      {t} [मेहमान|खिलाड़ी] बुलाए गए थे, पर {d} नहीं आए। एक [गाड़ी|बेंच] में {n} लोग बैठते हैं।
        (t - d) / n: कितनी [गाड़ियाँ|बेंचें] लगेंगी?
      {who} को {t} रुपये जोड़ने हैं। उसके पास {d} रुपये पहले से हैं और हर सप्ताह {n} रुपये की बचत होती है।
        (t - d) / n: उसे कितने सप्ताह लगेंगे?
        d + n * m: {m} सप्ताह बाद उसके पास कितने रुपये होंगे?
      एक [छात्रावास|इमारत] में {n} मंज़िलें हैं। हर मंज़िल पर {k} कमरे हैं और हर कमरे में {m} [पलंग|पंखे] हैं।
        n * k: कुल कितने कमरे हैं?
        n * k * m: कुल कितने [पलंग|पंखे] हैं?
        k * m: एक मंज़िल पर कितने [पलंग|पंखे] हैं?
      {m} [बोरियों|थैलों] में {c}-{c} [नारियल|आलू] हैं। इन्हें {n} [दुकानों|घरों] में बराबर बाँटा गया।
        m * c / n: हर एक को कितने मिले?
        m * c: कुल कितने [नारियल|आलू] हैं?
