// QBM's relationships have gone by now, so whatever is not QBM's own is a user's.
UNWIND $rows AS row
MATCH (n)
WHERE elementId(n) = row.element AND n.managed
WITH n, row, EXISTS { (n)--() } OR any(name IN labels(n) WHERE NOT name IN $own_labels)
  OR any(name IN keys(n) WHERE NOT name IN $own_properties) AS attached
FOREACH (_ IN CASE WHEN attached THEN [1] END |
  SET n:Retired, n.retired_id = row.identity
  REMOVE n:<labels>)
FOREACH (_ IN CASE WHEN NOT attached THEN [1] END | DELETE n)
