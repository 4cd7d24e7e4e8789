// Many are nearly tied, so any of eight may come first.
MATCH (b:Behavior)
WITH b.id AS id, COUNT { MATCH (b)-[:MENTIONED_IN]->(v:Verse) RETURN DISTINCT v } AS score
ORDER BY score, id
RETURN collect(id)[..8] AS ids, 1 AS need, 1 AS within
