// What each commentator says of an entity, on the verses that are linked to it now.
MATCH (:Entity {id: $entity_id})-[m:TERM_IN {managed: true}]->(:Chunk)
WHERE $verse_keys[m.verse_key] IS NOT NULL
WITH m ORDER BY m.rank
WITH m.source AS source, collect(m) AS found
RETURN source, size(found) AS total,
  [m IN found[$offset..$offset + $limit] | [properties(m), properties(endNode(m))]] AS items
