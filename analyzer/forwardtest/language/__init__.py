"""Passages to directives: a lexicon of word classes, and a grammar over them."""
