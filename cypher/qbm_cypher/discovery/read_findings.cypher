RETURN COLLECT { MATCH (n:Bridge {managed: true}) RETURN properties(n) ORDER BY n.rank } AS bridges,
  COLLECT { MATCH (n:Community {managed: true}) RETURN properties(n) ORDER BY n.rank } AS communities,
  COLLECT { MATCH (n:Motif {managed: true}) RETURN properties(n) ORDER BY n.rank } AS motifs
