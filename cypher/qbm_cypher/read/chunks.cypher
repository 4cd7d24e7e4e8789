UNWIND $ids AS id
MATCH (c:Chunk {id: id, managed: true})
RETURN c {.*, search_text: null} AS item
