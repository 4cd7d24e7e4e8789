MATCH (a:Amendment {managed: true})
WHERE a.verdicts_input <> ''
RETURN a.id AS id, a.verdicts_input AS input, a.verdict_ids AS verdict_ids
