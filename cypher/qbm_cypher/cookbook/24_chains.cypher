// Chains from one thing to another
// Derived: a text states each hop, but none need state the chain. Only promoting relations are
// followed, since what comes after a PREVENTS is not promoted.
// $entity = "BEH_SPI_FASTING"
// $other = "CSQ_FALAH"
// $top = 10
MATCH path = (:Entity {id: $entity})-[hops:CAUSES|LEADS_TO|STRENGTHENS*2..3]->(:Entity {id: $other})
WHERE all(n IN nodes(path) WHERE single(same IN nodes(path) WHERE same = n))
RETURN path AS derived_chain, round(reduce(c = 1.0, r IN hops | c * r.confidence), 3) AS confidence,
  [r IN hops | r.conditional] AS conditional, [r IN hops | r.sources] AS sources
ORDER BY length(path), confidence DESC, [r IN hops | r.id] LIMIT $top
