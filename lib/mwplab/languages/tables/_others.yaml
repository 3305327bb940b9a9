# Languages with no table. What is here helps to detect them; Babel names any other.
version: 1
languages:
  mr: {name: Marathi, script: Devanagari, digits: ०१२३४५६७८९, common: "आहे, आहेत, किती, आणि, होते, होत्या, तर, त्याने, तिने, त्याला, तिला, त्याच्याकडे, तिच्याकडे, एकूण, दिले, झाले, काय, आता, उरले"}
  ne: {name: Nepali, script: Devanagari, digits: ०१२३४५६७८९, common: "छ, छन्, कति, र, थियो, थिए, भने, जम्मा, वटा, हुन्छ, उसले"}
  gu: {name: Gujarati, script: Gujarati, digits: ૦૧૨૩૪૫૬૭૮૯}
  pa: {name: Punjabi, script: Gurmukhi, digits: ੦੧੨੩੪੫੬੭੮੯}
  te: {name: Telugu, script: Telugu, digits: ౦౧౨౩౪౫౬౭౮౯}
  kn: {name: Kannada, script: Kannada, digits: ೦೧೨೩೪೫೬೭೮೯}
  ml: {name: Malayalam, script: Malayalam, digits: ൦൧൨൩൪൫൬൭൮൯}
  ar: {name: Arabic, script: Arabic, rtl: true, digits: ٠١٢٣٤٥٦٧٨٩, common: "كم, في, من, على, إلى, مع, لدى, عدد, فكم"}
  fa: {name: Persian, aliases: Farsi, script: Arabic, rtl: true, digits: ۰۱۲۳۴۵۶۷۸۹, common: "است, دارد, از, را, در, به, او"}
  he: {name: Hebrew, script: Hebrew, rtl: true}
  ru: {name: Russian, script: Cyrillic, decimal: ",", group: " "}
  ja: {name: Japanese, script: Hiragana}
  ko: {name: Korean, script: Hangul}
  es: {name: Spanish, script: Latin, decimal: ",", group: " ", common: "cuántos, cuántas, cuánto, tiene, el, los, las, una, del"}
  fr: {name: French, script: Latin, decimal: ",", group: " ", common: "combien, les, des, il, elle, est, et, une, dans"}
  de: {name: German, script: Latin, decimal: ",", group: ".", common: "wie, viele, und, der, das, sie, er, ist, noch"}
  sw: {name: Swahili, script: Latin, common: "ngapi, mangapi, wangapi, kwa, wa, ya, je, jumla"}
  hi-latn: {name: Hindi in Latin letters, aliases: Hinglish, script: Latin, common: "hai, hain, ke, paas, pas, kitne, kitna, kitni, aur, mein, ko, ki, ka, ne, se, tha, thi, usne, uske, kul, ek, ab, bache, diye, kya, agar, toh, rupaye, honge, hoga, liye, kharide"}
