# Model-written, for training only. Fractions, percentages, ratios and trade, set in scenes. See docs/curriculum.md.
version: 1

exercises:
  fractions_in_scenes:
    numbers: f = 1/2, 1/3, 2/3, 1/4, 3/4, 1/5, 2/5, 3/5, 4/5, 5/6, 3/8, 5/8, 2/7, 3/7, 4/9, 7/10||fraction; g = 1/3, 1/4, 1/5, 1/6, 1/8, 2/9, 1/10||fraction; a = 12..120 by 2, 120..1200 by 20; b = a * f; c = a - b; s = 1 - f - g||fraction; d = 2..c; n = 3..15; h = 5/4..6 by 1/4, 4/3..5 by 1/3||fraction; e = n * f||fraction; k = 5..12; i = 2..k/2; j = 1..i-1
    where: [f != g, g < f]
    en: |
      There are {a} <pop> <where>. {f} of [them|the <pop>] <yes>.
        a * f: How many [<pop>|] <yes>?
        a - a * f: How many [<pop>|] <no>?
        1 - f: What fraction <no>?
      -
        a * f: {f} of the {a} <pop> <where> <yes>. How many <yes>?
        a - a * f: {f} of the {a} <pop> <where> <yes>. How many <no>?
        b / f: {f} of the <pop> <where> <yes>. If {b} <yes>, how many <pop> are there <all>?
        c / (1 - f): {f} of the <pop> <where> <yes>. The other {c} <no>. How many <pop> are there?
        b / a: Out of {a} <pop> <where>, {b} <yes>. What fraction of them <yes>?
        (a - b) / a: Out of {a} <pop> <where>, {b} <yes>. What fraction <no>?
        b / f: {f} of <num> is {b}. <find>
        !: {f} of the <pop> <where> <yes>. How many <no>?
      <o> <N> <had> {a} <t>. <he> <lost> {f} of them.
        a * f: How many did <he> <lose>?
        a - a * f: How many <t> <left>?
        a - a * f - d: <then> <he> <lost2> {d}. How many <left>?
        a - a * f + d: <then> <he> <got> {d} more. How many <now>?
        a - a * f - a * g: <he> also <lost2> {g} of them. How many <left>?
        (a - a * f) * g: <he> <lost2> {g} of the [rest|remainder]. How many did <he> <lose2>?
      <N> [ate|used|painted|finished|read] {f} of a [cake|roll of tape|fence|project|book] and <N2> [ate|used|painted|finished|read] {g} of it.
        f + g: What [fraction|part] is that <all>?
        f - g: How much more was <N>'s part than <N2>'s?
        1 - f - g: What [fraction|part] [is left|remains]?
      <N> [used|bought|needs] {f} <ut> of <stuff> <wa> and {g} <ut> <wb>.
        f + g: How much <stuff> is that <all>?
        f - g: How much more was it <wa> than <wb>?
      -
        h - f: A <vessel> had {h} <u> of <stuff>. <N> used {f} <ut>. How much is left?
        h + f: <N> has {h} <u> of <stuff> and buys {f} <ut> more. How much has <he> now?
        h - f: <N> needs {h} <u> of <stuff> and has put in {f} <ut>. How much more is needed?
        n * f: One <g> needs {f} <ut> of <stuff>. How much is needed for {n} <gs>?
        n * h: Each <box> holds {h} <u> of <stuff>. How much do {n} <boxes> hold?
        e / f: How many portions of {f} <ut> can be made from {e} <u> of <stuff>?
        e / n: {e} <u> of <stuff> is <split> <equally> among {n} <folk>. How much does each get?
        f * n: <N> walks {f} km every day. How far does <he> walk in {n} days?
        a * h: <stuff> costs ₹{a} per <ut>. What do {h} <u> cost?
        (k - i) / k: A [pizza|cake|chocolate bar|melon] is cut into {k} equal pieces. <N> eats {i}. What fraction is left?
        (i + j) / k: A [pizza|cake|pie] has {k} slices. <N> takes {i} and <N2> takes {j}. What fraction did they take?
        f * g: <N> has {f} of a pie and gives away {g} of that. What part of the whole pie is given away?
        f * 60: How many minutes are there in {f} of an hour?
    hi: |
      <where> {a} <pop> हैं। [उनमें से|इनका|इनमें] {f} [भाग|] <yes>।
        a * f: कितने <pop> <yes>?
        a - a * f: कितने <pop> <no>?
        1 - f: कितना भाग ऐसा है जो <no>?
      -
        a * f: <where> {a} <popo> में से {f} <yes>। कितने <yes>?
        a - a * f: <where> {a} <popo> में से {f} <yes>। कितने <no>?
        b / f: <where> {f} <pop> <yes>। यदि {b} <yes>, तो <all> कितने <pop> हैं?
        c / (1 - f): <where> {f} <pop> <yes>। शेष {c} <no>। <popo> की कुल संख्या क्या है?
        b / a: <where> {a} में से {b} <pop> <yes>। यह कुल का [कौन-सा|कितना] भाग है?
        b / f: <num> का {f} [भाग|] {b} है। <find>
        !: <where> {f} <pop> <yes>। कितने <no>?
      <o> <N> के पास {a} <t> थ<e>। उसने [उनमें से {f}|उनका {f} भाग|{f} <t>] <lost>।
        a * f: उसने <hm> <lost>?
        a - a * f: <left>
        a - a * f - d: <then> {d} <spoilt>। <left>
        a - a * f + d: <then> उसने {d} <got>। <now>
        (a - a * f) * g: [शेष|बाकी] का {g} भाग उसने <N2> को दिया। <N2> को <hm> मिल<e>?
      <N> ने एक [केक|खेत|काम|दीवार] का {f} भाग और <N2> ने {g} भाग [खाया|जोता|पूरा किया|रंगा]।
        f + g: दोनों का <all> कितना भाग हुआ?
        f - g: <N> का भाग <N2> से कितना <more> है?
        1 - f - g: कितना भाग [बचा|शेष है]?
      <N> ने <wa> {f} <u> और <wb> {g} <u> <stuff> [खरीदा|इस्तेमाल किया]।
        f + g: यह <all> कितना <stuff> हुआ?
        f - g: <wa> का <stuff> कितना <more> था?
      -
        h - f: एक <vessel> में {h} <u> <stuff> था। {f} <u> खर्च हो गया। कितना बचा?
        h + f: <N> के पास {h} <u> <stuff> है। उसने {f} <u> और खरीदा। अब कितना <stuff> है?
        n * f: एक <one> को {f} <u> <stuff> चाहिए। {n} <folko> को कितना चाहिए?
        n * h: हर <boxo> में {h} <u> <stuff> है। {n} <boxos> में कितना होगा?
        e / f: {e} <u> <stuff> से {f} <u> के कितने [हिस्से|टुकड़े|पैकेट] बनेंगे?
        e / n: {e} <u> <stuff> {n} <folko> में <equally> बाँटा गया। हर एक को कितना मिला?
        a * h: <stuff> का भाव ₹{a} प्रति <u> है। {h} <u> का मूल्य क्या होगा?
        (k - i) / k: एक [पिज़्ज़ा|केक|तरबूज़] के {k} बराबर टुकड़े किए गए। <N> ने {i} खाए। कितना भाग बचा?
        (i + j) / k: एक केक के {k} बराबर टुकड़ों में से <N> ने {i} और <N2> ने {j} खाए। उन्होंने केक का कितना भाग खाया?
        f * 60: {f} घंटे में कितने मिनट होते हैं?
  percentages_in_scenes:
    numbers: a = 20..200 by 20, 100..2000 by 50, 2000..50000 by 500; p = 4, 5, 6, 8, 10, 12, 15, 18, 20, 25, 30, 35, 40, 60, 75; b = a * p / 100; c = a - b; u = a + b; n = 2..6; r = 3..15; i = a * r * n / 100||decimal; q = 5, 10, 20; d = 5..c/2+5 by 5
    where: [p != q, n != r, a != 100]
    en: |
      [There are {a} <pop> <where>. {p}% of them|{p}% of the {a} <pop> <where>|Of {a} <pop> <where>, {p}%] <yes>.
        a * p / 100: How many [<pop>|] <yes>?
        a - a * p / 100: How many [<pop>|] <no>?
        100 - p: What percentage <no>?
      [There are {a} <pop> <where>, and {b}|{b} out of {a} <pop> <where>|Out of {a} <pop>, {b}] <yes>.
        b / a * 100: What percentage [of the <pop>|] <yes>?
        (a - b) / a * 100: What percentage <no>?
        a - b: How many <no>?
      {p}% of the <pop> <where> <yes>.
        b / (p / 100): If {b} <yes>, how many <pop> are there <all>?
        c / (1 - p / 100): If {c} <no>, find the total number of <pop>.
        !: How many <pop> <no>?
      [A <g> is marked at|The marked price of a <g> is|A <g> costs|The list price of a <g> is] ₹{a}.
        a - a * p / 100: [The shop gives a discount of {p}%.|It is on sale at {p}% off.|Its price is cut by {p}%.] [What is the sale price?|How much does <N> pay?|Find the selling price.]
        a * p / 100: [There is a {p}% discount.|It is sold at {p}% off.] [How much is the discount?|How much does <N> save?]
        a + a * p / 100: [A tax of {p}% is added.|GST is {p}%.|The price rises by {p}%.] [What is the final price?|How much must be paid?]
        a * p / 100: The sales tax is {p}%. How much is the tax?
        (a - c) / a * 100: It is sold for ₹{c}. Find the discount per cent.
        (u - a) / a * 100: Its price goes up to ₹{u}. What is the percentage increase?
        a - c: It is sold for ₹{c}. How much is the discount?
      [A <job> bought a <g> for|<N> buys a <g> for|The cost price of a <g> is] ₹{a}.
        u - a: It is sold for ₹{u}. [What is the profit?|How much is gained?]
        a - c: It is sold for ₹{c}. [What is the loss?|How much is lost?]
        (u - a) / a * 100: It is sold for ₹{u}. [Find the profit per cent.|What is the gain percentage?]
        (a - c) / a * 100: It is sold for ₹{c}. [Find the loss per cent.|What is the percentage loss?]
        a + a * p / 100: It is sold at a profit of {p}%. [Find the selling price.|For how much is it sold?]
        a - a * p / 100: It is sold at a loss of {p}%. [Find the selling price.|For how much is it sold?]
        a + b: At what price should it be sold to make a profit of ₹{b}?
        a - b: It is sold at a loss of ₹{b}. What is the selling price?
        a * p / 100: It is sold at a profit of {p}%. How much is the profit?
        !: It is sold the next day. What is the profit?
      <N> sold a <g> for
        u - b: ₹{u} and made a profit of ₹{b}. What was the cost price?
        c + b: ₹{c} at a loss of ₹{b}. What had <he> paid for it?
        u / (1 + p / 100): ₹{u}, gaining {p}%. Find the cost price.
        c / (1 - p / 100): ₹{c}, losing {p}%. Find the cost price.
      [The population of a town|<N>'s salary|The rent of a flat|The number of pupils in a school|The output of a factory] was {a}.
        a + a * p / 100: It [increased|rose|went up|grew] by {p}%. What is it now?
        a - a * p / 100: It [decreased|fell|went down|dropped] by {p}%. What is it now?
        (u - a) / a * 100: It is now {u}. By what percentage did it increase?
        (a - c) / a * 100: It is now {c}. Find the percentage decrease.
      <N> earns ₹{a} a month and spends {p}% [of it|] on [rent|food|travel].
        a * p / 100: How much does <he> spend on [rent|food|travel]?
        a - a * p / 100: How much is left?
        a - a * p / 100 - a * q / 100: <he> spends {q}% on clothes and saves the rest. How much does <he> save?
      <N> [borrowed|deposited|invested|lent|took a loan of] ₹{a} [at {r}% per year simple interest for {n} years|for {n} years at a simple interest of {r}% per annum|at the rate of {r}% a year for {n} years].
        a * r / 100 * n: [How much interest is that?|Find the interest.|What will the simple interest be?]
        a + a * r / 100 * n: [What is the total amount at the end?|Find the amount.|How much is paid back in all?]
      -
        i / (a * n) * 100: At what rate per cent will ₹{a} earn ₹{i} as simple interest in {n} years?
        i / (a * r / 100): In how many years will ₹{a} earn an interest of ₹{i} at {r}% per annum?
        i / (r / 100 * n): What sum gives ₹{i} as simple interest in {n} years at {r}% per annum?
        b / (p / 100): {p}% of <num> is {b}. <find>
        b / a * 100: What per cent of {a} is {b}?
        b / a * 100: <N> [scored|got|obtained] {b} marks out of {a}. What is <his> percentage?
        a * p / 100: <N> scored {p}% in an exam of {a} marks. How many marks did <he> get?
        !: <N> borrowed ₹{a} for {n} years. How much interest does <he> pay?
    hi: |
      [<where> {a} <pop> हैं। उनमें से {p}%|<where> {a} <popo> में से {p}%] <yes>।
        a * p / 100: कितने <pop> <yes>?
        a - a * p / 100: कितने <pop> <no>?
        100 - p: कितने प्रतिशत <no>?
      [<where> {a} <pop> हैं, जिनमें से {b}|<where> {a} में से {b} <pop>] <yes>।
        b / a * 100: कितने प्रतिशत <pop> <yes>?
        (a - b) / a * 100: कितने प्रतिशत <no>?
        a - b: कितने <no>?
      <where> {p}% <pop> <yes>।
        b / (p / 100): यदि {b} <yes>, तो <all> कितने <pop> हैं?
        c / (1 - p / 100): यदि {c} <no>, तो <popo> की कुल संख्या ज्ञात कीजिए।
        !: कितने <pop> <no>?
      एक <g> [का अंकित मूल्य|की कीमत|का मूल्य] ₹{a} है।
        a - a * p / 100: [उस पर {p}% की छूट है|दुकानदार {p}% बट्टा देता है|दाम {p}% घट गया]। [विक्रय मूल्य ज्ञात कीजिए।|ग्राहक को कितने रुपये देने होंगे?|अब कीमत क्या है?]
        a * p / 100: उस पर {p}% छूट मिलती है। [छूट कितने रुपये की है|कितने रुपये की बचत होगी]?
        a + a * p / 100: [उस पर {p}% कर लगता है|उस पर {p}% जीएसटी लगा|दाम {p}% बढ़ गया]। [कुल कितना देना होगा|नई कीमत क्या है]?
        (a - c) / a * 100: उसे ₹{c} में बेचा गया। छूट प्रतिशत ज्ञात कीजिए।
        (u - a) / a * 100: कीमत बढ़कर ₹{u} हो गई। कितने प्रतिशत वृद्धि हुई?
        a - c: वह ₹{c} में मिल गया। कितनी छूट मिली?
      [एक <job> ने ₹{a} में एक <g> खरीद<g:ा/ी>|<N> ने एक <g> ₹{a} में खरीद<g:ा/ी>|एक <g> का क्रय मूल्य ₹{a} है]।
        u - a: उसे ₹{u} में बेचा गया। कितना [लाभ|मुनाफ़ा|फ़ायदा] हुआ?
        a - c: उसे ₹{c} में बेचा गया। [कितनी हानि हुई|कितना नुकसान हुआ|कितना घाटा हुआ]?
        (u - a) / a * 100: उसे ₹{u} में बेचा गया। [लाभ प्रतिशत ज्ञात कीजिए।|कितने प्रतिशत लाभ हुआ?]
        (a - c) / a * 100: उसे ₹{c} में बेचा गया। [हानि प्रतिशत ज्ञात कीजिए।|कितने प्रतिशत हानि हुई?]
        a + a * p / 100: उसे {p}% लाभ पर बेचा गया। [विक्रय मूल्य क्या है?|कितने में बेचा गया?]
        a - a * p / 100: उसे {p}% हानि पर बेचा गया। [विक्रय मूल्य क्या है?|कितने में बेचा गया?]
        a + b: ₹{b} लाभ कमाने के लिए उसे कितने में बेचना चाहिए?
        a - b: बेचने पर ₹{b} की हानि हुई। विक्रय मूल्य बताइए।
        !: अगले दिन उसे बेच दिया गया। कितना लाभ हुआ?
      <N> को एक <g>
        u - b: ₹{u} में बेचने पर ₹{b} का लाभ हुआ। क्रय मूल्य क्या था?
        c + b: ₹{c} में बेचने पर ₹{b} की हानि हुई। उसने कितने में खरीदा था?
        u / (1 + p / 100): ₹{u} में बेचने पर {p}% लाभ हुआ। क्रय मूल्य ज्ञात कीजिए।
        c / (1 - p / 100): ₹{c} में बेचने पर {p}% हानि हुई। क्रय मूल्य ज्ञात कीजिए।
      [एक शहर की जनसंख्या|<N> की मासिक आय|एक स्कूल में छात्रों की संख्या|एक खेत की उपज] {a} थी।
        a + a * p / 100: [वह {p}% बढ़ गई|उसमें {p}% की बढ़ोतरी हुई]। अब वह कितनी है?
        a - a * p / 100: [वह {p}% घट गई|उसमें {p}% की कमी आई]। अब वह कितनी है?
        (u - a) / a * 100: अब वह {u} है। प्रतिशत वृद्धि ज्ञात कीजिए।
        (a - c) / a * 100: अब वह {c} रह गई। कितने प्रतिशत कमी हुई?
      <N> [का मासिक वेतन|की आय] ₹{a} है। वह उसका {p}%
        a * p / 100: बचा<N:ता/ती> है। उसकी बचत कितनी है?
        a - a * p / 100: बचा<N:ता/ती> है। उसका खर्च कितना है?
        a - a * p / 100: खर्च कर<N:ता/ती> है। वह कितने रुपये बचा<N:ता/ती> है?
        a * p / 100: किराए में दे<N:ता/ती> है। किराया कितना है?
      <N> ने [₹{a} {r}% वार्षिक साधारण ब्याज की दर से {n} वर्ष के लिए|{n} साल के लिए {r}% सालाना ब्याज पर ₹{a}|बैंक में ₹{a}, {n} वर्षों के लिए {r}% प्रति वर्ष की दर पर] [उधार लिए|जमा किए|लगाए]।
        a * r / 100 * n: [कितना ब्याज बनेगा?|साधारण ब्याज ज्ञात कीजिए।]
        a + a * r / 100 * n: [मिश्रधन ज्ञात कीजिए।|अंत में कुल कितनी राशि होगी?|कुल कितने रुपये लौटाने होंगे?]
      ₹{a} <g:के/की> <g> पर {p}% की छूट है।
        a - a * p / 100: वह कितने में [मिलेगा|पड़ेगा]?
        a * p / 100: कितने रुपये कम देने होंगे?
      -
        i / (a * n) * 100: किस वार्षिक दर से ₹{a} पर {n} वर्ष में ₹{i} साधारण ब्याज मिलेगा?
        i / (a * r / 100): कितने वर्षों में ₹{a} पर {r}% वार्षिक दर से ₹{i} ब्याज होगा?
        i / (r / 100 * n): किस मूलधन पर {r}% वार्षिक दर से {n} वर्ष में ₹{i} ब्याज मिलेगा?
        b / (p / 100): <num> का {p}% {b} है। <find>
        b / a * 100: {b}, {a} का कितने प्रतिशत है?
        b / a * 100: <N> ने {a} में से {b} अंक [पाए|प्राप्त किए]। उसे कितने प्रतिशत अंक मिले?
        a * p / 100: <N> को {a} अंकों की परीक्षा में {p}% अंक मिले। उसे कितने अंक मिले?
        !: <N> ने {n} वर्ष के लिए ₹{a} उधार लिए। उसे कितना ब्याज देना होगा?
  ratios_in_scenes:
    numbers: i = 1..7; j = i+1..9; k = 2..9; n = 3..40, 20..300 by 10; a = i * n; b = j * n; c = a + b; d = b - a; t = c + k * n; w = 4..30; v = 2..24 by 2; m = 3..20; e = 20..95; f = 20..95; g = 20..95; h = 20..95; s = m * e
    where: [k != i, k != j, w != v, w != m, v != m]
    en: |
      [<N> and <N2> share {c} <t>|{c} <t> are divided between <N> and <N2>|₹{c} is shared by <N> and <N2>] in the ratio {i} : {j}.
        c / (i + j) * i: [How many does <N> get?|Find <N>'s share.]
        c / (i + j) * j: [How many does <N2> get?|Find <N2>'s share.]
        c / (i + j) * (j - i): How much more does <N2> get than <N>?
        c / (i + j) * j: What is the [larger|bigger] share?
      [<N> and <N2> share {c} <t>|Divide ₹{c} between <N> and <N2>] in the ratio {j} : {i}.
        c / (j + i) * j: [How many does <N> get?|Find <N>'s share.]
        c / (j + i) * i: [How many does <N2> get?|Find <N2>'s share.]
        c / (j + i) * i: What is the smaller share?
      [The ratio of <ka> to <kb> is {i} : {j}.|<ka> and <kb> are in the ratio {i} : {j}.|For every {i} <ka> there are {j} <kb>.]
        a / i * j: There are {a} <ka>. How many <kb> are there?
        b / j * i: There are {b} <kb>. How many <ka> are there?
        c / (i + j) * i: There are {c} <k> <all>. How many are <ka>?
        c / (i + j) * j: There are {c} <k> <all>. How many are <kb>?
        a / i * (i + j): There are {a} <ka>. How many <k> are there <all>?
        !: How many <kb> are there?
      [The ratio of <ka> to <kb> is {j} : {i}.|<ka> and <kb> are in the ratio {j} : {i}.]
        b / j * i: If there are {b} <ka>, how many <kb> are there?
        a / i * j: If there are {a} <kb>, how many <ka> are there?
        c / (j + i) * i: If there are {c} <k>, how many are <kb>?
      There are {a} <ka> and {b} <kb>.
        a / b: What is the ratio of <ka> to <kb>?
        b / a: Find the ratio of <kb> to <ka>.
        a / (a + b): What fraction of the <k> are <ka>?
      {w} [workers|men|people|labourers|women] can <task> in {v} days.
        w * v / m: How [many days|long] will {m} [workers|men|people|labourers|women] take?
        w * v / m: How many [workers|men|people|labourers|women] are needed to do it in {m} days?
        w * v: How long would one of them take alone?
      -
        w * v / m: A hostel has enough food for {w} students for {v} days. How long would it last {m} students?
        w * v / m: <t> fill {w} <boxes> when {v} go in each. How many <boxes> are filled when {m} go in each?
        1 / (1 / w + 1 / v): <N> can <task> in {w} days and <N2> in {v} days. How long will they take together?
        n * m: On a map, 1 cm stands for {n} km. Two towns are {m} cm apart on it. What is the real distance?
        (e + f + g) / 3: <N> <did> {e}, {f} and {g} <work> on three days. What is the [average|mean] per day?
        (e + f + g + h) / 4: <N> scored {e}, {f}, {g} and {h} in four tests. Find <his> average score.
        (e + f + g) / 3: <N> has {e} <t>, <N2> has {f} and <N3> has {g}. What is the average number of <t>?
        (e + f + g + h + w) / 5: The weights of 5 <boxes> are {e} kg, {f} kg, {g} kg, {h} kg and {w} kg. Find the mean weight.
        e + f + g + h: <N> <did> {e}, {f}, {g} and {h} <work> on four days. How many is that <all>?
        m * e: The average [age|score|weight] of {m} <folk> is {e}. What is their total [age|score|weight]?
        s / m: {m} <folk> <did> {s} <work> <all>. What is the average for one <one>?
        4 * e - (f + w + v): The average of 4 numbers is {e}. Three of them are {f}, {w} and {v}. Find the fourth.
    hi: |
      [{c} <to>|₹{c}] को <N> और <N2> [में|के बीच] {i} : {j} के अनुपात में बाँटा गया।
        c / (i + j) * i: [<N> को कितने मिले?|<N> का हिस्सा ज्ञात कीजिए।]
        c / (i + j) * j: [<N2> को कितने मिले?|<N2> का हिस्सा ज्ञात कीजिए।]
        c / (i + j) * j: बड़ा [हिस्सा|भाग] कितना है?
      <N> और <N2> ने [{c} <t>|₹{c}] {j} : {i} के अनुपात में बाँटे।
        c / (j + i) * j: <N> को कितने मिलेंगे?
        c / (j + i) * i: <N2> को कितने मिलेंगे?
        c / (j + i) * i: छोटा [हिस्सा|भाग] कितना है?
      ₹{c} को <N> और <N2> में {j} : {i} में बाँटिए।
        c / (j + i) * j: <N> को कितने रुपये मिलेंगे?
        c / (j + i) * i: <N2> को कितने रुपये मिलेंगे?
      <ka> और <kb> [का अनुपात {i} : {j} है|{i} : {j} के अनुपात में हैं]।
        a / i * j: यदि <ka> {a} हैं, तो <kb> कितने हैं?
        b / j * i: यदि <kb> {b} हैं, तो <ka> कितने हैं?
        c / (i + j) * i: कुल {c} <k> हैं। <ka> कितने हैं?
        c / (i + j) * j: कुल {c} <k> हैं। <kb> की संख्या बताइए।
        a / i * (i + j): <ka> {a} हैं। <all> कितने <k> हैं?
        !: <kb> कितने हैं?
      <ka> और <kb> की संख्या का अनुपात {j} : {i} है।
        b / j * i: <ka> की संख्या {b} है। <kb> कितने हैं?
        a / i * j: <kb> की संख्या {a} है। <ka> कितने हैं?
        c / (j + i) * i: यदि कुल संख्या {c} है, तो <kb> कितने हैं?
      {a} <ka> और {b} <kb> हैं।
        a / b: <ka> और <kb> का अनुपात क्या है?
        b / a: <kb> का <ka> से अनुपात ज्ञात कीजिए।
      {w} [मज़दूर|आदमी|व्यक्ति|कारीगर] {v} दिन में <task> सकते हैं।
        w * v / m: {m} [मज़दूर|आदमी|व्यक्ति|कारीगर] उसी काम को कितने दिन में करेंगे?
        w * v / m: वही काम {m} दिन में करने के लिए कितने [मज़दूर|आदमी|व्यक्ति|कारीगर] चाहिए?
      -
        w * v / m: एक छात्रावास में {w} छात्रों के लिए {v} दिन का भोजन है। {m} छात्रों के लिए वह कितने दिन चलेगा?
        w * v / m: {w} नल एक टंकी को {v} मिनट में भरते हैं। {m} नल उसे कितनी देर में भरेंगे?
        1 / (1 / w + 1 / v): <N> एक काम {w} दिन में और <N2> {v} दिन में करता है। दोनों मिलकर कितने दिन में करेंगे?
        n * m: नक्शे पर 1 सेमी, {n} किमी दिखाता है। दो शहर नक्शे पर {m} सेमी दूर हैं। वास्तविक दूरी क्या है?
        (e + f + g) / 3: <N> ने तीन दिनों में क्रमशः {e}, {f} और {g} <work> <did>। औसत ज्ञात कीजिए।
        (e + f + g + h) / 4: <N> को चार विषयों में {e}, {f}, {g} और {h} अंक मिले। उसके औसत अंक कितने हैं?
        (e + f + g + h + w) / 5: 5 <boxos> का वज़न {e}, {f}, {g}, {h} और {w} किलो है। औसत वज़न क्या है?
        e + f + g + h: <N> ने चार दिनों में {e}, {f}, {g} और {h} <work> <did>। <all> कितने हुए?
        m * e: {m} <folko> का औसत वज़न {e} किलो है। उनका कुल वज़न कितना है?
        4 * e - (f + w + v): 4 संख्याओं का औसत {e} है। उनमें से तीन {f}, {w} और {v} हैं। चौथी संख्या ज्ञात कीजिए।
