// Contexts are given the ids by which they are now kept. It may safely be run again.
CALL () {
  MATCH (e:Entity)-[:HAS_CONTEXT {managed: true}]->(c:Context {managed: true})
  SET c.id = e.id + ':' + c.field + ':' + c.value
} IN TRANSACTIONS
CALL () {
  MATCH (b:Build {id: 'qbm'})
  REMOVE b.texts_input, b.chunk_mentions_input
} IN TRANSACTIONS
// A commentary's use of a term gets a type of its own, and keeps every property.
MATCH (e:Entity)-[old:MENTIONED_IN {managed: true}]->(c:Chunk)
CALL (e, old, c) {
  CREATE (e)-[new:TERM_IN]->(c)
  SET new = properties(old)
  DELETE old
} IN TRANSACTIONS OF 10000 ROWS
WITH count(*) AS moved
MATCH (c:Chunk {managed: true})
CALL (c) { REMOVE c.loaded_from } IN TRANSACTIONS OF 10000 ROWS
