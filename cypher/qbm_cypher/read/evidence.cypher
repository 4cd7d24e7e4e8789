MATCH (r:EvidenceRef {managed: true})-[:IN {managed: true}]->(text)
WHERE coalesce(r.chunk_id, r.verse_key) = coalesce(text.id, text.key)
  AND substring(text.text, r.char_start, r.char_end - r.char_start) = r.quote
RETURN properties(r) AS item
ORDER BY r.rank
