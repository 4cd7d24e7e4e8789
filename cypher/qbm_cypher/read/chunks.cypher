UNWIND $ids AS id
MATCH (c:Chunk {id: id, managed: true})
RETURN c {.id, .source, .verse_keys, .text, .truncated, .refiled} AS item
