# Model-written, for training only. Problems put together from parts, and close readings. See docs/curriculum.md.
version: 1

exercises:
  chains:
    numbers: a = 30..99, 100..600; i = 4..40; n = 3..12; m = 8..30; b = 4..30; c = 2..9; j = 2..6; d = 2..20; e = 2..5; h = 2..5; k = 2, 3, 4, 5, 6; p = 3..40; t = 700..1000 by 50
    where: [b != c, c != j, d != b, d != c, k != n, k != j, e != h, n != m, k != c]
    en: |
      <o> <start> <change>
        (<S>)<C>: How many <t> does <N> have [now|left|]?
        ((<S>)<C>)<L>: <later> How many <t> does <N> have [now|left|in the end]?
        ((<S>)<C>)<L>: <later> How many <t> are there now?
        ((<S>)<C>) / k: <he> <split> [the rest|the <t>|what <he> had] <equally> among {k} <folk2>. How many did each get?
        ((<S>)<C>) / k: <he> <put> [the rest|the <t>] in <boxes2> of {k}. How many <boxes2> did <he> fill?
        ((<S>)<C>) / k: If <he> uses {k} a <per>, how long will <his> <t> last?
        (((<S>)<C>)<L>) / k: <later> <he> <put> the rest <equally> in {k} <boxes2>. How many are in each?
        ((<S>)<C>) * p: <he> sold [the rest|all <he> had] at ₹{p} each. How much money did <he> get?
      <o> <start>
        (<S>) / k: <N> <splits> the <t> <equally> among {k} <folk>. How many does each get?
        (<S>) / k: <N> <puts> {k} <t> [in|on] each <box2>. How many <boxes2> does <he> need?
        (<S>) * p: <N> sells the <t> for ₹{p} each. How much does <he> earn?
        t - (<S>): <N> needs {t} <t>. How many more must <he> get?
        (<S>) - b: <N> <lost> some and has {b} left. How many <t> did <he> <lose>?
        (<S>) - b: <N3> has {b} <t>. How many more does <N> have than <N3>?
    hi: |
      <o> <start> <change>
        (<S>)<C>: अब <N> के पास <hm> [हैं|बच<e>]?
        ((<S>)<C>)<L>: <later> अब <N> के पास <hm> [हैं|बच<e>]?
        ((<S>)<C>)<L>: <later> अंत में <hm> रह<e>?
        ((<S>)<C>) / k: [बाकी|बच<e> हु<ye>|सार<e>] <t> उसने {k} <folko3> में <equally> बाँट <gave>। <each> को <hm> मिल<e>?
        ((<S>)<C>) / k: [शेष|सभी] <to> को उसने {k}-{k} के <boxos3> में रखा। कितने <boxes3> बने?
        (((<S>)<C>)<L>) / k: <later> बाकी को {k} <boxos3> में <equally> रखा गया। हर एक में <hm> हैं?
        ((<S>)<C>) * p: [बाकी|सार<e>] <t> उसने ₹{p} प्रति <tt> बेच<e>। उसे कितने रुपये मिले?
      <o> <start>
        (<S>) / k: <N> ने <t> {k} <folko> में <equally> बाँट<e>। <each> को <hm> मिल<e>?
        (<S>) / k: <N> <each> <boxo2> में {k} <t> रख<N:ता/ती> है। कितने <boxes2> लगेंगे?
        (<S>) * p: एक <tt> ₹{p} में बिकता है। <N> को कितने रुपये मिलेंगे?
        t - (<S>): <N> को {t} <t> चाहिए। <hm> कम हैं?
        (<S>) - b: <N> ने कुछ <lost> और {b} बच<e>। उसने <hm> <lost>?
  baskets_of_shopping:
    numbers: p = 5..60, 20..150 by 5; q = 4..80; r = 3..50; n = 2..9; m = 2..8; k = 2..5; t = 300..1500 by 100; b = 10..95; z = 12 * r; c = m * k; w = c * q + b
    where: [n != m, p != q, q != r, k != n, k != m, p != n, q != m, b != q]
    en: |
      <o> <N> [bought|buys|ordered|picked up] <buy> and <also>.
        <B> + <A>: [How much did <he> spend?|What is the total cost?|How much does <he> have to pay?|Find the amount of the bill.]
        t - (<B> + <A>): <he> [paid with|gave the shopkeeper] ₹{t}. [How much change did <he> get?|How much was returned?]
        <B> + <A> + b: <he> has ₹{b} left. How much did <he> have <first>?
        <B> + <A> - b: <he> has only ₹{b}. How much more does <he> need?
        <B> + <A> - b: <he> used a coupon for ₹{b} off. How much did <he> pay?
        (<B> + <A>) / k: The cost was shared <equally> by {k} <folk>. How much did each pay?
      <N> [had|has|went shopping with] ₹{t}. <he> [bought|buys] <buy>
        t - <B>: at the market. How much money is left?
        t - <B> - <A>: and <also>. How much money does <he> have [left|now]?
        (t - <B>) / k: and spent the rest on {k} <gs3>. What did each <g3> cost?
        (t - <B>) / k: first. How many ₹{k} <t> can <he> buy with what is left?
      -
        z / 12 * n: A dozen <t> cost ₹{z}. [Find the cost of {n} <t>.|What do {n} cost?]
        z / 12: <t> cost ₹{z} a dozen. What does one cost?
        z * n: <t> cost ₹{z} a dozen. What do {n} dozen cost?
        (w - b) / c: A <g> costs ₹{w}. <N> pays ₹{b} now and the rest in {c} equal instalments. How much is each?
        n * 10 + m * 5: <N> has {n} ten-rupee notes and {m} five-rupee coins. How much money is that?
    hi: |
      <o> <N> ने <buy> और <also> [खरीदे|लिए]।
        <B> + <A>: [उसने कुल कितने रुपये खर्च किए?|कुल मूल्य ज्ञात कीजिए।|उसे कितने रुपये देने होंगे?]
        t - (<B> + <A>): उसने [दुकानदार को|] ₹{t} दिए। [उसे कितने रुपये वापस मिले?|दुकानदार ने कितने रुपये लौटाए?]
        <B> + <A> + b: उसके पास ₹{b} बचे। <first> उसके पास कितने रुपये थे?
        <B> + <A> - b: उसके पास केवल ₹{b} हैं। और कितने रुपये चाहिए?
        (<B> + <A>) / k: खर्च {k} <folko> ने <equally> बाँटा। हर एक ने कितना दिया?
      <N> [के पास ₹{t} थे|₹{t} लेकर बाज़ार ग<N:या/ई>]। उसने <buy>
        t - <B>: [खरीदे|लिए]। उसके पास कितने रुपये बचे?
        t - <B> - <A>: और <also> [खरीदे|लिए]। अब उसके पास कितने रुपये [हैं|बचे]?
        (t - <B>) / k: लिए और बाकी पैसों से {k} <gs3> खरीदे। एक <g3> की कीमत क्या थी?
      -
        z / 12 * n: एक दर्जन <to> की कीमत ₹{z} है। {n} <to> की कीमत क्या होगी?
        z / 12: <t> ₹{z} दर्जन हैं। एक <tt> कितने का है?
        z * n: <t> ₹{z} प्रति दर्जन हैं। {n} दर्जन कितने के होंगे?
        (w - b) / c: ₹{w} <g:के/की> <g> के लिए <N> ने ₹{b} नकद दिए और बाकी {c} बराबर किस्तों में। एक किस्त कितने की है?
        n * 10 + m * 5: <N> के पास 10 रुपये के {n} नोट और 5 रुपये के {m} सिक्के हैं। कुल कितने रुपये हैं?
  beyond_the_facts:
    numbers: a = 12..90; b = 4..40; n = 3..12; p = 5..90
    en: |
      <facts>
        ?: <beyond>
        ?: <beyond2>
        ?: <beyond3>
      <o> <facts>
        ?: <beyond>
        ?: <beyond2>
      -
        !: <N> bought {n} <gs> and {b} <gs2>. How much did <he> [pay|spend]?
        !: A <ride> travels for {n} hours with {b} <boxes>. How far does it go?
        !: A <ride> covered {a} km with {n} <folk>. What was its speed?
        !: Each <box> <holds> {b} <t>. How many <t> are there in all the <boxes>?
        !: <N> has {n} <boxes> of <t>. <he> <lost> {b} <t>. How many <t> <left>?
        !: <N> gave ₹{p} to the shopkeeper for {n} <gs>. How much change did <he> get?
        !: <N> has some <ja> <t> and {b} <jb> <t>. How many <t> has <he> <all>?
        !: <N> is {n} years older than <N2>. <N2> has {b} <t>. How old is <N>?
        !: Some <t> were <split> <equally> among {n} <folk> on {b} tables. How many did each get?
        !: A <g> is sold at {n}% off. What is its price now?
    hi: |
      <facts>
        ?: <beyond>
        ?: <beyond2>
        ?: <beyond3>
      <o> <facts>
        ?: <beyond>
        ?: <beyond2>
      -
        !: <N> ने {n} <gs> और {b} <gs2> खरीदे। उसने कितने रुपये दिए?
        !: एक <ride> {b} <boxes> लेकर {n} घंटे चली। उसने कितनी दूरी तय की?
        !: एक <ride> ने {n} <folko> के साथ {a} किलोमीटर की यात्रा की। उसकी चाल क्या थी?
        !: <each> <boxo> में {b} <t> हैं। सभी <boxos> में <all> <hm> हैं?
        !: <N> ने {n} <gos> के लिए दुकानदार को ₹{p} का नोट दिया। उसे कितने रुपये वापस मिले?
        !: <N> के पास कुछ <ja> और {b} <jb> <t> हैं। उसके पास <all> <hm> हैं?
        !: <N>, <N2> से {n} साल बड़<N:ा/ी> है। <N2> के पास {b} <t> हैं। <N> की उम्र क्या है?
        !: एक <g> पर {n}% छूट है। उसका विक्रय मूल्य क्या है?
  readings_in_scenes:
    numbers: a = 20..90, 100..700; b = a/3..a*3/5; c = 3..b/2; d = 2..c+9; e = 2..9; n = 3..12; k = 3..15; m = n * k; t = m + b; u = 2..6
    where: [c != d, d != e, c != e, d < b, e < b, n != k, e != n, e != k, c != k, c != n, e * u < m, b + c < a]
    en: |
      <N> has {a} <t>. & <N> has {b} <t2>.
        a - c - b: <he> <lost> {c} <t>. How many more <t> than <t2> does <he> have now?
        a - (b - c): <he> <lost> {c} <t2>. How many more <t> than <t2> does <he> have now?
        a + c - b: <he> <got> {c} more <t>. How many more <t> than <t2> does <he> have?
        a - (b + c): <he> <got> {c} more <t2>. How many fewer <t2> than <t> does <he> have?
        b + d: <he> <lost> {c} <t> and <got> {d} <t2>. How many <t2> does <he> have?
        a - c: <he> <lost> {c} <t> and <got> {d} <t2>. How many <t> does <he> have?
        a - b: <he> <lost> {c} <t> and {d} <t2>. How many more <t> than <t2> did <he> have <first>?
        c + d: <he> <lost> {c} <t> and {d} <t2>. How many things did <he> <lose>?
        b - d: Now <he> has {c} <t> and {d} <t2>. How many <t2> did <he> <lose>?
        a - c: Now <he> has {c} <t> and {d} <t2>. How many <t> did <he> <lose>?
      There were {c} <t> and {d} <t2> [in a <box>|on a table|in a room]. <N> [put in|added|brought] some more. Now there are {a} <t> and {b} <t2>.
        a - c: How many <t> did <he> [put in|add|bring]?
        b - d: How many <t2> did <he> [put in|add|bring]?
        a - b: How many more <t> than <t2> are there now?
      There are {a} <t> in a <box>. & <N2> has {d} <t> in a <box2>.
        a - c: <N> takes {c} <t> out of the <box>. How many are left in the <box>?
        a + c: <N> puts {c} more <t> in the <box>. How many are in the <box> now?
        a + d: How many <t> are there <all>?
      There are {b} <ka> and {a} <kb> [now|at present].
        b + c: [Workers|The owners|They] will [add|bring in|put in] {c} more <ka> [today|tomorrow]. How many <ka> will there be [when they have finished|then]?
        b + c + d: They will add {c} <ka> today and {d} tomorrow. How many <ka> will there be?
        a - c: They will [remove|take away] {c} <kb>. How many <kb> will there be?
      <N> <did> {b} <work> <wa>, but [missed|skipped] {d}. <he> <did> {c} <work> <wb>.
        b + c: How many <work> did <he> <do> <all>?
        b - c: How many more <work> did <he> <do> <wa>?
      <N> has to <do> {a} <work> and <do2> {b} <work2>. <he> [has already finished|is done with] {c} <work> and {d} <work2>.
        a - c: How many more <work> does <he> have to <do>?
        b - d: How many more <work2> does <he> have to <do2>?
        a - b: How many more <work> than <work2> were there <all>?
        c + d: How many has <he> finished?
      [<N> had|<N> made|For a sale <N> prepared] {b} <ka> and {a} <kb>.
        b + a - c: [Afterwards|After the sale] <he> had {c} [left|to take home]. How many <k> did <he> sell?
        b + a - c: If <he> [gave <his> <kin>|finished|got through] {c} of them, how many [did <he> end up with|are left to go]?
        b + a + c: <wb> <he> made {c} more. How many <k> did <he> make in total?
      <N> <does> {k} <work> a day. & <N> <does2> {e} <work2> a day.
        k * n: How many <work> does <he> <do> in {n} days?
        e * n: How many <work2> does <he> <do2> in {n} days?
        (k + e) * n: How many <work> and <work2> is that in {n} days?
        m / k: How many days does <he> take for {m} <work>?
      There are {m} <t> and {a} <t2> in <N>'s collection. The <t> are sorted into {n} equal groups, and the <t2> into {e}.
        m / n: How big is each group of <t>?
        m + a: How many things are in the collection?
      <N> has {n} <boxes>, with {m} <t> <all>. & Each <box> [weighs|is] {e} [kg|inches wide].
        m / n: If all hold the same number, how many <t> are in each <box>?
      <N> is [giving|sharing|handing] out {m} <t> to {n} <folk>, [the same number to everyone|so that nobody gets more than another]. & <N> has {b} <t2> too.
        m / n: How many <t> will each [receive|get]?
      {t} <folk> [came to a dinner|went on a tour|signed up]. {b} of them
        (t - b) * e: [got in free|did not pay]. The others paid ₹{e} each. How much was paid <all>?
        (t - b) / k: [dropped out|went home]. The others formed groups of {k}. How many groups were there?
        (t - b) / n: went by car, and the rest filled {n} buses. How many were in each bus?
      -
        b + a: [A storm|A flood|A fire] [destroyed|spoiled|damaged] {a} <t>. [Only {b} were left untouched|{b} survived]. How many were there <first>?
        b + a: {a} <u> of <stuff> [spilled|leaked out|was lost], and only {b} <u> remain. How much did the <vessel> hold <first>?
        a - b: <N>'s town had {a} [cm of snow|mm of rain], and <N2>'s had {b}. How much more did <N>'s town have?
        b + c: <N> walked {b} [m|yards] from home to the shop and {c} from the shop to the park. How far did <he> walk?
        a - b: <N> is {a} steps from home and <N2> is {b} steps from home. How much farther has <N> to go?
        a + b: <N> puts two <boxes> on a scale. One weighs {a} g and the other {b} g. What does the scale show?
        a + b: <N> bought 2 <gs>. The first weighed {a} g and the second {b} g. What did they weigh together?
        a + b + c: A cafe served {a} <t> at lunch and {b} at dinner today. It served {c} yesterday. How many were served <all>?
        m / k: <N> has ₹{m} in ₹{k} [coins|notes|bills]. How many [coins|notes|bills] does <he> have?
        m / k: {m} <folk> are to be seated, and there are {k} seats [on each bench|in each van|at each table]. How many are needed?
        m / k: A machine takes only {k} <t> at a time. How many [loads|batches|turns] are needed for {m} <t>?
        k * (n + e): <N> scores {k} points for each <tt>. <he> found {n} <t> on one level and {e} on the next. What is <his> score?
        k * (n - 2): <N> gets {k} points for each <box>. <he> had {n} <boxes> but did not hand in 2 of them. How many points did <he> get?
        k * (n + e): Each <box> has exactly {k} <k>. There are {n} <boxes> of <ka> and {e} <boxes> of <kb>. How many <k> is that?
        4 * k: <N>, <N2>, Ira and Max each <got> {k} <t>. How many did they <get> <all>?
        a - b + c: <N> was [number|in place] {a} in a queue, moved forward {b} places and then back {c}. What is <his> place now?
        n * k - e * u: Each right answer wins {k} marks and each wrong one costs {u}. <N> got {n} right and {e} wrong. Find <his> score.
        k + 2 * k + (2 * k + e): <N> has {k} <t>. <N2> has twice as many, and <N3> has {e} more than <N2>. How many have the three <all>?
        (k + e) * u: <N> has {k} <t>. <N2> has {e} more than <N>. <N3> has {u} times as many as <N2>. How many has <N3>?
        a - b - c + d: A library had {a} books. It lent out {b} <wa> and {c} <wb>, and {d} came back. How many has it now?
    hi: |
      <N> के पास {a} <t> हैं। & <N> के पास {b} <t2> हैं।
        a - c - b: उसने {c} <t> <lost>। अब उसके पास <to2> से <hm> <more> हैं?
        a + c - b: उसने {c} <t> और <got>। अब <to2> की तुलना में <hm> <more> हैं?
        b + d: उसने {c} <t> <lost> और {d} <t2> खरीदे। अब उसके पास <t2:कितने/कितनी> <t2> हैं?
        a - c: उसने {c} <t> <lost> और {d} <t2> खरीदे। अब उसके पास <hm> हैं?
        c + d: उसने {c} <t> और {d} <t2> बेचे। उसने <all> कितनी चीज़ें बेचीं?
        a - c: अब उसके पास {c} <t> और {d} <t2> बचे हैं। उसने <hm> <lost>?
      एक <boxo> में {c} <t> और {d} <t2> थे। <N> ने कुछ और रखे। अब उसमें {a} <t> और {b} <t2> हैं।
        a - c: उसने <hm> रख<e>?
        b - d: उसने <t2:कितने/कितनी> <t2> रखे?
      एक <boxo> में {a} <t> हैं। & <N2> के पास {d} <t> हैं।
        a - c: <N> ने <boxo> से {c} <t> निकाल<e>। <boxo> में <hm> बच<e>?
        a + c: <N> ने <boxo> में {c} <t> और डाल<e>। अब <boxo> में <hm> हैं?
      <N> रोज़ {k} <work> <do><N:ता/ती> है। & <N> रोज़ {e} <work2> <do2><N:ता/ती> है।
        k * n: {n} दिनों में कितने <work> होंगे?
        e * n: {n} दिनों में कितने <work2> होंगे?
        m / k: {m} <work> <do>ने में कितने दिन लगेंगे?
      <N> ने पहले [मैच|दिन|महीने] में {b} <work> <did>। दूसरे में उसने पहले से {c}
        b + (b + c): <more> <did>। दोनों में <all> कितने <work> हुए?
        b + (b - c): कम <did>। दोनों में <all> कितने <work> हुए?
        b + c: <more> <did>। दूसरे में कितने <work> हुए?
      {t} <folk> आए। उनमें से {b}
        (t - b) * e: का टिकट नहीं लगा। बाकी ने ₹{e} प्रति व्यक्ति दिए। कुल कितने रुपये मिले?
        (t - b) / k: लौट गए। बाकी ने {k}-{k} की टोलियाँ बनाईं। कितनी टोलियाँ बनीं?
        (t - b) / n: कार से गए और बाकी {n} बसों में बराबर बैठे। हर बस में कितने बैठे?
      -
        a - b - c + d: एक <vessel> में {a} <u> <stuff> था। <wa> {b} <u> और <wb> {c} <u> इस्तेमाल हुआ। फिर {d} <u> भरा गया। अब कितना है?
        b + a: [बाढ़|आँधी|आग] में {a} <t> नष्ट हो ग<ye> और {b} बच<e>। <first> <hm> थ<e>?
        b + c: <N> घर से दुकान तक {b} मीटर और दुकान से पार्क तक {c} मीटर चल<N:ा/ी>। कुल कितनी दूरी हुई?
        m / k: <N> के पास ₹{k} के कूपनों में ₹{m} हैं। उसके पास कितने कूपन हैं?
        k * (n + e): हर <tt> के {k} अंक मिलते हैं। <N> ने <wa> {n} और <wb> {e} <t> <got>। उसे कितने अंक मिले?
        n * k - e * u: हर सही उत्तर के {k} अंक मिलते हैं और हर गलत उत्तर के {u} अंक कटते हैं। <N> के {n} उत्तर सही और {e} गलत हैं। उसके अंक बताइए।
        k + 2 * k + (2 * k + e): <N> के पास {k} <t> हैं। <N2> के पास उससे दुगुन<e> और <N3> के पास <N2> से {e} <more> हैं। तीनों के पास <all> <hm> हैं?
        (k + e) * u: <N> के पास {k} <t> हैं। <N2> के पास उससे {e} <more> हैं। <N3> के पास <N2> से {u} गुना हैं। <N3> के पास <hm> हैं?
