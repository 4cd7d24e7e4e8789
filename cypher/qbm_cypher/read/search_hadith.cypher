CALL db.index.fulltext.queryNodes('qbm_hadith_text', $query) YIELD node AS h
WHERE h.managed AND h.source IN $books
RETURN h {.*, search_text: null} AS item
SKIP $offset LIMIT $limit
