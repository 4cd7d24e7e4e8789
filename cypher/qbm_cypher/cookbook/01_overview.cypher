// What the graph holds
// How many nodes carry each label. An entity counts twice: as Entity, and as its kind.
MATCH (n)
UNWIND labels(n) AS label
RETURN label, count(*) AS nodes
ORDER BY nodes DESC, label
