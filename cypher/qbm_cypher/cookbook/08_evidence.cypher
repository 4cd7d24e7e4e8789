// The words behind a relation
// A relationship cannot have relationships, so evidence names it by edge_id. Passage is the
// whole statement, as JSON, where it runs over several verses.
// $entity = "BEH_SPI_FASTING"
// $other = "BEH_SPI_TAQWA"
MATCH (:Entity {id: $entity})-[r:CAUSES|LEADS_TO|STRENGTHENS|PREVENTS|OPPOSITE {managed: true}]-(:Entity {id: $other})
MATCH (e:EvidenceRef {edge_id: r.id})
RETURN r.source AS from, type(r) AS relation, r.target AS to, e.source AS source,
  e.verse_key AS verse, e.quote AS quote, e.jointly_with AS jointly_with, e.passage AS passage
ORDER BY from, relation, e.rank
