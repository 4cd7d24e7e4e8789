// What a verse speaks of
// Offsets count code points of the verse's text, so substring() gives back the very words.
// $verse = "2:153"
MATCH (e:Entity)-[m:MENTIONED_IN {managed: true}]->(v:Verse {key: $verse})
RETURN e.id AS entity, m.stance AS stance, m.relevance AS relevance,
  substring(v.text, m.char_start, m.char_end - m.char_start) AS words
ORDER BY m.char_start, entity
