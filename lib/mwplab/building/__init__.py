"""Building a corpus in a new language: localise, translate, post-edit, check and export. See docs/new-language.md."""
