// Any of three may come first, since either edges or neighbours can be counted.
MATCH (b:Behavior)
WITH b.id AS id, COUNT { MATCH (b)-[:CAUSES|LEADS_TO|STRENGTHENS|PREVENTS|OPPOSITE]-(other:Entity) RETURN DISTINCT other } AS score
ORDER BY score DESC, id
RETURN collect(id)[..3] AS ids, 1 AS need, 1 AS within
