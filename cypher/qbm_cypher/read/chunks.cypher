UNWIND $ids AS id
MATCH (c:Chunk {id: id, managed: true})
RETURN c {.id, .source, .verse_keys, .text, .text_hash, .truncated, .refiled} AS item
