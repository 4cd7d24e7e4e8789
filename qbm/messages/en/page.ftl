### The words of the pages.

page-site-name = Quranic Behavioral Matrix
page-site-skip = Skip to the content
page-site-navigation = Sections
page-site-other_language = العربية
page-site-tanzil = The Quran's text, shown unchanged, and its translations are from the Tanzil Project:
page-site-build = Build of the graph:
page-site-limitations = Limits of what is shown
page-site-permalink = Permanent link
page-site-then = { ", and " }
page-site-and_more = and { $n } more
page-site-more = Show more
page-site-pages = Pages
page-site-page_of = Page { $number } of { $last }
page-site-previous = Previous
page-site-next = Next
page-site-filter = Narrow the list
page-site-all = All
page-site-nothing = Nothing was found.
page-site-token = The service's token
page-site-note = Note
page-site-translation = Translation

page-nav-behaviors = Behaviours
page-nav-communities = Communities
page-nav-paths = Paths
page-nav-hypotheses = Hypotheses
page-nav-search = Search
page-nav-ask = Ask
page-nav-verify = Verify
page-nav-reviews = Review
page-nav-acts = Acts
page-nav-situations = Situations
page-nav-studies = Studies
page-nav-corrections = Corrections

page-home-title = Human conduct in the Quran
page-home-lead-BEHAVIOR = What the Quran and its commentators state about { $n } behaviours, with the exact words behind every statement.
page-home-lead-ACT = { $n } specific things that the Quran tells people to do or to leave, or praises or blames them for.
page-home-lead-SITUATION = { $n } things that befall people, with the verses that speak to each.
page-home-key = Beside each is the number of verses linked to it.
page-home-others = Around the behaviours
page-home-loading = Further sources are loading: { $done } of { $total }.

page-dossier-contents = On this page
page-dossier-relations = Relations
page-dossier-verses = Verses
page-dossier-all_verses = All the verses
page-dossier-no_verses = No verse is linked to it in this build.
page-dossier-commentary = Commentary
page-dossier-all_passages = All from { $author }
page-dossier-agents = Of whom it is said
page-dossier-contexts = Contexts
page-dossier-unknown = Not known
page-dossier-by_rule = inferred by a rule
page-dossier-vocabulary = Vocabulary
page-dossier-roots = Roots
page-dossier-words-morphological_variants = Commonest forms
page-dossier-words-quranic_phrases = Phrases
page-dossier-revelation = Verses by surah
page-dossier-revealed = { $meccan } in Meccan surahs, { $medinan } in Medinan
page-dossier-chains = Derived chains
page-dossier-no_context = No verse or comment that was read settles it.
page-dossier-counsel = Counsel
page-dossier-counsel_meaning = What the texts tell a person to do. They need not say that it removes the trouble.
page-dossier-prescribed_for = Where it is prescribed
page-dossier-kinds = Its kinds:
page-dossier-parents = A kind of:

page-entity-deeds = The conduct that verses name with them
page-entity-acts = Behaviours tied to this organ

page-relations-drawing = The best-attested relations of { $name }
page-relations-legend = The best-attested relations. Choose a line for its evidence. An arrow promotes, a bar prevents, and square corners mark an outcome or a heart state. A star means: only with a further condition.
page-relations-commentary = commentary
page-relations-opposite = opposite
page-relations-incoming = What bears on it
page-relations-outgoing = What follows from it
page-relations-opposites = Its opposites
page-relations-conditional = with a further condition
page-relations-commentary_only = in commentary only
page-relations-stated_in = Stated in
page-relations-commented_on = Said by commentators on

page-evidence-comment_on = { $author } on
page-evidence-jointly = Further condition:
page-evidence-paraphrase = in other words
page-evidence-rule = Rule
page-evidence-reviewer = Reviewed by

page-edge-kicker = A stated relation
page-edge-ends = Between
page-edge-sources = Stated in
page-edge-confidence = Confidence
page-edge-confidence_meaning = How sure QBM is that it has read the text rightly. It is no judgement on the text.
page-edge-evidence = Evidence
page-edge-counsel = Stated counsel
page-edge-alike = Also stated as

page-verse-neighbours = Neighbouring verses
page-verse-previous = Previous verse
page-verse-next = Next verse
page-verse-links = What it speaks of
page-verse-no_links = Nothing is linked to this verse in this build.
page-verse-agent = Who does it
page-verse-relations = Relations that it states
page-verse-commentators = The commentators
page-verse-choose = Set side by side
page-verse-compare = Compare
page-verse-range = One comment on { $verses }.
page-verse-refiled = The digital edition files this under another verse.
page-verse-truncated = The digital edition cuts this comment off.
page-verse-silent = The digital edition has no comment on this verse.
page-verse-addressee = Said to

