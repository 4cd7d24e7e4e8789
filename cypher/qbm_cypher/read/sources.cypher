MATCH (s:Source {managed: true})
WHERE s.sha256 IS NOT NULL
RETURN properties(s) AS item
ORDER BY s.rank
