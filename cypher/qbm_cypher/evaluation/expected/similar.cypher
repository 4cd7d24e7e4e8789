// The eight nearest by shared verses, and the eight nearest by shared relations (Jaccard).
MATCH (b:Behavior)
UNWIND [
  ['verses', COLLECT { MATCH (b)-[:MENTIONED_IN]->(v:Verse) RETURN DISTINCT v.key }],
  ['relations', COLLECT {
    MATCH (b)-[r:CAUSES|LEADS_TO|STRENGTHENS|PREVENTS]-(o:Entity)
    RETURN DISTINCT [startNode(r) = b, type(r) = 'PREVENTS', o.id]
  }]
] AS traits
WITH traits[0] AS measure, collect({id: b.id, traits: traits[1]}) AS everyone
WITH measure, everyone, [b IN everyone WHERE b.id = $entity][0].traits AS own
UNWIND [b IN everyone WHERE b.id <> $entity] AS b
WITH measure, b, own, size([trait IN b.traits WHERE trait IN own]) AS shared
WHERE shared > 0
WITH measure, b.id AS id, toFloat(shared) / (size(own) + size(b.traits) - shared) AS score
ORDER BY score DESC, id
WITH measure, collect(id)[..8] AS nearest
UNWIND nearest AS id
RETURN collect(DISTINCT id) AS ids, 2 AS need, 5 AS within
