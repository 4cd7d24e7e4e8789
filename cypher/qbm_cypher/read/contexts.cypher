MATCH (e:Entity)-[:HAS_CONTEXT {managed: true}]->(c:Context)
RETURN c {.*, behavior_id: e.id} AS item
ORDER BY e.id, c.field, c.value
