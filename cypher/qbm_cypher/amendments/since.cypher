MATCH (b:Build {id: 'qbm'})
RETURN properties(b) AS build,
  COLLECT { MATCH (a:Amendment {managed: true}) WHERE a.revision > $revision RETURN a.document } AS documents
