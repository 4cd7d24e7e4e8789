MATCH (c:Chunk {managed: true})
WHERE c.loaded_from <> $input
CALL (c) { DETACH DELETE c } IN TRANSACTIONS OF 2000 ROWS
