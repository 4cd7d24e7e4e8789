// Who promotes whom, once for each pair. A node's number is its place in $ids, not the store's.
UNWIND range(0, size($ids) - 1) AS source
OPTIONAL MATCH (:Entity {id: $ids[source]})-[:CAUSES|LEADS_TO|STRENGTHENS {managed: true}]->(b:Entity)
WHERE b.id IN $ids
WITH DISTINCT source, [i IN range(0, size($ids) - 1) WHERE $ids[i] = b.id][0] AS target
ORDER BY source, target
RETURN gds.graph.project($name, source, target, {}, {readConcurrency: 1})
