UNWIND $rows AS row
MATCH (a:Entity {id: row.source})
MATCH (b:Entity {id: row.target})
WITH a, b, row, row {.*, managed: true} AS fields
FOREACH (_ IN CASE row.edge_type WHEN 'CAUSES' THEN [1] END |
  CREATE (a)-[r:CAUSES]->(b) SET r = fields)
FOREACH (_ IN CASE row.edge_type WHEN 'LEADS_TO' THEN [1] END |
  CREATE (a)-[r:LEADS_TO]->(b) SET r = fields)
FOREACH (_ IN CASE row.edge_type WHEN 'PREVENTS' THEN [1] END |
  CREATE (a)-[r:PREVENTS]->(b) SET r = fields)
FOREACH (_ IN CASE row.edge_type WHEN 'STRENGTHENS' THEN [1] END |
  CREATE (a)-[r:STRENGTHENS]->(b) SET r = fields)
FOREACH (_ IN CASE row.edge_type WHEN 'OPPOSITE' THEN [1] END |
  CREATE (a)-[r:OPPOSITE]->(b) SET r = fields)
