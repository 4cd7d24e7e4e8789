MATCH (h:Hadith {id: $id, managed: true})
RETURN h {.*, search_text: null} AS item
