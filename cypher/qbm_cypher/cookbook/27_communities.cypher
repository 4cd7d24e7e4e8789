// The communities that QBM found
// Derived. Discovery marks each behaviour, and the hash says of which build.
MATCH (build:Build), (b:Behavior)
WHERE b.discovery_hash = build.hash
WITH b ORDER BY b.id
RETURN b.community AS community, b.community_label AS label, collect(b.id) AS members
ORDER BY community
