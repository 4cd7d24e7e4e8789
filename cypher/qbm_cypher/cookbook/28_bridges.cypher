// The bridges that QBM found
// Derived. Behaviours that lie on the most chains of promoting relations.
// $top = 10
MATCH (b:Bridge {managed: true}), (:Profile {behavior_id: b.bridge_id})-[:MEMBER_OF]->(c:Community)
RETURN b.bridge_id AS behavior, round(b.betweenness, 1) AS betweenness, c.label AS community
ORDER BY b.rank LIMIT $top
