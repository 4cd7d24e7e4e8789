MATCH (b:Build {id: 'qbm'})
RETURN properties(b) AS item
