// GDS: communities of your own
// Louvain on behaviours, joined by the verses that they share. It has no seed: sorted input and
// one thread make it repeatable. Change the least number of verses to see how firm the groups are.
// $shared = 3
MATCH (a:Behavior)-[:MENTIONED_IN {managed: true}]->(v:Verse)<-[:MENTIONED_IN {managed: true}]-(b:Behavior)
WHERE a.id < b.id
WITH a, b, count(DISTINCT v) AS verses
WHERE verses >= $shared
WITH a, b, verses ORDER BY a.id, b.id
WITH gds.graph.project('cookbook-' + randomUUID(), a, b, {relationshipProperties: {verses: verses}},
  {undirectedRelationshipTypes: ['*'], readConcurrency: 1}) AS graph
WHERE graph IS NOT NULL
CALL gds.louvain.stream(graph.graphName, {relationshipWeightProperty: 'verses', concurrency: 1})
YIELD nodeId, communityId
WITH graph, communityId, gds.util.asNode(nodeId).id AS member ORDER BY member
WITH graph, communityId, collect(member) AS members
WITH graph, collect(members) AS communities
CALL gds.graph.drop(graph.graphName) YIELD graphName
UNWIND communities AS members
RETURN size(members) AS size, members
ORDER BY size DESC, members
