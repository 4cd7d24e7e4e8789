MATCH (b:Behavior {managed: true, discovery_hash: $build_hash})
RETURN b.id AS id, b.community AS community, b.community_label AS community_label,
  b.betweenness AS betweenness
ORDER BY id
