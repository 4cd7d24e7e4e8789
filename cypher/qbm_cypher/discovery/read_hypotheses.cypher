// One that has been marked as confirmed is left out, and so shows as an edit.
MATCH (h:Hypothesis {managed: true, build_hash: $build_hash, format_version: $format_version})
WHERE h.is_confirmed = false AND h.promotion_blocked = true
RETURN h.document AS document
ORDER BY h.rank
