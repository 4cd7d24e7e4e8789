### Refusals and limitations of dossiers, verses, commentary and search.

lookup-no-entity = QBM has nothing called “{ $name }”.
lookup-no-edge = There is no such relation in this build.
lookup-no-chunk = There is no passage “{ $id }”.
lookup-no-source = “{ $name }” is none of the commentaries: { $known }.
lookup-missing-source = This build lacks { $source }. It is loaded in full mode.
lookup-range = { $reference } is a range. Name one verse, or search for the range.
lookup-cut-off = { $source }: the digital edition cuts this comment off before its end.
lookup-no-relations = No stated relation of { $name } was found in this build's sources.
lookup-unknown-contexts = These contexts are unknown: { $contexts }.
lookup-best-passages = Only each commentary's best passages are shown here.
lookup-derived-chains = Chains are derived. No text states a whole chain.
lookup-long-search = A search may have at most { $most } characters.
lookup-empty-search = The search is empty. Give words, a root or a verse reference.
lookup-no-word = The search holds no word.
lookup-no-hadith = This build has no hadith “{ $id }”. The six books are loaded in full mode.
lookup-matched-all_words = Some of these have all the words, but not in a row.
lookup-matched-near = Those marked as near do not have these very words. The difference is shown.
lookup-matched-related = Those marked as related were found by subject. They do not have this phrase.
lookup-slip = You typed “{ $typed }” where it reads “{ $reads }”.
lookup-slip-added = It does not have “{ $typed }”.
lookup-slip-dropped = It also has “{ $reads }”.
lookup-translator = In the translation of { $name }.
lookup-no-hadith-books = This build lacks the six books of hadith. They are loaded in full mode.
lookup-hadith-grades = A hadith's grade is the one that the digital text records, which names no grader. QBM grades nothing, and its ids are not the standard numbers.
lookup-translated = { $source } is a modern work in English, for reading. It is not the commentator's own wording, and no further witness.
