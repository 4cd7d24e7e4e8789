MATCH (v:Verse {managed: true})
RETURN properties(v) AS item
ORDER BY v.surah, v.ayah
