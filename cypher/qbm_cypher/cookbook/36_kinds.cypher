// The acts under a behaviour
// Nothing that is stated of a behaviour is thereby stated of its kinds.
// $entity = "BEH_SOC_TRANSGRESSION"
MATCH (act:Act)-[:KIND_OF {managed: true}]->+(:Entity {id: $entity})
WITH DISTINCT act
RETURN act.id AS act, act.label_ar AS label_ar, act.valence AS valence,
  COUNT { MATCH (act)-[:MENTIONED_IN {managed: true}]->(v:Verse) RETURN DISTINCT v } AS verses
ORDER BY verses DESC, act
