MATCH (r:Reading {managed: true})
WHERE r.id IN $ids
RETURN r.source AS source, r.text AS text
