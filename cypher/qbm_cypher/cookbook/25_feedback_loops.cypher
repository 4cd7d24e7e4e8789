// Feedback loops
// Derived: two or three things of which each promotes the next, and the last the first. Each loop
// is given once, from its lowest id and by its best relations.
// $top = 25
MATCH path = (a:Entity)-[hops:CAUSES|LEADS_TO|STRENGTHENS*2..3 {managed: true}]->(a)
WHERE all(n IN nodes(path)[1..-1] WHERE a.id < n.id)
WITH path, round(reduce(c = 1.0, r IN hops | c * r.confidence), 3) AS confidence
ORDER BY confidence DESC, [r IN hops | r.id]
WITH [n IN nodes(path) | n.id] AS ids, collect(path)[0] AS path, max(confidence) AS confidence
RETURN path AS derived_loop, confidence, [r IN relationships(path) | r.conditional] AS conditional,
  [r IN relationships(path) | r.sources] AS sources
ORDER BY length(path), confidence DESC, ids LIMIT $top
