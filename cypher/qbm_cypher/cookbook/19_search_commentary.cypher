// A phrase in the commentaries
// The index holds a normalised copy, without vowels or hamza seats. The command line normalises
// the words for you; in Browser, spell them as a chunk's search_text does.
// $words = "بالصبر"
// $top = 10
CALL db.index.fulltext.queryNodes('qbm_chunk_text', '"' + $words + '"') YIELD node AS c, score
WHERE c.managed
RETURN c.id AS chunk, c.verse_keys AS verses, round(score, 2) AS score, c.text AS text
ORDER BY score DESC, c.rank LIMIT $top
