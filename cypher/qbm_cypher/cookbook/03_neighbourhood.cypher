// A behaviour and its neighbours
// Its best-attested relations, as paths, which Browser draws.
// $entity = "BEH_EMO_PATIENCE"
// $top = 20
MATCH path = (:Entity {id: $entity})-[r:CAUSES|LEADS_TO|STRENGTHENS|PREVENTS|OPPOSITE {managed: true}]-(:Entity)
RETURN path, r.sources AS sources, r.conditional AS conditional
ORDER BY r.confidence DESC, r.id LIMIT $top
