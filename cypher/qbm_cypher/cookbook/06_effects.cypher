// What a behaviour leads to, and what it prevents
// Sources says who states it: the Quran, or commentators. Where conditional is true, the text
// always requires something more, which the query "evidence" shows.
// $entity = "BEH_SPI_FASTING"
MATCH (:Entity {id: $entity})-[r:CAUSES|LEADS_TO|STRENGTHENS|PREVENTS {managed: true}]->(effect:Entity)
RETURN type(r) AS relation, effect.id AS effect, r.confidence AS confidence,
  r.conditional AS conditional, r.sources AS sources, r.stated_in AS verses,
  r.commented_on AS commented_on
ORDER BY confidence DESC, effect, relation
