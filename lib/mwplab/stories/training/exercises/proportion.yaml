# Model-written, for training only. Percent, ratio, the unitary method and averages. See docs/curriculum.md.
version: 1

exercises:
  percentages:
    numbers: a = 20..100 by 5, 100..900 by 20, 1000..30000 by 500; p = 5..90 by 5, 4..36 by 4; b = a * p / 100; c = a - b; u = a + b; q = 5..95-p by 5; f = 1/2, 1/4, 3/4, 1/5, 2/5, 3/5, 7/10, 3/20, 1/8||fraction
    en: |
      -
        a * p / 100: [Find {p}% of [{a}|₹{a}|{a} kg].|What is {p}% of [{a}|₹{a}|{a} kg]?]
        b / a * 100: What percentage of {a} is {b}?
        b * 100 / p: {p}% of a number is {b}. Find the number.
        f * 100: [Convert {f} into|Write {f} as] a percentage.
      -
        a + a * p / 100: Increase {a} by {p}%.
        a - a * p / 100: Decrease {a} by {p}%.
        b / a * 100: Express {b} as a percentage of {a}.
      There are {a} students in a [school|class]. {p}% of them are girls.
        a * p / 100: Find the number of girls.
        a - a * p / 100: Find the number of boys.
        100 - p: What percentage are boys?
      Out of {a} students, {b} are absent.
        b / a * 100: What percentage of the students are absent?
        (a - b) / a * 100: What percentage of the students are present?
      A class has {b} girls and {c} boys.
        b / (b + c) * 100: What is the percentage of girls?
        c / (b + c) * 100: What is the percentage of boys?
      {who} [got|scored|secured] {b} marks out of {a}.
        b / a * 100: What is the percentage of marks?
      A student needs {p}% to pass a test of {a} marks.
        a * p / 100: How many marks are needed to pass?
      There are {a} voters in a [village|ward], and {p}% of them voted.
        a * p / 100: How many voted?
        a - a * p / 100: How many did not vote?
      {who} earns ₹{a} and saves {p}% of it.
        a * p / 100: How much does {who:he/she} save?
        a - a * p / 100: How much does {who:he/she} spend?
      {who} saves ₹{b}, which is {p}% of {who:his/her} [salary|income].
        b * 100 / p: What is {who:his/her} [salary|income]?
      After spending {p}% of {who:his/her} money, {who} has ₹{c} left.
        c * 100 / (100 - p): How much did {who:he/she} have?
      The [population of a village|price of a machine|rent of a shop] was {a}. It
        a + a * p / 100: [increased|went up] by {p}%. What is it now?
        a - a * p / 100: [decreased|went down] by {p}%. What is it now?
        a * p / 100: increased by {p}%. What is the increase?
      The [price of a shirt|number of students] [changed|went] from {a} to
        (u - a) / a * 100: {u}. Find the percentage increase.
        (a - c) / a * 100: {c}. Find the percentage decrease.
      In an orchard, {p}% of the trees are mango, {q}% are guava and the rest are lemon.
        100 - p - q: What percentage are lemon trees?
        a * (100 - p - q) / 100: If there are {a} trees, how many are lemon trees?
      A team played {a} games and won {p}% of them.
        a - a * p / 100: How many games did it not win?
    hi: |
      -
        a * p / 100: [{a}|₹{a}|{a} किलोग्राम] का {p}% [ज्ञात कीजिए।|कितना होगा?]
        b / a * 100: {b}, संख्या {a} का कितने प्रतिशत है?
        b * 100 / p: किसी संख्या का {p}% {b} है। वह संख्या ज्ञात कीजिए।
        f * 100: {f} को प्रतिशत में बदलिए।
      -
        a + a * p / 100: {a} में {p}% की वृद्धि करने पर क्या मिलेगा?
        a - a * p / 100: {a} में {p}% की कमी करने पर क्या मिलेगा?
        b / a * 100: {a} का कितने प्रतिशत {b} है?
      एक [स्कूल|कक्षा] में {a} विद्यार्थी हैं, जिनमें {p}% लड़कियाँ हैं।
        a * p / 100: लड़कियों की संख्या ज्ञात कीजिए।
        a - a * p / 100: लड़कों की संख्या ज्ञात कीजिए।
        100 - p: लड़के कितने प्रतिशत हैं?
      {a} विद्यार्थियों में से {b} अनुपस्थित हैं।
        b / a * 100: कितने प्रतिशत विद्यार्थी अनुपस्थित हैं?
        (a - b) / a * 100: कितने प्रतिशत विद्यार्थी उपस्थित हैं?
      एक कक्षा में {b} लड़कियाँ और {c} लड़के हैं।
        b / (b + c) * 100: लड़कियों का प्रतिशत ज्ञात कीजिए।
        c / (b + c) * 100: लड़कों का प्रतिशत ज्ञात कीजिए।
      {who} ने {a} में से {b} अंक प्राप्त किए।
        b / a * 100: उसके [प्राप्तांकों|अंकों] का प्रतिशत क्या है?
      {a} अंकों की परीक्षा में पास होने के लिए {p}% अंक चाहिए।
        a * p / 100: पास होने के लिए कितने अंक चाहिए?
      एक गाँव के {a} मतदाताओं में से {p}% ने मतदान किया।
        a * p / 100: कितने लोगों ने मतदान किया?
        a - a * p / 100: कितने लोगों ने मतदान नहीं किया?
      {who} की आय ₹{a} है और वह उसका {p}% {who:बचाता/बचाती} है।
        a * p / 100: उसकी बचत कितनी है?
        a - a * p / 100: उसका खर्च कितना है?
      {who} ₹{b} {who:बचाता/बचाती} है, जो उसके वेतन का {p}% है।
        b * 100 / p: उसका वेतन कितना है?
      अपने धन का {p}% खर्च करने के बाद {who} के पास ₹{c} बचे।
        c * 100 / (100 - p): उसके पास कितना धन था?
      एक [गाँव की जनसंख्या|स्कूल की छात्र संख्या] {a} थी। उसमें
        a + a * p / 100: {p}% की [वृद्धि|बढ़ोतरी] हुई। अब वह कितनी है?
        a - a * p / 100: {p}% की कमी हुई। अब वह कितनी है?
        a * p / 100: {p}% की वृद्धि हुई। वृद्धि कितनी हुई?
      एक वस्तु का मूल्य ₹{a} से
        (u - a) / a * 100: बढ़कर ₹{u} हो गया। प्रतिशत वृद्धि ज्ञात कीजिए।
        (a - c) / a * 100: घटकर ₹{c} हो गया। प्रतिशत कमी ज्ञात कीजिए।
      एक बाग में {p}% पेड़ आम के, {q}% अमरूद के और बाकी नींबू के हैं।
        100 - p - q: नींबू के पेड़ कितने प्रतिशत हैं?
        a * (100 - p - q) / 100: यदि कुल {a} पेड़ हैं, तो नींबू के कितने पेड़ हैं?
  ratios:
    numbers: i = 1..7; j = i+1..9; k = 2..9; o = 2..15, 10..300 by 10; a = i * o; b = j * o; c = a + b; d = b - a; t = c + k * o; n = 2..9
    where: ["gcd(i, j) = 1"]
    en: |
      [Divide|Share] ₹{c} between {who} and {pal} in the ratio {i} : {j}.
        c * i / (i + j): How much does {who} get?
        c * j / (i + j): What is {pal}'s share?
        x + y = c, x * j = y * i: How much does each get?
      Two numbers are in the ratio {i} : {j}. Their sum is {c}.
        c * i / (i + j): Find the smaller number.
        c * j / (i + j): Find the [larger|greater] number.
        x + y = c, x * j = y * i: Find the numbers.
      Two numbers are in the ratio {i} : {j}. Their difference is {d}.
        d * i / (j - i): Find the smaller number.
        d * j / (j - i): Find the larger number.
      The ratio of boys to girls in a [class|school] is {i} : {j}.
        a / i * j: If there are {a} boys, how many girls are there?
        b / j * i: If there are {b} girls, how many boys are there?
        c * j / (i + j): If there are {c} students, how many are girls?
        a / i * (i + j): If there are {a} boys, how many students are there in all?
      ₹{t} is divided among three people in the ratio {i} : {j} : {k}.
        t * i / (i + j + k): Find the first share.
        t * j / (i + j + k): Find the second share.
        t * k / (i + j + k): Find the third share.
      A [mixture|drink] of {c} litres has water and milk in the ratio {i} : {j}.
        c * i / (i + j): How much water is in it?
        c * j / (i + j): How much milk is in it?
      The [width and length of a field|ages of two cousins|savings of two friends] are in the ratio {i} : {j}. The first is {a}.
        a / i * j: Find the second.
      A class has {a} girls and {b} boys. Find the ratio of
        a / b: girls to boys.
        b / a: boys to girls.
        a / (a + b): girls to the total number of students.
      {who} earns ₹{c} and saves ₹{a}. Find the ratio of
        a / c: savings to income.
        a / (c - a): savings to expenditure.
      -
        a / b: Find the ratio of {a} to {b} in its simplest form.
        j * a / i: If {i} : {j} = {a} : x, find x.
        j * a / i: Find the fourth term of a proportion whose first three terms are {i}, {j} and {a}.
      A pole {i} m high casts a shadow {j} m long.
        a / i * j: How long is the shadow of a tower {a} m high at the same time?
        b / j * i: How tall is a tower whose shadow is {b} m long at the same time?
    hi: |
      ₹{c} को {who} और {pal} [में|के बीच] {i} : {j} के अनुपात में बाँटा गया।
        c * i / (i + j): {who} को कितने रुपये मिलेंगे?
        c * j / (i + j): {pal} का [हिस्सा|भाग] ज्ञात कीजिए।
        x + y = c, x * j = y * i: [हर एक का हिस्सा ज्ञात कीजिए।|दोनों को कितने-कितने रुपये मिलेंगे?]
      दो संख्याओं का अनुपात {i} : {j} है और उनका योग {c} है।
        c * i / (i + j): छोटी संख्या ज्ञात कीजिए।
        c * j / (i + j): बड़ी संख्या ज्ञात कीजिए।
        x + y = c, x * j = y * i: संख्याएँ ज्ञात कीजिए।
      दो संख्याएँ {i} : {j} के अनुपात में हैं। उनका अंतर {d} है।
        d * i / (j - i): छोटी संख्या ज्ञात कीजिए।
        d * j / (j - i): बड़ी संख्या ज्ञात कीजिए।
      एक [कक्षा|स्कूल] में लड़कों और लड़कियों का अनुपात {i} : {j} है।
        a / i * j: यदि लड़के {a} हैं, तो लड़कियाँ कितनी हैं?
        b / j * i: यदि लड़कियाँ {b} हैं, तो लड़के कितने हैं?
        c * j / (i + j): यदि कुल {c} विद्यार्थी हैं, तो लड़कियों की संख्या ज्ञात कीजिए।
        a / i * (i + j): यदि लड़के {a} हैं, तो कुल कितने विद्यार्थी हैं?
      ₹{t} को तीन लोगों में {i} : {j} : {k} के अनुपात में बाँटा गया।
        t * i / (i + j + k): पहले का हिस्सा कितना है?
        t * j / (i + j + k): दूसरे का हिस्सा कितना है?
        t * k / (i + j + k): तीसरे का हिस्सा कितना है?
      {c} लीटर मिश्रण में पानी और दूध का अनुपात {i} : {j} है।
        c * i / (i + j): पानी की मात्रा ज्ञात कीजिए।
        c * j / (i + j): दूध की मात्रा ज्ञात कीजिए।
      एक खेत की चौड़ाई और लंबाई का अनुपात {i} : {j} है।
        a / i * j: चौड़ाई {a} मीटर हो, तो लंबाई ज्ञात कीजिए।
        b / j * i: लंबाई {b} मीटर हो, तो चौड़ाई ज्ञात कीजिए।
      एक कक्षा में {a} लड़कियाँ और {b} लड़के हैं।
        a / b: लड़कियों का लड़कों से अनुपात ज्ञात कीजिए।
        b / a: लड़कों का लड़कियों से अनुपात ज्ञात कीजिए।
        a / (a + b): लड़कियों का कुल विद्यार्थियों से अनुपात ज्ञात कीजिए।
      {who} की आय ₹{c} और बचत ₹{a} है।
        a / c: बचत और आय का अनुपात क्या है?
        a / (c - a): बचत और खर्च का अनुपात क्या है?
      -
        a / b: {a} और {b} का अनुपात सरलतम रूप में लिखिए।
        j * a / i: एक समानुपात के पहले तीन पद {i}, {j} और {a} हैं। चौथा पद ज्ञात कीजिए।
      {i} मीटर ऊँचे खंभे की छाया {j} मीटर है।
        a / i * j: उसी समय {a} मीटर ऊँची मीनार की छाया कितनी होगी?
        b / j * i: उसी समय {b} मीटर छाया वाली मीनार की ऊँचाई कितनी होगी?
  unitary_method:
    numbers: n = 2..12; m = 3..20; k = 2..12, 10..60 by 5; c = n * k; e = m * k; w = lcm(n, m) * 2; d = w / n; f = w / m; g = 3, 4, 6, 10, 12, 20; h = g * 2, g * 3; s = g * h / (g + h)||decimal
    where: [n != m, d < 100]
    en: |
      {n} [boxes|bags|books] weigh {c} kg.
        c / n * m: What is the weight of {m} of them?
        e / (c / n): How many of them weigh {e} kg?
      A [machine|worker] [makes|packs] {c} [toys|bottles] in {n} hours.
        c / n * m: How many will be done in {m} hours?
        e / (c / n): How long will {e} take?
        c / n: How many are done per hour?
      {who} [types|reads] {c} words in {n} minutes.
        c / n * m: How many words is that in {m} minutes?
      A worker is paid ₹{c} for {n} [hours|days].
        c / n * m: What is the pay for {m} [hours|days]?
        e / (c / n): How many [hours|days] of work earn ₹{e}?
      A truck uses {n} litres of diesel for {c} km.
        e / (c / n): How much diesel will it need for {e} km?
        c / n * m: How far can it go on {m} litres?
      A recipe for {n} people needs {c} g of [rice|sugar].
        c / n * m: How much is needed for {m} people?
      {n} [men|workers] can [build a wall|dig a well|finish a job] in {d} days.
        n * d / m: How many days will {m} [men|workers] take?
        n * d / f: How many [men|workers] can do it in {f} days?
        n * d: How long would one of them take alone?
      A stock of food lasts {n} [people|cows] {d} days.
        n * d / m: How long will it last {m} [people|cows]?
      {n} [taps|pipes] fill a tank in {d} minutes.
        n * d / m: How long will {m} of them take?
      {who} can do a piece of work in {g} days and {pal} in {h} days.
        g * h / (g + h): How long will they take together?
    hi: |
      {n} [डिब्बों|बोरों|संदूकों] का वज़न {c} किलोग्राम है।
        c / n * m: ऐसे {m} का वज़न कितना होगा?
        e / (c / n): ऐसे कितने का वज़न {e} किलोग्राम होगा?
      एक मशीन {n} घंटे में {c} [खिलौने|डिब्बे] बनाती है।
        c / n * m: वह {m} घंटे में कितने बनाएगी?
        e / (c / n): {e} बनाने में कितना समय लगेगा?
        c / n: वह प्रति घंटे कितने बनाती है?
      {who} {n} मिनट में {c} शब्द {who:लिखता/लिखती} है।
        c / n * m: {m} मिनट में कितने शब्द लिखे जाएँगे?
      एक मज़दूर की {n} घंटे की मज़दूरी ₹{c} है।
        c / n * m: {m} घंटे की मज़दूरी कितनी होगी?
        e / (c / n): ₹{e} कमाने के लिए उसे कितने घंटे काम करना होगा?
      एक ट्रक को {c} किलोमीटर चलने के लिए {n} लीटर डीज़ल चाहिए।
        e / (c / n): {e} किलोमीटर के लिए कितने डीज़ल की आवश्यकता होगी?
        c / n * m: {m} लीटर में वह कितनी दूर जाएगा?
      {n} लोगों की खीर में {c} ग्राम चीनी लगती है।
        c / n * m: {m} लोगों के लिए कितनी चीनी लगेगी?
      {n} [आदमी|मज़दूर] [एक काम|एक दीवार का काम] {d} दिन में पूरा करते हैं।
        n * d / m: उसी काम को {m} [आदमी|मज़दूर] कितने दिन में करेंगे?
        n * d / f: उसे {f} दिन में करने के लिए कितने [आदमी|मज़दूर] चाहिए?
        n * d: एक अकेला उसे कितने दिन में करेगा?
      एक छात्रावास में {n} बच्चों के लिए {d} दिन का भोजन है।
        n * d / m: वही भोजन {m} बच्चों के लिए कितने दिन चलेगा?
      {n} नल एक टंकी को {d} मिनट में भरते हैं।
        n * d / m: {m} नल उसे कितने समय में भरेंगे?
      {who} एक काम {g} दिन में और {pal} {h} दिन में {pal:करता/करती} है।
        g * h / (g + h): दोनों मिलकर उसे कितने दिन में करेंगे?
  means:
    numbers: m = 12..80; a = m-9..m+12; b = m-9..m+12; c = 3 * m - a - b; d = m-8..m+8; e = 2 * m - d; n = 4..12; t = n * m; v = m + 1; h = m+13..m+20; l = 2..m-10
    en: |
      Find the [average|mean] of
        (a + b + c) / 3: {a}, {b} and {c}.
        (a + d + b + e) / 4: {a}, {d}, {b} and {e}.
        (a + d + b + e + c) / 5: {a}, {d}, {b}, {e} and {c}.
        (d + e) / 2: {d} and {e}.
      [A batsman's scores in five innings|{who}'s marks in five tests|The ages of five teachers] are {a}, {d}, {b}, {e} and {c}.
        (a + d + b + e + c) / 5: Find the [average|mean].
        a + d + b + e + c: Find the total.
      The [temperatures on|rainfall figures for|sales on] six days were {a}, {m}, {d}, {b}, {e} and {c}.
        (a + m + d + b + e + c) / 6: What is the average?
      The average [weight of {n} people is {m} kg|age of {n} people is {m} years].
        n * m: What is their total [weight|age]?
        (n + 1) * v - n * m: When one more joins, the average becomes {v}. What is the [weight|age] of the newcomer?
      The sum of {n} numbers is {t}.
        t / n: What is their average?
      The average of three numbers is {m}. Two of them are {a} and {b}.
        m * 3 - a - b: Find the third number.
      The highest mark in a class is {h} and the lowest is {l}.
        h - l: What is the range?
    hi: |
      -
        (a + b + c) / 3: {a}, {b} और {c} का औसत ज्ञात कीजिए।
        (a + d + b + e) / 4: {a}, {d}, {b} और {e} का औसत ज्ञात कीजिए।
        (a + d + b + e + c) / 5: {a}, {d}, {b}, {e} और {c} का औसत ज्ञात कीजिए।
        (d + e) / 2: {d} और {e} का औसत क्या है?
      [एक बल्लेबाज़ के पाँच पारियों के रन|पाँच विषयों में {who} के अंक] {a}, {d}, {b}, {e} और {c} हैं।
        (a + d + b + e + c) / 5: इनका औसत ज्ञात कीजिए।
        a + d + b + e + c: इनका योग ज्ञात कीजिए।
      एक कक्षा में छह दिनों की उपस्थिति {a}, {m}, {d}, {b}, {e} और {c} रही।
        (a + m + d + b + e + c) / 6: औसत उपस्थिति क्या है?
      {n} लोगों का औसत वज़न {m} किलोग्राम है।
        n * m: उनका कुल वज़न कितना है?
        (n + 1) * v - n * m: एक और व्यक्ति के आने पर औसत {v} किलोग्राम हो जाता है। उसका वज़न कितना है?
      {n} संख्याओं का योग {t} है।
        t / n: उनका औसत क्या है?
      तीन संख्याओं का औसत {m} है। उनमें से दो संख्याएँ {a} और {b} हैं।
        m * 3 - a - b: तीसरी संख्या ज्ञात कीजिए।
      एक कक्षा में सबसे अधिक अंक {h} और सबसे कम अंक {l} हैं।
        h - l: अंकों का [परिसर|परास] क्या है?
