// The relationship has its properties back. Its stand-in stays only for what was attached to that.
UNWIND $rows AS row
MATCH (n:Retired)
WHERE elementId(n) = row.element
REMOVE n.retired_id
WITH n WHERE size(labels(n)) = 1 AND NOT EXISTS { (n)--() }
DELETE n
