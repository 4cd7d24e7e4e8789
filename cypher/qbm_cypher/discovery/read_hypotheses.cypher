// One that has been marked as confirmed is left out, and so shows as an edit.
MATCH (h:Hypothesis {managed: true, is_confirmed: false, promotion_blocked: true})
RETURN h.document AS document
ORDER BY h.rank
