// A user's properties are kept on a node that stands for the relationship, so no path crosses it.
UNWIND $rows AS row
MATCH ()-[r]->()
WHERE elementId(r) = row.element AND r.managed
FOREACH (_ IN CASE WHEN any(name IN keys(r) WHERE NOT name IN $own_properties) THEN [1] END |
  CREATE (kept:Retired)
  SET kept = properties(r), kept.retired_id = row.identity)
DELETE r
