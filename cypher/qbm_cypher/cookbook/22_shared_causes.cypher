// Shared causes
// What leads to both of two things, with who says so of each.
// $entity = "CSQ_MAGHFIRA"
// $other = "CSQ_JANNAH"
MATCH (cause:Entity)-[r:CAUSES|LEADS_TO|STRENGTHENS {managed: true}]->(end:Entity)
WHERE end.id IN [$entity, $other]
WITH cause, r ORDER BY r.target, r.id
WITH cause, count(DISTINCT r.target) AS ends,
  collect(r {.target, .edge_type, .conditional, .sources}) AS relations
WHERE ends = 2
RETURN cause.id AS cause, relations
ORDER BY cause
