// What to do about it
// The role says whether it arises in oneself, comes from others or befalls a person.
// $entity = "BEH_EMO_ANGER"
MATCH (remedy:Entity)-[c:PRESCRIBED_FOR {managed: true}]->(:Entity {id: $entity})
RETURN c.role AS role, remedy.id AS remedy, c.stated_in AS stated_in, c.sources AS sources
ORDER BY role, size(stated_in) DESC, remedy
