// Merged, not created: an interrupted load can be run again, and others' links to a chunk stay.
UNWIND $rows AS row
MERGE (c:Chunk {id: row.id})
SET c += row, c.managed = true, c.loaded_from = $input
WITH c, row
CALL (c) {
  MATCH (c)-[old:COMMENTS_ON {managed: true}]->()
  DELETE old
}
UNWIND row.verse_keys AS key
MATCH (v:Verse {key: key})
CREATE (c)-[:COMMENTS_ON {managed: true}]->(v)
