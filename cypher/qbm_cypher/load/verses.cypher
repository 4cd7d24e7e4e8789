UNWIND $rows AS row
MATCH (s:Surah {number: row.surah})
MERGE (v:Verse {key: row.key})
SET v += row, v.managed = true
MERGE (v)-[:IN_SURAH {managed: true}]->(s)
