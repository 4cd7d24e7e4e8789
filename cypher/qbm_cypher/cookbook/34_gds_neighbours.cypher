// GDS: the behaviours most like one
// Node similarity (cosine) on the traits that discovery has stored. It gives the scores of SIMILAR_TO,
// on which link prediction rests.
// $entity = "BEH_EMO_PATIENCE"
MATCH (p:Profile)-[:HAS_TRAIT {managed: true}]->(trait:Trait)
WITH gds.graph.project('cookbook-' + randomUUID(), p, trait) AS graph
CALL gds.nodeSimilarity.stream(graph.graphName, {similarityMetric: 'COSINE', topK: 15})
YIELD node1, node2, similarity
WITH graph,
  collect([gds.util.asNode(node1).behavior_id, gds.util.asNode(node2).behavior_id, similarity]) AS rows
CALL gds.graph.drop(graph.graphName) YIELD graphName
UNWIND [row IN rows WHERE row[0] = $entity] AS row
RETURN row[1] AS neighbour, round(row[2], 6) AS cosine
ORDER BY cosine DESC, neighbour
