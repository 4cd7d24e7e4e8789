UNWIND $rows AS row
MATCH (e:Entity {id: row.entity_id})
MATCH (v:Verse {key: row.verse_key})
CREATE (e)-[m:MENTIONED_IN]->(v)
SET m = row, m.managed = true
