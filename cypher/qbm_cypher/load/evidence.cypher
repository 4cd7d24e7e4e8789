UNWIND $rows AS row
MERGE (r:EvidenceRef {id: row.id})
SET r = row, r.managed = true
WITH r, row
OPTIONAL MATCH (c:Chunk {id: row.chunk_id})
MATCH (v:Verse {key: row.verse_key})
WITH r, coalesce(c, v) AS text
CREATE (r)-[:IN {managed: true}]->(text)
