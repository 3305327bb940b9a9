# Model-written, for training only. Equal groups, rates and prices, set in scenes. See docs/curriculum.md.
version: 1

exercises:
  groups_in_scenes:
    numbers: n = 3..12, 6..40; k = 3..12, 5..60; c = n * k; b = 2..c/2; a = c + b; e = c - b; m = 2..n-1; j = 2..15; r = 1..k-1; d = c + r; s = n * j; u = n * (k + j); w = c * j; q = 1..n-1; g = c + q
    where: [n != k, j != k, j != n, m != k, m != j, b != n, b != k, b != e, j < e]
    en: |
      <o> <N> [has|bought|<got>|filled] {n} <boxes> of <t>. & <each> <box> <holds> {k} <t>.
        n * k: How many <t> [does <he> have|are there] [<all>|]?
        n * k - b: <he> <lost> {b} <t>. How many <t> <left>?
        n * k + b: <he> also has {b} [loose|extra|single] <t>. How many <t> does <he> have <all>?
        (n - m) * k: <he> <lost> {m} <boxes>. How many <t> <left>?
        (n + j) * k: <he> <got2> {j} more <boxes>. How many <t> <now>?
        n - m: <he> <lost> {m} <boxes>. How many <boxes> <left>?
        m * k: How many <t> are in {m} of the <boxes>?
        n * k: <he> also has {j} <boxes> of <t2>. How many <t> does <he> have?
        n * k * j: Each <tt> costs ₹{j}. What do they all cost?
        n * j: Each <box> costs ₹{j}. How much do the <boxes> cost?
        ?: How many <t2> does <he> have?
      [There are|A <job> has|<N> has] {n} <boxes> [with {k} <t> in each|of {k} <t> each|of {k} <t>|, each holding {k} <t>].
        n * k: [How many <t> are there <all>?|Find the total number of <t>.]
        n * k - b: {b} <t> <spoilt>. How many are left?
        n * k + m * j: There are also {m} <boxes2> of {j} <t>. How many <t> is that <all>?
        n * k - b - j: {b} are <ja> and {j} are <jb>. How many are neither?
      [There are|A <job> has|<N> has] {n} <boxes> [with {s} <t> in each|of {s} <t> each|of {s} <t>].
        n * s / j: They are <split> <equally> among {j} <folk>. How many does each <one> get?
        n * s / j: They are repacked in <boxes2> of {j}. How many <boxes2> are needed?
      [There are|<N> has|A shop has] {n} <boxes>. [Each <box> <holds>|In each <box> there are] {k} <ka> and {j} <kb>.
        n * (k + j): How many <k> are there <all>?
        n * k: How many <ka> are there [<all>|]?
        n * j: How many <kb> are there [<all>|]?
        k + j: How many <k> are in one <box>?
      <o> <N> has {n} <boxes> of <ka> and {j} <boxes> of <kb>. & Each <box> <holds> {k}.
        (n + j) * k: How many <k> does <he> have <all>?
        n * k: How many <ka> does <he> have?
        j * k: How many <kb> does <he> have?
        n + j: How many <boxes> does <he> have?
      <o> <N> [has|had|<got>] {c} <t>[| and {j} <t2>].
        c / n: <he> <split> the <t> <equally> among {n} <folk>. How many [did each <one> get|does each get|go to each <one>]?
        c / k: <he> <put> the <t> in <boxes> of {k}. How many <boxes> [did <he> fill|are there|does <he> need]?
        c / n: <he> <put> the <t> <equally> into {n} <boxes>. How many <t> are in each <box>?
        c / k: <he> gives {k} <t> to each <one>. How many <folk> get <t>?
        c / k: If <each> <box> <holds> {k} <t>, how many <boxes> [can <he> fill|will <he> use|are needed]?
        c / k: <he> uses {k} <t> [a|each|per] <per>. How many <pers> will they last?
        c / k: It takes {k} <t> to make a <g>. How many <gs> can <he> make?
        c - k * m: <he> gives {k} <t> each to {m} <folk>. How many <t> <left>?
        c / k * j: <he> sells the <t> in <boxes> of {k} for ₹{j} a <box>. How much money does <he> get?
        c / n - 1: <he> <put> the <t> <equally> into {n} <boxes>, and takes one out of each. How many are in each now?
        !: <he> <split> the <t> <equally> among <his> <folk>. How many did each get?
      -
        c / n: {c} <t> are <split> <equally> among {n} <folk>. How many does each <one> get?
        c / n: {n} <folk> [share|split|picked] {c} <t> <equally>. How many is that [each|per <one>|for each]?
        n * k: {n} <folk> [have|brought|were given|<got>] {k} <t> each. How many <t> is that <all>?
        n * k: <N> <split> some <t> <equally> among {n} <folk>. Each got {k}. How many <t> were there?
        n * k + q: <N> gave {k} <t> to each of {n} <folk> and had {q} left over. How many did <he> have <first>?
        n * k: <N> wants to give {k} <t> to each of <his> {n} <folk>. How many <t> does <he> need?
        n * k - b: <N> wants to give {k} <t> to each of {n} <folk>, but has only {b}. How many more does <he> need?
        (n + 1) * k: <N> and {n} friends each <got> {k} <t>. How many is that <all>?
        k * 3: <N>, <N2> and <N3> each have {k} <t>. How many do they have <all>?
        n * k: <N> used {k} <t> for each <g>, and made {n} <gs>. How many <t> did <he> use?
        c / n: <N> used {c} <t> for {n} <gs>. How many <t> is that per <g>?
        c / n * j: {n} <boxes> hold {c} <t>. How many <t> will {j} <boxes> hold?
        s / j * k: <N> needs {k} <t> for every {j} <folk>. How many <t> does <he> need for {s} <folk>?
        w / j / n: {w} <t> are packed in {j} <boxes>. Each <box> has {n} equal <boxes2>. How many <t> are in a <box2>?
        j * n * k: There are {j} <boxes>. Each <box> has {n} <boxes2>, and each <box2> has {k} <t>. How many <t> are there?
        n * k: A <vessel> holds {k} <u> of <stuff>. How much is there in {n} such <vessel>s?
        c / k: A <vessel> holds {k} <u> of <stuff>. How many can be filled from {c} <u>?
        c / n: {c} <u> of <stuff> is divided into {n} equal parts. How much is each part?
        a - n * k: From {a} <u> of <stuff>, {n} lots of {k} <u> each are taken. How much is left?
      <o> <N> [had|<got>|started with] {a} <t>.
        (a - b) / n: <he> <lost> {b} and <split> the rest <equally> among {n} <folk>. How many did each get?
        (a - b) / k: <he> <lost> {b} and <put> the [rest|others] in <boxes> of {k}. How many <boxes> did <he> fill?
        (a - b) / n: <he> put {b} in one <box2> and the rest into {n} different <boxes>. How many were in each <box>?
        (a - b) / k: {b} <spoilt>. With {k} in each <box>, how many <boxes> could <he> make?
        (a - b) / n: <he> filled {n} <boxes> and had {b} left over. How many were in each <box>?
        (a - b) / k: <he> gave {k} to each <one> and kept {b}. How many <folk> were there?
        (a - b) * j: <he> sold all but {b} at ₹{j} each. How much did <he> make?
        (a - b) * j: Each is worth {j} points, but {b} <spoilt>. How many points are the rest worth?
        a - n * k: <he> <lost> {k} every <per> for {n} <pers>. How many <left>?
        a + n * k: <he> <got2> {n} <boxes> with {k} <t> in each. How many <t> <now>?
      <o> <N> <got> {e} <t> <wa> and {b} <wb>.
        (e + b) / n: <he> <split> them <equally> among {n} <folk>. How many did each get?
        (e + b) / k: <he> <put> {k} in each <box>. How many <boxes> did <he> [use|fill|need]?
        (e + b) / k: If <he> uses {k} a <per>, how [long|many <pers>] will they last?
        (e + b) * j: <he> gets {j} points for each <tt>. What is <his> score?
        (e + b) * j: Each <tt> sells for ₹{j}. How much will <he> earn?
      A <box> <holds> {k} <k>. & <N> has {e} <ka> and {b} <kb>.
        (e + b) / k: How many <boxes> [will <he> fill|does <he> need]?
        e + b: How many <k> does <he> have?
      <o> <N> <does> {k} <work> [a|each|every|per|in one] <per>.
        k * n: How many <work> [will|does|can] <he> <do> in {n} <pers>?
        c / k: How [many <pers>|long] will <he> take to <do> {c} <work>?
        a - k * n: <he> has {a} to <do>. How many are left after {n} <pers>?
        (a - b) / k: <he> has {a} to <do> and has finished {b}. How many more <pers> will it take?
        (k + j) * n: <N2> <does> {j} a <per>. How many do they <do> together in {n} <pers>?
        k * n: <N2> <does> {j} a <per>. How many does <N> <do> in {n} <pers>?
        k * n + j * m: <he> keeps it up for {n} <pers>, and then <does> {j} a <per> for {m} <pers>. How many is that <all>?
        !: How many <work> did <he> <do> <all>?
      <N> <did> {c} <work> in {n} <pers>.
        c / n: How many did <he> <do> [per|each|in one] <per> [on average|]?
        c / n * j: At this rate, how many will <he> <do> in {j} <pers>?
        w / (c / n): At the same rate, how long will {w} <work> take?
      <N> <does> {k} <work> [every day|daily|a day].
        k * 7: How many does <he> <do> in a week?
        k * 7 * m: How many does <he> <do> in {m} weeks?
        k * n: Last week was a holiday. How many did <he> <do> in the {n} days before it?
        k * j * m: <he> does this {j} days a month. How many is that in {m} months?
      [There are|<N> has|A <job> has] {d} <t>. [Each <box> <holds> {k}.|They are put in <boxes> of {k}.|Only {k} fit in a <box>.]
        d // k: How many [full|complete] <boxes> [can be made|will there be]?
        d // k: How many <boxes> can be filled [completely|]?
        d % k: How many <t> [are left over|will remain|will be in the last, unfinished <box>|are extra]?
        d // k + 1: How many <boxes> are needed [for all of them|to hold them all|so that none is left out|]?
        k - d % k: How many more <t> are needed to fill the last <box>?
      [{g} <t> are <split> <equally> among {n} <folk>.|{n} <folk> share {g} <t> <equally>.|<N> <splits> {g} <t> <equally> between {n} <folk>.]
        g % n: How many <t> [are left over|will be left|remain undivided]?
        g // n: How many [whole|] <t> does each <one> get?
        n - g % n: How many more <t> are needed so that [none is left over|all get the same]?
      {d} <folk> are going on a trip. & [A|Each|One] [van|car|bus|boat|coach|jeep] [can carry|seats|holds|takes] {k}.
        d // k + 1: How many [van|car|bus|boat|coach|jeep]s [are needed|must be hired|will they need]?
        d % k: How many will be in the one that is not full?
    hi: |
      <o> <N> के पास <to> <box:के/की> {n} <boxes> हैं। & <each> <boxo> में {k} <t> हैं।
        n * k: [उसके पास|] <all> <hm> हैं?
        n * k - b: उसने {b} <t> <lost>। <left>
        n * k + b: उसके पास {b} <t> अलग से भी हैं। <all> <hm> हैं?
        (n - m) * k: उसने {m} <boxes> दे <box:दिए/दीं>। <left>
        (n + j) * k: उसने {j} <boxes> और खरीद<box:े/ी>। <now>
        n - m: उसने {m} <boxes> बेच <box:दिए/दीं>। <box:कितने/कितनी> <boxes> बच<box:े/ी>?
        m * k: {m} <boxos> में <hm> हैं?
        n * k * j: एक <tt> ₹{j} <t:का/की> है। सब की कीमत कितनी है?
        ?: उसके पास <t2:कितने/कितनी> <t2> हैं?
      [{n} <boxos> में {k}-{k} <t> हैं।|{n} <boxes> हैं और हर एक में {k} <t> हैं।|एक <job> के पास {k} <to> वाल<box:े/ी> {n} <boxes> हैं।]
        n * k: [<all> <hm> हैं?|<to> की कुल संख्या ज्ञात कीजिए।]
        n * k - b: {b} <t> <spoilt>। <hm> बच<e>?
        n * k + m * j: {m} <boxos2> में भी हर एक में {j} <t> हैं। <all> <hm> हैं?
      {n} <boxes> हैं। <each> <boxo> में {s} <t> हैं।
        n * s / j: इन्हें {j} <folko> में <equally> बाँटा गया। <each> <one> को <hm> मिल<e>?
        n * s / j: इन्हें {j} प्रति <boxo2> के हिसाब से दोबारा रखा गया। <box2:कितने/कितनी> <boxes2> लग<box2:े/ी>?
      {n} <boxes> हैं। <each> <boxo> में {k} <ka> और {j} <kb> हैं।
        n * (k + j): <all> कितने <k> हैं?
        n * k: <all> कितने <ka> हैं?
        n * j: <all> कितने <kb> हैं?
      <N> ने <wa> {n} और <wb> {j} <boxes> खरीद<box:े/ी>। & <each> <boxo> में {k} <t> हैं।
        (n + j) * k: उसने <all> <hm> खरीद<e>?
        n * k: उसने <wa> <hm> खरीद<e>?
        n + j: उसने <all> <box:कितने/कितनी> <boxes> खरीद<box:े/ी>?
      <o> <N> के पास {c} <t> [|और {j} <t2>] हैं।
        c / n: उसने <t> {n} <folko> में <equally> बाँट <gave>। <each> <one> को <hm> मिल<e>?
        c / k: वह <each> <boxo> में {k} <t> रख<N:ता/ती> है। <box:कितने/कितनी> <boxes> [चाहिए|भरेंगे|बनेंगे]?
        c / n: उसने <t> {n} <boxos> में <equally> रख<e>। <each> <boxo> में <hm> हैं?
        c / k: वह <each> <one> को {k} <t> दे<N:ता/ती> है। कितने <folko> को <t> मिलेंगे?
        c / k: यदि एक <boxo> में {k} <t> आत<e> हैं, तो <box:कितने/कितनी> <boxos> की [ज़रूरत|आवश्यकता] होगी?
        c / k: वह {k}-{k} <to> <box:के/की> <box:कितने/कितनी> <boxes> बना सक<N:ता/ती> है?
        c / k: रोज़ {k} <t> खर्च होत<e> हैं। <t> कितने दिन चलेंगे?
        c - k * m: उसने {m} <folko> में से हर एक को {k} <t> <gave>। <left>
        c / k * j: उसने {k} <to> <box:का/की> एक <box> ₹{j} में बेचा। सारे बेचकर उसे कितने रुपये मिले?
        !: उसने <t> अपने <folko> में <equally> बाँट<e>। हर एक को <hm> मिल<e>?
      -
        c / n: {c} <to> को {n} <folko> में <equally> बाँटने पर <each> को <hm> मिलेंगे?
        c / n: {n} <folko> ने {c} <t> आपस में <equally> बाँट<e>। हर एक के हिस्से में <hm> आ<ye>?
        n * k: {n} <folk> हैं और <each> के पास {k} <t> हैं। <all> <hm> हैं?
        n * k: <N> ने कुछ <t> {n} <folko> में <equally> बाँट<e>। हर एक को {k} मिल<e>। <all> <hm> थ<e>?
        n * k + q: <N> ने {n} <folko> को {k}-{k} <t> <gave> और {q} बच ग<ye>। <first> उसके पास <hm> थ<e>?
        n * k: <N> अपने {n} <folko> में से <each> को {k} <t> देना चाह<N:ता/ती> है। उसे <hm> चाहिए?
        n * k - b: {n} <folko> में से हर एक को {k} <t> देने हैं, पर केवल {b} हैं। और <hm> चाहिए?
        n * k: एक <boxo> में {k} <t> [आत<e>|] हैं। [ऐस<box:े/ी>|] {n} <boxos> में <hm> होंगे?
        c / n: {n} <boxos> में <all> {c} <t> हैं। एक <boxo> में <hm> हैं?
        c / n * j: यदि {n} <boxos> में {c} <t> आत<e> हैं, तो {j} <boxos> में <hm> आएँगे?
        s / j * k: हर {j} <folko> के लिए {k} <t> चाहिए। {s} <folko> के लिए <hm> चाहिए?
        j * n * k: {j} <boxes> हैं। हर <boxo> में {n} <boxes2> और हर <boxo2> में {k} <t> हैं। <all> <hm> हैं?
        n * k: एक <vessel> में {k} <u> <stuff> आता है। ऐसे {n} में कितना <stuff> आएगा?
        c / k: एक <vessel> में {k} <u> <stuff> आता है। {c} <u> से कितने <vessel> भरेंगे?
        c / n: {c} <u> <stuff> के {n} बराबर [भाग|हिस्से] किए गए। हर [भाग|हिस्सा] कितना है?
        a - n * k: {a} <u> <stuff> में से {n} लोगों को {k}-{k} <u> दिया गया। कितना <stuff> बचा?
      <o> <N> [के पास {a} <t> थ<e>|ने {a} <t> <got>]।
        (a - b) / n: उसने {b} <lost> और बाकी {n} <folko> में <equally> बाँट <gave>। <each> को <hm> मिल<e>?
        (a - b) / k: {b} <spoilt>। बाकी को उसने {k} प्रति <boxo> रखा। <box:कितने/कितनी> <boxes> बन<box:े/ी>?
        (a - b) / n: उसने {b} अपने पास रख<e> और शेष {n} <boxos> में <equally> रख<e>। हर <boxo> में <hm> हैं?
        (a - b) / k: <each> <one> को {k} देने के बाद {b} बच ग<ye>। कितने <folk> थे?
        (a - b) * j: {b} <spoilt>। बाकी उसने ₹{j} प्रति <tt> बेच<e>। उसे कितने रुपये मिले?
        a - n * k: उसने {n} दिन तक रोज़ {k} <t> <lost>। <left>
        a + n * k: उसने {n} <boxes> और खरीद<box:े/ी>, जिनमें से हर एक में {k} <t> थ<e>। <now>
      <o> <N> ने <wa> {e} और <wb> {b} <t> <got>।
        (e + b) / n: उसने सब {n} <folko> में <equally> बाँट <gave>। <each> को <hm> मिल<e>?
        (e + b) / k: <each> <boxo> में {k} रखने पर <box:कितने/कितनी> <boxes> लगेंगे?
        (e + b) * j: एक <tt> ₹{j} में बिकता है। उसे <all> कितने रुपये मिलेंगे?
      <o> <N> [हर|एक|प्रति] <per> [में|] {k} <work> <do><N:ता/ती> है।
        k * n: वह {n} <pers> में कितने <work> <do> ले<N:गा/गी>?
        c / k: {c} <work> <do>ने में उसे [कितने <per> लगेंगे|कितना समय लगेगा]?
        a - k * n: उसे {a} <work> <do>ने हैं। {n} <pers> के बाद कितने बाकी रहेंगे?
        (a - b) / k: {a} में से {b} <work> हो चुके हैं। बाकी में कितने <per> लगेंगे?
        (k + j) * n: <N2> हर <per> {j} <work> <do><N2:ता/ती> है। दोनों मिलकर {n} <pers> में कितने <work> <do> लेंगे?
        !: उसने <all> कितने <work> <did>?
      <N> ने {n} <pers> में {c} <work> <did>।
        c / n: उसने [एक <per> में|प्रति <per>|औसतन हर <per>] कितने <work> <did>?
        c / n * j: इसी [दर|गति|हिसाब] से वह {j} <pers> में कितने <work> <do> ले<N:गा/गी>?
        w / (c / n): इसी तरह {w} <work> <do>ने में कितने <per> लगेंगे?
      <N> [रोज़|प्रतिदिन|रोज़ाना] {k} <work> <do><N:ता/ती> है।
        k * 7: एक [सप्ताह|हफ़्ते] में कितने <work> होंगे?
        k * 7 * m: {m} [सप्ताह|हफ़्तों] में कितने <work> होंगे?
      [<N> के पास|एक <job> के पास|] {d} <t> हैं। <each> <boxo> में {k} <t> [आत<e>|रख<e> जात<e>] हैं।
        d // k: <box:कितने/कितनी> <boxes> [पूर<box:े/ी>|पूरी तरह] भरेंगे?
        d % k: <boxes> भरने के बाद <hm> [बच जाएँगे|शेष रहेंगे|बाहर रह जाएँगे]?
        d // k + 1: [सभी|सारे] <t> रखने के लिए [कम से कम|] <box:कितने/कितनी> <boxes> चाहिए?
        k - d % k: आखिरी <boxo> को भरने के लिए और <hm> चाहिए?
      [{g} <t> {n} <folko> में <equally> बाँट<e> ग<ye>।|<N> ने {n} <folko> को {g} <t> <equally> बाँट<e>।]
        g % n: <hm> [बच ग<ye>|शेष रह<e>|बचेंगे]?
        g // n: <each> <one> को <hm> मिल<e>?
      {d} <folk> [घूमने|पिकनिक पर|मेले] जा रहे हैं। & एक [गाड़ी|बस|नाव|जीप|वैन] में {k} [बैठ सकते|आते] हैं।
        d // k + 1: [सबके लिए|कम से कम|] कितनी [गाड़ियाँ|बसें|नावें|जीपें|वैन] [चाहिए|लगेंगी]?
  prices_in_scenes:
    numbers: p = 3..20, 12..95, 20..500 by 5; q = p/4+1..p-1; n = 3..15; m = 2..9; c = n * p; b = 2..c; a = c + b; t = c+m*q+1..c+m*q+300 by 50; s = c + m * q; d = 1..q; r = 1..p-1; e = c + r; h = p+q+d+1..p+q+d+100 by 10
    where: [n != m, p != n, q != m, q != n, p != m, b != p, b != n]
    en: |
      [A <g> costs ₹{p}.|The price of one <g> is ₹{p}.|<gs> are sold at ₹{p} each.|A shop charges ₹{p} per <g>.|Each <g> is ₹{p}.]
        p * n: [What do {n} <gs> cost?|Find the cost of {n} <gs>.|<N> buys {n}. How much does <he> pay?]
        c / p: [How many can <N> buy with ₹{c}?|<N> spent ₹{c} on them. How many did <he> buy?]
        e // p: <N> has ₹{e}. How many <gs> can <he> [buy|afford] [at most|]?
        e % p: <N> buys as many as <he> can with ₹{e}. How much money is left?
        t - p * n: <N> buys {n} and [pays with|hands over|gives the cashier] ₹{t}. [How much change does <he> get?|How much does <he> get back?]
        p * n - b: <N> wants {n} but has only ₹{b}. How much more does <he> need?
        p * (n + m): <N> buys {n} and <N2> buys {m}. How much do they spend <all>?
        p * n + b: <N> buys {n} and has ₹{b} left. How much did <he> have <first>?
        (a - b) / p: <N> had ₹{a} and spent ₹{b} on lunch. How many <gs> can <he> buy with the rest?
        p * n + q: <N> buys {n}, and a <g2> for ₹{q}. What is the bill?
        (p - d) * n: There is ₹{d} off each one today. What do {n} cost?
        p * n: Last week the shop sold {n}. How much money did it [make|take in]?
        p * 12: What is the cost of a dozen <gs>?
        !: <N> buys some. How much does <he> pay?
        ?: What does a <g2> cost?
      A <g> costs ₹{p}. & A <g2> costs ₹{q}. & [|A <g3> costs ₹{d}.]
        p + q: <N> buys one <g> and one <g2>. How much does <he> [spend|pay]?
        p - q: How much more does the <g> cost than the <g2>?
        p - q: How much cheaper is the <g2> than the <g>?
        p * n + q * m: Find the [total|] cost of {n} <gs> and {m} <gs2>.
        t - (p * n + q * m): <N> has ₹{t} and buys {n} <gs> and {m} <gs2>. How much is left?
        q * m: How much do {m} <gs2> cost?
        p * n: How much do {n} <gs> cost?
        (p + q) * n: {n} <folk> each buy a <g> and a <g2>. How much do they pay <all>?
        (s - p * n) / q: <N> spent ₹{s} on {n} <gs> and some <gs2>. How many <gs2> did <he> buy?
        p + q - d: <N> has ₹{d} and wants a <g> and a <g2>. How much more does <he> need?
      <o> <N> bought a <g> for ₹{p}, a <g2> for ₹{q} and a <g3> for ₹{d}.
        p + q + d: How much did <he> spend [<all>|]?
        p + q + d: <he> already owns {m} <gs>. How much did <he> spend?
        h - (p + q + d): <he> [gave|paid with] ₹{h}. How much [change did <he> get|was returned]?
        p + d: How much did the <g> and the <g3> cost together?
        p + q + d + b: <he> has ₹{b} left. How much did <he> start with?
      <N> bought {n} <gs> [at|for] ₹{p} each and {m} <gs2> [at|for] ₹{q} each.
        n * p + m * q: [How much did <he> spend?|What was the total bill?]
        t - (n * p + m * q): <he> gave ₹{t} to the shopkeeper. How much did <he> get back?
        n + m: How many things did <he> buy?
        m * q: How much did <he> spend on <gs2>?
      [{n} <gs> cost ₹{c}.|<N> paid ₹{c} for {n} <gs>.|A shop sells {n} <gs> for ₹{c}.|The cost of {n} <gs> is ₹{c}.]
        c / n: [What does one <g> cost?|Find the price of each.|How much is 1 <g>?]
        c / n * m: [What will {m} <gs> cost?|How much would it cost to buy {m}?]
        c / n - d: A <g2> is ₹{d} cheaper than a <g>. What does a <g2> cost?
      <o> <N> [had|has|saved|earned|was given] ₹{a}.
        a - p: <he> [spent ₹{p} on|paid ₹{p} for] a <g>. How much money has <he> left?
        a - p: <he> bought a <g> for ₹{p}. How much money does <he> have [left|now]?
        a - b: After buying a <g> <he> has ₹{b}. What did the <g> cost?
        a - b: <he> went shopping and came back with ₹{b} in change. How much did <he> spend?
        (a - b) / n: <he> bought {n} <gs> and had ₹{b} left. What did each cost?
        a + q: <his> <kin> gave <him> ₹{q}. How much has <he> now?
        a + q - p: <he> [earned|got] ₹{q} more and spent ₹{p}. How much has <he> now?
        a + q * m: <he> saves ₹{q} a week. How much will <he> have after {m} weeks?
        !: <he> bought {n} <gs>. How much money is left?
      -
        b + a - q: <N> made ₹{b} <wa> and ₹{a} <wb>, and spent ₹{q}. How much is left?
        (a - b) / p: <N> wants a <g> that costs ₹{a}. <he> has ₹{b} and saves ₹{p} a week. How many weeks will it take?
        p * n: <N> earns ₹{p} [an hour|per hour]. What does <he> earn in {n} hours?
        p * n * m: <N> earns ₹{p} an hour and works {m} hours a day. What does <he> earn in {n} days?
        b + p * n: It costs ₹{b} to [join a club|hire a hall|book a taxi], plus ₹{p} per hour. What do {n} hours cost?
        (a - b) / p: A plumber charges ₹{b} plus ₹{p} an hour. The bill was ₹{a}. How many hours did he work?
        c / n: {n} <folk> split a bill of ₹{c} <equally>. How much does each pay?
        p * n: {n} <folk> each [gave|contributed|spent|paid] ₹{p}. How much is that <all>?
        n * p: <stuff> costs ₹{p} [a|per] <ut>. What is the cost of {n} <u>?
        c / p: <stuff> costs ₹{p} [a|per] <ut>. How much can be bought for ₹{c}?
        c / n * m: {n} <u> of <stuff> cost ₹{c}. Find the cost of {m} <u>.
        (p - q) * n: A <job> buys {n} <gs> at ₹{q} each and sells them at ₹{p} each. What is his profit?
        c / p: <N> has ₹{c}, all in ₹{p} vouchers. How many vouchers does <he> have?
        n * 12: <N> <got> {n} dozen <t>. How many <t> is that?
        n * 12 - m: <N> <got> {n} dozen <t> and <lost> {m}. How many <t> <left>?
    hi: |
      [एक <g> की कीमत ₹{p} है।|एक <g> ₹{p} <g:का/की> है।|एक <g> ₹{p} में [मिल|आ]<g:ता/ती> है।|<gs> ₹{p} प्रति <g> की दर से बिक<g:ते/ती> हैं।]
        p * n: [{n} <gos> की कीमत कितनी होगी?|ऐस<g:े/ी> {n} <gs> कितने में आएँगे?|<N> ने {n} <gs> खरीद<g:े/ी>। उसने कितने रुपये दिए?]
        c / p: ₹{c} में <g:कितने/कितनी> <gs> [खरीद सकते हैं|मिलेंगे|आएँगे]?
        e // p: <N> के पास ₹{e} हैं। वह [अधिक से अधिक|] <g:कितने/कितनी> <gs> खरीद सक<N:ता/ती> है?
        t - p * n: <N> ने {n} <gs> खरीद<g:े/ी> और दुकानदार को ₹{t} दिए। उसे कितने रुपये वापस मिले?
        p * n - b: <N> को {n} <gs> चाहिए, पर उसके पास ₹{b} ही हैं। उसे और कितने रुपये चाहिए?
        p * (n + m): <N> ने {n} और <N2> ने {m} <gs> खरीद<g:े/ी>। दोनों ने <all> कितना खर्च किया?
        p * n + b: {n} <gs> खरीदने के बाद <N> के पास ₹{b} बचे। <first> उसके पास कितने रुपये थे?
        (a - b) / p: <N> ने ₹{a} में से ₹{b} खाने पर खर्च किए। बाकी पैसों से <g:कितने/कितनी> <gs> आएँगे?
        p * n + q: <N> ने {n} <gs> और ₹{q} <g2:का/की> एक <g2> खरीदी। <all> कितना बिल बना?
        p * 12: एक दर्जन <gos> का दाम क्या होगा?
        !: <N> ने कुछ <gs> खरीद<g:े/ी>। उसने कितने रुपये दिए?
        ?: एक <g2> की कीमत क्या है?
      एक <g> की कीमत ₹{p} है। & एक <g2> की कीमत ₹{q} है। & [|एक <g3> की कीमत ₹{d} है।]
        p + q: एक <g> और एक <g2> के लिए कितने रुपये देने होंगे?
        p - q: <g>, <g2> से कितने रुपये महँग<g:ा/ी> है?
        p - q: <g2>, <g> से कितने रुपये सस्त<g2:ा/ी> है?
        p * n + q * m: {n} <gos> और {m} <gos2> का कुल मूल्य ज्ञात कीजिए।
        t - (p * n + q * m): <N> ने ₹{t} में से {n} <gs> और {m} <gs2> खरीदे। कितने रुपये बचे?
        q * m: {m} <gos2> की कीमत कितनी होगी?
        p * n: {n} <gos> की कीमत कितनी होगी?
        p + q - d: <N> के पास ₹{d} हैं। <g> और <g2> खरीदने के लिए उसे और कितने रुपये चाहिए?
      <o> <N> ने ₹{p} <g:का/की> <g>, ₹{q} <g2:का/की> <g2> और ₹{d} <g3:का/की> <g3> खरीद<g3:ा/ी>।
        p + q + d: उसने <all> [कितने रुपये खर्च किए|कितनी राशि चुकाई]?
        h - (p + q + d): उसने दुकानदार को ₹{h} दिए। [दुकानदार ने कितने रुपये लौटाए|उसे कितने पैसे वापस मिलेंगे]?
        p + d: <g> और <g3> पर कितना खर्च हुआ?
        p + q + d + b: उसके पास ₹{b} बचे। वह कितने रुपये लेकर गया था?
      <N> ने [₹{p} वाल<g:े/ी> {n} <gs> और ₹{q} वाल<g2:े/ी> {m} <gs2>|{n} <gs> ₹{p} प्रति <g> और {m} <gs2> ₹{q} प्रति <g2> की दर से] खरीदे।
        n * p + m * q: [उसने <all> कितने रुपये खर्च किए?|कुल बिल कितना बना?]
        t - (n * p + m * q): उसने ₹{t} दिए। उसे कितने रुपये वापस मिले?
        n + m: उसने <all> कितनी चीज़ें खरीदीं?
        m * q: उसने <gos2> पर कितना खर्च किया?
      [{n} <gos> की कीमत ₹{c} है।|<N> ने ₹{c} में {n} <gs> खरीद<g:े/ी>।|{n} <gs> ₹{c} में आत<g:े/ी> हैं।]
        c / n: [एक <g> की कीमत क्या है?|प्रत्येक <g> कितने <g:का/की> है?|1 <g> का मूल्य ज्ञात कीजिए।]
        c / n * m: [ऐस<g:े/ी>|] {m} <gos> [की कीमत कितनी होगी|के लिए कितने रुपये देने होंगे]?
      <o> <N> के पास ₹{a} थे।
        a - p: उसने ₹{p} <g:का/की> एक <g> खरीद<g:ा/ी>। उसके पास कितने रुपये बचे?
        a - b: एक <g> खरीदने के बाद ₹{b} बचे। <g> कितने <g:का/की> थ<g:ा/ी>?
        (a - b) / n: {n} <gs> खरीदने के बाद ₹{b} बचे। एक <g> का मूल्य क्या था?
        a + q: उसके <kin> ने उसे ₹{q} दिए। अब उसके पास कितने रुपये हैं?
        a + q - p: उसने ₹{q} कमाए और ₹{p} खर्च किए। अब उसके पास कितनी राशि है?
        a + q * m: वह हर सप्ताह ₹{q} जोड़<N:ता/ती> है। {m} सप्ताह बाद उसके पास कितने रुपये होंगे?
        !: उसने {n} <gs> खरीद<g:े/ी>। कितने रुपये बचे?
      -
        (a - b) / p: <N> को ₹{a} <g:का/की> <g> चाहिए। उसके पास ₹{b} हैं और वह हर महीने ₹{p} बचा<N:ता/ती> है। कितने महीने लगेंगे?
        p * n: एक मज़दूर की एक दिन की [मज़दूरी|दिहाड़ी|कमाई] ₹{p} है। {n} दिन में उसे कितने रुपये मिलेंगे?
        p * n * m: एक मज़दूर को रोज़ ₹{p} मिलते हैं। {m} मज़दूरों की {n} दिन की मज़दूरी कितनी होगी?
        b + p * n: टैक्सी का शुरुआती किराया ₹{b} है और फिर ₹{p} प्रति किलोमीटर। {n} किलोमीटर का किराया कितना होगा?
        c / n: {n} <folko> ने ₹{c} का बिल <equally> बाँटा। हर एक ने कितने रुपये दिए?
        p * n: {n} <folko> में से <each> ने ₹{p} [चंदा दिया|जमा किए]। <all> कितनी राशि हुई?
        n * p: <stuff> का भाव ₹{p} प्रति <u> है। {n} <u> <stuff> कितने का आएगा?
        c / p: <stuff> ₹{p} <u> है। ₹{c} में कितना <stuff> मिलेगा?
        c / n * m: {n} <u> <stuff> का मूल्य ₹{c} है। {m} <u> का मूल्य ज्ञात कीजिए।
        (p - q) * n: एक <job> ने {n} <gs> ₹{q} प्रति <g> खरीदकर ₹{p} प्रति <g> बेच<g:े/ी>। उसे कितना लाभ हुआ?
        n * 12: <N> ने {n} दर्जन <t> <got>। ये <hm> हु<ye>?
        n * 12 - m: <N> ने {n} दर्जन <t> <got> और {m} <lost>। <left>
