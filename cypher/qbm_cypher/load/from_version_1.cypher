// Contexts are given the ids by which they are now kept. It may safely be run again.
CALL () {
  MATCH (e:Entity)-[:HAS_CONTEXT {managed: true}]->(c:Context {managed: true})
  SET c.id = e.id + ':' + c.field + ':' + c.value
} IN TRANSACTIONS
CALL () {
  MATCH (b:Build {id: 'qbm'})
  REMOVE b.texts_input, b.chunk_mentions_input
} IN TRANSACTIONS
MATCH (c:Chunk {managed: true})
CALL (c) { REMOVE c.loaded_from } IN TRANSACTIONS OF 10000 ROWS
