// Any of three may come first, since mentions can be counted in more than one way.
MATCH (b:Behavior)
WITH b.id AS id, COUNT { MATCH (b)-[:MENTIONED_IN]->(v:Verse) RETURN DISTINCT v } AS score
ORDER BY score DESC, id
RETURN collect(id)[..3] AS ids, 1 AS need, 1 AS within
