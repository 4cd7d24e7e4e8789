"""Claims that people bring: their names, references and words, found in the corpus."""
