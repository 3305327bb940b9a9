"""The words by which replies are read, as patterns. They apply to every reply, which may be in any language."""


def _any(words: str) -> str:
    return "|".join(word.strip() for word in words.split(","))


# "Answer", in scripts where it is also a verb or a part of longer words, and in the others.
_ANSWER = _any("""answer, ans, antwort, réponse, respuesta, resposta, risposta, përgjigj[ea], jibu, jawaban,
    jawabannya, cevap, đáp án, đáp số, ответ, відповідь""")
_ANSWER_NOUN = _any("""उत्तर, जवाब, উত্তর, উত্তৰ, ଉତ୍ତର, ਉੱਤਰ, ਜਵਾਬ, જવાબ, பதில், விடை, సమాధానం, జవాబు, ಉತ್ತರ, ഉത്തരം,
    පිළිතුර, جواب, الإجابة, پاسخ, 答案, 答え, 정답, คำตอบ""")
_FINAL = _any("final, finale, finala, to the (?:question|problem), përfundimtare, la mwisho")
_IS = _any("""is, would be, will be, should be, ist, lautet, est, es, é, è, është, ni, adalah, là, है, होगा, হল, হলো,
    হবে, হ['’]ল, ହେଉଛି, છે, වන්නේ, ہے, هو, هي, 是, 为, 為, 就是, は, 은, คือ, [—–=], -(?= )""")

ANSWER_LABEL = (
    rf"\b(?:{_ANSWER})(?: (?:{_FINAL}))? ?(?:(?:{_IS})(?!\p{{L}}) ?[:：]?|[:：]|\n)"
    rf"|(?:{_ANSWER_NOUN}) ?(?:(?:{_IS}) ?[:：]?|[:：ঃः]|(?=-?\d))"
    r"|[答답] ?[:：]"
)
QUESTION = _any("""q, question, problem, frage, pregunta, pyetje, swali, задача, вопрос, प्रश्न, सवाल, প্রশ্ন, প্ৰশ্ন, ପ୍ରଶ୍ନ,
    கேள்வி, ప్రశ్న, ප්\u200dරශ්නය, سوال, 问题, 問題, โจทย์, คำถาม, user, human""")
OR = _any("or, oder, ou, o, ose, au, или, या, अथवा, বা, অথবা, ବା, அல்லது, లేదా, හෝ, یا, أو, 或者?, または, หรือ")
# What begins a remark after the answer.
ASIDE = _any(r"""\b(?:because|since|weil|parce que|porque|sepse|потому что|क्योंकि|কারণ|کیونکہ)\b, 因为,
    \b(?:explanation|reasoning|check|verification|note) ?:""")
