// `mwplab report --profile cpu` builds this. Each figure is a row of results.csv, and each `claim` is tested on those rows.
#import "paper-tools.typ": *

#set document(title: "[Re] Solving and generating math word problems in low-resource languages", author: "The mwplab contributors", date: datetime(year: 2026, month: 12, day: 31))
#set page(paper: "a4", margin: (x: 2.7cm, y: 2.7cm), numbering: "1")
#set text(11pt, font: ("Libertinus Serif", "Noto Sans Devanagari", "Noto Sans Tamil", "Noto Sans Sinhala"), lang: "en", region: "gb")
#set par(justify: true, leading: 0.65em)
#set heading(numbering: "1.1")
#show heading: set block(above: 1.3em, below: 0.75em)
#show figure: set block(above: 1.3em, below: 1.3em)
#show figure.caption: it => align(left, text(9pt, it))
#show raw.where(block: false): set text(8.6pt)
#show regex("[\p{Devanagari}\p{Tamil}\p{Sinhala}]+"): set text(0.88em)

#let names = (en: "English", hi: "Hindi", ur: "Urdu", ta: "Tamil", si: "Sinhala", "or": "Odia", "as": "Assamese", zh: "Chinese", sq: "Albanian")
#let hawp = ours.with(corpus: "hawp", language: "hi")
#let simple = ours.with(corpus: "multimwp-simple")
#let in-nine(metric, ..where) = names.keys().map(code => simple(metric, language: code, ..where).value)
#let nine(metric, ..where) = mean(in-nine(metric, ..where))
#let their-nine(metric, ..where) = mean(names.keys().map(code => theirs(metric, corpus: "multimwp-simple", language: code, model: "mbart50", ..where)))

#let bilstm = hawp("equation_equivalent", model: "bilstm")
#let solved(model, ..where) = hawp("answer", model: model, ..where)
#let cld = (hawp: hawp("cld"), asdiv: ours("cld", corpus: "asdiv"), mawps: ours("cld", corpus: "mawps"))
#let (lookup, compact, edit) = ("lookup", "compact", "edit").map(model => nine("bleu", model: model))
#let small = simple.with(language: "hi", model: "compact")
#let flan = simple.with(model: "flan-t5-small")
#let seeing = small("follows_difference", variant: "control", subset: "against-baseline-over-seeds")
#let loss = small("follows_difference", variant: "constrained", subset: "against-control-over-seeds")
#let flan-loss = flan("follows_difference", variant: "constrained alpha=0.1", subset: "against-control-over-seeds")
#let stored(model, corpus, language) = ours("answer", corpus: corpus, language: language, model: model, variant: "stored-replies")
#let turbo = stored.with("gpt-3.5-turbo", "mgsm")
#let big-four = ("mbart50", "mt5", "m2m100", "indicbart")

#align(center)[
  #text(17pt, weight: "bold")[[Re] Solving and generating math word problems \ in low-resource languages]

  The mwplab contributors · a replication report · version 0.2.0
]

#heading(numbering: none)[Summary]

A math word problem is a short story that ends with a question, such as "Asha has 12 figs and eats 5. How many are left?" We
repeat two papers that brought such problems to languages with little data, on their released corpora and two processor cores.

*What the papers claimed.* The first [1] built HAWP, a corpus of #count(hawp("problems")) Hindi problems. It reports that HAWP is more
varied than two English corpora, and that a small recurrent network, a BiLSTM, writes the right equation for
#num(bilstm.paper, digits: 2)% of its problems. The second [2] built multiMWP, with the same problems in nine languages. It trains
large pretrained models to write a whole problem from its first few words, and scores them by BLEU, the overlap of words with the
real problem. It reports that a second training loss, which asks the problem to fit a given equation, improves them.

*What we found.*

+ Our BiLSTM #claim(bilstm.low > bilstm.paper)[does better] than the paper's: #num(bilstm)%. We could not find out why. It uses
  word vectors that we trained, as a stand-in for the paper's pretrained ones.
+ Other small solvers #claim(above(solved("linear"), solved("bilstm")))[go much further]. A linear model gets
  #num(solved("linear"))% of HAWP's answers right, and a small pretrained network #num(solved("steps"))%.
