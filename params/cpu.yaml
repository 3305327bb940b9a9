version: 1
quote_corpus: false
