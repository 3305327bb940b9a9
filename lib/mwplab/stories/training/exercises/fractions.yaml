# Model-written, for training only. Fractions and decimals. See docs/curriculum.md.
version: 1

exercises:
  fraction_of:
    numbers: f = 1/2, 1/3, 2/3, 1/4, 3/4, 1/5, 2/5, 3/5, 4/5, 1/6, 5/6, 3/8, 5/8, 2/7, 3/10||fraction; g = 1/4, 1/5, 1/6, 1/8, 1/10||fraction; a = 12..120 by 2, 120..1200 by 20; b = a * f; c = a - b; s = 1 - f - g||fraction
    en: |
      -
        a * f: [Find {f} of {a}.|What is {f} of {a}?]
        b / f: {f} of a number is {b}. Find the number.
        b / a: What fraction of {a} is {b}?
      There are {a} students in a [class|school]. {f} of them are girls.
        a * f: How many girls are there?
        a - a * f: How many boys are there?
        1 - f: What fraction of the students are boys?
      In a class of {a} students, {f} [like cricket|come by bus|were present].
        a * f: How many students is that?
        a - a * f: How many of the students are not among them?
      Out of {a} [mangoes|eggs|oranges], {f} [are|were] rotten.
        a * f: How many are rotten?
        a - a * f: How many are [good|fresh]?
      {who} had ₹{a} and spent {f} of it.
        a * f: How much did {who:he/she} spend?
        a - a * f: How much is left?
      {who} earns ₹{a}. {who:he/she} spends {f} of it on food and {g} on travel.
        a - a * f - a * g: How much is left?
        a * f + a * g: How much does {who:he/she} spend on the two?
        a * g: How much does {who:he/she} spend on travel?
      A tank holds {a} litres. It is {f} full.
        a * f: How much water is in it?
        a - a * f: How much more water will fill it?
      When a tank is {f} full, it has {b} litres of water.
        b / f: What is its capacity?
      {who} has [covered|completed] {f} of a journey of {a} km.
        a * f: How far has {who:he/she} gone?
        a - a * f: What distance remains?
      After spending {f} of {who:his/her} money, {who} has ₹{c} left.
        c / (1 - f): How much did {who:he/she} have at first?
      {who} read {b} pages of a book of {a} pages.
        b / a: What fraction of the book did {who:he/she} read?
        (a - b) / a: What fraction of the book is left?
      A bag has {b} red balls and {c} blue balls.
        b / (b + c): What fraction of the balls are red?
        c / (b + c): What fraction of the balls are blue?
    hi: |
      -
        a * f: {a} का {f} [भाग|] [ज्ञात कीजिए।|कितना होगा?]
        b / f: किसी संख्या का {f} भाग {b} है। वह संख्या ज्ञात कीजिए।
        b / a: {b}, संख्या {a} का कौन-सा भाग है?
      एक [कक्षा|स्कूल] में {a} विद्यार्थी हैं। उनमें से {f} [भाग|] लड़कियाँ हैं।
        a * f: लड़कियों की संख्या कितनी है?
        a - a * f: लड़कों की संख्या कितनी है?
        1 - f: लड़के कुल का कितना भाग हैं?
      {a} विद्यार्थियों की कक्षा में {f} भाग विद्यार्थी उपस्थित थे।
        a * f: कितने विद्यार्थी उपस्थित थे?
        a - a * f: कितने विद्यार्थी अनुपस्थित थे?
      {a} [आमों|अंडों|संतरों] में से {f} [भाग|] सड़ गए।
        a * f: कितने सड़ गए?
        a - a * f: कितने [अच्छे|ठीक] बचे?
      {who} ने ₹{a} का {f} [भाग|हिस्सा] खर्च कर दिया।
        a * f: उसने कितने रुपये खर्च किए?
        a - a * f: उसके पास कितने रुपये बचे?
      {who} की आय ₹{a} है। वह इसका {f} भाग भोजन पर और {g} भाग यात्रा पर खर्च {who:करता/करती} है।
        a - a * f - a * g: कितने रुपये बचते हैं?
        a * f + a * g: दोनों पर कुल कितना खर्च होता है?
        a * g: यात्रा पर कितना खर्च होता है?
      {a} लीटर की एक टंकी का {f} भाग भरा है।
        a * f: उसमें कितना पानी है?
        a - a * f: उसे भरने के लिए और कितना पानी चाहिए?
      एक टंकी के {f} भाग में {b} लीटर पानी आता है।
        b / f: पूरी टंकी में कितना पानी आएगा?
      {who} ने {a} किलोमीटर की यात्रा का {f} भाग पूरा कर लिया है।
        a * f: उसने कितनी दूरी तय की?
        a - a * f: कितनी दूरी बाकी है?
      अपने धन का {f} भाग खर्च करने के बाद {who} के पास ₹{c} बचे।
        c / (1 - f): शुरू में उसके पास कितने रुपये थे?
      {who} ने {a} पन्नों की किताब के {b} पन्ने पढ़े।
        b / a: उसने किताब का [कितना|कौन-सा] भाग पढ़ा?
        (a - b) / a: किताब का कितना भाग बाकी है?
      एक थैले में {b} लाल और {c} नीली गेंदें हैं।
        b / (b + c): लाल गेंदें कुल का कितना भाग हैं?
        c / (b + c): नीली गेंदें कुल का कितना भाग हैं?
  fraction_sums:
    numbers: f = 1/2, 2/3, 3/4, 2/5, 3/5, 3/8, 5/8, 4/7, 5/9, 7/12||fraction; g = 1/3, 1/4, 1/5, 1/6, 1/8, 2/7, 2/9, 3/10||fraction; s = 1 - f - g||fraction; a = 5/2..8 by 1/4, 7/3..7 by 1/3||fraction; b = 5/4..9/4 by 1/4, 6/5..2 by 1/5||fraction; n = 3..16; c = n * f||fraction; e = n * b||fraction; k = 5..12; i = 2..k/2; j = 1..i-1
    where: [a % 1 > 0, b % 1 > 0]
    en: |
      -
        f + g: [Add|Find the sum of] {f} and {g}.
        f - g: Subtract {g} from {f}.
        f * g: [Multiply {f} by|Find the product of {f} and] {g}.
        f / g: Divide {f} by {g}.
        f - g: What should be added to {g} to get {f}?
      {who} [painted|cleaned|finished] {f} of a [wall|floor] and {pal} [painted|cleaned|finished] {g} of it.
        f + g: What part did they do together?
        1 - (f + g): What [part|fraction] is left?
        f - g: How much more was {who}'s part?
      {who} bought {f} m of [ribbon|lace] and {pal} bought {g} m.
        f + g: What is the total length?
        f - g: How much longer is {who}'s piece?
      A [wire|rope] {a} m long broke into two pieces. One piece is {b} m long.
        a - b: How long is the other piece?
      {who} bought {a} kg of [apples|rice] and {b} kg of [oranges|dal].
        a + b: What is the total weight?
        a - b: What is the difference in weight?
      A jug had {a} litres of milk. {who} used {f} litre.
        a - f: How much milk is left?
      {who} studies for {a} hours a day. {who:he/she} gives {b} hours to maths.
        a - b: How much time is left for other subjects?
        a * n: For how many hours does {who:he/she} study in {n} days?
      Each [child|guest] [drinks|gets] {f} litre of [milk|juice].
        f * n: How much is needed for {n} of them?
        c / f: For how many will {c} litres be enough?
      A [shirt|kurta] needs {b} m of cloth.
        b * n: How much cloth is needed for {n} of them?
        e / b: How many can be made from {e} m of cloth?
      A ribbon {e} m long is cut into {n} equal parts.
        e / n: What is the length of each part?
      A car runs {n} km on 1 litre of petrol.
        n * a: How far will it go on {a} litres?
      A [pizza|cake|chocolate bar] is cut into {k} equal pieces. {who} eats {i} and {pal} eats {j}.
        (i + j) / k: What fraction is eaten?
        (k - i - j) / k: What fraction is left?
        i / k: What fraction does {who} eat?
        k - i - j: How many pieces are left?
      -
        k / 24: What fraction of a day is {k} hours?
        n / 60: What fraction of an hour is {n} minutes?
        g * 60: How many minutes are there in {g} of an hour?
        f * 1000: How many grams are there in {f} kg?
    hi: |
      -
        f + g: {f} और {g} [को जोड़िए|का योग ज्ञात कीजिए]।
        f - g: {f} में से {g} घटाइए।
        f * g: {f} और {g} का गुणनफल ज्ञात कीजिए।
        f / g: {f} को {g} से भाग दीजिए।
        f - g: {g} में क्या जोड़ें कि {f} हो जाए?
      {who} ने एक [दीवार|छत] का {f} भाग और {pal} ने {g} भाग रँगा।
        f + g: दोनों ने मिलकर कितना भाग रँगा?
        1 - (f + g): कितना भाग बाकी है?
        f - g: {who} ने कितना भाग अधिक रँगा?
      {who} ने {f} मीटर और {pal} ने {g} मीटर [रिबन|कपड़ा] खरीदा।
        f + g: कुल लंबाई कितनी है?
        f - g: {who} का टुकड़ा कितना अधिक लंबा है?
      {a} मीटर लंबे तार के दो टुकड़े हो गए। एक टुकड़ा {b} मीटर लंबा है।
        a - b: दूसरे टुकड़े की लंबाई क्या है?
      {who} ने {a} किलोग्राम सेब और {b} किलोग्राम संतरे खरीदे।
        a + b: फलों का कुल वज़न कितना है?
        a - b: सेब संतरों से कितने अधिक हैं?
      एक बर्तन में {a} लीटर दूध था। {who} ने {f} लीटर दूध [पी लिया|काम में लिया]।
        a - f: कितना दूध बचा?
      {who} रोज़ {a} घंटे {who:पढ़ता/पढ़ती} है। इसमें से {b} घंटे गणित के हैं।
        a - b: दूसरे विषयों के लिए कितना समय बचता है?
        a * n: {n} दिनों में कुल कितने घंटे पढ़ाई होगी?
      हर बच्चे को {f} लीटर दूध मिलता है।
        f * n: {n} बच्चों के लिए कितना दूध चाहिए?
        c / f: {c} लीटर दूध कितने बच्चों को मिलेगा?
      एक [कमीज़|फ़्रॉक] में {b} मीटर कपड़ा लगता है।
        b * n: ऐसी {n} के लिए कितना कपड़ा चाहिए?
        e / b: {e} मीटर कपड़े में कितनी बनेंगी?
      {e} मीटर लंबे रिबन को {n} बराबर भागों में काटा गया।
        e / n: हर भाग की लंबाई क्या है?
      एक कार 1 लीटर पेट्रोल में {n} किलोमीटर चलती है।
        n * a: वह {a} लीटर में कितनी दूर जाएगी?
      एक [पिज़्ज़ा|केक|तरबूज़] के {k} बराबर टुकड़े किए गए। {who} ने {i} और {pal} ने {j} खाए।
        (i + j) / k: कितना भाग खाया गया?
        (k - i - j) / k: कितना भाग बचा?
        i / k: {who} ने कितना भाग खाया?
        k - i - j: कितने टुकड़े बचे?
      -
        k / 24: {k} घंटे एक दिन का कौन-सा भाग हैं?
        n / 60: {n} मिनट एक घंटे का कौन-सा भाग हैं?
        g * 60: {g} घंटे में कितने मिनट होते हैं?
        f * 1000: {f} किलोग्राम में कितने ग्राम होते हैं?
  halves:
    numbers: a = 12..240 by 12; d = 2..5; p = 20..200 by 4
    en: |
      {who} has {a} [sweets|stamps|beads]. {who:he/she} gives
        a / 2: half of them to {pal}. How many does {pal} get?
        a - a / 4: a quarter of them to {pal}. How many are left?
        a / 3: one-third of them to {pal}. How many does {pal} get?
        a / 2 - d: half of them to {pal} and loses {d}. How many are left?
      What is
        a / 2: half of {a}?
        a * 2: [double|twice] {a}?
        a * 3: thrice {a}?
      [Tomatoes|Grapes] cost ₹{p} a kg. What is the cost of
        p / 2: half a kg?
        p * 2.5: two and a half kg?
        p * 1.5: one and a half kg?
    hi: |
      {who} के पास {a} [लड्डू|टिकट|मोती] हैं। उसने
        a / 2: आधे {pal} को दे दिए। {pal} को कितने मिले?
        a - a / 4: एक चौथाई {pal} को दे दिए। कितने बचे?
        a / 3: एक तिहाई {pal} को दे दिए। {pal} को कितने मिले?
        a / 2 - d: आधे {pal} को दे दिए और {d} खो दिए। कितने बचे?
      {a} का
        a / 2: आधा कितना होता है?
        a * 2: [दुगुना|दोगुना] कितना होता है?
        a * 3: तिगुना कितना होता है?
      [टमाटर|अंगूर] ₹{p} किलो हैं।
        p / 2: आधा किलो का मूल्य क्या होगा?
        p * 2.5: ढाई किलो का मूल्य क्या होगा?
        p * 1.5: डेढ़ किलो का मूल्य क्या होगा?
  decimal_sums:
    numbers: a = 8..60 by 0.05, 5..40 by 0.1||decimal; b = 1..a/2 by 0.05||decimal; c = 0.5..a/3 by 0.25||decimal; n = 3..15; k = 1.2..9.5 by 0.1||decimal; e = n * k||decimal; p = 20..110 by 0.5|rupee|decimal; t = n * p|rupee|decimal; f = 98..103 by 0.1||decimal; h = 0.4..2 by 0.1||decimal
    en: |
      -
        a + b: Find the sum of {a} and {b}.
        a - b: Subtract {b} from {a}.
        a - b: What should be added to {b} to get {a}?
        k * n: Multiply {k} by {n}.
        e / k: Divide {e} by {k}.
      {who} [travelled|went] {a} km by bus, {b} km by auto and {c} km on foot.
        a + b + c: What is the total distance?
        a - b: How much more was by bus than by auto?
      {who} has to go {a} km. {who:he/she} goes {b} km by bus and {c} km by auto, and walks the rest.
        a - b - c: How far does {who:he/she} walk?
      {who} bought {a} kg of vegetables. {b} kg is onions, {c} kg is tomatoes and the rest is potatoes.
        a - b - c: What is the weight of the potatoes?
      It rained {b} cm on Monday and {a} cm on Tuesday.
        a + b: What was the total rainfall?
        a - b: How much more did it rain on Tuesday?
      {who}'s temperature was {f}°F.
        f - h: It came down by {h}°F. What is it now?
        f + h: It went up by {h}°F. What is it now?
      A [bag|tin] holds {k} kg of [sugar|ghee].
        k * n: How much is in {n} of them?
        e / k: How many are needed for {e} kg?
      {n} equal [bags|bricks] weigh {e} kg.
        e / n: What is the weight of one?
      [Petrol|Milk] costs ₹{p} per litre.
        p * n: Find the cost of {n} litres.
        p * k: Find the cost of {k} litres.
        t / p: How many litres can be bought for ₹{t}?
      A [car|bullock cart] covers {e} km in {k} hours.
        e / k: What distance does it cover in one hour?
    hi: |
      -
        a + b: {a} और {b} का योग ज्ञात कीजिए।
        a - b: {a} में से {b} घटाइए।
        a - b: {b} में क्या जोड़ें कि {a} प्राप्त हो?
        k * n: {k} को {n} से गुणा कीजिए।
        e / k: {e} को {k} से भाग दीजिए।
      {who} ने {a} किलोमीटर बस से, {b} किलोमीटर ऑटो से और {c} किलोमीटर पैदल यात्रा की।
        a + b + c: उसने कुल कितनी दूरी तय की?
        a - b: बस से ऑटो की अपेक्षा कितनी अधिक दूरी तय की?
      {who} को {a} किलोमीटर जाना है। वह {b} किलोमीटर बस से, {c} किलोमीटर ऑटो से और बाकी पैदल {who:जाता/जाती} है।
        a - b - c: पैदल दूरी कितनी है?
      {who} ने {a} किलोग्राम सब्ज़ी खरीदी। इसमें {b} किलोग्राम प्याज़, {c} किलोग्राम टमाटर और शेष आलू हैं।
        a - b - c: आलू का वज़न कितना है?
      सोमवार को {b} सेंटीमीटर और मंगलवार को {a} सेंटीमीटर [वर्षा|बारिश] हुई।
        a + b: कुल कितनी [वर्षा|बारिश] हुई?
        a - b: मंगलवार को कितनी अधिक [वर्षा|बारिश] हुई?
      एक [थैले|डिब्बे] में {k} किलोग्राम [गुड़|घी] आता है।
        k * n: ऐसे {n} में कितना आएगा?
        e / k: {e} किलोग्राम के लिए ऐसे कितने चाहिए?
      {n} एक जैसी ईंटों का वज़न {e} किलोग्राम है।
        e / n: एक ईंट का वज़न कितना है?
      एक लीटर [पेट्रोल|दूध] का मूल्य ₹{p} है।
        p * n: {n} लीटर का मूल्य ज्ञात कीजिए।
        p * k: {k} लीटर का मूल्य ज्ञात कीजिए।
        t / p: ₹{t} में कितने लीटर मिलेगा?
      एक गाड़ी {k} घंटे में {e} किलोमीटर जाती है।
        e / k: वह एक घंटे में कितनी दूर जाती है?
