// The type comes from the label, so that a label taken off shows as an edit.
MATCH (e:Entity {managed: true})
WHERE e.node_type IN [label IN labels(e) | toUpper(label)]
RETURN properties(e) AS item
ORDER BY e.id