+ When both are measured in the same way, HAWP is #claim(cld.hawp.value < cld.asdiv.value)[not more varied] than the English corpus ASDiv.
+ BLEU on multiMWP rewards remembering. Copying a training problem scores #num(lookup),
  #claim(calc.abs(lookup - compact) < 1)[as much as] a small transformer that we trained, and the paper's best model has
  #num(their-nine("bleu")) by its own count.
+ Telling a generator the equation #claim(seeing.low > 20)[matters greatly], and the extra loss makes
  #claim(unclear(loss) and unclear(flan-loss))[no clear difference] in our two small models. The paper changes both at once.
+ A large language model is #claim(above(turbo("te"), ours("answer", corpus: "mgsm", language: "te", model: "steps", variant: "built-in")))[far
  ahead] of our small solver on long problems, but #claim(above(turbo("zh"), turbo("te")))[loses much] in a low-resource language:
  #num(turbo("zh"))% right in Chinese, and #num(turbo("te"))% on the same problems in Telugu.

*What we could not run.* The second paper's four generators (mBART50, mT5, M2M-100 and IndicBART) need a GPU, and
#claim(not big-four.any(model => was-run("bleu", corpus: "multimwp-simple", model: model)))[we ran none of them]. Our findings on
generation come from far smaller models, so they question how the paper measures, and neither confirm nor refute its scores. We
also repeated none of either paper's studies with people.

*Who wrote this.* Language models wrote this report, its code and its sample problems. No person has rated anything in it. Wherever
a problem is called usable or faulty, a model or a program judged it.

#pagebreak()

= The data and its faults

HAWP's problems take one or two operations, and each comes with its equation. Its authors compare it with ASDiv [3] and MAWPS [4].
multiMWP has a _Simple_ set of arithmetic problems with equations, and an _Algebraic_ set without. Both were translated from English
into Hindi, Urdu, Tamil, Sinhala, Odia, Assamese, Chinese and Albanian. We also use GSM8K [5], whose problems are longer, its
translation MGSM [6], and the Bengali corpus BMWP [7].

A program audited every row (@data). It calls a row faulty if, for example, its equation can't be read, disagrees with the stated
answer, or uses a number that the text lacks. We mend no row and drop none, so a faulty row counts against every model alike.

#let corpora = (
  ([HAWP (Hindi)], "hawp", "hi"), ([ASDiv], "asdiv", "en"), ([MAWPS], "mawps", "en"), ([multiMWP Simple, English], "multimwp-simple", "en"),
  ([multiMWP Simple, Tamil], "multimwp-simple", "ta"), ([multiMWP Algebraic, English], "multimwp-algebraic", "en"),
  ([multiMWP Algebraic, Odia], "multimwp-algebraic", "or"), ([BMWP (Bengali)], "bmwp", "bn"),
)
#figure(
  ruled(([corpus], [problems], [repeats], [faulty rows]), ..corpora.map(((name, corpus, language)) => (
    name, ..("problems", "repeated_rows", "faulty_rows").map(metric => count(ours(metric, corpus: corpus, language: language))),
  )).flatten()),
  caption: [What the audit finds. A repeat is a row whose text an earlier row already has. It counts as faulty only if it has some other fault too.],
) <data>

#let size = simple("problems").value + ours("problems", corpus: "multimwp-algebraic").value
#let implicit = hawp("problems", subset: "implicit")
The released files #claim(size != 7470 and implicit.value != implicit.paper)[differ a little] from the papers. multiMWP has
#count(size) problems a language, where its paper says 7,470. HAWP marks #count(implicit) problems as needing a number that the text
only implies, such as the 12 of a dozen, where its paper says #count(implicit.paper).

The audit can't see a mistranslation that keeps every number. In row 562 of Simple, Kamal finds ten seashells. The Tamil begins
#quoted("04-multimwp-simple-ta-compact", "கமல் 10 கடற்புலிகளைக் கண்டுபிடித்தார்"), "Kamal found 10 sea tigers". Such rows are in both the training
and the test data, and we have not counted them.

