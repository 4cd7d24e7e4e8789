UNWIND $rows AS row
MATCH (n:Retired)
WHERE elementId(n) = row.element
SET n:<label>
REMOVE n:Retired, n.retired_id
