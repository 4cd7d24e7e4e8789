MATCH (n:Retired {managed: true})
WHERE n.retired_id IS NOT NULL
RETURN elementId(n) AS element, properties(n) AS properties
