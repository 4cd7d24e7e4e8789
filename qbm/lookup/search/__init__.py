"""Search by reference, phrase, word, root and name, in the verses and the commentaries."""
