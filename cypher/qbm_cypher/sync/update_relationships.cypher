UNWIND $rows AS row
MATCH ()-[r]->()
WHERE elementId(r) = row.element AND r.managed
SET r += row.properties
