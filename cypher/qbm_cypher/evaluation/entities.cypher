MATCH (e:Entity)
RETURN e.id AS id, [e.label_en, e.label_ar] AS labels
