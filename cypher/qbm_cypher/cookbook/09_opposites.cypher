// Opposites
// OPPOSITE has no direction and is stored once, so match it without an arrow.
// $entity = "BEH_EMO_GRATITUDE"
MATCH (:Entity {id: $entity})-[r:OPPOSITE {managed: true}]-(other:Entity)
RETURN other.id AS opposite, r.conditional AS conditional, r.sources AS sources,
  r.stated_in AS verses,
  r.commented_on AS commented_on
ORDER BY r.confidence DESC, opposite
