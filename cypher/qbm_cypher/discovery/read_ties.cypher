MATCH (a:Profile {managed: true})-[r:TIED_TO|SIMILAR_TO|HAS_TRAIT|MEMBER_OF {managed: true}]->(b)
RETURN [a.behavior_id, type(r), CASE type(r) WHEN 'HAS_TRAIT' THEN b.name WHEN 'MEMBER_OF' THEN b.community_id ELSE b.behavior_id END]
  + CASE type(r) WHEN 'TIED_TO' THEN [r.weight] WHEN 'SIMILAR_TO' THEN [r.score] ELSE [] END AS tie
