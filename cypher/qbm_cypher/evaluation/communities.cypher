MATCH (b:Behavior)
WHERE b.community IS NOT NULL
WITH b.community AS community, collect(b.id) AS ids
RETURN collect(ids) AS members