page-communities-title = A map of the communities
page-communities-lead = Behaviours that the Quran speaks of together. A community is no verdict on any of its members.
page-communities-derived = Derived: no text states it
page-communities-skip = Skip the map
page-communities-legend = Lines join each behaviour to those closest to it, by shared verses and stated relations. Choose a number for its community.
page-communities-verses = Verses that bring most together:
page-communities-stability = Stability when the data are disturbed: { $share }

page-paths-title = From one thing to another
page-paths-caution = Each step is stated in a text, but a chain is derived: no text states the whole, and its steps may speak of different people.
page-paths-from = From
page-paths-to = To
page-paths-choose = Choose…
page-paths-hops = Steps at most
page-paths-submit = Find paths
page-paths-none = No path was found.
page-paths-derived = Derived chain
page-paths-commentary = rests on commentary
page-paths-stated = Stated

page-hypotheses-lead = Leads for study, computed from the shape of the graph. None is a statement of the Quran or of a commentator.
page-hypotheses-stamp = Hypothesis · unconfirmed
page-hypotheses-maybe = Could it be that { $relation }?
page-hypotheses-path = Suggested by a chain through { $name }.
page-hypotheses-bridge = Suggested because { $name } may be a step between them.
page-hypotheses-motif = Suggested by a pattern that recurs.
page-hypotheses-link_prediction = Suggested only by relations like it.
page-hypotheses-conditional = Some of what it rests on has a further condition.
page-hypotheses-score = Score { $n }, which is no probability.
page-hypotheses-against = Read against it:
page-hypotheses-unopposed = A search found nothing against it. That does not confirm it.
page-hypotheses-grounds = The stated relations that suggest it

page-search-title = Search the Quran and its commentaries
page-search-label = Search for a word, root, phrase or verse
page-search-placeholder = patience, الصبر, 2:153
page-search-submit = Search
page-search-examples = orphans|sabr|2:183|ص ب ر|Ayat al-Kursi
page-search-by = Match
page-search-scope = Look in
page-search-source = Commentary
page-search-options = Options

page-ask-title = Ask a question
page-ask-lead = Answers come only from the cited texts. They are not fatwas.
page-ask-label = Ask about conduct, or about something you are going through
page-ask-placeholder = What does patience lead to?
page-ask-submit = Ask
page-ask-examples = How do I control my anger?|What does patience lead to?|Does fasting lead to taqwa?
page-ask-about = About:
page-ask-grounds = What this rests on
page-ask-read_as = Read as:
page-ask-related = Search results
page-ask-related_meaning = These verses were found by a search for your words. They are not an answer.

page-verify-title = Verify a text
page-verify-lead = Checks a text's verses in Arabic and English, its references, its hadith, its quotations from commentators and its claims. The text is not stored.
page-verify-label = The text, in Arabic or English
page-verify-submit = Verify
page-verify-faults = Faults found: { $n }
page-verify-no_faults = Passed: all that is quoted was confirmed
page-verify-nothing = Nothing was found that could be checked
page-verify-key_correct = borne out
page-verify-key_incorrect = at fault
page-verify-key_unchecked = undecided
page-verify-quotations = Quotations
page-verify-references = References
page-verify-claims = Claims
page-verify-correction = The wording of
page-verify-signals = Signals of style: { $n } of 5
page-verify-signals_meaning = These score how an answer is written, not whether it is right.
page-verify-unverified = Unverified: no fault was found, but some quoted words could not be confirmed

page-reviews-title = Review a manuscript
page-reviews-lead = Its quotations, references, reasoning and clarity are checked. You decide on each finding, and take the result away as a Word file.
page-reviews-file = The manuscript: Word, PDF, Markdown or text
page-reviews-tier = Depth
page-reviews-field = Its field (optional)
page-reviews-model = Language model
page-reviews-no_model = No language model is set up, so the manuscript is checked by rules.
page-reviews-web = Send its claims to Perplexity, to check them on the web
page-reviews-submit = Upload and review
page-reviews-earlier = Earlier reviews
page-reviews-progress = Progress. This page refreshes itself.
page-reviews-cancel = Cancel the review
page-reviews-report = Review · pages: { $pages } · words: { $words }
page-reviews-failed = This part of the review is incomplete: { $agent }.
page-reviews-findings = Findings
page-reviews-no_findings = The checks found nothing.
page-reviews-format = Format
page-reviews-download = Download
page-reviews-replace = Replace
page-reviews-with = With
page-reviews-remove = Remove
page-reviews-own = Your own wording, or a note
page-reviews-wording = Your wording, used if you accept
page-reviews-accept = Accept
page-reviews-reject = Reject
page-reviews-reopen = Leave undecided
page-reviews-erase = Erase this review
page-reviews-erase_meaning = The manuscript, its report and your decisions are erased for good.
page-reviews-erase_now = Erase for good
page-reviews-tracked = In the Word file, the edits that you accept are tracked changes, and undecided findings are comments.
page-reviews-replaces = Your wording replaces exactly this:
page-reviews-replaces_nothing = Your wording changes none of the text here. It goes into the comment.
page-reviews-severity = Severity
page-reviews-decision = Decision

