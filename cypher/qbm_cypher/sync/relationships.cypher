// QBM's relationships at these nodes. An end is named by its key: $keys pairs labels with theirs.
UNWIND $elements AS element
MATCH (n)-[r]-()
WHERE elementId(n) = element AND ($types IS NULL OR type(r) IN $types) AND r.managed = true
WITH DISTINCT r
RETURN elementId(r) AS element, type(r) AS type, properties(r) AS properties,
  [n IN [startNode(r), endNode(r)] | head([key IN $keys WHERE key[0] IN labels(n) | n[key[1]]])] AS ends
