### The values of the domain's closed lists, as term-LIST-VALUE.

term-family-SPI = Faith and worship
term-family-EMO = Feeling
term-family-COG = Thought
term-family-SPEECH = Speech
term-family-SOC = Life with others
term-family-FIN = Wealth
term-family-PHY = The body
term-family-belief = Belief
term-family-body = Food, drink and the body
term-family-chastity = Chastity and dress
term-family-family = Family
term-family-inner_life = The inner life
term-family-manners = Manners
term-family-money = Money
term-family-preaching = Calling and teaching
term-family-public_life = Public life
term-family-remedies = Meeting trouble
term-family-rites = Worship
term-family-speech = Speech
term-family-war = War and peace

term-node_type-BEHAVIOR = Behaviour
term-node_type-ACT = Act
term-node_type-SITUATION = Situation
term-node_type-AGENT = Agent
term-node_type-ORGAN = Organ
term-node_type-STATE = Heart state
term-node_type-CONSEQUENCE = Consequence

term-node_types-BEHAVIOR = Behaviours
term-node_types-ACT = Acts
term-node_types-SITUATION = Situations
term-node_types-AGENT = Agents
term-node_types-ORGAN = Organs
term-node_types-STATE = Heart states
term-node_types-CONSEQUENCE = Consequences

term-revelation-Meccan = A Meccan surah
term-revelation-Medinan = A Medinan surah

term-stance-commanded = commanded
term-stance-praised = praised
term-stance-forbidden = forbidden
term-stance-blamed = blamed
term-stance-permitted = permitted
term-stance-consoled = met with comfort
term-stance-negated = negated
term-stance-narrated = narrated

term-relevance-direct = stated in one verse
term-relevance-indirect = stated over several verses
term-relevance-supporting = a commentator's word

term-reviewer-model-labelled = A language model (model-labelled), not a scholar
term-reviewer-unreviewed = No one

term-role-does = Who does it
term-role-does_not = Of whom it is denied
term-role-told_to = Who is told to
term-role-told_not_to = Who is told not to
term-role-may = Who may do it
term-role-consoled = Who is comforted

term-counsel-in_oneself = When it arises in you
term-counsel-from_others = When it comes from others
term-counsel-befalls = When it befalls you

term-when-this_life = in this life
term-when-hereafter = in the hereafter
term-when-unstated = at no stated time
term-whom-anyone = said of anyone
term-whom-particular = said of one people or story

term-context-organ_links = Organs
term-context-internal_external = Inward or outward
term-context-situational_context = Directed at
term-context-systemic_context = Sphere of life
term-context-spatial_context = Place
term-context-temporal_context = Time
term-context-intention_niyyah = Intention
term-context-recurrence_dawrah = Recurrence

term-hypothesis_type-path = From chains
term-hypothesis_type-bridge = From bridges
term-hypothesis_type-motif = From patterns
term-hypothesis_type-link_prediction = By analogy

term-objection-contrary_relation = the contrary is stated
term-objection-stated_opposites = the two are called opposites
term-objection-one_without_other = one is named without the other
term-objection-contrary_stance = a verse judges them otherwise
term-objection-contrary_wording = a commentator's wording runs against it

term-by-auto = Any way
term-by-phrase = The phrase
term-by-word = The word
term-by-root = The root

term-scope-all = Verses and commentary
term-scope-verses = Verses
term-scope-tafsir = Commentary
term-scope-hadith = Hadith

term-matched_by-reference = by reference
term-matched_by-phrase = the phrase
term-matched_by-word = the word
term-matched_by-root = the same root
term-matched_by-lemma = another form of the word
term-matched_by-all_words = all the words
term-matched_by-translation = in the translation
term-matched_by-entity = by its sense
term-matched_by-near = near
term-matched_by-related = related

term-status-answered = Answer
term-status-ambiguous = The question can be read in several ways
term-status-no_evidence = No evidence was found
term-status-contradicted = The texts state otherwise
term-status-out_of_scope = This is outside what can be answered here

term-verdict-correct = correct
term-verdict-incorrect = incorrect
term-verdict-unchecked = not checked
term-verdict-supported = supported
term-verdict-contradicted = contradicted
term-verdict-unsupported = no evidence found

term-signal-url_citations = Citations
term-signal-anti_patterns = Cautions
term-signal-domain_terminology = Terms
term-signal-format_adherence = Format
term-signal-freshness_awareness = Editions and dates

term-job-queued = Waiting
term-job-running = Under way
term-job-started = Under way
term-job-finished = Done
term-job-completed = Completed
term-job-incomplete = Incomplete
term-job-failed = Failed
term-job-cancelled = Cancelled

term-agent-context_builder = Scope
term-agent-clarity_inspector = Clarity
term-agent-rigor_inspector = Rigour
term-agent-adversarial_critic = Objections
term-agent-domain_validator = Sources and field

term-severity-critical = critical
term-severity-major = major
term-severity-minor = minor
term-severity-suggestion = suggestion

term-decision-accepted = accepted
term-decision-rejected = rejected
term-decision-pending = undecided

term-tier-standard = Standard
term-tier-deep = Deep

term-model-false = Rules only: no model sees it
term-model-true = Send it to the model too

term-format-docx = Word, with tracked changes
term-format-html = A web page
term-format-json = JSON

term-only_accepted-false = All but the rejected
term-only_accepted-true = Only the accepted

term-relation-LEADS_TO = leads to
term-relation-CAUSES = causes
term-relation-STRENGTHENS = strengthens
term-relation-PREVENTS = prevents
term-relation-OPPOSITE = is the opposite of
term-relation-PRESCRIBED_FOR = is prescribed for

term-action-accept = Accept
term-action-reject = Reject
term-action-add = Add
term-action-dismiss = Dismiss an imported claim

term-state-applied = in force
term-state-lapsed = does not apply to this build
term-state-pending = saved, not yet applied
term-state-undone = undone
term-order-rank = The most telling first
term-order-quran = The Quran's order
term-order-revelation = The order of revelation
term-period-meccan = Meccan
term-period-medinan = Medinan
term-short-false = A whole study
term-short-true = Two pages, for a sermon or a lesson
term-study_format-docx = Word
term-study_format-html = A page to print
term-study_format-md = Markdown
term-language-ar = Arabic
term-language-en = English
