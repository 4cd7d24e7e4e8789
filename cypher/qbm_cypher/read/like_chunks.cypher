// The chunks that best fit a query, without counting all that fit.
CALL db.index.fulltext.queryNodes('qbm_chunk_text', $query) YIELD node AS c
WHERE c.managed AND c.source IN $sources
RETURN c {.*, search_text: null} AS item
LIMIT $limit
