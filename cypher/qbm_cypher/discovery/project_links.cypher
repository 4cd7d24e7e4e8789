// Several graphs side by side, each under its own label. A link is [graph, source, target, weight],
// and one with no target declares a node.
UNWIND $links AS link
WITH link, toString(link[0]) AS label
RETURN gds.graph.project(
  $name, link[1], link[2],
  {sourceNodeLabels: label, targetNodeLabels: label, relationshipProperties: {weight: link[3]}},
  {undirectedRelationshipTypes: $undirected, readConcurrency: 1}
)
