MATCH (subject:Behavior {id: $entity}), (b:Behavior {community: subject.community})
WHERE b <> subject
WITH b ORDER BY b.id
RETURN collect(b.id) AS ids, 5 AS need, 5 AS within
