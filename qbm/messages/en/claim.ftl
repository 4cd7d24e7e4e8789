### What the evidence says of an asserted relation.

claim-by-quran = The Quran states that { $relation } ({ $places }).
claim-by-commentator = According to { $who }, { $relation } (on { $places }).
claim-unstated = The graph does not say whether { $relation }. That does not make the claim false.
claim-conditional = All the evidence is conditional.
claim-commentary-only = This is a commentator's word: no verse is known to state it.
claim-exclusive-ends = One deed does not earn both { $stated } and { $claimed }.
claim-not-cited = The cited { $places } is not among the evidence.
claim-undecided-opposites = That does not say whether one may follow from the other.
claim-undecided-kind = That is said of one kind of { $name } only.
claim-undecided-conditional = That holds with further conditions, and does not say what { $name } does alone.
claim-undecided-wording = That may not cover this wording. Read it.
claim-undecided-source = The commentary that you name is not known to state it.
claim-undecided-particular = That is said of one people or story, and is no general rule.
claim-undecided-time = That is not said of the same life as the claim.
