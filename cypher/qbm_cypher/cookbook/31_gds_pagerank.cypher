// GDS: where the chains end
// Project, run and drop, in one statement. PageRank over the promoting relations, weighted by
// confidence, ranks highest what much else leads to.
// $top = 15
MATCH (a:Entity)-[r:CAUSES|LEADS_TO|STRENGTHENS {managed: true}]->(b:Entity)
WITH gds.graph.project('cookbook-' + randomUUID(), a, b,
  {relationshipProperties: r {.confidence}}) AS graph
CALL gds.pageRank.stream(graph.graphName, {relationshipWeightProperty: 'confidence'})
YIELD nodeId, score
// Collecting finishes the algorithm before its projection is dropped.
WITH graph, collect({entity: gds.util.asNode(nodeId).id, score: score}) AS rows
CALL gds.graph.drop(graph.graphName) YIELD graphName
UNWIND rows AS row
RETURN row.entity AS entity, round(row.score, 3) AS score
ORDER BY score DESC, entity LIMIT $top
