MATCH (e:Behavior|State {managed: true})
RETURN e.id AS id
ORDER BY id
