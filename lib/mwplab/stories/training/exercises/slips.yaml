# Model-written, for training only. Where a reader in a hurry slips: what is left unsaid, what an event doesn't touch,
# and clocks. See docs/curriculum.md.
version: 1

exercises:
  slip_terse:
    words: {it: owned}
    numbers: a = 8..30, 20..99; b = 2..a-2; c = 2..9
    en: |
      {who} [has|had] {a} {it:s} and [gets|finds|buys|wins|receives|got|is given|makes|collects] {b}[| more].
        a + b: How many [now|in all|altogether|does {who:he/she} have now|are there now]?
      {who} [has|had] {a} {it:s} and [loses|sells|uses|drops|gives away|lost|returns|lends] {b}.
        a - b: How many [now|left|remain|are left|does {who:he/she} have now]?
      {who} has {a} {it:s}, [gets|finds|buys|wins] {c} and [loses|sells|gives away] {b}.
        a + c - b: How many [now|left|are left]?
      {who} has {a} {it:s}. {pal} [gives {who:him/her}|brings|adds] {b}.
        a + b: How many [now|in all|has {who} now]?
      {who} has {a} {it:s}. {pal} [takes|borrows|takes away] {b}.
        a - b: How many [now|left|has {who} now]?
    hi: |
      {who} के पास {a} {it:s} हैं। {b} [और मिले|मिले|और आए|मिल गए]।
        a + b: अब [कुल|] कितने [हैं|हुए]?
      {who} के पास {a} {it:s} हैं। {b} [खो गए|बिक गए|दे दिए|बाँट दिए]।
        a - b: [अब|] कितने [बचे|रहे|रह गए]?
  slip_untouched:
    words: {it: owned, other: owned}
    numbers: a = 8..30, 20..99; b = 8..30, 20..99; c = 2..7; d = 2..7
    en: |
      {who} [has|had] {a} {it:s} and {b} {other:s}. {who:he/she} [sold|gave away|lost|used] {c} {it:s}.
        a - c: How many {it:s} [are left|does {who:he/she} have now|remain]?
        b: How many {other:s} [are left|does {who:he/she} have now|remain]?
        a + b - c: How many {it:s} and {other:s} are left in all?
      [A shop has|There are|A box holds] {a} {it:s} and {b} {other:s}. {c} {other:s} [are sold|are taken away|get lost].
        a: How many {it:s} are [left|there now]?
        b - c: How many {other:s} are [left|there now]?
      {who} [has|had] {a} {it:s} and {b} {other:s}. {who:he/she} [bought|got|found] {c} more {other:s}.
        a: How many {it:s} does {who:he/she} have [now|]?
        b + c: How many {other:s} does {who:he/she} have [now|]?
      {who} had {a} {it:s} and {b} {other:s}. {who:he/she} [sold|gave away] {c} {it:s} and {d} {other:s}.
        a - c: How many {it:s} are left?
        b - d: How many {other:s} are left?
      {who} has {a} {it:s} and {pal} has {b}. {who} [loses|sells] {c}.
        a - c: How many {it:s} does {who} have now?
        b: How many {it:s} does {pal} have now?
    hi: |
      {who} के पास {a} {it:s} और {b} {other:s} [थे|हैं]। उसने {c} {it:s} [बेचे|बेच दिए|दे दिए|खो दिए]।
        a - c: [अब|उसके पास|] कितने {it:s} [बचे|रह गए|हैं]?
        b: [अब|उसके पास|] कितने {other:s} [बचे|रह गए|हैं]?
        a + b - c: {it:s} और {other:s} मिलाकर कुल कितने बचे?
      [एक दुकान|एक डिब्बे|एक टोकरी] में {a} {it:s} और {b} {other:s} थे। {c} {other:s} [बिक गए|निकाल लिए गए|खराब हो गए]।
        a: [अब|] कितने {it:s} [बचे|हैं]?
        b - c: [अब|] कितने {other:s} [बचे|हैं]?
      {who} के पास {a} {it:s} और {b} {other:s} थे। उसने {c} {other:s} और [खरीदे|लिए]।
        a: अब उसके पास कितने {it:s} हैं?
        b + c: अब उसके पास कितने {other:s} हैं?
      {who} के पास {a} {it:s} और {b} {other:s} थे। उसने {c} {it:s} और {d} {other:s} [बेचे|दे दिए]।
        a - c: कितने {it:s} बचे?
        b - d: कितने {other:s} बचे?
      {who} के पास {a} और {pal} के पास {b} {it:s} थे। {who} ने {c} {it:s} [बेच दिए|खो दिए]।
        a - c: अब {who} के पास कितने {it:s} हैं?
        b: अब {pal} के पास कितने {it:s} हैं?
  slip_clocks:
    numbers: h = 4..9; n = 1..3; m = 10..55 by 5; t = 4..11 by 1/12||clock
    en: |
      [School|A match|The show|A class] [starts|began] at {h} o'clock and [lasts|goes on for]
        h + m / 60: {m} minutes. [What time does it end?|When does it finish?]
        h + n: {n} hours. [What time does it end?|When does it finish?]
      [A match|The film|A meeting] [ended|finished] at {t}. It [lasted|took|went on for]
        t - n: {n} hours. [What time did it start?|When did it begin?]
        t - m / 60: {m} minutes. [What time did it start?|When did it begin?]
      {who} [reached|got to] [school|the station|home] at {t} after [a walk|a ride|a journey] of {m} minutes.
        t - m / 60: [When|At what time] did {who:he/she} [leave|set out]?
    hi: |
      [स्कूल|मैच|नाटक] {h} बजे शुरू हुआ और
        h + m / 60: {m} मिनट चला। वह कितने बजे [खत्म|समाप्त] हुआ?
        h + n: {n} घंटे चला। वह कितने बजे [खत्म|समाप्त] हुआ?
      [मैच|नाटक|कार्यक्रम] {t} बजे [खत्म|समाप्त] हुआ। वह
        t - n: {n} घंटे चला। वह कितने बजे शुरू हुआ था?
        t - m / 60: {m} मिनट चला। वह किस समय शुरू हुआ था?
