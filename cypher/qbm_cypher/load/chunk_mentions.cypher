UNWIND $rows AS row
MATCH (e:Entity {id: row.entity_id})
MATCH (c:Chunk {id: row.chunk_id})
CREATE (e)-[m:MENTIONED_IN]->(c)
SET m = row, m.managed = true
