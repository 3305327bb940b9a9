# Model-written, for training only. Phrases that become equations, and the stock problems of a first algebra course.
version: 1

exercises:
  number_phrases:
    numbers: n = 3..30; k = 3..9; j = 2..k-1; b = 2..20; c = k * n + b; e = k * n - b; g = (k - j) * n + b; h = (k - j) * n - b; t = k * (n + b); u = k * n + n; o = 2 * n - b; w = c + n
    where: [k != b, j != b]
    en: |
      -
        k * x + b = c: [If|When] the product of {k} and a number is increased by {b}, the [result|answer] is {c}. [Find|What is] the number?
        k * x - b = e: The difference [of|between] {k} times a number and {b} is {e}. [Find|What is] the number?
        c - k * x = b: [If|When] {k} times a number is subtracted from {c}, the result is {b}. What is the number?
        k * (x + b) = t: {k} times the sum of a number and {b} [is|equals] {t}. Find the number.
        2 * x - b = o: {b} [less than|subtracted from] twice a number [is|leaves] {o}. Find the number.
        k * x + b = j * x + g: {b} more than {k} times a number is the same as {g} more than {j} times the number. Find it.
        k * x - b = j * x + h: [If|When] {b} is subtracted from {k} times a number, the result is {j} times the number [plus|increased by] {h}. Find the number.
        k * x + b = w - x: {k} times a number plus {b} equals {w} [minus|decreased by] the number. What is the number?
        k * x - b = x + e: {k} times a number, [decreased|reduced] by {b}, is {e} more than the number. What is it?
        k * x + b = c: {who} picks a number, multiplies it by {k} and then adds {b}. {who:he/she} ends up with {c}. Which number did {who:he/she} pick?
        k * x - b = e: {who} [thinks of|chooses] a number, multiplies it by {k} and [takes off|subtracts] {b}. [That leaves|The answer is] {e}. What was the number?
        x / k - j = n: A number is divided by {k}, and {j} is taken from the quotient to leave {n}. Find the number.
        x / k + x / j = u: The sum of a number divided by {k} and the same number divided by {j} is {u}. Find the number.
    hi: |
      -
        k * x + b = c: यदि किसी संख्या और {k} के गुणनफल में {b} [बढ़ा|मिला] दिया जाए तो परिणाम {c} होता है। संख्या क्या है?
        k * x - b = e: किसी संख्या के {k} गुने और {b} का अंतर {e} है। संख्या ज्ञात करो।
        c - k * x = b: {c} में से किसी संख्या का {k} गुना घटाने पर {b} बचता है। संख्या बताओ।
        k * (x + b) = t: एक संख्या और {b} के योग का {k} गुना {t} है। संख्या निकालिए।
        2 * x - b = o: एक संख्या के [दुगुने|दोगुने] में से {b} [घटाने|कम करने] पर {o} [बचता|मिलता] है। संख्या बताओ।
        3 * x + b = c: एक संख्या के तिगुने में {b} जोड़ने पर {c} आता है। संख्या बताओ।
        k * x + b = j * x + g: किसी संख्या के {k} गुने से {b} अधिक, उसके {j} गुने से {g} अधिक के बराबर है। संख्या क्या है?
        k * x - b = e: {who} ने एक संख्या सोची, उसे {k} से गुणा किया और {b} घटा दिया। उत्तर {e} आया। उसने कौन-सी संख्या सोची थी?
  two_related:
    numbers: n = 4..60; k = 3..6; d = 2..20; s = n + k * n + d; t = n + k * n - d; g = k * n - n + d; u = 2 * n + d; v = n + k * n; w = 3 * n + d; o = 3 * n - d; e = k * n - n
    where: [k != d]
    en: |
      The sum of two [numbers|integers] is {s}. The [larger|greater] is {d} more than {k} times the [smaller|lesser].
        x + y = s, y = k * x + d: Find the [numbers|two numbers|smaller number].
        x + y = s, x = k * y + d: Find the [larger|greater] number.
      One [number|integer] is {d} less than {k} times another. Their sum is {t}.
        y = k * x - d, x + y = t: [Find|What are] the numbers?
      One [number|integer] is {d} more than twice another, and together they make {w}.
        y = 2 * x + d, x + y = w: Find the [numbers|smaller one].
        x = 2 * y + d, x + y = w: Find the larger one.
      Two numbers total {o}. The [second|larger] is {d} less than twice the [first|smaller].
        x + y = o, y = 2 * x - d: Find both numbers.
      The difference [of|between] two numbers is {g}. The larger is {d} more than {k} times the smaller.
        y - x = g, y = k * x + d: Find the numbers.
      One number is {k} times another, and they differ by {e}.
        y = k * x, y - x = e: Find the [numbers|smaller number].
        x = k * y, x - y = e: Find the larger number.
      A [team|choir|club] of {u} has {d} more [women|seniors] than [men|juniors].
        x + (x + d) = u: How many [men|juniors] are there?
        x + (x - d) = u: How many [women|seniors] are there?
      A [pen|table|shirt] and a [refill|stool|tie] together cost ₹{u}. The [pen|table|shirt] costs ₹{d} more than the [refill|stool|tie].
        x + (x + d) = u: Find the price of the [refill|stool|tie].
        x + (x - d) = u: Find the price of the [pen|table|shirt].
      A [plank|wire|pipe] {v} cm long is cut in two, so that one piece is {k} times as long as the other.
        x + k * x = v: How long is the shorter piece?
        x + y = v, x = k * y: How long is the longer piece?
      {who} is {k} times as old as {pal}. Their ages [add up to|total] {v} years.
        x + k * x = v: How old is {pal}?
        x = k * y, x + y = v: How old is {who}?
      {who} and {pal} have {s} [cards|books] in all. {who} has {d} more than {k} times as many as {pal}.
        x + y = s, y = k * x + d: How many does {pal} have?
        x + y = s, x = k * y + d: How many does {who} have?
    hi: |
      दो संख्याओं का [योग|जोड़|योगफल] {s} है। बड़ी संख्या छोटी के {k} गुने से {d} अधिक है।
        x + y = s, y = k * x + d: [संख्याएँ|छोटी संख्या] ज्ञात कीजिए।
        x + y = s, x = k * y + d: बड़ी संख्या ज्ञात कीजिए।
      एक संख्या दूसरी के {k} गुने से {d} कम है। उनका योग {t} है।
        y = k * x - d, x + y = t: संख्याएँ बताइए।
      एक [दल|टोली] के {u} सदस्यों में महिलाएँ पुरुषों से {d} अधिक हैं।
        x + (x + d) = u: पुरुष कितने हैं?
        x + (x - d) = u: महिलाएँ कितनी हैं?
      एक मेज़ और एक कुर्सी का कुल मूल्य ₹{u} है। मेज़ कुर्सी से ₹{d} महँगी है।
        x + (x + d) = u: कुर्सी का मूल्य क्या है?
        x + (x - d) = u: मेज़ का मूल्य क्या है?
      {who} की [उम्र|आयु] {pal} की [उम्र|आयु] की {k} गुनी है। दोनों की [उम्र|आयु] का [जोड़|योग] {v} साल है।
        x + k * x = v: {pal} की [उम्र|आयु] कितनी है?
        x = k * y, x + y = v: {who} की [उम्र|आयु] कितनी है?
      [चाचा|बड़ा भाई] [भतीजे|छोटे भाई] से {d} साल बड़ा है और दोनों की उम्र मिलाकर {u} साल है।
        x + (x + d) = u: [भतीजे|छोटे भाई] की उम्र बताइए।
        x + (x - d) = u: [चाचा|बड़ा भाई] कितने साल का है?
  runs_of_integers:
    numbers: n = 3..90; s = 4 * n + 6; t = 8 * n + 12; u = 10 * n; k = 4..7; j = 2..k-1; d = 2..40; w = 6 * n + 6; v = 2 * n + 1; o = 4 * n + 4
    en: |
      Find [two|2] consecutive
        x + (x + 1) = v: [integers|whole numbers] whose sum is {v}.
        x + (x + 2) = o: odd [integers|numbers] [whose sum is|that add up to] {o}.
        k * x = j * (x + 2) + d: [even|odd] integers such that {k} times the smaller is {d} more than {j} times the larger.
        x + 2 = k * x - d: [even|odd] integers such that the larger is {d} less than {k} times the smaller.
        x + k * (x + 1) = u: integers such that the first added to {k} times the second is {u}.
      Find [three|3] consecutive
        x + (x + 1) + (x + 2) = w: integers whose sum is {w}.
        x + (x + 2) + (x + 4) = w: [even|odd] [integers|numbers] [whose sum is|with a total of] {w}.
        x + (x + 4) = o: [even|odd] integers such that the sum of the first and the third is {o}.
        k * x = j * (x + 4) + d: [even|odd] integers such that {k} times the first is {d} more than {j} times the third.
        x + (x + 1) + (x + 2) = k * x - d: integers whose sum is {d} less than {k} times the smallest.
      The sum of [four|4] consecutive
        x + (x + 1) + (x + 2) + (x + 3) = s: integers is {s}. [Find the integers.|What is the least of them?]
        x + (x + 2) + (x + 4) + (x + 6) = t: [even|odd] integers is {t}. [Find the integers.|What is the least of them?]
    hi: |
      [दो|2] क्रमागत
        x + (x + 1) = v: पूर्णांक ज्ञात कीजिए जिनका योग {v} है।
        x + (x + 2) = o: विषम पूर्णांक ज्ञात कीजिए जिनका योग {o} है।
      [तीन|3] [क्रमागत|लगातार]
        x + (x + 1) + (x + 2) = w: पूर्णांक ज्ञात कीजिए जिनका योग {w} है।
        x + (x + 2) + (x + 4) = w: [सम|विषम] पूर्णांक ज्ञात कीजिए जिनका योग {w} है।
  stock_systems:
    numbers: i = 5..60; j = 5..90; n = i + j; q = 3..12; p = q+1..q+15; c = p * i + q * j; a = 10..30 by 5; b = a+20..80 by 5; m = a+5..b-5 by 5; t = 2000..20000 by 500; r = t * (p + q) / 200; h = 3..6; k = h+1..9; d = h * k * q * 2; e = (i + j) * h; l = 4 * i + 2 * j; u = 2..5; v = u * p + h * q; w = k * p + u * q
    where: [i != j, u != h]
    en: |
      A [theatre|zoo|fair] sold {n} tickets, at ${p} for adults and ${q} for children, and took in ${c}.
        x + y = n, p * x + q * y = c: How many [adult tickets|of each kind] were sold?
        x + y = n, q * x + p * y = c: How many children's tickets were sold?
      [Cashews|Fine tea leaves] cost ${b} a pound and [peanuts|plain leaves] cost ${a} a pound.
        x + y = n, b * x + a * y = n * m: How much of each makes {n} pounds of a mixture worth ${m} a pound?
      A chemist has a {a}% solution and a {b}% solution.
        x + y = n, a / 100 * x + b / 100 * y = m / 100 * n: How many liters of each must be mixed to get {n} liters of a {m}% solution?
      -
        b / 100 * x + a / 100 * n = m / 100 * (x + n): How many [liters|ounces] of {b}% [acid|alcohol] must be added to {n} [liters|ounces] of {a}% [acid|alcohol] to get a {m}% mixture?
        x + y = t, q / 100 * x + p / 100 * y = r: {who} invested ${t}, part at {q}% and the rest at {p}%. The yearly interest is ${r}. How much was invested at each rate?
        h * (x + y) = d, k * (x - y) = d: A [boat|plane] goes {d} miles [downstream|with the wind] in {h} hours and comes back in {k} hours. Find its speed in still [water|air].
        h * (y + x) = d, k * (y - x) = d: A [boat|plane] goes {d} miles [downstream|with the wind] in {h} hours and comes back in {k} hours. Find the speed of the [current|wind].
        e / (i + j): Two [cars|trains] leave a town in opposite directions at {i} and {j} mph. In how many hours will they be {e} miles apart?
        1 / (1 / h + 1 / k): {who} can [paint a room|mow a lawn] in {h} hours and {pal} in {k} hours. How long will they take working together?
        x + y = n, 4 * x + 2 * y = l: A farm has [cows|pigs] and [ducks|chickens], with {n} heads and {l} legs. How many [cows|pigs] are there?
        x + y = n, 2 * x + 4 * y = l: A farm has [cows|pigs] and [ducks|chickens], with {n} heads and {l} legs. How many [ducks|chickens] are there?
        u * x + h * y = v, k * x + u * y = w: {u} [burgers|shirts] and {h} [drinks|caps] cost ${v}. {k} [burgers|shirts] and {u} [drinks|caps] cost ${w}. Find the cost of [each|one of each].
        x = k * y, x + i = h * (y + i): {who} is {k} times as old as {pal}. In {i} years {who} will be {h} times as old as {pal}. How old is {who} now?
        y = k * x, y + i = h * (x + i): {who} is {k} times as old as {pal}. In {i} years {who} will be {h} times as old as {pal}. How old is {pal} now?
        y = x + j, y - u = h * (x - u): {who} is {j} years older than {pal}. {u} years ago {who} was {h} times as old as {pal}. Find their ages.
        b + q * x = a + p * x: One [plan|garage] charges ${b} plus ${q} an hour, and another ${a} plus ${p} an hour. For how many hours do they cost the same?
    hi: |
      एक [खेत|तबेले] में [गायें|भेड़ें] और [बत्तखें|मुर्गियाँ] हैं। उनके {n} सिर और {l} [पैर|टाँगें] हैं।
        x + y = n, 4 * x + 2 * y = l: [गायें|भेड़ें] कितनी हैं?
        x + y = n, 2 * x + 4 * y = l: [बत्तखें|मुर्गियाँ] कितनी हैं?
      -
        1 / (1 / h + 1 / k): {who} एक काम {h} दिन में और {pal} वही काम {k} दिन में पूरा करते हैं। दोनों मिलकर उसे कितने दिन में करेंगे?
