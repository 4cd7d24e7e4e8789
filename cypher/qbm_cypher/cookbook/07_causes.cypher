// What leads to something
// CAUSES and LEADS_TO differ only in the text's wording, so ask for both.
// $entity = "CSQ_FALAH"
MATCH (cause:Entity)-[r:CAUSES|LEADS_TO|STRENGTHENS {managed: true}]->(:Entity {id: $entity})
RETURN cause.id AS cause, type(r) AS relation, r.confidence AS confidence,
  r.conditional AS conditional, r.sources AS sources, r.stated_in AS verses,
  r.commented_on AS commented_on
ORDER BY confidence DESC, cause, relation
