// It writes nothing if nothing differs. (:Build) is locked first, as a correction locks it.
MATCH (build:Build {id: 'qbm', hash: $build_hash}), (run:Discovery {id: 'qbm'})
MATCH (p:Profile {managed: true})-[:MEMBER_OF {managed: true}]->(c:Community)
MATCH (b:Entity {id: p.behavior_id})
OPTIONAL MATCH (bridge:Bridge {bridge_id: b.id, managed: true})
WITH build, run, b, {community: c.community_id, community_label: c.label,
  betweenness: coalesce(bridge.betweenness, 0.0), discovery_hash: build.hash} AS marks
WITH build, run, collect({behavior: b, marks: marks}) AS rows
WHERE coalesce(build.discovery_input, '') <> run.input
  OR any(row IN rows WHERE NOT all(k IN keys(row.marks) WHERE coalesce(row.behavior[k] = row.marks[k], false)))
  OR EXISTS { (h:Hypothesis {managed: true}) WHERE h.build_hash IS NULL }
SET build.discovery_input = run.input, run.build_hash = $build_hash
WITH rows
CALL () {
  MATCH (h:Hypothesis {managed: true})
  SET h.build_hash = $build_hash
}
UNWIND rows AS row
WITH row.behavior AS b, row.marks AS marks
SET b += marks
