### Answers to questions. $name and $other are entities, and $gender is that of $name.

answer-hop = { $relation } ({ $who }, { $places })
answer-chain = A derived chain, which no text states as a whole: { $hops }.
answer-definition = { $name }, as QBM defines it: { $definition }
answer-stance-commanded = { $place } calls for { $name }{ $case }.
answer-stance-praised = { $place } praises { $name }{ $case }.
answer-stance-forbidden = { $place } forbids { $name }{ $case }.
answer-stance-blamed = { $place } blames { $name }{ $case }.
answer-stance-negated = { $place } speaks of the absence of { $name }.
answer-stance-permitted = { $place } permits { $name } in the case that it describes.
answer-stance-consoled = { $place } meets { $name } with comfort.
answer-case = { " in the case that it describes" }
answer-together = { $place } speaks of both { $name } and { $other }.
answer-count = Verses linked to { $name }: { $total } ({ $meccan } Meccan, { $medinan } Medinan).
answer-period-meccan = Meccan verses linked to { $name }: { $total }, such as { $places }.
answer-period-medinan = Medinan verses linked to { $name }: { $total }, such as { $places }.
answer-context = { $field }, for { $name }: { $value } ({ $basis }).
answer-agent-does = The Quran ascribes { $name } to { $other } ({ $places }).
answer-agent-does-not = The Quran denies { $name } of { $other }, in the cases that it describes ({ $places }).
answer-agent-told-to = The Quran calls { $other } to { $name } ({ $places }).
answer-agent-told-not-to = The Quran warns { $other } against { $name }, in the cases that it describes ({ $places }).
answer-comment = { $who } speaks of { $name } in commenting on { $place }.
answer-comment-on-verse = { $who } comments on { $place }.
answer-agreed = These sources each state that { $relation }: { $who }.
answer-all-comment = These all speak of { $name } in commenting on { $place }: { $who }.
answer-similar = { $name } resembles { $other } in its stated relations with: { $shared }.
answer-similar-verses = { $name } is often named with { $other }. Verses that they share: { $total }.
answer-rank-verses = { $rank }. { $name }: linked verses, { $total }.
answer-rank-meccan = { $rank }. { $name }: Meccan verses, { $total }.
answer-rank-medinan = { $rank }. { $name }: Medinan verses, { $total }.
answer-rank-relations = { $rank }. { $name }: stated relations, { $total }.
answer-rank-outgoing = { $rank }. { $name }: stated effects, { $total }.
answer-rank-incoming = { $rank }. { $name }: stated influences on it, { $total }.
answer-rank-outcomes = { $rank }. { $name }: relations that end in it, { $total }.
answer-bridge = { $name } is a bridge in the graph of stated relations, at rank { $rank } by betweenness.
answer-community = These form one cluster, by the verses and relations that they share: { $members }.
answer-motif = A recurring pattern. Instances: { $total }. One of them: { $hops }.
answer-hypothesis = Hypothesis, not stated by any text: { $guess }.
answer-guess-promotes = { $name } may promote { $other }
answer-guess-prevents = { $name } may prevent { $other }
answer-guess-opposes = { $name } may be the opposite of { $other }

## Refusals and limitations

