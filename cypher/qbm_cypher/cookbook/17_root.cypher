// The words of a root
// A verse's word_ properties are parallel lists, one item a word. A root is not a meaning: the
// same one gives both "disbelieve" and "expiate".
// $root = "كفر"
MATCH (v:Verse)
WHERE $root IN v.word_root
UNWIND [i IN range(0, size(v.word_root) - 1) WHERE v.word_root[i] = $root] AS i
WITH v, i ORDER BY v.surah, v.ayah
RETURN v.word_lemma[i] AS lemma, count(*) AS occurrences, collect(v.key)[0] AS first_verse
ORDER BY occurrences DESC, lemma
