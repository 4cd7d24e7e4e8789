// Nodes 0 to $count - 1, in that order, and then $links, each [source, target, weight].
UNWIND [node IN range(0, $count - 1) | [node, null, 0]] + $links AS link
RETURN gds.graph.project(
  $name, link[0], link[1],
  {relationshipProperties: {weight: link[2]}},
  {undirectedRelationshipTypes: $undirected, readConcurrency: 1}
)
