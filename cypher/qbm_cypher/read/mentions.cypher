MATCH (e:Entity)-[m:MENTIONED_IN {managed: true}]->(v:Verse)
RETURN m {.*, entity_id: e.id, verse_key: v.key} AS item
ORDER BY e.id, v.surah, v.ayah, m.char_start, m.char_end
