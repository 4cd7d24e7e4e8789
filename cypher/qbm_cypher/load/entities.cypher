UNWIND $rows AS row
MERGE (e:Entity {id: row.id})
SET e += row, e.managed = true
FOREACH (_ IN CASE row.node_type WHEN 'BEHAVIOR' THEN [1] END | SET e:Behavior)
FOREACH (_ IN CASE row.node_type WHEN 'AGENT' THEN [1] END | SET e:Agent)
FOREACH (_ IN CASE row.node_type WHEN 'ORGAN' THEN [1] END | SET e:Organ)
FOREACH (_ IN CASE row.node_type WHEN 'STATE' THEN [1] END | SET e:State)
FOREACH (_ IN CASE row.node_type WHEN 'CONSEQUENCE' THEN [1] END | SET e:Consequence)
