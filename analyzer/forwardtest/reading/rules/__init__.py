"""The rules reader: a lexicon of word classes, and a grammar over them."""
