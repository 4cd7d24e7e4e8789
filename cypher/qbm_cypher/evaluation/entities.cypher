MATCH (e:Entity)
RETURN e.id AS id,
  [e.label_en, e.label_ar] + coalesce(e.synonyms_en, []) + coalesce(e.synonyms_ar, []) AS labels
