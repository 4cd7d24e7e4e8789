// The surahs that dwell on a behaviour
// By the number of verses, with their share of the surah.
// $entity = "BEH_SPI_HYPOCRISY"
// $top = 10
MATCH (:Entity {id: $entity})-[:MENTIONED_IN {managed: true}]->(v:Verse)-[:IN_SURAH]->(s:Surah)
WITH s, count(DISTINCT v) AS verses
RETURN s.number AS surah, s.name_en AS name, s.revelation AS revelation, verses,
  round(100.0 * verses / s.verse_count, 1) AS percent
ORDER BY verses DESC, surah LIMIT $top
