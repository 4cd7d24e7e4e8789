// The communities that QBM found
// Derived. A (:Profile) stands in for each behaviour, so that no path between entities crosses them.
MATCH (p:Profile)-[:MEMBER_OF]->(c:Community {managed: true})
WITH c, p ORDER BY p.behavior_id
RETURN c.community_id AS community, c.label AS label, collect(p.behavior_id) AS members
ORDER BY community
