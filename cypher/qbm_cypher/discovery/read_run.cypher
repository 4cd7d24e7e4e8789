MATCH (run:Discovery {id: 'qbm', format_version: $format_version})
RETURN properties(run) AS item
