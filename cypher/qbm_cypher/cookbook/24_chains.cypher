// Chains from one thing to another
// Derived: a text states each hop, but none need state the chain. Only promoting relations are
// followed, since what comes after a PREVENTS is not promoted. No chain passes through an outcome,
// or through what is both praised and blamed: love of God is not the love that leads astray.
// $entity = "BEH_SPI_FASTING"
// $other = "CSQ_FALAH"
// $top = 10
MATCH (step:Behavior|Act|State)
OPTIONAL MATCH (step)-[m:MENTIONED_IN {managed: true}]->(:Verse)
WITH step, count(CASE WHEN m.stance IN ['commanded', 'praised'] THEN m END) AS praise,
  count(CASE WHEN m.stance IN ['forbidden', 'blamed'] THEN m END) AS blame
WHERE praise >= 4 * blame OR blame >= 4 * praise
WITH collect(step) AS steps
MATCH path = (:Entity {id: $entity})-[hops:CAUSES|LEADS_TO|STRENGTHENS*2..3 {managed: true, scope_whom: 'anyone'}]->(:Entity {id: $other})
WHERE all(n IN nodes(path)[1..-1] WHERE n IN steps)
  AND all(n IN nodes(path) WHERE single(same IN nodes(path) WHERE same = n))
// Two things may be joined by several relations: keep the best way through the same nodes.
WITH path, round(reduce(c = 1.0, r IN hops | c * r.confidence), 3) AS confidence
ORDER BY confidence DESC, [r IN hops | r.id]
WITH [n IN nodes(path) | n.id] AS ids, collect(path)[0] AS path, max(confidence) AS confidence
RETURN path AS derived_chain, confidence, [r IN relationships(path) | r.conditional] AS conditional,
  [r IN relationships(path) | r.sources] AS sources
ORDER BY length(path), confidence DESC, ids LIMIT $top
