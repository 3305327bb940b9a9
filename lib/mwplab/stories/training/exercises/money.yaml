# Model-written, for training only. Prices, earnings, profit and interest. See docs/curriculum.md.
version: 1

exercises:
  paying:
    numbers: a = 20..400 by 5, 12..95; b = 8..a-2; c = 5..90; t = a+b+c+5..a+b+c+300 by 50; d = 2..b
    en: |
      {who} bought a [book|bag|shirt] for ₹{a}, a [pen|box|cap] for ₹{b} and a [ruler|comb] for ₹{c}.
        a + b + c: [How much did {who:he/she} spend in all|What is the total bill]?
        t - (a + b + c): {who:he/she} gave ₹{t} to the shopkeeper. How much [will {who:he/she} get back|should he return]?
        a + b + c + d: {who:he/she} still has ₹{d}. How much did {who:he/she} have at first?
      {who} went to [the market|a fair] with ₹{t}. {who:he/she} spent ₹{a} on [fruit|toys] and ₹{b} on [vegetables|food].
        t - a - b: How much money [is left|did {who:he/she} bring back]?
        a + b: How much did {who:he/she} spend?
      {who} bought things worth ₹{a} and [gave|handed] the shopkeeper ₹{t}.
        t - a: [What change did {who:he/she} get|How much did the shopkeeper return]?
      A [doll|bat|toy] costs ₹{a}. A ball costs
        a - d: ₹{d} less. What is the cost of the ball?
        a + d: ₹{d} more. What is the cost of the ball?
        a + (a - d): ₹{d} less. What is the cost of both?
      {who} wants a [watch|game] that costs ₹{t}. {who:he/she} has saved ₹{a}, and {who:his/her} mother gives {who:him/her} ₹{b}.
        t - (a + b): How much more does {who:he/she} need?
        a + b: How much does {who:he/she} have now?
      {who} [borrowed|owed] ₹{a} and has paid back ₹{b}.
        a - b: How much is still to be paid?
      The price of a ticket [went up|rose] from ₹{b} to ₹{a}.
        a - b: By how much did it increase?
    hi: |
      {who} ने ₹{a} की [किताब|कमीज़], ₹{b} का [पेन|डिब्बा] और ₹{c} की [कॉपी|कंघी] खरीदी।
        a + b + c: [उसने कुल कितने रुपये खर्च किए|कुल बिल कितना बना]?
        t - (a + b + c): उसने दुकानदार को ₹{t} दिए। [दुकानदार कितने रुपये लौटाएगा|उसे कितने रुपये वापस मिलेंगे]?
        a + b + c + d: अब उसके पास ₹{d} बचे हैं। उसके पास पहले कितने रुपये थे?
      {who} ₹{t} लेकर [बाज़ार|मेले] {who:गया/गई}। उसने ₹{a} के [फल|खिलौने] और ₹{b} की [सब्ज़ी|मिठाई] खरीदी।
        t - a - b: उसके पास [कितने रुपये बचे|कितनी राशि शेष रही]?
        a + b: उसने कितने रुपये खर्च किए?
      {who} ने ₹{a} का सामान खरीदा और दुकानदार को ₹{t} दिए।
        t - a: दुकानदार ने कितने रुपये [लौटाए|वापस किए]?
      एक [गुड़िया|बल्ले] का मूल्य ₹{a} है। गेंद उससे
        a - d: ₹{d} सस्ती है। गेंद का मूल्य क्या है?
        a + d: ₹{d} महँगी है। गेंद का मूल्य क्या है?
        a + (a - d): ₹{d} सस्ती है। दोनों का कुल मूल्य क्या है?
      {who} को ₹{t} की घड़ी खरीदनी है। उसकी गुल्लक में ₹{a} हैं और माँ ने उसे ₹{b} दिए।
        t - (a + b): उसे और कितने रुपयों की [ज़रूरत|आवश्यकता] है?
        a + b: अब उसके पास कितने रुपये हैं?
      {who} ने ₹{a} उधार लिए और ₹{b} [लौटा|चुका] दिए।
        a - b: अभी कितने रुपये चुकाने बाकी हैं?
      एक टिकट का दाम ₹{b} से बढ़कर ₹{a} हो गया।
        a - b: दाम कितना बढ़ा?
  rates_and_bills:
    words: {it: price, other: price}
    numbers: p = 5..60, 20..150 by 5; q = 4..80; n = 2..15; m = 2..12; c = n * p; e = m * p; t = c+m*q+1..c+m*q+500 by 100; z = 12 * p; w = c + q; s = c + m * q
    where: [n != m, p != q]
    en: |
      [The cost of {n} {it:s} is|{n} {it:s} cost|The price of {n} {it:s} is] ₹{c}.
        c / n: What is the cost of [one|each|1] {it}?
        c / n * m: What is the cost of {m} [such|] {it:s}?
        e / (c / n): How many {it:s} can be [bought|purchased] for ₹{e}?
        c / n * 12: What is the cost of a dozen {it:s}?
      If the cost of {n} kg of [onions|tea|dal|potatoes] is ₹{c},
        c / n * m: find the cost of {m} kg.
        e / (c / n): how many kg can be bought for ₹{e}?
        c / n: find the [cost per kg|rate per kilogram].
      The cost of {n} m of [cloth|lace|pipe] is ₹{c}.
        c / n * m: Find the cost of {m} m of it.
        e / (c / n): What length can be bought for ₹{e}?
      -
        n * p: Find the cost of {n} {it:s} at [₹{p} each|the rate of ₹{p} per {it}].
        c / p: How many {it:s} at ₹{p} each can be bought for ₹{c}?
        n * p: What will {n} kg of [tomatoes|grapes] cost at ₹{p} per kg?
      A dozen [bananas|eggs|bangles] cost ₹{z}.
        z / 12: What is the cost of one?
        z / 12 * n: What is the cost of {n} of them?
        z * n: What is the cost of {n} dozen?
      {who} buys {n} kg of [rice|apples] at ₹{p} per kg and {m} kg of [sugar|onions] at ₹{q} per kg.
        n * p + m * q: How much does {who:he/she} [pay|have to pay]?
        t - (n * p + m * q): {who:he/she} pays ₹{t}. How much does {who:he/she} get back?
        n + m: What weight does {who:he/she} carry home?
      A {it} costs ₹{p} and a {other} costs ₹{q}.
        n * p + m * q: What is the [total|] cost of {n} {it:s} and {m} {other:s}?
        n * p + q: What is the cost of {n} {it:s} and one {other}?
        n * (p + q): {who} buys {n} of each. How much does {who:he/she} pay?
        (s - n * p) / q: {who} spent ₹{s} on {n} {it:s} and some {other:s}. How many {other:s} did {who:he/she} buy?
      {who} had ₹{t}. {who:he/she} bought {n} {it:s} [at|for] ₹{p} each.
        t - n * p: How much money is left with {who:him/her}?
      {who} had ₹{w}. After buying {n} {it:s}, {who:he/she} was left with ₹{q}.
        (w - q) / n: What did each {it} cost?
      {n} {it:s} and {m} {other:s} together cost ₹{s}. One {it} costs ₹{p}.
        (s - n * p) / m: Find the cost of one {other}.
      {n} friends [share a bill of|together paid] ₹{c} equally.
        c / n: How much does each pay?
      Each of {n} children [gave|contributed|paid] ₹{p} for a [picnic|gift].
        n * p: How much was collected?
        n * p - q: They spent ₹{q}. How much was left?
      {who} saves ₹{p} every day.
        c / p: In how many days will {who:he/she} save ₹{c}?
        p * 7: How much does {who:he/she} save in a week?
        p * 7 * m: How much does {who:he/she} save in {m} weeks?
    hi: |
      {n} {it:os} का मूल्य ₹{c} है।
        c / n: [एक|1] {it:o} का मूल्य [क्या होगा?|ज्ञात कीजिए।]
        c / n * m: [{it:ऐसे/ऐसी}|] {m} {it:os} का मूल्य [क्या होगा?|ज्ञात कीजिए।]
        e / (c / n): ₹{e} में {it:?} {it:खरीदे जा सकते/खरीदी जा सकती} हैं?
        c / n * 12: एक दर्जन {it:os} का मूल्य क्या होगा?
      यदि {n} किलोग्राम [प्याज़|चाय|दाल|आलू] का मूल्य ₹{c} है, तो
        c / n * m: {m} किलोग्राम का मूल्य [क्या होगा?|ज्ञात कीजिए।]
        e / (c / n): ₹{e} में कितने किलोग्राम [मिलेगा|आएगा]?
        c / n: प्रति किलोग्राम भाव क्या है?
      {n} मीटर कपड़ा ₹{c} में [आता|मिलता] है।
        c / n * m: {m} मीटर कपड़ा कितने [का होगा|रुपये में आएगा]?
        e / (c / n): ₹{e} में कितना कपड़ा आएगा?
      -
        n * p: ₹{p} प्रति {it} की दर से {n} {it:os} का मूल्य ज्ञात कीजिए।
        c / p: ₹{c} में ₹{p} {it:वाले/वाली} {it:?} {it:आएँगे/आएँगी}?
        n * p: ₹{p} किलो के [भाव|हिसाब] से {n} किलो [टमाटर|अंगूर] कितने के होंगे?
      एक दर्जन [केलों|अंडों] का मूल्य ₹{z} है।
        z / 12: एक का मूल्य क्या है?
        z / 12 * n: ऐसे {n} का मूल्य क्या होगा?
        z * n: {n} दर्जन का मूल्य क्या होगा?
      {who} ने ₹{p} प्रति किलो की दर से {n} किलो [चावल|सेब] और ₹{q} प्रति किलो की दर से {m} किलो [आलू|प्याज़] खरीदे।
        n * p + m * q: उसे कुल कितने रुपये [देने होंगे|चुकाने पड़े]?
        t - (n * p + m * q): उसने ₹{t} दिए। उसे कितने रुपये वापस मिले?
        n + m: उसने कुल कितने किलो सामान खरीदा?
      एक {it} ₹{p} {it:का/की} और एक {other} ₹{q} {other:का/की} है।
        n * p + m * q: {n} {it:os} और {m} {other:os} का कुल मूल्य क्या होगा?
        n * p + q: {n} {it:os} और एक {other:o} का मूल्य क्या होगा?
        (s - n * p) / q: {who} ने ₹{s} में {n} {it:s} और कुछ {other:s} {other:खरीदे/खरीदीं}। उसने {other:?} {other:खरीदे/खरीदीं}?
      {who} के पास ₹{t} थे। उसने ₹{p} {it:वाले/वाली} {n} {it:s} {it:खरीदे/खरीदीं}।
        t - n * p: उसके पास कितने रुपये बचे?
      {who} के पास ₹{w} थे। {n} {it:s} खरीदने के बाद उसके पास ₹{q} बचे।
        (w - q) / n: एक {it:o} का मूल्य क्या था?
      {n} {it:os} और {m} {other:os} का कुल मूल्य ₹{s} है। एक {it:o} का मूल्य ₹{p} है।
        (s - n * p) / m: एक {other:o} का मूल्य ज्ञात कीजिए।
      ₹{c} को {n} [लोगों|मज़दूरों|भाइयों] में बराबर-बराबर बाँटा गया।
        c / n: हर एक को कितने रुपये मिले?
      पिकनिक के लिए {n} बच्चों में से हर एक ने ₹{p} दिए।
        n * p: कुल कितने रुपये [जमा|इकट्ठे] हुए?
        n * p - q: उन्होंने ₹{q} खर्च किए। कितने रुपये बचे?
      {who} हर दिन ₹{p} {who:बचाता/बचाती} है।
        c / p: ₹{c} कितने दिनों में जमा होंगे?
        p * 7: एक सप्ताह में कितनी बचत होगी?
        p * 7 * m: {m} सप्ताह में कितनी बचत होगी?
  earnings:
    numbers: a = 6000..45000 by 250; b = a/4..a/2 by 50; c = 500..a/4 by 50; n = 2..11; m = 2..11; t = 12 * a; s = n * a; k = 2..5
    where: [n != m]
    en: |
      {who} earns ₹{a} [a month|per month|every month].
        a * 12: [What is {who:his/her} annual income|How much does {who:he/she} earn in a year]?
        a * n: How much does {who:he/she} earn in {n} months?
        a * 12 * k: How much does {who:he/she} earn in {k} years?
        a - b: {who:he/she} spends ₹{b}. How much does {who:he/she} save each month?
        (a - b) * 12: {who:he/she} spends ₹{b} a month. How much does {who:he/she} save in a year?
      {who}'s monthly salary is ₹{a}. {who:he/she} spends ₹{b} on food and ₹{c} on rent, and saves the rest.
        a - b - c: What are {who:his/her} monthly savings?
        b + c: What is {who:his/her} total expenditure?
      {who}'s [annual|yearly] income is ₹{t}.
        t / 12: What is {who:his/her} monthly income?
      {who} [pays a rent of|earns] ₹{s} [for|in] {n} months.
        s / n * m: How much is that for {m} months?
        s / n * 12: How much is that for a whole year?
      {who} spends ₹{b} and saves ₹{c} every month.
        b + c: What is {who:his/her} monthly income?
      A [television|fridge|scooter] costs ₹{a}. {who} has ₹{b}, and borrows the rest.
        a - b: How much does {who:he/she} borrow?
      {who} bought an old [scooter|machine] for ₹{a} and spent ₹{c} on repairs.
        a + c: How much did it cost {who:him/her} in all?
      A school bought {n} [computers|cupboards] for ₹{s}.
        s / n: What did each cost?
    hi: |
      {who} [हर महीने|प्रति माह] ₹{a} {who:कमाता/कमाती} है।
        a * 12: उसकी [वार्षिक आय|एक साल की कमाई] कितनी है?
        a * n: {n} महीनों में उसकी कमाई कितनी होगी?
        a * 12 * k: {k} वर्षों में उसकी कमाई कितनी होगी?
        a - b: उसका खर्च ₹{b} है। उसकी मासिक बचत कितनी है?
        (a - b) * 12: उसका मासिक खर्च ₹{b} है। एक वर्ष में उसकी बचत कितनी होगी?
      {who} का मासिक वेतन ₹{a} है। वह ₹{b} भोजन पर और ₹{c} किराए पर खर्च {who:करता/करती} है।
        a - b - c: उसकी बचत कितनी है?
        b + c: उसका कुल [खर्च|व्यय] कितना है?
      {who} की वार्षिक आय ₹{t} है।
        t / 12: उसकी मासिक आय ज्ञात कीजिए।
      एक मकान का {n} महीने का किराया ₹{s} है।
        s / n * m: {m} महीने का किराया कितना होगा?
        s / n * 12: पूरे वर्ष का किराया कितना होगा?
      {who} हर महीने ₹{b} खर्च {who:करता/करती} है और ₹{c} {who:बचाता/बचाती} है।
        b + c: उसकी मासिक आय कितनी है?
      {who} ने एक पुराना स्कूटर ₹{a} में खरीदा और उसकी मरम्मत पर ₹{c} खर्च किए।
        a + c: स्कूटर उसे कुल कितने का पड़ा?
      एक स्कूल ने ₹{s} में {n} कंप्यूटर खरीदे।
        s / n: एक कंप्यूटर का मूल्य क्या है?
  small_change:
    numbers: n = 2..15; m = 2..9; v = 10, 20, 50, 100; u = 2, 5; c = n * v; p = 5..95 by 5; h = n * 100; a = 10..90 by 0.25|rupee|decimal; b = 2..a-1 by 0.25|rupee|decimal; t = 200, 500
    en: |
      -
        n * 100: How many paise are there in ₹{n}?
        h / 100: [Convert|Change] {h} paise into rupees.
        n * 100 + p: Convert {n} rupees {p} paise into paise.
        n * 100 / 50: How many 50 paise coins make ₹{n}?
      -
        c / v: How many ₹{v} notes make ₹{c}?
        n * v: What is the value of {n} notes of ₹{v}?
        n * v + m * u: A purse has {n} ₹{v} notes and {m} ₹{u} coins. How much money is in it?
      {who} bought a [notebook|soap] for ₹{a} and a [pen|comb] for ₹{b}.
        a + b: How much did {who:he/she} spend?
        t - (a + b): How much change does {who:he/she} get from ₹{t}?
        a - b: What is the difference in their prices?
      {who} had ₹{a}. {who:he/she} bought an ice cream for ₹{b}.
        a - b: What is the balance?
    hi: |
      -
        n * 100: ₹{n} में कितने पैसे होते हैं?
        h / 100: {h} पैसों को रुपयों में बदलिए।
        n * 100 + p: {n} रुपये {p} पैसे को पैसों में बदलिए।
        n * 100 / 50: ₹{n} में 50 पैसे के कितने सिक्के होंगे?
      -
        c / v: ₹{c} में ₹{v} के कितने नोट होंगे?
        n * v: ₹{v} के {n} नोट कितने रुपये हुए?
        n * v + m * u: एक गुल्लक में ₹{v} के {n} नोट और ₹{u} के {m} सिक्के हैं। उसमें कुल कितनी राशि है?
      {who} ने ₹{a} की कॉपी और ₹{b} का पेन खरीदा।
        a + b: उसने कितने रुपये खर्च किए?
        t - (a + b): ₹{t} देने पर उसे कितने रुपये वापस मिलेंगे?
        a - b: दोनों के मूल्य में कितना अंतर है?
      {who} के पास ₹{a} थे। उसने ₹{b} की आइसक्रीम खाई।
        a - b: उसके पास कितनी राशि बची?
  profit_and_loss:
    words: {it: cost}
    numbers: a = 100..2000 by 50, 2000..20000 by 500; p = 4, 5, 8, 10, 12, 15, 20, 25, 30; g = a * p / 100; u = a + g; d = a - g; r = 10..a/5 by 10; b = a - r; n = 5..40; k = 4..30; j = k+1..k+8; c = n * k
    en: |
      [A shopkeeper|{who}] [bought|buys] a {it} for ₹{a} and sold it for
        u - a: ₹{u}. Find the [profit|profit or loss].
        a - d: ₹{d}. Find the [loss|profit or loss].
        (u - a) / a * 100: ₹{u}. Find the profit [percentage|per cent|%].
        (a - d) / a * 100: ₹{d}. Find the loss [percentage|per cent|%].
      The cost price of a {it} is ₹{a} and its selling price is
        u - a: ₹{u}. What is the profit?
        a - d: ₹{d}. What is the loss?
        (u - a) / a * 100: ₹{u}. What is the profit percentage?
        (a - d) / a * 100: ₹{d}. What is the loss percentage?
      A {it} [bought for|costing] ₹{a} is sold at a
        a + g: profit of ₹{g}. What is the selling price?
        a - g: loss of ₹{g}. What is the selling price?
        a + a * p / 100: profit of {p}%. What is the selling price?
        a - a * p / 100: loss of {p}%. What is the selling price?
      By selling a {it} for
        u - g: ₹{u}, {who} [gains|makes a profit of] ₹{g}. What is the cost price?
        d + g: ₹{d}, {who} [loses|makes a loss of] ₹{g}. What is the cost price?
        u * 100 / (100 + p): ₹{u}, {who} [gains|makes a profit of] {p}%. What is the cost price?
        d * 100 / (100 - p): ₹{d}, {who} [loses|makes a loss of] {p}%. What is the cost price?
      {who} bought a {it} for ₹{a}.
        a + a * p / 100: At what price should {who:he/she} sell it to gain {p}%?
        a * p / 100: {who:he/she} sold it at a profit of {p}%. How much profit did {who:he/she} make?
      {who} bought a {it} for ₹{b} and spent ₹{r} on [repairs|transport]. {who:he/she} sold it for
        u - (b + r): ₹{u}. Find the profit.
        b + r - d: ₹{d}. Find the loss.
        (u - (b + r)) / (b + r) * 100: ₹{u}. Find the profit percentage.
      A vendor bought {n} [pens|coconuts|melons] at ₹{k} each and sold them at ₹{j} each.
        n * (j - k): What is the total profit?
        n * j: How much did he receive?
      A vendor bought {n} kg of [onions|guavas] for ₹{c} and sold them at ₹{j} per kg.
        n * j - c: Find his profit.
      A {it} is marked at ₹{a}.
        a - a * p / 100: [There is {p}% off in a sale|A discount of {p}% is offered]. How much does a customer pay?
        a * p / 100: A discount of {p}% is offered. How much does a customer save?
        a - g: A discount of ₹{g} is given. What is the selling price?
        (a - d) / a * 100: It is sold for ₹{d}. Find the rate of discount.
        a + a * p / 100: [GST|A tax] of {p}% is added. What is the amount of the bill?
      After a discount of {p}%, a {it} is sold for ₹{d}.
        d * 100 / (100 - p): What is the marked price?
    hi: |
      [एक दुकानदार|{who}] ने एक {it} ₹{a} में खरीदकर
        u - a: ₹{u} में {it:बेचा/बेची}। [लाभ|लाभ या हानि] ज्ञात कीजिए।
        a - d: ₹{d} में {it:बेचा/बेची}। [हानि|लाभ या हानि] ज्ञात कीजिए।
        (u - a) / a * 100: ₹{u} में {it:बेचा/बेची}। [लाभ प्रतिशत|प्रतिशत लाभ] ज्ञात कीजिए।
        (a - d) / a * 100: ₹{d} में {it:बेचा/बेची}। [हानि प्रतिशत|प्रतिशत हानि] ज्ञात कीजिए।
      एक [वस्तु|{it:o}] का क्रय मूल्य ₹{a} और विक्रय मूल्य
        u - a: ₹{u} है। कितना [लाभ|मुनाफ़ा|फ़ायदा] हुआ?
        a - d: ₹{d} है। [कितनी हानि हुई|कितना नुकसान हुआ|कितना घाटा हुआ]?
        (u - a) / a * 100: ₹{u} है। लाभ प्रतिशत क्या है?
        (a - d) / a * 100: ₹{d} है। हानि प्रतिशत क्या है?
      ₹{a} में खरीदी गई एक वस्तु को
        a + g: ₹{g} के लाभ पर बेचा गया। विक्रय मूल्य ज्ञात कीजिए।
        a - g: ₹{g} की हानि पर बेचा गया। विक्रय मूल्य ज्ञात कीजिए।
        a + a * p / 100: {p}% लाभ पर बेचा गया। विक्रय मूल्य ज्ञात कीजिए।
        a - a * p / 100: {p}% हानि पर बेचा गया। विक्रय मूल्य ज्ञात कीजिए।
      एक {it:o} को
        u - g: ₹{u} में बेचने पर ₹{g} का लाभ होता है। उसका क्रय मूल्य क्या है?
        d + g: ₹{d} में बेचने पर ₹{g} की हानि होती है। उसका क्रय मूल्य क्या है?
        u * 100 / (100 + p): ₹{u} में बेचने पर {p}% लाभ होता है। उसका क्रय मूल्य क्या है?
        d * 100 / (100 - p): ₹{d} में बेचने पर {p}% हानि होती है। उसका क्रय मूल्य क्या है?
      {who} ने ₹{a} में एक {it} {it:खरीदा/खरीदी}।
        a + a * p / 100: {p}% लाभ कमाने के लिए वह उसे कितने में बेचे?
        a * p / 100: उसने उसे {p}% लाभ पर बेचा। उसे कितने रुपये का लाभ हुआ?
      {who} ने ₹{b} में एक {it} {it:खरीदा/खरीदी} और [मरम्मत|ढुलाई] पर ₹{r} खर्च किए। फिर उसे
        u - (b + r): ₹{u} में बेच दिया। लाभ ज्ञात कीजिए।
        b + r - d: ₹{d} में बेच दिया। हानि ज्ञात कीजिए।
        (u - (b + r)) / (b + r) * 100: ₹{u} में बेच दिया। लाभ प्रतिशत ज्ञात कीजिए।
      एक दुकानदार ने ₹{k} प्रति पेन की दर से {n} पेन खरीदे और ₹{j} प्रति पेन की दर से बेचे।
        n * (j - k): उसे कुल कितना लाभ हुआ?
        n * j: बेचने पर उसे कितने रुपये मिले?
      एक सब्ज़ीवाले ने ₹{c} में {n} किलो प्याज़ खरीदे और ₹{j} प्रति किलो बेचे।
        n * j - c: उसका लाभ ज्ञात कीजिए।
      एक {it:o} का अंकित मूल्य ₹{a} है।
        a - a * p / 100: उस पर {p}% [की छूट|का बट्टा] है। ग्राहक को कितने रुपये देने होंगे?
        a * p / 100: उस पर {p}% की छूट है। ग्राहक के कितने रुपये बचेंगे?
        a - g: उस पर ₹{g} की छूट है। विक्रय मूल्य क्या है?
        (a - d) / a * 100: उसे ₹{d} में बेचा गया। [छूट|बट्टा] प्रतिशत ज्ञात कीजिए।
        a + a * p / 100: उस पर {p}% [कर|जीएसटी] लगता है। बिल की राशि कितनी होगी?
      {p}% छूट के बाद एक {it:o} का मूल्य ₹{d} है।
        d * 100 / (100 - p): उसका अंकित मूल्य ज्ञात कीजिए।
  simple_interest:
    numbers: a = 400..9600 by 200, 10000..60000 by 1000; p = 3..15; n = 2..6; i = a * p * n / 100; t = a + i; m = 3, 6, 9; o = a * p / 100
    en: |
      Find the
        a * p * n / 100: [simple|] interest on ₹{a} at {p}% per annum for {n} years.
        a + a * p * n / 100: amount on ₹{a} at {p}% per annum simple interest for {n} years.
        a * p / 100: interest on ₹{a} for one year at {p}% per annum.
        a * p / 100 * m / 12: simple interest on ₹{a} for {m} months at {p}% per annum.
      {who} [deposits|invests] ₹{a} in a bank at [a rate of|] {p}% per year simple interest.
        a * p * n / 100: How much interest will {who:he/she} [get|earn] in {n} years?
        a + a * p * n / 100: [What amount|How much money in all] will {who:he/she} get after {n} years?
        i * 100 / (a * p): In how many years will the interest be ₹{i}?
      A farmer [took a loan of|borrowed] ₹{a} for {n} years at {p}% per annum.
        a * p * n / 100: Find the simple interest.
        a + a * p * n / 100: Find the amount to be [paid|repaid] at the end.
      The principal is ₹{a}, the rate is {p}% per annum and the time is {n} years.
        a * p * n / 100: What is the simple interest?
        a + a * p * n / 100: What is the amount?
      -
        i * 100 / (a * n): At what rate per annum will ₹{a} earn ₹{i} as simple interest in {n} years?
        i * 100 / (p * n): What sum will earn ₹{i} as simple interest in {n} years at {p}% per annum?
        i * 100 / (a * p): In what time will ₹{a} earn ₹{i} at {p}% per annum simple interest?
      A sum of ₹{a} [amounts to|becomes] ₹{t} in {n} years at simple interest.
        t - a: Find the interest.
        (t - a) * 100 / (a * n): Find the rate of interest.
      {who} pays ₹{o} as interest for one year at {p}% per annum.
        o * 100 / p: What sum did {who:he/she} borrow?
    hi: |
      ₹{a} [पर|का] {p}% वार्षिक [ब्याज की|] दर से
        a * p * n / 100: {n} वर्ष का साधारण ब्याज ज्ञात कीजिए।
        a + a * p * n / 100: {n} वर्ष का मिश्रधन ज्ञात कीजिए।
        a * p / 100: एक वर्ष का ब्याज कितना होगा?
        a * p / 100 * m / 12: {m} महीने का साधारण ब्याज ज्ञात कीजिए।
      {who} ने बैंक में ₹{a} जमा किए। ब्याज की दर {p}% [वार्षिक|प्रति वर्ष|सालाना] है।
        a * p * n / 100: {n} वर्ष में उसे कितना साधारण ब्याज मिलेगा?
        a + a * p * n / 100: {n} वर्ष बाद उसे कुल [कितनी राशि मिलेगी|कितना धन मिलेगा]?
        i * 100 / (a * p): कितने वर्षों में ब्याज ₹{i} हो जाएगा?
      एक किसान ने {n} वर्ष के लिए {p}% वार्षिक दर पर ₹{a} का [ऋण|कर्ज़] लिया।
        a * p * n / 100: साधारण ब्याज ज्ञात कीजिए।
        a + a * p * n / 100: अंत में उसे कितनी राशि चुकानी होगी?
      मूलधन ₹{a}, दर {p}% वार्षिक और समय {n} वर्ष है।
        a * p * n / 100: साधारण ब्याज ज्ञात कीजिए।
        a + a * p * n / 100: मिश्रधन ज्ञात कीजिए।
      -
        i * 100 / (a * n): किस वार्षिक दर से ₹{a} का {n} वर्ष का साधारण ब्याज ₹{i} होगा?
        i * 100 / (p * n): किस [धन|राशि|मूलधन] पर {p}% वार्षिक दर से {n} वर्ष का साधारण ब्याज ₹{i} होगा?
        i * 100 / (a * p): कितने समय में ₹{a} पर {p}% वार्षिक दर से ₹{i} साधारण ब्याज मिलेगा?
      ₹{a} साधारण ब्याज से {n} वर्ष में ₹{t} हो जाते हैं।
        t - a: ब्याज ज्ञात कीजिए।
        (t - a) * 100 / (a * n): ब्याज की दर ज्ञात कीजिए।
