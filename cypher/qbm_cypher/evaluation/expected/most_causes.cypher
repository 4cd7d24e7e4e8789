// Any of three may come first, since what strengthens it may or may not be counted.
MATCH (b:Behavior)
WITH b.id AS id, COUNT { MATCH (b)<-[:CAUSES|LEADS_TO|STRENGTHENS]-(o:Entity) RETURN DISTINCT o } AS score
ORDER BY score DESC, id
RETURN collect(id)[..3] AS ids, 1 AS need, 1 AS within
