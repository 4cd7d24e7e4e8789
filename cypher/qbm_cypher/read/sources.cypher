MATCH (s:Source {managed: true})
RETURN properties(s) AS item
ORDER BY s.rank
