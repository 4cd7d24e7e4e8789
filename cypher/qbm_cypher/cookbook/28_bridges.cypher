// The bridges that QBM found
// Derived. Behaviours that lie on the most chains of promoting relations.
// $top = 10
MATCH (build:Build), (b:Behavior)
WHERE b.discovery_hash = build.hash AND b.betweenness > 0
RETURN b.id AS behavior, round(b.betweenness, 1) AS betweenness, b.community_label AS community
ORDER BY b.betweenness DESC, behavior LIMIT $top
