UNWIND $rows AS row
MATCH (e:Entity {id: row.behavior_id})
CREATE (e)-[:HAS_CONTEXT {managed: true}]->(c:Context)
SET c = row, c.managed = true