*How we measure.* A solver reads a problem and writes an equation. Its _answer_ is right if the equation gives the right number. Its
equation is _equivalent_ if it is the same function of the problem's numbers as the corpus's, so that $9 - (4 + 3)$ matches
$9 - 4 - 3$. On HAWP we use ten-fold cross-validation, as its paper does. On multiMWP we use its authors' split, which tests on 30% of
the rows. A generator is given the first quarter of a problem, its _opening_, and writes a _draft_ of the whole. Brackets after a figure
hold its 95% interval, which covers the choice of test problems and, unless we say so, not the training seed. A figure called
"published" is someone else's, and we did not measure it.

= The HAWP paper's claims

== The BiLSTM scores higher than was published

The paper's solver replaces each number by a letter, and translates the Hindi into an equation with a two-layer BiLSTM and attention. We
built it in the same toolkit, OpenNMT, with every setting that the paper states. The paper takes its subword vectors from BPEmb, which we
could not download, so vectors trained on the training problems stand in for them. It does not say which kind of accuracy its table
gives, and we set it beside equivalence.

#let by-kind(subset) = hawp("equation_equivalent", model: "bilstm", subset: subset)
#figure(
  kind: image,
  dots(unit: [equivalent equations, %], to: 80, (
    ([all problems], bilstm), ([one operation], by-kind("one-op")), ([two operations], by-kind("two-op")),
    ([no implied number], by-kind("no-implicit")),
  )),
  caption: [The BiLSTM on HAWP over ten folds, with stand-in vectors. Dots and bars are ours, and diamonds are the published figures.],
) <bilstm>

#let exact = hawp("equation_exact", model: "bilstm")
#let trial(name, seed: "1") = hawp("equation_equivalent", model: "bilstm", variant: name, subset: "fold-0", seed: seed).value
#let seeds = ("1", "2", "3").map(seed => trial("steady", seed: seed))
#let kinds = ("operator", "operand", "order", "implicit_quantity", "malformed", "not_arithmetic").map(kind => hawp("wrong_" + kind, model: "bilstm").value)
Ours is #num(bilstm.value - bilstm.paper) points above the paper's (@bilstm), and
#claim(exact.low > bilstm.paper)[still well above it] if only exact matches count (#num(exact)%). The paper's pattern holds: two
operations are #claim(above(by-kind("one-op"), by-kind("two-op")))[much harder] than one. Counting equivalent equations adds
#num(bilstm.value - exact.value) points, where the paper says 2. Wrong operators are
#claim(kinds.first() == calc.max(..kinds) and kinds.first() < kinds.sum() / 2)[the commonest error, though not the majority] that the
paper reports: #count(100 * kinds.first() / kinds.sum())% of the errors.

