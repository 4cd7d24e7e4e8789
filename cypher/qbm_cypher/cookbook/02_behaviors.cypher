// The 87 behaviours
// Each with its id, which the other queries take, and the number of verses that speak of it.
MATCH (b:Behavior)
OPTIONAL MATCH (b)-[:MENTIONED_IN {managed: true}]->(v:Verse)
RETURN b.id AS id, b.label_en AS behavior, b.label_ar AS arabic, count(DISTINCT v) AS verses
ORDER BY verses DESC, id
