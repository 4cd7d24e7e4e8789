// Feedback loops
// Derived: two or three things of which each promotes the next, and the last the first. Each loop
// is given once, from its lowest id.
// $top = 25
MATCH path = (a:Entity)-[hops:CAUSES|LEADS_TO|STRENGTHENS*2..3]->(a)
WHERE all(n IN nodes(path)[1..-1] WHERE a.id < n.id)
RETURN path AS derived_loop, [r IN hops | r.conditional] AS conditional,
  [r IN hops | r.sources] AS sources
ORDER BY length(path), reduce(c = 1.0, r IN hops | c * r.confidence) DESC, [r IN hops | r.id]
LIMIT $top
