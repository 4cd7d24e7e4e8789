"""Holds quotations against the other sources: translations, readings, hadith and commentaries."""
