// The rank, which is the corpus's order, settles ties the same way in every store.
CALL db.index.fulltext.queryNodes('qbm_chunk_text', $query) YIELD node AS c, score
WHERE c.managed AND split(c.id, ':')[0] IN $sources
WITH c ORDER BY score DESC, c.rank
WITH collect(c) AS found
RETURN size(found) AS total, [c IN found[$offset..$offset + $limit] | c {.*, search_text: null}] AS items