We don't know the cause of the gap. The paper leaves the network's size, the learning rate and the length of training unstated, and
this model is sensitive to such things. In shorter runs on one fold, three seeds gave from #num(calc.min(..seeds))% to
#num(calc.max(..seeds))%. Drawing each problem's letters only once gave #num(trial("one-draw"))%, a lower learning rate
#num(trial("slow-rate"))%, and leaving number words as words #num(trial("no-number-words"))%.
#claim(("one-draw", "slow-rate", "no-number-words").all(name => trial(name) > calc.max(bilstm.paper, calc.min(..seeds) - 3)))[None of
these is much below the lowest seed.] Two changes #claim(trial("half-size") < 20 and trial("word2vec-letters") < 20)[stopped the model
from learning in time]: halving its size (#num(trial("half-size"))%), and giving the letters vectors that are nearly alike
(#num(trial("word2vec-letters"))%). So an unstated choice could well explain the published figure. We
#claim(not was-run("equation_equivalent", corpus: "hawp", language: "hi", model: "bilstm", variant: "likeliest", subset: "folds-0-2"))[have
not run] our best guess at the authors' whole set-up, which is a larger network trained for much longer.

The paper also says that removing the problems with implied numbers adds about 5 points. Leaving them out of our test adds
#claim(by-kind("no-implicit").value - bilstm.value < 2)[only] #num(by-kind("no-implicit").value - bilstm.value). They are too few to
move a test score by 5, so the paper's gain would have to come from training again without them, which we did on one fold alone.

== Small solvers go much further

A BiLSTM has to learn from two thousand examples how to copy a number and how to form an equation. A solver that is given both has an
easier task. `linear` lists every expression that a problem's numbers can form, and ranks them with a linear model of words and of
features such as "this number counts the thing that is asked for". `encoder` adds a small multilingual transformer to that. `steps`
builds an answer one operation at a time, as in [8]. Unlike the BiLSTM it *starts pretrained*, on other corpora and on stories that we
wrote. Two floors show what needs no understanding: `majority` always uses the commonest equation, and `nearest` borrows that of the most
similar training problem.

#figure(
  kind: image,
  dots(unit: [right answers, %], (
    (`majority`, solved("majority")), (`nearest`, solved("nearest")), ([the BiLSTM, stand-in vectors], solved("bilstm")),
    (`linear`, solved("linear")), ([`encoder`, pretrained on text], solved("encoder")), ([`steps`, pretrained on problems], solved("steps")),
  )),
  caption: [Right answers on all of HAWP, over the same ten folds. The paper's schoolchildren wrote the right equation for 90% of a sample.],
) <solvers>

#let probe(subset, ..where) = solved("linear", subset: subset, ..where)
#let steps-nine = in-nine("answer", model: "steps", variant: "multilingual")
`linear` trains in seconds and is #num(solved("linear").value - solved("bilstm").value) points above the BiLSTM (@solvers). The
method carries over to the other languages: one `steps` model for all of multiMWP Simple gets from #num(calc.min(..steps-nine))% to
#num(calc.max(..steps-nine))% of each language's test answers right.

These scores overstate understanding. Trained and tested with the question cut off, `linear`
#claim(probe("no-question", variant: "no-question").low > 50)[still answers most problems]:
#num(probe("no-question", variant: "no-question"))% of the #count(probe("no-question").n) whose question can be cut. One added sentence
with an irrelevant number #claim(above(solved("linear"), probe("irrelevant")))[lowers it] to #num(probe("irrelevant"))%. Much of HAWP can
be solved from the shape of the story, as was found for English corpora [9].

== HAWP is not more varied than ASDiv

The paper measures variety in two ways. _Lex_ is the number of different words as a percentage of all words. _CLD_ is the mean distance
from a problem to the one most like it, from 0 for a corpus of copies to 1. By CLD, the paper puts HAWP far ahead of both English corpora.

#figure(
  ruled(([corpus], [Lex], [published], [CLD], [published]), ..(([HAWP], "hawp", "hi"), ([ASDiv], "asdiv", "en"), ([MAWPS], "mawps", "en")).map(((name, corpus, language)) => (
    name, ..("lex", "cld").map(metric => ours(metric, corpus: corpus, language: language)).map(one => (one.value, one.paper).map(num.with(digits: 2))),
  )).flatten()),
  caption: [Variety, with all three corpora measured in the same way. These describe whole corpora, and so have no interval.],
) <variety>

#let left-over(..where) = hawp("reduced_0.6", ..where)
#let cut = left-over(variant: "cut-at-vowel-signs")
#claim((("hawp", "hi"), ("asdiv", "en"), ("mawps", "en")).map(((corpus, language)) => ours("lex", corpus: corpus, language: language)).all(one => calc.abs(one.value - one.paper) < 0.03))[Lex reproduces],
and #claim((cld.hawp, cld.mawps).all(one => calc.abs(one.value - one.paper) < 0.05))[CLD nearly does for HAWP and MAWPS] (@variety). But the
paper quotes ASDiv's CLD from ASDiv's own paper, which measured it in another way. Measured like the others, ASDiv is
#claim(cld.asdiv.value > cld.hawp.value)[slightly more varied] than HAWP. Both are #claim(cld.hawp.value > cld.mawps.value + 0.2)[far more
varied] than MAWPS.

Another of the paper's figures seems to undersell its corpus. It drops each problem that shares 60% of its words with another, and is
left with #count(left-over().paper). We are left with #count(left-over()). A common way to split text into words in Python cuts Hindi
words at every vowel sign. With that fault we get #count(cut), which is
#claim(calc.abs(cut.value - left-over().paper) < 0.05 * cut.value)[close to the paper's figure] and may explain it.

