# Model-written, for training only. Equations in one and two unknowns. See docs/curriculum.md.
version: 1

exercises:
  a_number:
    numbers: n = 3..40; k = 3..9; b = 2..25; m = k * n; c = m + b; e = m - b; s = n + b; t = k * s; u = 2 * n + b; v = m + n; w = m - n; q = 2..12; r = q + b; j = 2..k-1; g = (k - j) * n
    en: |
      [If|When] {b} is
        x + b = s: added to a number, the result is {s}. Find the number.
        x - b = n: subtracted from a number, the result is {n}. Find the number.
        k * x + b = c: added to {k} times a number, [the result is|we get] {c}. Find the number.
        k * x - b = e: [subtracted|taken away] from {k} times a number, [the result is|we get] {e}. Find the number.
      A number
        x + b = s: increased by {b} [is|gives|equals] {s}. What is the number?
        x - b = n: [decreased|diminished] by {b} [is|gives|equals] {n}. What is the number?
        k * x = m: multiplied by {k} [is|gives|equals] {m}. What is the number?
        x / k = n: divided by {k} [is|gives|equals] {n}. What is the number?
      -
        k * x + b = c: {b} more than {k} times a number is {c}. Find the number.
        k * x - b = e: {b} less than {k} times a number is {e}. Find the number.
        k * x + b = c: The sum of {k} times a number and {b} is {c}. Find the number.
        k * x = m: {k} times a number is {m}. Find the number.
      -
        2 * x + b = u: Twice a number [plus|increased by] {b} is {u}. Find the number.
        2 * x + b = u: If I double a number and add {b}, I get {u}. What is the number?
        x / 2 + b = s: Half of a number, added to {b}, gives {s}. Find the number.
        x / 3 - b = n: If {b} is subtracted from one-third of a number, the result is {n}. Find the number.
      I [think|am thinking] of a number. I
        k * x + b = c: multiply it by {k} and add {b} to get {c}. What is my number?
        (x + b) * k = t: add {b} to it and multiply the sum by {k} to get {t}. What is my number?
        x / k + b = r: divide it by {k} and add {b} to get {r}. What is my number?
        (x - b) / k = n: subtract {b} from it and divide by {k} to get {n}. What is my number?
      -
        x + k * x = v: The sum of a number and {k} times the number is {v}. Find the number.
        k * x - x = w: {k} times a number exceeds the number by {w}. Find the number.
        k * x = j * x + g: {k} times a number is {g} more than {j} times the number. Find the number.
      -
        k * x + b = c: Solve {k}x + {b} = {c}.
        k * x - b = e: If {k}x - {b} = {e}, find the value of x.
        x + b = s: Find x if x + {b} = {s}.
    hi: |
      किसी संख्या
        x + b = s: में {b} जोड़ने पर {s} [प्राप्त होता|मिलता|आता] है। वह संख्या ज्ञात कीजिए।
        x - b = n: में से {b} घटाने पर {n} [प्राप्त होता|मिलता|आता] है। वह संख्या ज्ञात कीजिए।
        k * x + b = c: के {k} गुने में {b} जोड़ने पर {c} [प्राप्त होता|मिलता|आता] है। वह संख्या ज्ञात कीजिए।
        k * x - b = e: के {k} गुने में से {b} घटाने पर {e} [प्राप्त होता|मिलता|आता] है। वह संख्या ज्ञात कीजिए।
      एक संख्या
        k * x = m: को {k} से गुणा करने पर {m} आता है। संख्या क्या है?
        x / k = n: को {k} से भाग देने पर {n} आता है। संख्या क्या है?
        k * x = m: का {k} गुना {m} है। संख्या क्या है?
      -
        k * x + b = c: एक संख्या के {k} गुने से {b} अधिक {c} है। संख्या बताइए।
        k * x - b = e: एक संख्या के {k} गुने से {b} कम {e} है। संख्या बताइए।
        k * x + b = c: किसी संख्या के {k} गुने और {b} का योग {c} है। संख्या बताइए।
      यदि किसी संख्या के
        2 * x + b = u: [दुगुने|दोगुने] में {b} जोड़ा जाए, तो {u} प्राप्त होता है। संख्या ज्ञात कीजिए।
        x / 2 + b = s: आधे में {b} जोड़ा जाए, तो {s} प्राप्त होता है। संख्या ज्ञात कीजिए।
        x / 3 - b = n: एक-तिहाई में से {b} घटाया जाए, तो {n} प्राप्त होता है। संख्या ज्ञात कीजिए।
      मैंने एक संख्या सोची।
        k * x + b = c: उसे {k} से गुणा करके {b} जोड़ा तो {c} आया। मेरी संख्या क्या है?
        (x + b) * k = t: उसमें {b} जोड़कर योग को {k} से गुणा किया तो {t} आया। मेरी संख्या क्या है?
        x / k + b = r: उसे {k} से भाग देकर {b} जोड़ा तो {r} आया। मेरी संख्या क्या है?
        (x - b) / k = n: उसमें से {b} घटाकर {k} से भाग दिया तो {n} आया। मेरी संख्या क्या है?
      -
        x + k * x = v: एक संख्या और उसके {k} गुने का योग {v} है। संख्या ज्ञात कीजिए।
        k * x - x = w: किसी संख्या का {k} गुना उस संख्या से {w} अधिक है। संख्या ज्ञात कीजिए।
        k * x = j * x + g: किसी संख्या का {k} गुना उसके {j} गुने से {g} अधिक है। संख्या ज्ञात कीजिए।
      -
        k * x + b = c: समीकरण {k}x + {b} = {c} को हल कीजिए।
        k * x - b = e: यदि {k}x - {b} = {e} है, तो x का मान ज्ञात कीजिए।
  consecutive:
    numbers: n = 4..80; a = 2 * n + 1; b = 3 * n + 3; e = 4 * n + 2; o = 4 * n + 4; f = 6 * n + 6; g = 6 * n + 9
    en: |
      The sum of two consecutive [numbers|integers|natural numbers] is {a}.
        x + (x + 1) = a: Find the smaller one.
        x + (x - 1) = a: Find the [larger|greater] one.
        x + y = a, y = x + 1: Find the numbers.
      The sum of three consecutive [numbers|integers] is {b}.
        x + (x + 1) + (x + 2) = b: Find the [smallest|first] of them.
        x + (x - 1) + (x - 2) = b: Find the [largest|greatest] of them.
        b / 3: Find the middle number.
      The sum of two consecutive even numbers is {e}.
        x + (x + 2) = e: Find the smaller number.
        x + (x - 2) = e: Find the larger number.
        x + y = e, y = x + 2: Find the numbers.
      Two consecutive odd numbers add up to {o}.
        x + (x + 2) = o: What is the smaller number?
        x + (x - 2) = o: What is the larger number?
      The sum of three consecutive
        x + (x + 2) + (x + 4) = f: even numbers is {f}. Find the smallest.
        x + (x - 2) + (x - 4) = g: odd numbers is {g}. Find the largest.
    hi: |
      दो [क्रमागत|लगातार] संख्याओं का योग {a} है।
        x + (x + 1) = a: छोटी संख्या ज्ञात कीजिए।
        x + (x - 1) = a: बड़ी संख्या ज्ञात कीजिए।
        x + y = a, y = x + 1: संख्याएँ ज्ञात कीजिए।
      तीन [क्रमागत|लगातार] [संख्याओं|पूर्णांकों] का योग {b} है।
        x + (x + 1) + (x + 2) = b: सबसे छोटी संख्या ज्ञात कीजिए।
        x + (x - 1) + (x - 2) = b: सबसे बड़ी संख्या ज्ञात कीजिए।
        b / 3: बीच की संख्या ज्ञात कीजिए।
      दो क्रमागत सम संख्याओं का योग {e} है।
        x + (x + 2) = e: छोटी संख्या क्या है?
        x + (x - 2) = e: बड़ी संख्या क्या है?
        x + y = e, y = x + 2: संख्याएँ ज्ञात कीजिए।
      दो क्रमागत विषम संख्याओं का योग {o} है।
        x + (x + 2) = o: छोटी संख्या क्या है?
        x + (x - 2) = o: बड़ी संख्या क्या है?
      तीन क्रमागत
        x + (x + 2) + (x + 4) = f: सम संख्याओं का योग {f} है। सबसे छोटी संख्या ज्ञात कीजिए।
        x + (x - 2) + (x - 4) = g: विषम संख्याओं का योग {g} है। सबसे बड़ी संख्या ज्ञात कीजिए।
  two_amounts:
    numbers: n = 6..60; d = 2..24; s = 2 * n + d; k = 3..7; t = n + k * n; g = k * n - n; h = 3 * n; p = 2 * s; q = 6 * n; c = k * n + d; e = k * n - d
    en: |
      The sum of two numbers is {s} and their difference is {d}.
        x + y = s, x - y = d: Find the numbers.
        (s + d) / 2: Find the [larger|greater] number.
        (s - d) / 2: Find the smaller number.
      One number [is {d} more than another|exceeds another by {d}]. Their sum is {s}.
        x + y = s, x - y = d: What are the numbers?
        x + (x + d) = s: What is the smaller number?
        x + (x - d) = s: What is the larger number?
      One number is {k} times another.
        x = k * y, x + y = t: Their sum is {t}. Find the numbers.
        x + k * x = t: Their sum is {t}. Find the smaller number.
        t / (k + 1) * k: Their sum is {t}. Find the larger number.
        k * x - x = g: Their difference is {g}. Find the smaller number.
      A class has {s} students. There are {d} more girls than boys.
        x + (x + d) = s: How many boys are there?
        x + (x - d) = s: How many girls are there?
      {who} and {pal} have ₹{s} together. {who} has ₹{d} less than {pal}.
        x + (x + d) = s: How much does {who} have?
        x + (x - d) = s: How much does {pal} have?
      {who} scored twice as many runs as {pal}. Together they scored {h} runs.
        x + 2 * x = h: How many runs did {pal} score?
        h / 3 * 2: How many runs did {who} score?
        x = 2 * y, x + y = h: How many runs did each score?
      A [table|bat] costs {k} times as much as a [stool|ball]. Together they cost ₹{t}.
        x + k * x = t: Find the cost of the [stool|ball].
        t / (k + 1) * k: Find the cost of the [table|bat].
      A rope {s} m long is cut into two pieces. One piece is {d} m longer than the other.
        x + (x + d) = s: How long is the shorter piece?
        x + (x - d) = s: How long is the longer piece?
      The length of a rectangle is {d} cm more than its width. Its perimeter is {p} cm.
        2 * (x + (x + d)) = p: Find its width.
        2 * (x + (x - d)) = p: Find its length.
        2 * (x + y) = p, x - y = d: Find its length and width.
      The length of a rectangle is twice its width, and its perimeter is {q} m.
        2 * (x + 2 * x) = q: Find its width.
        q / 2 / 3 * 2: Find its length.
      {who} has {d} marbles
        k * x + d = c: more than {k} times as many as {pal}. {who} has {c} marbles. How many does {pal} have?
        k * x - d = e: fewer than {k} times as many as {pal}. {who} has {e} marbles. How many does {pal} have?
        k * n + d: more than {k} times as many as {pal}. {pal} has {n} marbles. How many does {who} have?
      The highest score in a class is {k} times the lowest score plus {d}. The highest score is {c}.
        k * x + d = c: What is the lowest score?
    hi: |
      दो संख्याओं का योग {s} और अंतर {d} है।
        x + y = s, x - y = d: [दोनों|] संख्याएँ ज्ञात कीजिए।
        (s + d) / 2: बड़ी संख्या ज्ञात कीजिए।
        (s - d) / 2: छोटी संख्या ज्ञात कीजिए।
      एक संख्या दूसरी से {d} अधिक है। उनका योग {s} है।
        x + y = s, x - y = d: संख्याएँ क्या हैं?
        x + (x + d) = s: छोटी संख्या क्या है?
        x + (x - d) = s: बड़ी संख्या क्या है?
      एक संख्या दूसरी की {k} गुनी है।
        x = k * y, x + y = t: उनका योग {t} है। संख्याएँ ज्ञात कीजिए।
        x + k * x = t: उनका योग {t} है। छोटी संख्या ज्ञात कीजिए।
        t / (k + 1) * k: उनका योग {t} है। बड़ी संख्या ज्ञात कीजिए।
        k * x - x = g: उनका अंतर {g} है। छोटी संख्या ज्ञात कीजिए।
      एक कक्षा में {s} विद्यार्थी हैं। लड़कियाँ लड़कों से {d} अधिक हैं।
        x + (x + d) = s: लड़कों की संख्या ज्ञात कीजिए।
        x + (x - d) = s: लड़कियों की संख्या ज्ञात कीजिए।
      {who} और {pal} के पास कुल ₹{s} हैं। {who} के पास {pal} से ₹{d} कम हैं।
        x + (x + d) = s: {who} के पास कितने रुपये हैं?
        x + (x - d) = s: {pal} के पास कितने रुपये हैं?
      {who} ने {pal} से दुगुने रन बनाए। दोनों ने मिलकर {h} रन बनाए।
        x + 2 * x = h: {pal} ने कितने रन बनाए?
        h / 3 * 2: {who} ने कितने रन बनाए?
        x = 2 * y, x + y = h: दोनों ने कितने-कितने रन बनाए?
      एक मेज़ का मूल्य एक कुर्सी के मूल्य का {k} गुना है। दोनों का कुल मूल्य ₹{t} है।
        x + k * x = t: कुर्सी का मूल्य ज्ञात कीजिए।
        t / (k + 1) * k: मेज़ का मूल्य ज्ञात कीजिए।
      {s} मीटर लंबी रस्सी के दो टुकड़े किए गए। एक टुकड़ा दूसरे से {d} मीटर लंबा है।
        x + (x + d) = s: छोटे टुकड़े की लंबाई क्या है?
        x + (x - d) = s: बड़े टुकड़े की लंबाई क्या है?
      एक आयत की लंबाई उसकी चौड़ाई से {d} सेंटीमीटर अधिक है। उसका परिमाप {p} सेंटीमीटर है।
        2 * (x + (x + d)) = p: चौड़ाई ज्ञात कीजिए।
        2 * (x + (x - d)) = p: लंबाई ज्ञात कीजिए।
        2 * (x + y) = p, x - y = d: लंबाई और चौड़ाई ज्ञात कीजिए।
      एक आयत की लंबाई चौड़ाई की दुगुनी है और परिमाप {q} मीटर है।
        2 * (x + 2 * x) = q: चौड़ाई ज्ञात कीजिए।
        q / 2 / 3 * 2: लंबाई ज्ञात कीजिए।
      {who} के पास {pal} के कंचों के {k} गुने से {d} कंचे
        k * x + d = c: अधिक हैं। {who} के पास {c} कंचे हैं। {pal} के पास कितने कंचे हैं?
        k * x - d = e: कम हैं। {who} के पास {e} कंचे हैं। {pal} के पास कितने कंचे हैं?
        k * n + d: अधिक हैं। {pal} के पास {n} कंचे हैं। {who} के पास कितने कंचे हैं?
  age_puzzles:
    numbers: n = 6..16; k = 3..5; f = k * n; s = n + f; d = f - n; b = 2..8; c = f + b; t = s + 2 * b; e = 2 * n + b; h = (k - 2) * n
    where: [d > 19, d < 45]
    en: |
      A [father|mother] is {k} times as old as the [son|daughter]. The sum of their ages is {s} years.
        x + k * x = s: How old is the child?
        s / (k + 1) * k: How old is the parent?
        x = k * y, x + y = s: Find their [present|] ages.
      {who}'s father is {d} years older than {who}.
        x + (x + d) = s: Their ages add up to {s}. How old is {who}?
        k * x = x + d: He is {k} times as old as {who}. How old is {who}?
        x + b + (x + d + b) = t: After {b} years, the sum of their ages will be {t}. How old is {who} now?
      {who}'s mother is {c} years old. She is {b} years older than {k} times {who}'s age.
        k * x + b = c: What is {who}'s age?
      {who} is {b} years [older|elder] than {pal}. The sum of their ages is {e} years.
        x + (x + b) = e: Find {pal}'s age.
        x + (x - b) = e: Find {who}'s age.
      After {d} years, {who} will be {k} times as old as {who:he/she} is now.
        x + d = k * x: What is {who:his/her} present age?
      A father is {k} times as old as his son. After {h} years he will be twice as old as his son.
        k * x + h = 2 * (x + h): Find the son's present age.
    hi: |
      माँ की उम्र बेटी की उम्र की {k} गुनी है। दोनों की उम्र का योग {s} वर्ष है।
        x + k * x = s: बेटी की उम्र ज्ञात कीजिए।
        x = k * y, x + y = s: दोनों की [वर्तमान|] उम्र ज्ञात कीजिए।
      पिता की उम्र पुत्र की उम्र की {k} गुनी है। दोनों की उम्र का योग {s} वर्ष है।
        s / (k + 1) * k: पिता की उम्र ज्ञात कीजिए।
        x + k * x = s: पुत्र की उम्र ज्ञात कीजिए।
      {who} के पिता उससे {d} वर्ष बड़े हैं।
        x + (x + d) = s: दोनों की उम्र का योग {s} वर्ष है। {who} की उम्र क्या है?
        k * x = x + d: उनकी उम्र {who} की उम्र की {k} गुनी है। {who} की उम्र क्या है?
        x + b + (x + d + b) = t: {b} वर्ष बाद दोनों की उम्र का योग {t} वर्ष होगा। {who} की वर्तमान उम्र क्या है?
      {who} की माँ {c} वर्ष की हैं। उनकी उम्र {who} की उम्र के {k} गुने से {b} वर्ष अधिक है।
        k * x + b = c: {who} की उम्र क्या है?
      {who} {pal} से {b} वर्ष {who:बड़ा/बड़ी} है। दोनों की उम्र का योग {e} वर्ष है।
        x + (x + b) = e: {pal} की उम्र ज्ञात कीजिए।
        x + (x - b) = e: {who} की उम्र ज्ञात कीजिए।
      {d} वर्ष बाद {who} की उम्र उसकी वर्तमान उम्र की {k} गुनी हो जाएगी।
        x + d = k * x: उसकी वर्तमान उम्र क्या है?
      पिता की उम्र पुत्र की उम्र की {k} गुनी है। {h} वर्ष बाद वह पुत्र की उम्र की दुगुनी होगी।
        k * x + h = 2 * (x + h): पुत्र की वर्तमान उम्र ज्ञात कीजिए।
  two_prices_unknown:
    words: {it: price, other: price}
    numbers: p = 6..60; q = 3..p-1; a = 2..6; b = 2..6; c = 2..7; d = 1..7; s = a * p + b * q; t = c * p + d * q; g = p - q; n = a + b; i = 3..25; j = 3..25; m = i + j; v = 5 * i + 2 * j; l = 4 * i + 2 * j; w = 7 * i
    where: [a * d != b * c, d > 1]
    en: |
      {a} {it:s} and {b} {other:s} cost ₹{s}, while {c} {it:s} and {d} {other:s} cost ₹{t}.
        a * x + b * y = s, c * x + d * y = t: Find the cost of one {it} and one {other} separately.
      A {it} costs ₹{g} more than a {other}. {a} {it:s} and {b} {other:s} cost ₹{s}.
        a * (x + g) + b * x = s: Find the cost of a {other}.
        a * x + b * (x - g) = s: Find the cost of a {it}.
      A purse has {m} coins, some of ₹5 and the rest of ₹2. They are worth ₹{v}.
        5 * x + 2 * (m - x) = v: How many ₹5 coins are there?
        x + y = m, 5 * x + 2 * y = v: How many coins of each kind are there?
      A box has equal numbers of ₹5 and ₹2 coins, worth ₹{w} in all.
        5 * x + 2 * x = w: How many ₹5 coins are there?
      There are {m} cars and scooters in a yard, with {l} wheels in all.
        4 * x + 2 * (m - x) = l: How many cars are there?
        2 * x + 4 * (m - x) = l: How many scooters are there?
    hi: |
      {a} {it:os} और {b} {other:os} का मूल्य ₹{s} है, जबकि {c} {it:os} और {d} {other:os} का मूल्य ₹{t} है।
        a * x + b * y = s, c * x + d * y = t: एक {it:o} और एक {other:o} का मूल्य अलग-अलग ज्ञात कीजिए।
      एक {it:o} का मूल्य एक {other:o} से ₹{g} अधिक है। {a} {it:os} और {b} {other:os} का मूल्य ₹{s} है।
        a * (x + g) + b * x = s: एक {other:o} का मूल्य ज्ञात कीजिए।
        a * x + b * (x - g) = s: एक {it:o} का मूल्य ज्ञात कीजिए।
      एक थैली में ₹5 और ₹2 के कुल {m} सिक्के हैं। उनका मूल्य ₹{v} है।
        5 * x + 2 * (m - x) = v: ₹5 के कितने सिक्के हैं?
        x + y = m, 5 * x + 2 * y = v: दोनों तरह के कितने-कितने सिक्के हैं?
      एक गुल्लक में ₹5 और ₹2 के सिक्के बराबर संख्या में हैं। उनका कुल मूल्य ₹{w} है।
        5 * x + 2 * x = w: ₹5 के कितने सिक्के हैं?
      एक अहाते में कुल {m} कारें और स्कूटर हैं। उनके कुल {l} पहिए हैं।
        4 * x + 2 * (m - x) = l: कारें कितनी हैं?
        2 * x + 4 * (m - x) = l: स्कूटर कितने हैं?
