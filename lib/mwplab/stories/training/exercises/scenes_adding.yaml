# Model-written, for training only. Adding and taking away, set in scenes. See docs/curriculum.md.
version: 1

exercises:
  changes_in_scenes:
    numbers: a = 14..40, 20..99, 100..900, 1000..9000; b = a/5..a/2; c = 2..b-1; d = 2..b+3; e = 3..a*2; n = 2..15
    where: [c != d, b != d, e != a, e != b, e != c, b + c + d < a, n != c, n != d]
    en: |
      <o> <N> <had> {a} <t>. [<he>|<N>|<then> <he>] <lost> {b} [<t>|of them|<t>|].
        a - b: How many <t> <left>?
        a - b + e: <then> <he> <got> {e} [more|more <t>|new ones]. How many <t> <now>?
        a - b - c: <he> also <lost2> {c}. How many <t> <left>?
        b + c: <he> also <lost2> {c}. How many <t> did <he> part with <all>?
        a - b: <he> also <got> {e} <t2>. How many <t> <left>?
        a - b - c + e: <he> <lost2> {c} and <got> {e} more. How many <t> <now>?
        a - b + e: <his> <kin2> gave <him> {e} more. How many <t> <now>?
        ?: How many <t2> <left>?
      <o> <N> <had> {a} <t>. [<he>|<N>|<then> <he>] <got> {e} [more <t>|more|<t>].
        a + e: How many <t> <now>?
        a + e - b: <then> <he> <lost> {b}. How many <t> <left>?
        a + e + c: <his> <kin> gave <him> another {c}. How many <t> <now>?
        a + e - c: {c} of them <spoilt>. How many <t> <left>?
        a + e: <he> <lost> {c} <t2>. How many <t> <now>?
        !: <then> <he> <lost> some. How many <t> <left>?
      <o> <N> <had> {a} <t>. If <he>
        a - b + e: <lost> {b} [of them|] [and then|but then|and later] <got> {e} more, how many <t> <now>?
        a + e - b: <got> {e} more [and then|but then|and later] <lost> {b}, how many <t> <now>?
        a - b - c: <lost> {b} [and then|and later] <lost2> {c} [more|], how many <t> <left>?
        a + e + c: <got> {e} [and then|and later] <got2> {c} more, how many <t> <now>?
        a - b - c: <lost> {b} <wa> and {c} [more|] <wb>, how many <t> <left>?
      <N> <had> {a} <t>. & <N2> [has|had] {e} <t>.
        a - b: <N> gives {b} [<t>|of them|] to <N2>. How many <t> does <N> have [now|left]?
        e + b: <N> gives {b} [<t>|of them|] to <N2>. How many <t> does <N2> have now?
        a - b: <N2> takes {b} from <N>. How many <t> does <N> have [now|left]?
        e + b: <N2> borrows {b} from <N>. How many <t> does <N2> have now?
        a - c: <N> [shares|trades] {c} with <N3>. How many <t> will <N> have?
        a + e: How many <t> do they have [<all>|between them]?
        a + e - c: They [used|lost|sold] {c}. How many <t> do they have left?
        ?: How many <t> does <N3> have?
      <o> <N> <had> {a} <t>.
        a + e: <N2> gave <him> {e} [more|<t>]. How many <t> does <N> have now?
        a - b: <he> gave <N2> {b}. How many <t> does <N> have now?
        a - b: <N2> [took|borrowed|ate|bought|stole] {b} of [<his> <t>|them]. How many <t> does <N> have now?
        a - b - c: <he> gave {b} to <N2> and {c} to <N3>. How many <t> <left>?
        b + c: <he> gave {b} to <N2> and {c} to <N3>. How many <t> did <he> give away?
        a + b + c: <he> got {b} from <N2> and {c} from <N3>. How many <t> <now>?
        a - b: After <he> <lost> some, <he> had {b} [left|]. How many did <he> <lose>?
        a - b: <he> <lost> [some|a few|several] of them. Now <he> has {b}. How many <t> did <he> <lose>?
        a - b - c: <he> <lost> {b} and <lost2> some. Only {c} remain. How many did <he> <lose2>?
        a - b: <he> kept {b} and <lost> the rest. How many did <he> <lose>?
        a - b: <he> <lost> all but {b}. How many did <he> <lose>?
        a + e - b: <he> <got> {e} more and <lost> some. Now there are {b}. How many did <he> <lose>?
      <o> <N> <had> {b} <t>[| and {d} <t2>].
        a - b: <he> <got> some more. Now <he> has {a} <t>. How many did <he> <get>?
        a - b: <his> <kin> gave <him> some more <t>, and now there are {a}. How many <t> was <he> given?
        a - b: How many more <t> does <he> need to [have|make|reach] {a}?
        a - b: <he> [needs|wants] {a} <t>. How many more [must|should] <he> <get>?
        a - (b + c): <he> <got> {c} more <t>. How many more does <he> need to have {a}?
        a - (b - c): <he> <lost> {c} <t> and then <got> some. Now <he> has {a}. How many did <he> <get>?
        !: <he> <got> some more <t>. How many <t> <now>?
      <o> [<N> had some <t>.|<N> had a <box> of <t>.|]
        b + e: <N> <lost> {b} <t>. Now <he> has {e} [left|]. How many <t> did <he> have <first>?
        a - b: <N> <got> {b} more <t>. Now <he> has {a}. How many <t> did <he> have <first>?
        b + e: After <N> <lost> {b} <t>, <he> still had {e}. How many did <he> have <first>?
        a - b: After <N> <got> {b} <t>, <he> had {a}. How many did <he> have <first>?
        b + c + e: <N> <lost> {b} <t> and <lost2> {c}. {e} were left. How many were there <first>?
        a + b - c: <N> <lost> {b} <t> and <got> {c}. Now <he> has {a}. How many did <he> have <first>?
        a - b - c: <N> <got> {b} <t> <wa> and {c} <wb>. That makes {a}. How many did <he> have <first>?
        a - b: <N2> gave <N> {b} <t>, so <N> now has {a}. How many did <N> have <first>?
        a + b: <N> gave <N2> {b} <t>, so <N> now has {a}. How many did <N> have <first>?
      [There were {a} <w> <at>|{a} <w> were <at>|There are {a} <w> <at>].
        a - b: {b} [<w>|of them|] <went>. How many <w> [are left|remain|are still there|are there now]?
        a + e: {e} [more|more <w>|<w>] <came>. How many <w> are there [now|<all>]?
        a - b + e: {b} <went> and {e} <came>. How many <w> are there now?
        a + e - b: {e} <came> [and|while|but] {b} <went>. How many <w> are there now?
        a - b - c: {b} <went>, and <then> {c} more <went>. How many <w> are left?
        a - b + c - d: First {b} <went> and {c} <came>. <then> {d} <went>. How many <w> are there now?
        a - b: Some <went>, and {b} were left. How many <went>?
        b - c: {b} <came> and {c} <went>. How many more <came> than <went>?
        a + c - b: Some <went> and {c} <came>. Now there are {b}. How many <went>?
        !: Some of them <went>. How many <w> are left?
      [Some <w> were <at>.|There were some <w> <at>.]
        b + e: {b} <went>, and there are {e} left. How many <w> were there <first>?
        a - b: {b} more <came>, and now there are {a}. How many <w> were there <first>?
        a + b - c: After {b} <went> and {c} <came>, there were {a}. How many were there <first>?
        b - c: {b} <went> and {c} <came>. How many fewer <w> are there than before?
        !: {b} <went> and {c} <came>. How many <w> are there now?
      There are {b} <w> <at> [at present|currently|].
        a - b: More <came>, bringing the number to {a}. How many <came>?
        b + e: Another {e} will be there by [tonight|tomorrow]. How many <w> will there be then?
        a - b: There is room for {a}. How many more can fit?
      A <job> [had|bought|has|stocked] {a} <t>.
        a - b: {b} [of them|] <spoilt>. How many <t> [are left|are good|remain]?
        a - b - c: {b} <spoilt> and {c} <spoilt2>. How many are left?
        a - b + e: {b} <spoilt>, so he <got> {e} more. How many does he have now?
        a - b - c - d: He sold {b} <wa>, {c} <wb> and {d} <wc>. How many are unsold?
        b + c: He sold {b} <wa> and {c} <wb>. How many did he sell?
      A <vessel> [had|contains|held|has] {a} <u> of <stuff>.
        a - b: {b} <u> [were used|was taken out|was sold|got wasted]. How much <stuff> is left?
        a + e: {e} <u> [were added|more is put in]. How much <stuff> is there now?
        a - b - c: <N> used {b} <u> <wa> and {c} <u> <wb>. How much is left?
        a - b: Now only {b} <u> remain. How much was used?
        a - b + c: <N> takes out {b} <u> and puts back {c} <u>. How much is in the <vessel> now?
        ?: What does the <stuff> cost?
      <N> has to <do> {a} <work>[| for a contest| this week]. [<he> <did>|So far <he> <did>|<he> already <did>] {b}
        a - b: [<work>|of them]. How many [more <work> does <he> have to <do>|are left to <do>|<work> remain]?
        a - b - c: <wa> and {c} <wb>. How many [more must <he> <do>|<work> are left]?
        b + c: <wa> and {c} <wb>. How many <work> did <he> <do> so far?
        a - b + c: of them, but then {c} more were added. How many does <he> have to <do> now?
      <N> had {b} <ka> and {e} <kb>.
        b + e - c: <he> <lost> {c} of them. How many <k> <left>?
        b + e - c: At the end of the day {c} were left. How many <k> were gone?
        b - c: <he> <lost> {c} <ka>. How many <ka> <left>?
        e + c: <he> <got> {c} more <kb>. How many <kb> <now>?
        b + c: <his> <kin> gave <him> {c} <ka> and {d} <kb>. How many <ka> <now>?
        e + d: <his> <kin> gave <him> {c} <ka> and {d} <kb>. How many <kb> <now>?
        b + e + c: <he> <got> {c} <kc>. How many <k> <now>?
      The <oa> was {a} <du> <big>.
        a - b: It is now only {b} <du>. By how much has its <size> gone down?
        a + c: Its <size> [increased|grew|went up] by {c} <du>. What is it now?
        a - c: Its <size> [decreased|was reduced|went down] by {c} <du>. What is it now?
    hi: |
      <o> <N> के पास {a} <t> [थ<e>|हैं]। [उसने|उनमें से उसने|<N> ने] {b} [<t>|] <lost>।
        a - b: <left>
        a - b + e: <then> उसने {e} [और|<t> और|<t>] <got>। <now>
        a - b - c: <then> उसने {c} <lost2>। <left>
        a - b: उसने {e} <t2> भी खरीदे। <left>
        a - b + e: उसके <kin2> ने उसे {e} <t> और <gave>। <now>
        a - b - c: {c} <t> <spoilt>। <left>
        ?: उसके पास <t2:कितने/कितनी> <t2> हैं?
      <o> <N> के पास {a} <t> [थ<e>|हैं]। [उसने|<then> उसने] {e} [<t> और|और <t>|<t>] <got>।
        a + e: <now>
        a + e - b: <then> उसने {b} <lost>। <left>
        a + e + c: उसे {c} <t> और मिल<e>। <now>
        a + e - c: इनमें से {c} <spoilt>। <left>
        !: <then> उसने कुछ <t> <lost>। <left>
      <N> के पास {a} <t> हैं। & <N2> के पास {e} <t> हैं।
        a - b: <N> ने <N2> को {b} <t> दे <gave>। अब <N> के पास <hm> हैं?
        e + b: <N> ने <N2> को {b} <t> दे <gave>। अब <N2> के पास <hm> हैं?
        a - b: <N2> ने <N> से {b} <t> ले <took>। अब <N> के पास <hm> हैं?
        e + b: <N2> ने <N> से {b} <t> ले <took>। अब <N2> के पास <hm> हैं?
        a + e: [दोनों|उन दोनों|<N> और <N2>] के पास <all> <hm> हैं?
        a + e - c: उन्होंने {c} <t> <lost>। दोनों के पास <hm> बच<e>?
        ?: <N3> के पास <hm> हैं?
      <o> <N> के पास {a} <t> थ<e>।
        a + e: <N2> ने उसे {e} <t> [और|] <gave>। अब <N> के पास <hm> हैं?
        a - b: उसने <N2> को {b} <t> <gave>। <left>
        a - b: <N2> ने उससे {b} <t> [ले|छीन|खरीद|माँग] <took>। <left>
        a - b - c: उसने {b} <N2> को और {c} <N3> को <gave>। <left>
        b + c: उसने {b} <N2> को और {c} <N3> को <gave>। उसने <all> <hm> <gave>?
        a + b + c: उसे {b} <t> <N2> से और {c} <N3> से मिल<e>। <now>
        a - b: उसने कुछ <t> <lost>। अब उसके पास {b} बच<e> हैं। उसने <hm> <lost>?
        a - b: कुछ <t> <spoilt> और {b} रह ग<ye>। <hm> <spoilt>?
        a - b - c: उसने {b} <lost> और कुछ <spoilt>। अब {c} बच<e> हैं। <hm> <spoilt>?
        a - b: उसने {b} अपने पास रख<e> और बाकी <lost>। उसने <hm> <lost>?
        a - b + e: यदि उसने {b} <lost> और {e} <got>, तो <now>
        a + e - b: अगर उसने {e} और <got> तथा {b} <lost>, तो <now>
      <o> <N> के पास {b} <t> [|और {d} <t2>] हैं।
        a - b: उसने कुछ और <t> <got>। अब उसके पास {a} <t> हैं। उसने <hm> <got>?
        a - b: उसके <kin> ने उसे कुछ <t> <gave>, तो उसके पास {a} हो ग<ye>। <kin> ने <hm> <gave>?
        a - b: {a} <t> पूर<e> करने के लिए उसे <hm> और चाहिए?
        a - b: उसे {a} <to> की [ज़रूरत|आवश्यकता] है। उसे और <hm> [लेने होंगे|चाहिए]?
        a - (b + c): उसने {c} <t> और <got>। {a} होने में <hm> कम हैं?
        !: उसने कुछ और <t> <got>। <now>
      <o> [<N> के पास कुछ <t> थ<e>।|]
        b + e: <N> ने {b} <t> <lost>। अब उसके पास {e} [बच<e>|शेष|] हैं। <first> उसके पास <hm> थ<e>?
        a - b: <N> ने {b} <t> और <got>। अब उसके पास {a} हैं। <first> उसके पास <hm> थ<e>?
        b + e: {b} <t> [देने|बेचने|बाँटने|खोने] के बाद <N> के पास {e} <t> बच<e>। उसके पास <first> <hm> थ<e>?
        a - b: {b} <t> [मिलने|खरीदने|जीतने] के बाद <N> के पास {a} <t> हो ग<ye>। उसके पास <first> <hm> थ<e>?
        b + c + e: <N> ने {b} <t> <lost> और {c} <lost2>। फिर भी {e} बच ग<ye>। <first> <hm> थ<e>?
        a + b - c: <N> ने {b} <t> <lost> और {c} <got>। अब उसके पास {a} हैं। <first> <hm> थ<e>?
        a - b: <N2> ने <N> को {b} <t> <gave>, तो <N> के पास {a} हो ग<ye>। <N> के पास <first> <hm> थ<e>?
        a + b: <N> ने <N2> को {b} <t> <gave>, तो <N> के पास {a} रह ग<ye>। <N> के पास <first> <hm> थ<e>?
      [एक|किसी|] <at> {a} <w> [थे|हैं]।
        a - b: [उनमें से|] {b} [<w>|] <went>। [अब|] कितने <w> [बचे|रह गए|शेष हैं]?
        a + e: {e} [और <w>|<w> और|<w>] <came>। अब <at> कितने <w> [हैं|हो गए]?
        a - b + e: {b} <went> और {e} <came>। अब <at> कितने <w> हैं?
        a + e - b: {e} <w> <came> [और|जबकि|लेकिन] {b} <went>। अब कितने <w> हैं?
        a - b - c: {b} <went>। <then> {c} और <went>। कितने <w> बचे?
        a - b + c - d: पहले {b} <went> और {c} <came>। <then> {d} <went>। अब कितने <w> हैं?
        a - b: कुछ <went> और {b} रह गए। कितने <w> <went>?
        b + c: <wa> {b} और <wb> {c} <w> <went>। <all> कितने <w> <went>?
        !: उनमें से कुछ <went>। अब कितने <w> हैं?
      <at> कुछ <w> थे।
        b + e: {b} <went> तो {e} बचे। <first> कितने <w> थे?
        a - b: {b} और <came> तो {a} हो गए। <first> कितने <w> थे?
        a + b - c: {b} <went> और {c} <came>। अब {a} <w> हैं। <first> कितने थे?
        !: {b} <went> और {c} <came>। अब कितने <w> हैं?
      <at> {b} <w> थे।
        a - b: कुछ और <came>। अब वहाँ {a} <w> हैं। कितने <w> <came>?
        a - b: वहाँ {a} की जगह है। और कितने <w> आ सकते हैं?
      एक <job> [के पास {a} <t> थ<e>|ने {a} <t> <got>]।
        a - b: [उनमें से|] {b} <spoilt>। <hm> [बच<e>|ठीक हैं|शेष हैं]?
        a - b - c: {b} <spoilt> और {c} <spoilt2>। <hm> बच<e>?
        a - b - c - d: उसने <wa> {b}, <wb> {c} और <wc> {d} बेच<e>। <hm> नहीं बिक<e>?
        b + c: उसने <wa> {b} और <wb> {c} <t> बेच<e>। उसने <all> <hm> बेच<e>?
      एक <vessel> में {a} <u> <stuff> [था|है]।
        a - b: उसमें से {b} <u> [इस्तेमाल हो गया|निकाल लिया गया|बिक गया|खर्च हो गया]। कितना <stuff> बचा?
        a + e: उसमें {e} <u> और [डाला|मिलाया|रखा] गया। अब कितना <stuff> है?
        a - b - c: <wa> {b} <u> और <wb> {c} <u> [खर्च हुआ|बिका]। कितने <u> <stuff> शेष है?
        a - b: अब केवल {b} <u> बचा है। कितना <stuff> [इस्तेमाल हुआ|निकाला गया]?
        a - b + c: {b} <u> निकाला गया और {c} <u> डाला गया। अब कितना <stuff> है?
        ?: <stuff> कितने रुपये का है?
      <N> को {a} <work> <do>ने हैं। [उसने|अब तक उसने]
        a - b: {b} <work> <did>। उसे [और|अभी] कितने <work> <do>ने [हैं|बाकी हैं|होंगे]?
        a - b - c: <wa> {b} और <wb> {c} <work> <did>। कितने <work> [बाकी|शेष] हैं?
        b + c: <wa> {b} और <wb> {c} <work> <did>। उसने <all> कितने <work> <did>?
      <N> के पास {b} <ka> और {e} <kb> थे।
        b + e - c: उसने इनमें से {c} <k> दे दिए। उसके पास कितने <k> बचे?
        b - c: उसने {c} <ka> बेच दिए। उसके पास कितने <ka> बचे?
        e + c: उसने {c} <kb> और खरीदे। अब उसके पास कितने <kb> हैं?
        b + c: उसके <kin> ने उसे {c} <ka> और {d} <kb> दिए। अब उसके पास कितने <ka> हैं?
        b + e + c: उसने {c} <kc> खरीदे। अब उसके पास <all> कितने <k> हैं?
  parts_in_scenes:
    numbers: a = 14..40, 20..99, 100..900, 1000..9000; b = a/5..a/2; c = 2..b-1; d = 2..b+3; e = 3..a*2
    where: [c != d, b != d, e != a, e != b, e != c, b + c + d < a]
    en: |
      [There are|A <job> has|<N> counted|<N> saw|A village has|<N> <got>] {a} <ka>, {c} <kb> and {b} <kc>.
        a + c + b: How many <k> [are there|is that] [<all>|]?
        a + b: How many <ka> and <kc> are there [<all>|]?
        a - c: How many more <ka> than <kb> are there?
        b - c: How many fewer <kb> are there than <kc>?
        c + b: How many of the <k> are not <ka>?
        a - (c + b): How many more <ka> are there than <kb> and <kc> together?
        ?: How many <t> are there?
      [There are|A <job> has|<N> counted|<N> <got>|A town has] {e} <ka> and {b} <kb>[| <wa>].
        e + b: [How many <k> are there [<all>|]?|Find the total number of <k>.|What is the total?]
        e + b + c: There are {c} <kc> as well. How many <k> is that?
        e + (e + c): There are {c} more <kc> than <ka>. How many <ka> and <kc> are there?
        e + b + c: There are {c} more <kc> than <ka> and <kb> put together. How many <kc> are there?
        ?: How many <kc> are there?
        ?: [How old is the owner|How much do they weigh|How much do they cost]?
      <N> <got> {a} <t>. & <N2> <got> {b} <t>. & <N3> <got> {c} <t>.
        a + b + c: How many <t> did they <get> [<all>|]?
        a + c: How many <t> did <N> and <N3> <get> [<all>|]?
        a - b: How many more <t> did <N> <get> than <N2>?
        b - c: How many fewer <t> did <N3> <get> than <N2>?
        a + b + c: Later they saw that {d} were dirty. How many <t> did the three of them <get>?
        a + b + c - d: {d} <spoilt>. How many <t> are left?
      <N> <got> {a} <t> and {d} <t2>. & <N2> <got> {b} <t>[| and {c} <t2>].
        a + b: How many <t> did they <get> <all>?
        a - b: How many more <t> did <N> <get> than <N2>?
        a + d: How many things did <N> <get>?
        a - d: How many more <t> than <t2> did <N> <get>?
      <o> <N> <did> {a} <work> <wa>[ and|. <he> <did>] {b} [|more|<work>] <wb>.
        a + b: How many <work> did <he> <do> [<all>|]?
        a + b + c: <wc> <he> <did> {c}. How many <work> did <he> <do> <all>?
        a + b: <his> <kin> <did> {c}. How many <work> did <N> <do> <all>?
        a + b + e: <he> still has {e} to go. How many <work> is that <all>?
        ?: How many <work> did <he> <do> <wc>?
      <wa> <N> <did> {a} <work>. & <wb> <N> <did> {b} <work>. & <wc> <N> <did> {c} <work>.
        a - b: How many more <work> did <he> <do> <wa> than <wb>?
        a - c: How many fewer <work> did <he> <do> <wc> than <wa>?
        b + c: How many <work> did <he> <do> <wb> and <wc>?
        a + b + c: How many <work> did <he> <do> <all>?
      <N> <did> {a} <work> [<all>|] <wa> and <wb>. <wa> <he> <did> {b}.
        a - b: How many did <he> <do> <wb>?
        a - b - b: How many more did <he> <do> <wb> than <wa>?
      [A <box> has|<N> has|A <job> has|There are] {a} <t>. {b} [of them|] are <ja>
        a - b: and the [rest|others|remaining ones] are <jb>. How many are <jb>?
        a - b: ones. How many <t> are not <ja>?
        a - b - c: and {c} are <jb>. The rest are <jc>. How many <jc> <t> are there?
        b + c: and {c} are <jb>. How many are <ja> or <jb>?
        b - c: and {c} are <jb>. How many more are <ja> than <jb>?
        a - b - b: and the rest are <jb>. How many more <jb> <t> than <ja> <t> are there?
      <o> <N> has {e} <ja> <t> and {b} <jb> <t>.
        e + b: How many <t> does <he> have [<all>|]?
        b - c: <he> <lost> {c} <jb> ones. How many <jb> <t> <left>?
        e + b - c: <he> <lost> {c} <jb> ones. How many <t> <left>?
        e + c: <N2> has {c} <ja> <t>. How many <ja> <t> do they have <all>?
      <N> [bought|has|carried] [two|2] <boxes> of <t>. [One|The first] had {a} and the [other|second] had {b}.
        a + b: How many <t> were there <all>?
        a + b - c: <he> <lost> {c}. How many <left>?
        a - b: How many more were in the bigger <box>?
      <N> [weighed|bought|filled] [three|3] <vessel>s of <stuff>, with {b} <u>, {e} <u> and {c} <u>.
        b + e + c: How much <stuff> is that <all>?
      <N> and <N2> have {a} <t> [together|between them|in all]. <N> has {b}.
        a - b: How many does <N2> have?
        a - b - b: How many more does <N2> have than <N>?
      <o> <N> <lost> {b} <t> and <lost2> {c}. <he> <got> {a} <t2>.
        b + c: How many <t> did <he> <lose> and <lose2> <all>?
        b - c: How many more <t> did <he> <lose> than <lose2>?
      <N> <had> {a} <t>. <he> <lost> {c} and <got> {b} new ones.
        b - c: How many more did <he> <get> than <he> <lost>?
        b - c: By how many has the number of <his> <t> gone up?
        a - c + b: How many <t> <now>?
      A <job> has {e} <t2> for {a} <folk>. {b} <folk> have already had theirs.
        a - b: How many <folk> are still waiting?
      <N> [used|needs|bought] {a} <u> of <stuff> <wa> and {b} <u> <wb>.
        a + b: How much <stuff> is that <all>?
        a - b: How much more was it <wa>?
        a + b + c: {c} <u> are still left. How much was there <first>?
    hi: |
      [एक जगह|एक <job> के पास|<N> के पास|एक गाँव में|मेले में] {a} <ka>, {c} <kb> और {b} <kc> हैं।
        a + c + b: [<all> कितने <k> हैं?|उनकी कुल संख्या ज्ञात कीजिए।]
        a + b: <ka> और <kc> मिलाकर कितने हैं?
        a - c: <ka>, <kb> से कितने <more> हैं?
        b - c: <kc> की तुलना में <kb> कितने कम हैं?
        c + b: कितने <k> <ka> नहीं हैं?
        ?: वहाँ <hm> हैं?
      [एक जगह|एक <job> के पास|<N> के पास|एक शहर में] {e} <ka> और {b} <kb> हैं।
        e + b: [<all> कितने <k> हैं?|कुल संख्या बताइए।|दोनों मिलाकर कितने हुए?]
        e + b + c: {c} <kc> भी हैं। <all> कितने <k> हैं?
        ?: <kc> कितने हैं?
        ?: [मालिक की उम्र क्या है|उनका वज़न कितना है|उनकी कीमत क्या है]?
      <N> ने {a} <t> <got>। & <N2> ने {b} <t> <got>। & <N3> ने {c} <t> <got>।
        a + b + c: [तीनों|उन्हों|सब] ने <all> <hm> <got>?
        a + c: <N> और <N3> ने <all> <hm> <got>?
        a - b: <N> ने <N2> से <hm> <more> <got>?
        b - c: <N3> ने <N2> से <hm> कम <got>?
        a + b + c - d: इनमें से {d} <spoilt>। <hm> बच<e>?
      <N> के पास {a} <t> और {d} <t2> हैं। & <N2> के पास {b} <t> [|और {c} <t2>] हैं।
        a + b: दोनों के पास <all> <hm> हैं?
        a - b: <N> के पास <N2> से <hm> <more> हैं?
        a + d: <N> के पास <all> कितनी चीज़ें हैं?
      <o> <N> ने <wa> {a} <work> [<did>। उसने|और] <wb> {b} <work> <did>।
        a + b: उसने <all> कितने <work> <did>?
        a + b + c: <wc> उसने {c} <work> <did>। उसने <all> कितने <work> <did>?
        a + b: उसके <kin> ने {c} <work> <did>। <N> ने <all> कितने <work> <did>?
        a - b: उसने <wa> कितने <work> <more> <did>?
        ?: उसने <wc> कितने <work> <did>?
      <wa> <N> ने {a} <work> <did>। & <wb> <N> ने {b} <work> <did>। & <wc> <N> ने {c} <work> <did>।
        a - b: उसने <wb> की तुलना में <wa> कितने <more> <work> <did>?
        a - c: <wa> के मुकाबले <wc> उसने कितने कम <work> <did>?
        b + c: <wb> और <wc> उसने कितने <work> <did>?
        a + b + c: उसने <all> कितने <work> <did>?
      <N> ने <wa> और <wb> <all> {a} <work> <did>। <wa> उसने {b} <work> <did>।
        a - b: <wb> उसने कितने <work> <did>?
      [एक <boxo> में|<N> के पास|एक दुकान में] [कुल|] {a} <t> हैं। [उनमें से|इनमें|] {b} <ja>
        a - b: हैं और [बाकी|शेष] <jb>। <jb> <to> की संख्या बताइए।
        a - b: हैं। <hm> <ja> नहीं हैं?
        a - b - c: और {c} <jb> हैं। बाकी <jc> हैं। <hm> <jc> हैं?
        b + c: और {c} <jb> हैं। <ja> और <jb> मिलाकर <hm> हैं?
        b - c: और {c} <jb> हैं। <ja> <t> <jb> <to> से <t:कितने/कितनी> <more> हैं?
      <o> <N> के पास {e} <ja> <t> और {b} <jb> <t> हैं।
        e + b: उसके पास <all> <hm> हैं?
        b - c: उसने {c} <jb> <t> <lost>। अब <t:कितने/कितनी> <jb> <t> बच<e>?
        e + b - c: उसने {c} <t> <lost>। <left>
        e + c: <N2> के पास {c} <ja> <t> हैं। दोनों के पास <t:कितने/कितनी> <ja> <t> हैं?
      <N> के पास [दो|2] <boxes> हैं। [एक|पहले] में {a} और दूसरे में {b} <t> हैं।
        a + b: दोनों में <all> <hm> हैं?
        a + b - c: उसने {c} <t> <lost>। <left>
        a - b: दूसरे में <hm> कम हैं?
      <N> और <N2> के पास <all> {a} <t> हैं। <N> के पास {b} हैं।
        a - b: <N2> के पास <hm> हैं?
        a - b - b: <N2> के पास <N> से <hm> <more> हैं?
      <N> ने <wa> {a} <u> और <wb> {b} <u> <stuff> [खरीदा|बेचा|इस्तेमाल किया]।
        a + b: यह <all> कितना <stuff> हुआ?
        a - b: दोनों में कितना अंतर है?
      एक [विद्यालय|कक्षा|सभा|गाँव] में {a} [विद्यार्थी|बच्चे] हैं।
        a - b: इनमें {b} लड़कियाँ हैं। लड़के कितने हैं?
        a - c: आज {c} [अनुपस्थित|गैरहाज़िर] हैं। कितने [उपस्थित|हाज़िर] हैं?
        a - b: परीक्षा में {b} [पास|उत्तीर्ण] हुए। कितने [फेल|अनुत्तीर्ण] हुए?
        a - b - c: {b} बस से और {c} साइकिल से आते हैं। बाकी पैदल आते हैं। कितने पैदल आते हैं?
  comparisons_in_scenes:
    numbers: a = 14..40, 20..99, 100..900; b = 3..a/2; c = 2..a/3; k = 3..9; m = a * k; t = 2 * a
    where: [b != c, k != b, k != c]
    en: |
      <o> <N> has {a} <t>.
        a + b: <N2> has {b} more [<t>|] than [<N>|<him>]. How many <t> does <N2> have?
        a - b: <N2> has {b} fewer [<t>|] than [<N>|<him>]. How many <t> does <N2> have?
        a - b: [<he>|<N>] has {b} more [<t>|] than <N2>. How many <t> does <N2> have?
        a + b: [<he>|<N>] has {b} fewer [<t>|] than <N2>. How many <t> does <N2> have?
        a - b: [That|This] is {b} more than <N2> has. How many <t> does <N2> have?
        a + b: [That|This] is {b} fewer than <N2> has. How many <t> does <N2> have?
        a + (a + b): <N2> has {b} more than [<N>|<him>|<he> does]. How many <t> do they have [<all>|between them]?
        a + (a - b): <N2> has {b} fewer than [<N>|<him>|<he> does]. How many <t> do [they|both] have <all>?
        a + (a - b): <he> has {b} more than <N2>. How many <t> do they have <all>?
        a + b - c: <N2> has {b} more than <N>, and <N3> has {c} fewer than <N2>. How many does <N3> have?
        a + c: <N2> has {b} fewer than <N>, and <N3> has {c} more than <N>. How many does <N3> have?
        a + (a + b) + (a - c): <N2> has {b} more than <N>, and <N3> has {c} fewer than <N>. How many do the three have <all>?
        !: <N2> has more <t> than <N>. How many does <N2> have?
      <N> <got> {a} <t>. & <N> <got> {b} more <t> than <N2>.
        a - b: How many <t> did <N2> <get>?
        a + (a - b): How many <t> did they <get> <all>?
      <N> <got> {a} <t>. & <N2> <got> {b} more <t> than <N>.
        a + b: How many <t> did <N2> <get>?
        a + (a + b): How many <t> did they <get> <all>?
      <N> <got> {a} <t>. & <N> <got> {b} fewer <t> than <N2>.
        a + b: How many <t> did <N2> <get>?
      <N> <got> {a} <t>. & <N2> <got> {b} fewer <t> than <N>. & [|<N3> <got> {c} <t>.]
        a - b: How many <t> did <N2> <get>?
      <N> has {b} more <t> than <N2>. & <N> has {c} <t2>.
        !: How many <t> does <N> have?
        !: How many <t> does <N2> have?
      <wa> <N> <did> {a} <work>.
        a + b: <wb> <he> <did> {b} more than <wa>. How many did <he> <do> <wb>?
        a - b: That was {b} more than <he> <did> <wb>. How many did <he> <do> <wb>?
        a + b: That was {b} fewer than <wb>. How many did <he> <do> <wb>?
        a + (a - b): <wb> <he> <did> {b} fewer. How many <work> did <he> <do> <all>?
        a * k: <wb> <he> <did> {k} times [as many|that many|that number]. How many did <he> <do> <wb>?
        a + a * 2: <wb> <he> <did> twice as many. How many did <he> <do> <all>?
        a * 2 + b: <wb> <he> <did> {b} more than twice as many. How many did <he> <do> <wb>?
      There are {a} <ka>.
        a + b: There are {b} more <kb> than <ka>. How many <kb> are there?
        a - b: There are {b} more <ka> than <kb>. How many <kb> are there?
        a + b: There are {b} fewer <ka> than <kb>. How many <kb> are there?
        a + (a - b): There are {b} fewer <kb> than <ka>. How many <k> are there <all>?
        a * k: There are {k} times as many <kb> as <ka>. How many <kb> are there?
        a + a * k: There are {k} times as many <kb>. How many <k> are there <all>?
      The <oa> is {a} <du> <big>.
        a + b: The <ob> is {b} <du> <bigger> [than the <oa>|]. What is the <size> of the <ob>?
        a - b: The <ob> is {b} <du> <smaller> [than the <oa>|]. What is the <size> of the <ob>?
        a - b: It is {b} <du> <bigger> than the <ob>. What is the <size> of the <ob>?
        a + b: It is {b} <du> <smaller> than the <ob>. What is the <size> of the <ob>?
        a - b: The <ob> is {b} <du> <big>. How much <bigger> is the <oa> [than the <ob>|]?
        a - b: The <ob> is {b} <du> <big>. How much <smaller> is the <ob> [than the <oa>|compared to it]?
        a + b: The <ob> is {b} <du> <big>. What is their [total|combined] <size>?
        a * k: The <size> of the <ob> is {k} times that of the <oa>. What is the <size> of the <ob>?
        a * 2: The <ob> has [twice|double] the <size> of the <oa>. What is the <size> of the <ob>?
      <N> has {m} <t>.
        m / k: [<he> has|That is] {k} times as many as <N2>. How many <t> does <N2> have?
        m * k: <N2> has {k} times as many [<t> as <N>|as <him>|]. How many <t> does <N2> have?
        m / k: <N2> has {k} times [fewer|less] than <N>. How many does <N2> have?
        m / a: <N2> has {a}. How many times as many does <N> have as <N2>?
        m + m / k: <he> has {k} times as many as <N2>. How many do they have <all>?
        m * k - m: <N2> has {k} times as many. How many more does <N2> have than <N>?
        m * k - b: <N2> has {b} fewer than {k} times as many. How many does <N2> have?
        m * k + b: <N2> has {b} more than {k} times the number that <N> has. How many does <N2> have?
        (m - b) * k: <N2> has {b} fewer than <N>. <N3> has {k} times as many as <N2>. How many does <N3> have?
      <N> has {k} times as many <t> as <N2>.
        a * k: <N2> has {a}. How many does <N> have?
        m / k: <N> has {m}. How many does <N2> have?
        a * k - b: <N2> has {a}. <N> <lost> {b}. How many does <N> have now?
        a + a * k: <N2> has {a}. How many do they have <all>?
      -
        a * k - b: After <N> <got> {b} <t>, <he> had {k} times as many as <N2>, who has {a}. How many did <N> have <first>?
        a * k + b: After <N> <lost> {b} <t>, <he> had {k} times as many as <N2>, who has {a}. How many did <N> have <first>?
        t / 2: <N> has twice as many <t> as <N2>. If <N> has {t}, how many has <N2>?
        t * 2: <N> has twice as many <t> as <N2>. If <N2> has {t}, how many has <N>?
        t / 2: <N> has half as many <t> as <N2>. If <N2> has {t}, how many has <N>?
        t * 2: <N> has half as many <t> as <N2>. If <N> has {t}, how many has <N2>?
        t / 2 + b: <N> had {t} <t>. <he> <lost> half of them and then <got> {b}. How many <now>?
        (t - b) / 2: <N> has {t} <t> and <N2> has {b}. How many must <N> give <N2> so that they have the same number?
        a * 2: <N> had {a} <t>, and then the number doubled. How many are there now?
    hi: |
      <o> <N> के पास {a} <t> हैं।
        a + b: <N2> के पास [उससे|<N> से] {b} [<t> <more>|<more> <t>] हैं। <N2> के पास <hm> हैं?
        a - b: <N2> के पास [उससे|<N> से] {b} <t> कम हैं। <N2> के पास <hm> हैं?
        a - b: [उसके|<N> के] पास <N2> से {b} <t> <more> हैं। <N2> के पास <hm> हैं?
        a + b: [उसके|<N> के] पास <N2> से {b} <t> कम हैं। <N2> के पास <hm> हैं?
        a - b: ये <N2> <of> <to> से {b} <more> हैं। <N2> के पास <hm> हैं?
        a + b: ये <N2> <of> <to> से {b} कम हैं। <N2> के पास <hm> हैं?
        a + (a + b): <N2> के पास उससे {b} <more> हैं। दोनों के पास <all> <hm> हैं?
        a + (a - b): <N2> के पास <N> से {b} कम हैं। दोनों के पास <all> <hm> हैं?
        a + b - c: <N2> के पास <N> से {b} <more> और <N3> के पास <N2> से {c} कम हैं। <N3> के पास <hm> हैं?
        a + c: <N2> के पास <N> से {b} कम और <N3> के पास <N> से {c} <more> हैं। <N3> के पास <hm> हैं?
        !: <N2> के पास उससे <more> <t> हैं। <N2> के पास <hm> हैं?
      <N> ने {a} <t> <got>। & <N> ने <N2> [से|की तुलना में] {b} <t> <more> <got>।
        a - b: <N2> ने <hm> <got>?
        a + (a - b): दोनों ने <all> <hm> <got>?
      <N> ने {a} <t> <got>। & <N2> ने <N> [से|की तुलना में] {b} <t> <more> <got>।
        a + b: <N2> ने <hm> <got>?
        a + (a + b): दोनों ने <all> <hm> <got>?
      <N> ने {a} <work> <did>। & <N> ने <N2> से {b} <work> कम <did>।
        a + b: <N2> ने कितने <work> <did>?
      <N> ने {a} <work> <did>। & <N2> ने <N> से {b} <work> कम <did>। & [|<N3> ने {c} <work> <did>।]
        a - b: <N2> ने कितने <work> <did>?
      <N> के पास <N2> से {b} <t> <more> हैं। & <N> के पास {c} <t2> हैं।
        !: <N> के पास <hm> हैं?
      <wa> <N> ने {a} <work> <did>
        a + b: और <wb> उससे {b} <more>। <wb> उसने कितने <work> <did>?
        a - b: जो <wb> से {b} <more> थे। <wb> उसने कितने <work> <did>?
        a + b: जो <wb> से {b} कम थे। <wb> उसने कितने <work> <did>?
        a + (a - b): और <wb> उससे {b} कम। उसने <all> कितने <work> <did>?
        a * k: और <wb> उससे {k} गुना। <wb> उसने कितने <work> <did>?
        a + a * 2: और <wb> उससे [दुगुने|दोगुने]। उसने <all> कितने <work> <did>?
      एक जगह {a} <ka> हैं।
        a + b: <kb> उनसे {b} <more> हैं। <kb> कितने हैं?
        a - b: <ka> की संख्या <kb> से {b} <more> है। <kb> कितने हैं?
        a + b: <ka> की संख्या <kb> से {b} कम है। <kb> कितने हैं?
        a + (a - b): <kb> की संख्या <ka> से {b} कम है। <all> कितने <k> हैं?
        a * k: <kb> की संख्या <ka> की {k} गुनी है। <kb> कितने हैं?
        a + a * k: <kb> उनसे {k} गुने हैं। <all> कितने <k> हैं?
      एक <oa> {a} <du> <big> है।
        a + b: <ob> उससे {b} <du> <bigger> है। <ob> कितना <big> है?
        a - b: <ob> उससे {b} <du> <smaller> है। <ob> की <size> बताइए।
        a - b: वह <ob> से {b} <du> <bigger> है। <ob> कितना <big> है?
        a + b: वह <ob> से {b} <du> <smaller> है। <ob> की <size> क्या है?
        a - b: <ob> {b} <du> <big> है। <oa> कितना <bigger> है?
        a + b: <ob> {b} <du> <big> है। दोनों की कुल <size> कितनी है?
        a * k: <ob> की <size> उसकी {k} गुनी है। <ob> की <size> ज्ञात कीजिए।
      <N> के पास {m} <t> हैं।
        m / k: ये <N2> <of> <to> <of> {k} गुन<e> हैं। <N2> के पास <hm> हैं?
        m / k: उसके पास <N2> से {k} गुना <t> हैं। <N2> के पास <hm> हैं?
        m * k: <N2> के पास [उससे|<N> से] {k} गुना [|<more>] <t> हैं। <N2> के पास <hm> हैं?
        m / k: <N2> के पास उससे {k} गुना कम हैं। <N2> के पास <hm> हैं?
        m / a: <N2> के पास {a} हैं। <N> के पास <N2> से कितने गुना <t> हैं?
        m + m * k: <N2> के पास उससे {k} गुना हैं। दोनों के पास <all> <hm> हैं?
        m * k + b: <N2> के पास इसके {k} गुने से {b} <more> हैं। <N2> के पास <hm> हैं?
        m * k - b: <N2> के पास इसके {k} गुने से {b} कम हैं। <N2> के पास <hm> हैं?
      <N> के पास <N2> से
        a * k: {k} गुना <t> हैं। <N2> के पास {a} हैं, तो <N> के पास <hm> हैं?
        m / k: {k} गुना <t> हैं। <N> के पास {m} हैं, तो <N2> के पास <hm> हैं?
        t / 2: [दुगुन|दोगुन]<e> <t> हैं। यदि <N> के पास {t} हैं, तो <N2> के पास <hm> हैं?
        t * 2: [दुगुन|दोगुन]<e> <t> हैं। यदि <N2> के पास {t} हैं, तो <N> के पास <hm> हैं?
        t / 2: आध<e> <t> हैं। यदि <N2> के पास {t} हैं, तो <N> के पास <hm> हैं?
        a + b: {b} <t> <more> हैं। यदि <N2> के पास {a} हैं, तो <N> के पास <hm> हैं?
        a - b: {b} <t> <more> हैं। यदि <N> के पास {a} हैं, तो <N2> के पास <hm> हैं?
        a - b: {b} <t> कम हैं। यदि <N2> के पास {a} हैं, तो <N> के पास <hm> हैं?
        a + b: {b} <t> कम हैं। यदि <N> के पास {a} हैं, तो <N2> के पास <hm> हैं?
