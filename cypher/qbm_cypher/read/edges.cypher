MATCH (a:Entity)-[r:CAUSES|LEADS_TO|PREVENTS|STRENGTHENS|OPPOSITE|PRESCRIBED_FOR]->(b:Entity)
WHERE r.managed = true
RETURN r {.*, source: a.id, edge_type: type(r), target: b.id} AS item
ORDER BY a.id, type(r), b.id, r.role