= The multiMWP paper's claims

== BLEU rewards remembering

The paper concludes from BLEU scores near 50 that pretrained models generate problems well, even in low-resource languages. To see what
such a score means, we scored three generators with no pretraining. `lookup` finds the training problem with the most similar opening,
and appends the rest of it. `edit` also swaps in the opening's names, things and numbers. `compact` is a transformer of two million
weights, trained from nothing in a few minutes.

#figure(
  ruled(([language], `lookup`, `compact`, `edit`, [`edit`, near-copies apart], [mBART50, published]),
    ..names.pairs().map(((code, name)) => (
      name, ..("lookup", "compact", "edit").map(model => ranged(simple("bleu", language: code, model: model))),
      ranged(simple("bleu", language: code, model: "edit", split: "grouped")), num(theirs("bleu", corpus: "multimwp-simple", language: code, model: "mbart50")),
    )).flatten(),
    table.hline(stroke: 0.4pt), [mean], ..(lookup, compact, edit, nine("bleu", model: "edit", split: "grouped"), their-nine("bleu")).map(num),
  ),
  caption: [BLEU on multiMWP Simple. The fourth column of figures tests other rows than the rest. The published scores were counted
    with another tokeniser, so small gaps to them mean nothing.],
) <bleu>

#let others = names.keys().filter(code => code != "zh")
#let as-authors(model) = mean(others.map(code => simple("bleu_as_authors", language: code, model: model).value))
#let mbart-eight = mean(others.map(code => theirs("bleu", corpus: "multimwp-simple", language: code, model: "mbart50")))
Copying alone comes #claim(calc.abs(their-nine("bleu") - lookup) < 2)[within two points] of the published mean (@bleu). The two counts
are not quite alike, so we also scored our drafts as the authors' script does. Over the eight languages where that can be done, `lookup`
then has #num(as-authors("lookup")) and `edit` #num(as-authors("edit")), against mBART50's published #num(mbart-eight).

Two things make the score high. The opening is given, and counts as if it had been written: on the rest of the problem alone, `lookup`
has #claim(nine("bleu_continuation", model: "lookup") < lookup - 10)[only] #num(nine("bleu_continuation", model: "lookup")). And the
corpus has many near-copies, which the authors' random split puts on both sides. With near-copies kept on one side, `edit`
#claim(nine("bleu", model: "edit", split: "grouped") < edit - 10)[falls] from #num(edit) to #num(nine("bleu", model: "edit", split: "grouped")).

Nor does a high overlap make a sound problem. This Sinhala draft by `compact` differs from the real problem (row 966) in one number:

#block(inset: (x: 1.5em), breakable: false)[
  #quoted("04-multimwp-simple-si-compact", "නිර්මාල්ට බිත්තර 12 ක් ඇති අතර ඔහු විමල්ට බිත්තර 16 ක් දුන්නේය. ඔහුට දැන් බිත්තර කීයක් තිබේද?") \
  _Nirmal has 12 eggs and he gave Vimal 16 eggs. How many eggs does he have now?_
]

== Seeing the equation helps, and the loss makes no clear difference

The paper's _constrained_ generator differs from its baseline in two ways. It is trained with a second loss, for which another model must
recover the equation from the generated text. It is also given that equation in its input, numbers included, and the baseline is not. The
paper credits the gain to the constraint as a whole. We add a _control_ that is given the equation and has no second loss.

We measure whether a draft _follows_ its equation: whether the solver `linear`, reading the draft alone, finds an equivalent one. That
solver plays no part in training these generators. It is imperfect, and passes
#num(small("reference_follows_equation"))% of the real Hindi problems.

#figure(
  kind: image,
  dots(unit: [change in drafts that follow the equation, points], from: -20, to: 60, shown: gap, (
    ([`compact`: seeing the equation], seeing), ([`compact`: the loss], loss),
    ([flan-t5-small: seeing the equation], flan("follows_difference", variant: "control", subset: "against-baseline")), ([flan-t5-small: the loss], flan-loss),
  )),
  caption: [What each change adds. "Seeing the equation" is the control less the baseline, and "the loss" is the constrained model less the
    control. `compact` is in Hindi, with three seeds. flan-t5-small is in English, with two seeds for the loss and one for seeing the equation.
    Where there are several seeds, the interval covers them too. The paper has no control, and so no such figure.],
) <constraint>

