MATCH (:Entity)-[m:MENTIONED_IN {managed: true}]->(:Chunk)
CALL (m) { DELETE m } IN TRANSACTIONS OF 10000 ROWS
