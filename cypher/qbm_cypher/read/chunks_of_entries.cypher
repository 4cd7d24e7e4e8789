UNWIND $entries AS entry
MATCH (c:Chunk {entry_key: entry[1]})
WHERE c.source = entry[0] AND c.managed
RETURN c {.id, .source, .verse_keys, .entry_key, .entry_start, .text, .truncated, .refiled} AS item
