# Model-written, for training only. Longer tellings, and words that point to the wrong operation. See docs/curriculum.md.
version: 1

exercises:
  misleading_words:
    numbers: a = 12..95, 100..900; b = 3..a-3; c = 2..b; k = 2..9; m = k * b
    en: |
      {who} gave {b} [stamps|cards|shells] to {pal} and {c} to a cousin.
        b + c: How many did {who:he/she} give away?
        b + c + a: {who:he/she} has {a} left. How many did {who:he/she} have in the beginning?
      A [baker|fruit seller|potter] sold {b} [buns|melons|pots] and has {a} left.
        a + b: How many did he have before selling?
      After getting {b} more [marbles|rupees|stickers], {who} has {a} altogether.
        a - b: How many did {who:he/she} have [earlier|before that]?
      {who} lost {a} [marbles|points] on Monday and lost {b} on Tuesday.
        a + b: How many did {who:he/she} lose?
        a - b: How many more did {who:he/she} lose on Monday?
      {who} spent ₹{a} on books, which is ₹{b}
        a - b: more than {who:he/she} spent on pens. How much did the pens cost?
        a + b: less than {who:he/she} spent on shoes. How much did the shoes cost?
        a + (a - b): more than {who:he/she} spent on pens. How much did {who:he/she} spend on both?
      [Class 3|Class 5|The red house] planted {a} trees. [Class 4|Class 6|The green house] planted {b} trees.
        a + b: How many trees did they plant together?
        a - b: How many more must the second plant to equal the first?
      {who} has {m} [beads|coins]. This is {k} times what {pal} has.
        m / k: How many does {pal} have?
        m + m / k: How many do both have?
        m - m / k: How many more does {who} have?
      After sharing some [sweets|nuts] equally among {k} children, each child has {b}.
        k * b: How many were shared?
      A rope is cut into {k} equal pieces, each {b} cm long.
        k * b: How long was the rope?
      {who} needs {a} [beads|bricks|flowers] in all and already has {b}.
        a - b: How many more [are needed|should {who:he/she} get]?
      There are {a} animals [on a farm|in a herd] in all. {b} are cows and the rest are [goats|buffaloes].
        a - b: How many are not cows?
      If {who} had {b} more [stamps|rupees], {who:he/she} would have {a}.
        a - b: How many does {who:he/she} have?
      {who} has {a} pencils and {pal} has {b}. {who} gives {c} pencils to {pal}.
        a - c: How many does {who} have now?
        b + c: How many does {pal} have now?
        a + b: How many do they have together?
    hi: |
      {who} ने {b} [टिकट|कार्ड|कंचे] {pal} को और {c} अपने भाई को दे दिए।
        b + c: उसने कितने दे दिए?
        b + c + a: उसके पास {a} बचे हैं। शुरू में उसके पास कितने थे?
      {b} [घड़े|तरबूज़|खिलौने] बेचने के बाद एक दुकानदार के पास {a} बच गए।
        a + b: बेचने से पहले उसके पास कितने थे?
      {b} [कंचे|रुपये|स्टिकर] और मिलने पर {who} के पास कुल {a} हो गए।
        a - b: उसके पास पहले कितने थे?
      {who} सोमवार को {a} और मंगलवार को {b} कंचे हार {who:गया/गई}।
        a + b: दोनों दिनों में उसके कितने कंचे कम हुए?
        a - b: सोमवार को उसने कितने कंचे अधिक हारे?
      {who} ने किताबों पर ₹{a} खर्च किए, जो
        a - b: कॉपियों के खर्च से ₹{b} अधिक है। कॉपियों पर कितना खर्च हुआ?
        a + b: जूतों के खर्च से ₹{b} कम है। जूतों पर कितना खर्च हुआ?
        a + (a - b): कॉपियों के खर्च से ₹{b} अधिक है। दोनों पर कुल कितना खर्च हुआ?
      [कक्षा 3|तीसरी कक्षा] के बच्चों ने {a} और [कक्षा 4|चौथी कक्षा] के बच्चों ने {b} पौधे लगाए।
        a + b: दोनों कक्षाओं ने मिलकर कितने पौधे लगाए?
        a - b: दोनों कक्षाओं के पौधों में कितना अंतर है?
      {who} के पास {m} [मोती|सिक्के] हैं, जो {pal} से {k} गुने हैं।
        m / k: {pal} के पास कितने हैं?
        m + m / k: दोनों के पास कितने हैं?
        m - m / k: {who} के पास कितने अधिक हैं?
      कुछ [लड्डू|बेर] {k} बच्चों में बराबर बाँटने पर हर बच्चे को {b} मिले।
        k * b: कितने बाँटे गए?
      एक रस्सी के {k} बराबर टुकड़े किए गए। हर टुकड़ा {b} सेंटीमीटर का है।
        k * b: रस्सी कितनी लंबी थी?
      {who} को कुल {a} [मोती|फूल] चाहिए और उसके पास {b} हैं।
        a - b: उसे और कितने लाने होंगे?
      एक [बाड़े|झुंड] में कुल {a} पशु हैं। उनमें {b} गायें और बाकी [भैंसें|बकरियाँ] हैं।
        a - b: [भैंसें|बकरियाँ] कितनी हैं?
      यदि {who} के पास {b} रुपये और होते, तो उसके पास {a} रुपये हो जाते।
        a - b: उसके पास कितने रुपये हैं?
      {who} के पास {a} और {pal} के पास {b} पेंसिलें हैं। {who} ने {pal} को {c} पेंसिलें दे दीं।
        a - c: अब {who} के पास कितनी पेंसिलें हैं?
        b + c: अब {pal} के पास कितनी पेंसिलें हैं?
        a + b: दोनों के पास कुल कितनी पेंसिलें हैं?
  village_life:
    numbers: n = 3..12; k = 4..40; p = 8..60; q = 5..40; m = 2..9; c = n * k; t = n * k * p; d = 2..k-1; w = 200..600 by 10; s = w * n; g = s+100..s+3000 by 100
    en: |
      A dairy farmer has {n} [cows|buffaloes]. Each gives {m} litres of milk a day.
        n * m: How much milk does he get in a day?
        n * m * 7: How much milk does he get in a week?
        n * m * p: He sells the milk at ₹{p} a litre. How much does he earn in a day?
        n * m * 30: How much milk does he get in 30 days?
      A farmer took {n} sacks of [onions|potatoes|wheat] to the market. Each sack weighed {k} kg.
        n * k: What weight did he take?
        n * k * p: He sold it all at ₹{p} per kg. How much money did he get?
        n * k - d: {d} kg was spoiled on the way. How much could he sell?
      A fisherwoman caught {c} kg of fish and sold it for ₹{t}.
        t / c: What price did she get for a kilogram?
      A [labourer|mason|carpenter] gets ₹{w} for a day's work.
        w * n: How much does he get for {n} days?
        s / w: How many days must he work to earn ₹{s}?
        w * n * m: What are the wages of {m} such workers for {n} days?
      {who} took a loan of ₹{s} to buy a [sewing machine|goat|cart]. {who:he/she} pays back ₹{w} every month.
        s / w: In how many months will the loan be paid off?
        s - w * 2: How much is still owed after 2 months?
      A [tractor|taxi|boat] can be hired for ₹{w} an hour.
        w * n: What is the charge for {n} hours?
        g - w * n: {who} hires it for {n} hours and has ₹{g}. How much is left after paying?
      A potter makes {k} [pots|lamps] a day. He works for {n} days, and {d} of them break.
        k * n - d: How many good ones does he have?
        (k * n - d) * p: He sells the rest at ₹{p} each. How much does he get?
      A scrap dealer pays ₹{p} a kg for iron and ₹{q} a kg for newspaper. {who} sells him {n} kg of iron and {m} kg of newspaper.
        p * n + q * m: How much money does {who:he/she} get?
        q * m: How much does {who:he/she} get for the newspaper?
      A family uses {k} litres of water [a day|daily].
        k * n: How much does it use in {n} days?
        c / k: For how many days will {c} litres last?
      A leaking tap wastes {m} litres of water every hour.
        m * 24: How much is wasted in a day?
        m * n: How much is wasted in {n} hours?
      For the midday meal, each child gets {m} [rotis|idlis]. There are {c} children.
        m * c: How many must be made?
        m * c * 6: How many are needed for 6 days?
      A hen lays {k} eggs in a season. A poultry farm has {c} hens.
        k * c: How many eggs does the farm get in a season?
    hi: |
      एक [ग्वाले|किसान] के पास {n} [गायें|भैंसें] हैं। हर एक रोज़ {m} लीटर दूध देती है।
        n * m: उसे एक दिन में कितना दूध मिलता है?
        n * m * 7: उसे एक सप्ताह में कितना दूध मिलता है?
        n * m * p: वह दूध ₹{p} प्रति लीटर बेचता है। उसकी एक दिन की आमदनी कितनी है?
        n * m * 30: उसे 30 दिनों में कितना दूध मिलेगा?
      एक किसान [प्याज़|आलू|गेहूँ] के {n} बोरे मंडी ले गया। हर बोरे का वज़न {k} किलो था।
        n * k: वह कुल कितना वज़न ले गया?
        n * k * p: उसने सारा माल ₹{p} प्रति किलो बेचा। उसे कितने रुपये मिले?
        n * k - d: रास्ते में {d} किलो खराब हो गया। कितना माल बचा?
      एक मछुआरे ने {c} किलो मछली ₹{t} में बेची।
        t / c: उसे एक किलो के कितने रुपये मिले?
      एक [मज़दूर|मिस्त्री|बढ़ई] की [दिहाड़ी|एक दिन की मज़दूरी|दैनिक मज़दूरी] ₹{w} है।
        w * n: उसे {n} दिन के कितने रुपये मिलेंगे?
        s / w: ₹{s} कमाने के लिए उसे कितने दिन काम करना होगा?
        w * n * m: ऐसे {m} लोगों की {n} दिन की मज़दूरी कितनी होगी?
      {who} ने सिलाई मशीन के लिए ₹{s} का कर्ज़ लिया। हर महीने की किस्त ₹{w} है।
        s / w: कर्ज़ कितने महीनों में चुक जाएगा?
        s - w * 2: 2 महीने बाद कितना कर्ज़ बचेगा?
      एक [ट्रैक्टर|नाव] का किराया ₹{w} प्रति घंटा है।
        w * n: {n} घंटे का किराया कितना होगा?
        g - w * n: {who} के पास ₹{g} हैं। {n} घंटे का किराया देने के बाद कितने रुपये बचेंगे?
      एक कुम्हार रोज़ {k} [घड़े|दीये] बनाता है। उसने {n} दिन काम किया, पर {d} टूट गए।
        k * n - d: कितने साबुत बचे?
        (k * n - d) * p: बाकी को उसने ₹{p} प्रति नग बेचा। उसे कितने रुपये मिले?
      कबाड़ीवाला लोहा ₹{p} किलो और रद्दी ₹{q} किलो लेता है। {who} ने उसे {n} किलो लोहा और {m} किलो रद्दी बेची।
        p * n + q * m: उसे कुल कितने रुपये मिले?
        q * m: उसे रद्दी के कितने रुपये मिले?
      एक परिवार में रोज़ {k} लीटर पानी [खर्च होता|लगता] है।
        k * n: {n} दिनों में कितना पानी लगेगा?
        c / k: {c} लीटर पानी कितने दिन चलेगा?
      एक नल से हर घंटे {m} लीटर पानी टपकता है।
        m * 24: एक दिन में कितना पानी बह जाएगा?
        m * n: {n} घंटे में कितना पानी बह जाएगा?
      दोपहर के भोजन में हर बच्चे को {m} रोटियाँ मिलती हैं। स्कूल में {c} बच्चे हैं।
        m * c: कितनी रोटियाँ बनानी होंगी?
        m * c * 6: 6 दिनों में कितनी रोटियाँ लगेंगी?
  outings:
    numbers: n = 2..8; m = 2..9; p = 20..150 by 10; q = 10..p-5 by 5; k = 20..60; b = 3..12; c = b * k; f = 10..90; t = n*p+m*q+10..n*p+m*q+400 by 100; e = c * q; u = 2..c/4; v = c - u
    en: |
      {who}'s family went to [the zoo|a circus|a fair] on Sunday. A ticket costs ₹{p} for an adult and ₹{q} for a child. There were {n} adults and {m} children.
        n * p + m * q: How much did the tickets cost?
        t - (n * p + m * q): They paid ₹{t}. How much did they get back?
        n + m: How many tickets did they buy?
        p - q: How much cheaper is a child's ticket?
      The school is going on a picnic. {b} buses have come, and each has {k} seats.
        b * k: How many children can get a seat?
        b * k - v: {v} children are going. How many seats will be empty?
        b * t: The rent of one bus is ₹{t}. What is the rent of all the buses?
      {v} students and {u} teachers are going on a tour. Each bus can take {k} people.
        (v + u) / k: How many buses are needed?
        v + u: How many people are going?
        (v + u) * q: The fare is ₹{q} per person. What is the total fare?
      A [cinema|theatre] has {b} rows with {k} seats in each. A ticket costs ₹{q}.
        b * k * q: How much is collected when it is full?
        b * k: How many people can it seat?
      A show collected ₹{e} from tickets. Each ticket cost ₹{q}.
        e / q: How many tickets were sold?
      {n} friends ate at a [hotel|canteen|stall]. Each had a dosa for ₹{p} and a juice for ₹{q}.
        n * (p + q): What was the bill?
        p + q: How much did each spend?
      An auto charges ₹{p} for the first kilometre and ₹{b} for each kilometre after that.
        p + (k - 1) * b: What is the fare for {k} km?
      It is {who}'s birthday! {who:he/she} has invited {b} friends and wants to give each of them {n} toffees and {m} balloons.
        b * n: How many toffees does {who:he/she} need?
        b * m: How many balloons does {who:he/she} need?
      A town is {c} km from {who}'s village. {who:he/she} has travelled {u} km.
        c - u: How much farther does {who:he/she} have to go?
      A bus makes {n} trips a day, each of {f} km.
        n * f: How far does it run in a day?
        n * f * b: How far does it run in {b} days?
    hi: |
      रविवार को {who} का परिवार [चिड़ियाघर|सर्कस|मेले] गया। बड़ों का टिकट ₹{p} और बच्चों का ₹{q} का था। परिवार में {n} बड़े और {m} बच्चे थे।
        n * p + m * q: टिकटों पर कितना खर्च हुआ?
        t - (n * p + m * q): उन्होंने ₹{t} दिए। उन्हें कितने रुपये वापस मिले?
        n + m: उन्होंने कितने टिकट लिए?
        p - q: बच्चों का टिकट कितना सस्ता था?
      स्कूल के बच्चे पिकनिक पर जा रहे हैं। {b} बसें आई हैं और हर बस में {k} सीटें हैं।
        b * k: कितने बच्चों को सीट मिल सकती है?
        b * k - v: {v} बच्चे जा रहे हैं। कितनी सीटें खाली रहेंगी?
        b * t: एक बस का किराया ₹{t} है। सभी बसों का किराया कितना होगा?
      {v} विद्यार्थी और {u} शिक्षक भ्रमण पर जा रहे हैं। एक बस में {k} लोग बैठ सकते हैं।
        (v + u) / k: कितनी बसों की आवश्यकता होगी?
        v + u: कुल कितने लोग जा रहे हैं?
        (v + u) * q: प्रति व्यक्ति किराया ₹{q} है। कुल किराया कितना होगा?
      एक सिनेमाघर में {b} पंक्तियाँ हैं और हर पंक्ति में {k} सीटें हैं। एक टिकट ₹{q} का है।
        b * k * q: सभी सीटें भरने पर कितनी आय होगी?
        b * k: उसमें कितने लोग बैठ सकते हैं?
      एक नाटक के टिकट बेचकर ₹{e} मिले। एक टिकट ₹{q} का था।
        e / q: कितने टिकट बिके?
      {n} दोस्तों में से हर एक ने ₹{p} का डोसा खाया और ₹{q} की लस्सी पी।
        n * (p + q): कुल बिल कितना हुआ?
        p + q: हर एक ने कितना खर्च किया?
      ऑटो का किराया पहले किलोमीटर के लिए ₹{p} और उसके बाद ₹{b} प्रति किलोमीटर है।
        p + (k - 1) * b: {k} किलोमीटर का किराया कितना होगा?
      आज {who} का जन्मदिन है। उसने {b} दोस्तों को बुलाया है। हर दोस्त को {n} टॉफ़ियाँ और {m} गुब्बारे देने हैं।
        b * n: कितनी टॉफ़ियाँ चाहिए?
        b * m: कितने गुब्बारे चाहिए?
      {who} के गाँव से शहर {c} किलोमीटर दूर है। वह {u} किलोमीटर जा {who:चुका/चुकी} है।
        c - u: उसे अभी कितनी दूर और जाना है?
      एक बस रोज़ {f} किलोमीटर के {n} फेरे लगाती है।
        n * f: वह एक दिन में कितने किलोमीटर चलती है?
        n * f * b: वह {b} दिनों में कितने किलोमीटर चलेगी?
  lists:
    numbers: a = 10..99, 100..2500; b = a/2..a-1; c = a/3..a; d = a/3..a*3/2; t = a+b+c+5..2*(a+b+c); s = a + b + c + d
    en: |
      A book fair sold {a}, {b}, {c} and {d} tickets on its four days.
        a + b + c + d: How many tickets were sold in all?
        a - b: How many more were sold on the first day than on the second?
        c + d: How many were sold on the last two days?
      An orchard has {a} mango trees, {b} guava trees, {c} neem trees and {d} coconut trees.
        a + b + c + d: How many trees are there?
        a + b: How many mango and guava trees are there?
        a - b: By how many do the mango trees exceed the guava trees?
      Of {t} [students|children], {a} walk to school, {b} come by bus and {c} by bicycle. The rest come by auto.
        t - (a + b + c): How many come by auto?
        t - a: How many do not walk?
      Four batsmen scored {s} runs in all. Three of them scored {a}, {b} and {c}.
        s - (a + b + c): How many runs did the fourth score?
      A shop had {t} m of cloth. It sold {a} m, {b} m and {c} m to three customers.
        t - (a + b + c): How much cloth is left?
        a + b + c: How much cloth was sold?
      For a wedding, a family spent ₹{a} on flowers, ₹{b} on lights, ₹{c} on music and ₹{d} on sweets.
        a + b + c + d: What was the total expense?
      India scored {a} runs and Sri Lanka scored {b} runs.
        a - b: By how many runs did India win?
    hi: |
      एक पुस्तक मेले में चार दिनों में क्रमशः {a}, {b}, {c} और {d} टिकट बिके।
        a + b + c + d: कुल कितने टिकट बिके?
        a - b: पहले दिन दूसरे दिन से कितने अधिक टिकट बिके?
        c + d: अंतिम दो दिनों में कितने टिकट बिके?
      एक बाग में आम के {a}, अमरूद के {b}, नीम के {c} और नारियल के {d} पेड़ हैं।
        a + b + c + d: बाग में कुल कितने पेड़ हैं?
        a + b: आम और अमरूद के कुल कितने पेड़ हैं?
        a - b: आम के पेड़ अमरूद के पेड़ों से कितने अधिक हैं?
      {t} बच्चों में से {a} पैदल, {b} बस से और {c} साइकिल से स्कूल आते हैं। बाकी ऑटो से आते हैं।
        t - (a + b + c): कितने बच्चे ऑटो से आते हैं?
        t - a: कितने बच्चे पैदल नहीं आते?
      चार बल्लेबाज़ों ने कुल {s} रन बनाए। उनमें से तीन ने {a}, {b} और {c} रन बनाए।
        s - (a + b + c): चौथे ने कितने रन बनाए?
      {t} मीटर के थान में से तीन ग्राहकों को {a} मीटर, {b} मीटर और {c} मीटर कपड़ा बेचा गया।
        t - (a + b + c): कितना कपड़ा बचा?
        a + b + c: कितना कपड़ा बिका?
      एक शादी में फूलों पर ₹{a}, बिजली पर ₹{b}, संगीत पर ₹{c} और मिठाई पर ₹{d} खर्च हुए।
        a + b + c + d: कुल खर्च कितना हुआ?
      भारत ने {a} और श्रीलंका ने {b} रन बनाए।
        a - b: भारत कितने रनों से जीता?
