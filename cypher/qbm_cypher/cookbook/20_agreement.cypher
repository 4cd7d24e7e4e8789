// Where commentators agree
// Relations by the number of commentators recorded as stating them. They often repeat each other,
// and one who is not listed has not thereby disagreed.
// $top = 25
MATCH (a:Entity)-[r:CAUSES|LEADS_TO|STRENGTHENS|PREVENTS|OPPOSITE {managed: true}]->(b:Entity)
WITH a, r, b, [source IN r.sources WHERE source <> 'quran'] AS commentators
WHERE size(commentators) > 0
RETURN a.id AS from, type(r) AS relation, b.id AS to, commentators,
  'quran' IN r.sources AS in_quran, r.conditional AS conditional
ORDER BY size(commentators) DESC, from, to, relation LIMIT $top
