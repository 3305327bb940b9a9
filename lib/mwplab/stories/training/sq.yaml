# Model-written, for training only. Ways to vary a problem in Albanian; en.yaml says what each section is.
version: 1

spare:
  age: ["{who} është {n} vjeç.", "Xhaxhai është {m} vjeç."]
  time: ["Rruga për në shtëpi zgjat {m} minuta."]
  class: ["{who} banon në shtëpinë me numër {m}.", "Në klasë ka {m} nxënës."]
  distance: ["Tregu është {n} km larg."]
  money: ["Bileta e autobusit kushton {m} lekë."]
  things: ["Aty pranë ka {n} pemë.", "Dhoma ka {n} dritare.", "{who} ka edhe {n} [çelësa|fotografi|çadra]."]

unasked:
  age: ["Sa vjeç është [{who}|{who}|mësuesi|shoferi|shitësi|fermeri]?", "Cila është mosha e [tij|saj]?"]
  money: ["Sa [kushton secili|kushtojnë ato]?", "Sa [lekë|para] [shpenzoi|pagoi|fitoi] {who}?"]
  weight: ["Sa [kilogramë|] [peshojnë ato|peshon {who}]?"]
  time: ["Sa [kohë|orë|minuta|ditë] zgjati?"]
  distance: ["Sa [kilometra|larg] eci {who}?", "Sa është gjatësia e [dhomës|fushës|litarit]?", "Sa i gjatë është {who}?", "Sa është shpejtësia e autobusit?"]
  colour: ["Sa prej tyre janë [të kuqe|blu|jeshile]?"]
  people: ["Sa [vajza|djem|mësues] ka në klasë?", "Sa vëllezër ka {who}?"]

vague:
  '#(?= (?!dhe |në |me |nga |prej |herë )[a-zçë])': disa

joins:
  '(^|(?<=\. ))(?!Pastaj|Tani|Nëse)([^.¦]+)\. ¦(?=Sa)([^.]+\.?)$': 'Nëse ↓\2, ↓\3'
  '^(?!Nëse)([^.¦]+)\. (?!Pastaj|Tani|Nëse)([^.¦]+)\. ': '\1 dhe ↓\2. '

rewordings:
  '\bgjithsej\b': '[në total|së bashku|gjithsej]'
  '\bmbetën\b': '[kanë mbetur|ngelën|mbeten]'
  '\bbleu\b': blen
  '\bkishte\b': ka
  '\bshiti\b': shet
  '\bdha\b': '[jep|dhuroi|fali]'
  '\blekë\b': euro