page-sources-title = Sources and credits
page-sources-missing = not in this build
page-sources-notice = Copyright notice
page-sources-font = Set in Amiri and Amiri Quran, by the Amiri Project Authors:
page-sources-read = Passages judged for relations and counsel: { $judged }, in { $comments } of its comments. Accepted: { $accepted }. The rest was not read, so a small yield may be due to the method.

page-errors-title-401 = The service's token is needed
page-errors-title-403 = This is turned off
page-errors-title-404 = Not found
page-errors-title-422 = That could not be done
page-errors-title-503 = Not available just now
page-errors-nearest = The nearest:
page-errors-enter = Enter
page-errors-back = Go back in your browser to change what you sent.
page-errors-token = Give the token that the service was started with.
page-errors-field = { $name ->
    [page] The page number
    [max_hops] { page-paths-hops }
    [note] { page-site-note }
    [words] The words
    [verse] { page-corrections-verse }
    [jointly_with] The condition
    [stance] { page-corrections-stance }
    [new_text] Your wording
    [domain_hint] Its field
    [format] { page-reviews-format }
   *[other] One of the fields
}

page-corrections-title = The ledger of corrections
page-corrections-correct = Correct this
page-corrections-lead = A correction is kept under your name, outranks the model's reading, and can be undone.
page-corrections-judge_edge = Accept or reject the relation, or one evidence
page-corrections-judge_link = Accept or reject a link
page-corrections-add_evidence = Add an evidence
page-corrections-add_link = Add a link
page-corrections-add_relation = Add a relation
page-corrections-undo = Undo
page-corrections-subject = What you judge
page-corrections-whole = The whole relation
page-corrections-verdict = Your verdict
page-corrections-verse = The verse
page-corrections-text = The words are from
page-corrections-words = The words that state it, in any spelling
page-corrections-condition = A further condition, if any
page-corrections-stance = How the verse regards it
page-corrections-relation = Relation
page-corrections-by = Your name
page-corrections-note = Your reason (optional)
page-corrections-submit = Record
page-corrections-wait = Correcting the graph takes a moment.
page-corrections-none = No correction has been recorded.
page-corrections-keep_stance = As it stands, if already linked
page-corrections-whole_link = The whole link, in all its words
page-corrections-holds = It is in the graph now.
page-corrections-still_holds = It is still in the graph, on other words or by another verdict.
page-corrections-gone = It is not in the graph now.
page-corrections-removed = This relation is no longer in the graph. These verdicts tell why.
page-corrections-confirm = Confirm it with words that state it

page-list-order = Order
page-list-download = Download as a table:
page-list-narrow = Sort and filter
page-list-stance = How the verse regards it
page-list-period = Period
page-list-doer = Who does it
page-list-show = Show
page-study-word = Thematic study (Word)
page-study-sermon = Two pages for a sermon
page-study-more = Other forms
page-study-lead = The verses, kinds, causes, consequences and counsel of a topic, with footnotes and sources.
page-study-topic = Topic
page-study-another = Another topic (optional)
page-study-length = Length
page-study-language = Language
page-study-submit = Write the study
page-cite-link = Cite
page-cite-title = How to cite this
page-cite-lead = Click a citation to select it, and then copy.
page-desk-title = The reviewer's desk
page-desk-progress = Reviewed: { $done }. Waiting: { $left }, with first those on which most rests.
page-desk-whom = Of whom it is said
page-desk-when = When it holds
page-desk-skip = Skip
page-desk-keys = Keys: A accepts, R rejects, S skips, and E goes to the details. To amend, change a detail and accept.
page-desk-done = Everything here has been reviewed.
page-desk-leave = Sign out
page-desk-topic = Only one topic
