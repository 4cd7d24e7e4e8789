// The verses on a behaviour
// In the Quran's order, with the words that mention it and the verse's stance towards it.
// $entity = "BEH_EMO_PATIENCE"
MATCH (:Entity {id: $entity})-[m:MENTIONED_IN {managed: true}]->(v:Verse)
WITH v, m ORDER BY m.char_start
WITH v, collect(m.quote) AS words, collect(DISTINCT m.stance) AS stances
RETURN v.key AS verse, stances, words, v.text AS text
ORDER BY v.surah, v.ayah
