// GDS: behaviours that share their verses
// Node similarity (Jaccard) on a projection of behaviours and the verses that mention them.
// $top = 15
MATCH (b:Behavior)-[:MENTIONED_IN {managed: true}]->(v:Verse)
WITH DISTINCT b, v
WITH gds.graph.project('cookbook-' + randomUUID(), b, v) AS graph
CALL gds.nodeSimilarity.stream(graph.graphName, {topK: 87}) YIELD node1, node2, similarity
WITH graph, collect([gds.util.asNode(node1).id, gds.util.asNode(node2).id, similarity]) AS rows
CALL gds.graph.drop(graph.graphName) YIELD graphName
UNWIND [row IN rows WHERE row[0] < row[1]] AS row
RETURN row[0] AS first, row[1] AS second, round(row[2], 3) AS jaccard
ORDER BY jaccard DESC, first, second LIMIT $top