answer-refusal-ruling = This asks for a ruling. QBM issues no fatwa: ask a qualified scholar.
answer-no-fatwa = This reports what verses say. It is no fatwa.
answer-refusal-hadith = QBM answers from the Quran and its commentaries, and not from hadith or other writings.
answer-refusal-history = QBM makes no claims about stories, persons or history. Any verses shown are search results.
answer-refusal-counting = QBM does not answer questions of number or measure. Any verses shown are search results.
answer-not-a-verse = No verse was found with the words quoted.
answer-refusal-other = This was not understood as a question on conduct in the Quran. Any verses shown are search results.
answer-refusal-fact = This asks for a name, a word or a fact, of which QBM makes no claim. Any verses shown are search results.
answer-unnamed = The question does not say which behaviour it means. Name one.
answer-readings = “{ $term }” may mean: { $readings }. Ask again with one of these.
answer-read-as = “{ $term }” was read as { $name }.
answer-no-behavior = No conduct is linked to this verse.
answer-also-read = “{ $term }” may also mean: { $readings }.
answer-nothing = QBM's sources hold no statement of this. That does not show it to be false.
answer-verses-instead = No stated relation answers this. Any verses shown are search results.
answer-contrary = The sources state the contrary of what the question assumes. The claims give what they state.
answer-reverse = A relation is stated in the other direction: { $relation }.
answer-chain-exists = Only a derived chain joins them. Ask for the chain from { $name } to { $other }.
answer-derived = A chain is derived. No text states the whole of it.
answer-conditional = Where a claim names further conditions, the text states the result only with them.
answer-only-together = No relation between them is stated. That a verse names both shows no cause.
answer-link-read-as = The question was read as asking whether { $reading }.
answer-unread-link = The words that join { $name } and { $other } were not understood. The claims give what is stated, which may be the contrary of what is asked. Ask again with “leads to” or “prevents”.
answer-absence = QBM records what { $name } leads to, not what its absence or restraint does. These are verses on the subject.
answer-cut = { $shown } of { $total } findings are shown.
answer-unknown-context = No text was found that gives this context of { $name }: { $field }.
answer-source-missing = This build does not hold the commentary asked for.
answer-by-term = Passages are found by the commentator's terms, and were not read one by one.
answer-by-revelation = The best verses are given in the order in which their surahs were revealed.
answer-no-dissent = QBM records what each commentator states. Silence is not disagreement.
answer-no-advice = These verses speak to such a case in general. They are no ruling on yours.
answer-some-of = A verse may speak of some of a group, not of all of it.
answer-measured = This measures QBM's graph. It is no statement of the Quran, nor a rank in merit.
answer-hypothetical = Hypotheses are computed guesses. They are not evidence, and no answer rests on them.
answer-semicolon = { "; " }
answer-inferred = inferred, not stated
answer-too-long = A question has at most { $most } characters.
answer-empty = The question is empty. Ask, say, what patience leads to.
answer-bad-depth = The depth runs from 1 to { $most }.
answer-same-ends = Both ends are { $name }. Name two entities.
answer-asked = { $intent ->
    [verses] Verses
    [definition] The meaning
    [profile] An overview
    [causes] What leads to it
    [motives] What leads to it
    [attainment] How it is reached
    [strengtheners] What strengthens it
    [preventers] What prevents it
    [prevents] What it prevents
    [effects] What it leads to
    [outcome] The outcome
    [reward] The reward
    [punishment] The punishment
    [remedies] What to do about it
    [opposite] The opposite
    [chains] Chains of causes
    [chain] A chain from one to the other
    [causation] Whether one leads to the other
    [requital] Whether one earns the other
    [prevention] Whether one prevents the other
    [opposition] Whether they are opposites
    [comparison] A comparison
    [shared_causes] Shared causes
    [shared_effects] Shared effects
    [commentary] What the commentators say
    [agreement] Where the commentators agree
    [disagreement] Where the commentators differ
    [approval] How the Quran regards it
    [disapproval] How the Quran regards it
    [misjudgement] How the Quran regards it
    [neglect] Its neglect
    [count] A count of verses
    [revelation] Meccan and Medinan verses
    [traits] Traits
    [agents] Who does it
    [doing] Whether they do it
    [contexts] Contexts
    [by_context] Behaviours in a context
    [organ] What is done with it
    [heart_states] States of the heart
    [companions] What is named with it
    [similar] What resembles it
    [bridges] The graph's bridges
    [communities] The graph's clusters
    [loops] The graph's loops
    [motifs] The graph's patterns
    [hypotheses] Computed guesses
    [ranking] A ranking
    [overview] An overview of the graph
    [misquotation] Whether these words are a verse
    [verse] A verse
    [unclear] Not fully understood
    *[other] How they are related
    }
answer-asked-of = { $what }: { $names }
answer-asked-verse = What is said in and of { $place }
answer-asked-verses = Verses: { $names }
answer-asked-own = Counsel and comfort in your own life: { $names }
answer-asked-wronged = Counsel and comfort for what others have done: { $names }
answer-asked-mercy = Whether there is forgiveness after a sin
answer-asked-care = You, or someone near you, may be in danger
answer-asked-outside = { $subject ->
    [ruling] A request for a ruling
    [hadith] A question on hadith or other writings
    [history] A question on a story or a person
    [counting] A question of number or measure
    *[other] Not understood as a question on conduct
    }
answer-verse = { $place }: “{ $words }”
answer-care = Please reach someone now. If you or anyone else may be in danger, call your local emergency number, or tell a person you trust and stay with them. Your life matters, and you do not have to face this alone.
answer-helpline = You can call: { $line }
answer-unread = This part of the question was not taken into account: { $words }.
answer-search-only = QBM did not understand enough to answer. Any verses shown are search results.
answer-ranked-by = These words only ordered the verses, and no claim is made of them: { $words }.
