// The five of greatest betweenness, as discovery stored it.
MATCH (b:Behavior)
WHERE b.betweenness > 0
WITH b ORDER BY b.betweenness DESC, b.id
RETURN collect(b.id)[..5] AS ids, 4 AS need, 5 AS within
