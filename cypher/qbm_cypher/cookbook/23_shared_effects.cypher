// Behaviours with the same fruits
// Pairs of behaviours, by how many of the things that they lead to are the same. Only relations
// that the Quran states with no further condition count.
// $top = 15
MATCH (a:Behavior)-[r:CAUSES|LEADS_TO {managed: true}]->(effect:Entity)<-[s:CAUSES|LEADS_TO {managed: true}]-(b:Behavior)
WHERE a.id < b.id AND all(hop IN [r, s] WHERE NOT hop.conditional AND 'quran' IN hop.sources)
WITH a, b, effect ORDER BY effect.id
RETURN a.id AS first, b.id AS second, collect(DISTINCT effect.id) AS effects
ORDER BY size(effects) DESC, first, second LIMIT $top