#let bleu-gain = nine("bleu", model: "compact", variant: "constrained") - compact
#let bleu-loss = small("bleu_difference", variant: "constrained", subset: "against-control-over-seeds")
#let flan-seeds = ("1", "2").map(seed => flan("follows_difference", variant: "constrained alpha=0.1", subset: "against-control", seed: seed).value)
We #claim(bleu-gain > 0)[do see the paper's effect]. Over nine languages, the constrained `compact` is #num(bleu-gain) BLEU above its baseline, where the
paper's mBART50 gains #num(their-nine("bleu", variant: "constrained") - their-nine("bleu")). But in Hindi, where we have the control and
three seeds, seeing the equation accounts for #claim(seeing.value > 0.9 * (seeing.value + loss.value) and unclear(bleu-loss))[nearly all of it] (@constraint).
It takes the drafts that follow their equation from #num(small("follows_equation"))% to #num(small("follows_equation", variant: "control"))% with the first seed.
The loss then changes that by #gap(loss) points, and BLEU by #gap(bleu-loss). A likely reason is that both models learn the training
problems by heart, after which the second loss is near zero and has nothing to teach.

A pretrained model could differ, so we also trained flan-t5-small [10]. The loss #claim(flan-seeds.all(one => one > 0))[added a little with
each seed], #flan-seeds.map(signed).join(" and ") points. With two seeds the interval is
#claim(unclear(flan-loss) and flan-loss.high > 5)[too wide to show an effect, or to rule out a useful one]. These runs had two epochs, and took the
loss's weight from `compact`. *So for pretrained models the question stays open.*

Plainer means #claim(above(small("follows_equation", variant: "slots"), small("follows_equation", variant: "constrained")))[do more] for
`compact`. If it writes placeholders and we fill in the equation's numbers, #num(small("follows_equation", variant: "slots"))% of its Hindi
drafts follow the equation. Following is still no proof of sense. The judge passes this draft for $x = 12 - 11$ (row 585):

#block(inset: (x: 1.5em), breakable: false)[
  #quoted("05-multimwp-simple-hi-compact", "अमल ने 12 परीक्षाएँ लिखी हैं लेकिन 11 उत्तीर्ण की हैं। आप कितने अमल परीक्षाओं में असफल हुए?") \
  _Amal has written 12 exams but passed 11. How many Amal exams did you fail?_
]

#let together = in-nine("bleu", model: "compact", variant: "multilingual").zip(in-nine("bleu", model: "compact"))
The paper also finds that one model for all nine languages is worse than a model for each, in all but one. Ours is worse in
#together.filter(((one, each)) => one < each).len() of the nine. But it had half as many epochs, so we draw no conclusion from that.

= What we add

== Large models, and what a language costs them

Neither paper tests a prompted language model. We could not run large ones, but others have published their replies, and we score those
with the same reader as our own. ZeroEval [11] asked four models GSM8K's test problems. Qin and others [12] asked gpt-3.5-turbo MGSM's
problems, which are the same in each language, and had it reason in English.

