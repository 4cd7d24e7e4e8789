// Behaviours named in the same verses
// Jaccard is the share of their verses that the two have in common. Sharing a verse is no
// relation: opposites often do.
// $entity = "BEH_FIN_ZAKAT"
// $top = 10
MATCH (a:Entity {id: $entity})-[:MENTIONED_IN {managed: true}]->(v:Verse)<-[:MENTIONED_IN {managed: true}]-(b:Behavior)
WHERE a <> b
WITH a, b, count(DISTINCT v) AS shared
WITH b, shared, COUNT {
  UNWIND [a, b] AS either MATCH (either)-[:MENTIONED_IN {managed: true}]->(v:Verse) RETURN DISTINCT v
} AS total
RETURN b.id AS behavior, shared, round(1.0 * shared / total, 3) AS jaccard
ORDER BY jaccard DESC, behavior LIMIT $top
