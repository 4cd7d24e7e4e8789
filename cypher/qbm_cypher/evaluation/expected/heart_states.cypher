MATCH (s:State)
WITH s ORDER BY s.id
RETURN collect(s.id) AS ids, 8 AS need, 12 AS within
