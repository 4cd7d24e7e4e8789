MATCH (run:Discovery {id: 'qbm', build_hash: $build_hash, format_version: $format_version})
RETURN properties(run) AS item
