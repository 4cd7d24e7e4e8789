UNWIND $entries AS entry
MATCH (c:Chunk {entry_key: entry[1]})
WHERE split(c.id, ':')[0] = entry[0] AND c.managed
RETURN c {.*, search_text: null} AS item