#let built-in(corpus, language, metric: "answer") = ours(metric, corpus: corpus, language: language, model: "steps", variant: "built-in")
#let large = (
  ([GPT-4o], "gpt-4o-2024-08-06"), ([Llama 3.1 70B], "Meta-Llama-3.1-70B-Instruct"), ([Qwen2 7B], "Qwen2-7B-Instruct"), ([Gemma 2 2B], "gemma-2-2b-it"),
).map(((name, model)) => ([English: #name], stored(model, "gsm8k", "en")))
#let translated = (zh: "Chinese", bn: "Bengali", te: "Telugu")
#figure(
  kind: image,
  dots(unit: [right answers, %], (
    ..large, ([English: our built-in solver], built-in("gsm8k", "en")),
    ..translated.pairs().map(((code, name)) => (([#name: gpt-3.5-turbo], turbo(code)), ([#name: our built-in solver], built-in("mgsm", code)))).join(),
  )),
  caption: [Other people's runs, scored by us, with their published scores as diamonds. English is GSM8K's whole test set, and the other
    languages are MGSM's #count(turbo("zh").n) problems. Our solver was trained on GSM8K's training part, and on no Telugu.],
) <large>

#let misread(ones) = calc.max(..ones.map(one => calc.abs(one.value - one.paper)))
Our reading is within #num(misread(large.map(line => line.last()))) points of the published scores on GSM8K, and within
#num(misread(translated.keys().map(turbo))) on MGSM (@large). The largest gap is Gemma's, which often writes a whole sum where the answer
belongs. We take the sum's result, and the published score is what one gets by taking its first number. On these longer problems
#claim(large.all(line => above(line.last(), built-in("gsm8k", "en"))))[even the smallest of those models is well ahead] of our solver. The
language matters too: gpt-3.5-turbo gets #num(turbo("zh").value - turbo("te").value) points fewer in Telugu than in Chinese.

// SMOL

== Tools for tutors and corpus builders

The multiMWP paper hopes that a tutor can type an opening and get a problem. Our trained generators can't do that on a new opening, so
we wrote story frames in the nine languages, whose answers are worked out and not predicted. They make worksheets for classes 1 to 7, and
they go on from a tutor's opening. To test the second, one model wrote new openings and another judged the first problem for each, and
neither had seen the frames.

#let usable = names.keys().map(code => simple("usable", language: code, model: "generate"))
#figure(
  ruled(([], ..names.values()), [usable, of #count(usable.first().n)], ..usable.map(one => count(one.value * one.n / 100))),
  caption: [Openings whose problem could be handed out unedited. The labels are a model's, and a refusal counts as a failure.],
) <usable>

#let given(corpus, language) = {
  let (right, wrong) = ("answered_right", "answered_wrong").map(metric => built-in(corpus, language, metric: metric).value)
  (share: right + wrong, right: 100 * right / (right + wrong))
}
#claim(usable.all(one => one.value > 60))[Most openings get a usable problem in every language] (@usable), but a tutor must still read
each one. The _built-in_ solver is `steps` before any training on HAWP, and it declines what it is unsure of. On the three quarters of
HAWP that played no part in fitting its confidence, it answers #count(given("hawp", "hi").share)% of the problems, and
#num(given("hawp", "hi").right)% of those answers are right. On GSM8K it answers #count(given("gsm8k", "en").share)%, and
#num(given("gsm8k", "en").right)% are right.

#let checks(metric) = ("bn", "te", "fr", "de").map(code => ours(metric, corpus: "mgsm", language: code, model: "check", variant: "no-tables").value)
For a new language, we provide the papers' own method as commands: localise, translate, post-edit in a spreadsheet, check and export. We
planted faults in MGSM's Bengali, Telugu, French and German, such as a changed number or a lost question. Knowing nothing of those languages, the check
flags #count(calc.min(..checks("planted_found")))% or more of them. It is sure enough to call #count(calc.min(..checks("planted_called_faults")))% or more
faults, and #claim(calc.max(..checks("untouched_called_faulty")) == 0)[it calls no untouched row faulty].

= Verdicts

#figure(
  ruled(([claim], [verdict]), columns: (1fr, 1fr), align: left,
    [HAWP: the BiLSTM solves #num(bilstm.paper, digits: 2)%], [Differs: ours is higher, for a reason that we don't know],
    [HAWP: two operations are harder than one], [Reproduced],
    [HAWP: equivalence adds about 2 points], [Same direction, and a little larger],
    [HAWP: most errors are wrong operators], [In part: the commonest kind, but under half],
    [HAWP: dropping implied numbers adds 5 points], [Not from the test alone; retraining not run in full],
    [HAWP: it is more varied than MAWPS], [Reproduced],
    [HAWP: it is more varied than ASDiv], [Contradicted, when the two are measured alike],
    [multiMWP: the four models' scores and ranking], [Not run; copying comes close to the best of them],
    [multiMWP: the constraint raises the scores], [Not run for mBART50; in `compact` it does, through seeing the equation],
    [multiMWP: one model for nine languages is worse], [Not run for mBART50; our own test is not a fair one],
    [Both: the studies with pupils and raters], [Not run: they need people],
  ),
  caption: [The main claims. The ledger on the study's results page has a line for every table, figure and claim of both papers.],
)

= Limits and threats

- *Stand-ins.* The BiLSTM's vectors are not BPEmb's, and `compact` and flan-t5-small are not mBART50. A model that knows more language may
  use the equation loss in ways that ours can't.
- *Seeds.* Most figures come from one seed. The BiLSTM moves by several points between seeds on one fold, and its intervals leave that out.
- *Tuning.* The solvers' settings were chosen on HAWP's first two folds, which are among the ten that we report. On the other eight, the
  BiLSTM has #num(by-kind("folds-2-9"))% equivalent equations and `linear` #num(probe("folds-2-9"))% right answers. The Hindi cue
  words of `linear` were written after reading some 70 problems from all folds.
- *Overlap.* Before pretraining `steps`, we removed the problems that retell one of HAWP's with the same numbers. The same story with other
  numbers stays, and HAWP and multiMWP both draw on MAWPS. The models that wrote our stories, and the large models above, have also read
  public problem sets.
- *Judges.* The audit and the judge of equations are programs, and the labels of usable problems are a model's. No native speaker has
  checked our frames or our glosses, and a model's sense of idiom is weakest in the very languages that matter here.
- *Many comparisons.* Our intervals are not corrected for being many.

= How to rerun it

In a clone of the project, with Python 3.11 to 3.13:

```sh
./run_all.sh                     # sets up, and runs a short form of the study
./run_all.sh --profile cpu       # this study; it reuses every stored training
mwplab report --profile cpu      # the tables, the figures and this paper
./run_all.sh --profile paper     # adds what we did not run, and needs a GPU
```

The corpora are downloaded at pinned versions. Each training's predictions, settings and seed are in `reports/cpu/jobs`, and `--rerun`
trains a chosen job again. Every figure of ours in this paper is read from `reports/cpu/results.csv` when the paper is built, and the
comparisons in its text are tested against those rows, so the build fails if one no longer holds. The pages in
`reports/cpu/index.html` teach each method and show more outputs. The examples here are from multiMWP (MIT licence).

#heading(numbering: none)[References]

#set text(9pt)
#set par(justify: false)
#set enum(numbering: "[1]")
+ H. Sharma, P. Mishra and D. M. Sharma. HAWP: a Dataset for Hindi Arithmetic Word Problem Solving. LREC, 2022.
+ O. Gamage, S. Ranathunga, A. Lee and others. A Multilingual Dataset (MultiMWP) and Benchmark for Math Word Problem Generation. Data and code: github.com/OmegaGamage/multiMWP.
+ S.-Y. Miao, C.-C. Liang and K.-Y. Su. A Diverse Corpus for Evaluating and Developing English Math Word Problem Solvers. ACL, 2020.
+ R. Koncel-Kedziorski, S. Roy, A. Amini, N. Kushman and H. Hajishirzi. MAWPS: A Math Word Problem Repository. NAACL, 2016.
+ K. Cobbe and others. Training Verifiers to Solve Math Word Problems. arXiv:2110.14168, 2021.
+ F. Shi and others. Language Models are Multilingual Chain-of-Thought Reasoners. ICLR, 2023.
+ S. Mondal and others. BMWP, a corpus of Bengali math word problems. github.com/SanchitaMondal/BMWP.
+ Z. Jie, J. Li and W. Lu. Learning to Reason Deductively: Math Word Problem Solving as Complex Relation Extraction. ACL, 2022.
+ A. Patel, S. Bhattamishra and N. Goyal. Are NLP Models Really Able to Solve Simple Math Word Problems? NAACL, 2021.
+ H. W. Chung and others. Scaling Instruction-Finetuned Language Models. arXiv:2210.11416, 2022.
+ B. Y. Lin. ZeroEval. github.com/WildEval/ZeroEval, 2024.
+ L. Qin, Q. Chen, F. Wei, S. Huang and W. Che. Cross-lingual Prompting: Improving Zero-shot Chain-of-Thought Reasoning across Languages. EMNLP, 2023.
