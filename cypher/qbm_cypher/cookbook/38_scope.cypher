// In this life, and of anyone
// Evidence says when it holds and of whom. This leaves out the hereafter, and single stories.
// $entity = "BEH_SPI_TAQWA"
MATCH (:Entity {id: $entity})-[r:CAUSES|LEADS_TO|STRENGTHENS|PREVENTS {managed: true}]->(end:Entity)
MATCH (e:EvidenceRef {edge_id: r.id, scope_when: 'this_life', scope_whom: 'anyone'})
WITH r, end, e ORDER BY e.rank
RETURN type(r) AS relation, end.id AS target, collect(DISTINCT e.verse_key) AS verses
ORDER BY size(verses) DESC, target, relation
