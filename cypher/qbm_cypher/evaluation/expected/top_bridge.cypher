// The greatest betweenness, as discovery stored it.
MATCH (b:Behavior)
WITH b.id AS id, coalesce(b.betweenness, 0) AS score
ORDER BY score DESC, id
RETURN collect(id)[..1] AS ids, 1 AS need, 1 AS within
