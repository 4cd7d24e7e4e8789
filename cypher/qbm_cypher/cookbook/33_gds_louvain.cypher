// GDS: QBM's communities, found again
// Louvain on the ties that discovery has stored gives exactly its communities. It has no seed, and
// depends on the order of the nodes: so they go in by number, before the ties, on one thread.
CALL () {
  MATCH (a:Profile {managed: true})
  RETURN a.number AS first, null AS second, 0 AS weight
  UNION ALL
  MATCH (a:Profile)-[tie:TIED_TO {managed: true}]->(b:Profile)
  RETURN a.number AS first, b.number AS second, tie.weight AS weight
}
WITH first, second, weight ORDER BY second IS NOT NULL, first, second
WITH gds.graph.project('cookbook-' + randomUUID(), first, second,
  {relationshipProperties: {weight: weight}},
  {undirectedRelationshipTypes: ['*'], readConcurrency: 1}) AS graph
CALL gds.louvain.stream(graph.graphName, {relationshipWeightProperty: 'weight', concurrency: 1})
YIELD nodeId, communityId
MATCH (p:Profile {managed: true, number: nodeId})
WITH graph, communityId, p.behavior_id AS member ORDER BY member
WITH graph, communityId, collect(member) AS members
WITH graph, collect(members) AS communities
CALL gds.graph.drop(graph.graphName) YIELD graphName
UNWIND communities AS members
RETURN size(members) AS size, members
ORDER BY size DESC, members
