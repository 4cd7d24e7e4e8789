// Meccan against Medinan
// Rates are per 10,000 words, since Medinan verses are fewer and longer. A verse counts as its
// surah does, though tradition dates some verses otherwise.
MATCH (v:Verse)
WITH sum(CASE v.revelation WHEN 'Meccan' THEN size(v.word_start) END) AS meccan_words,
  sum(CASE v.revelation WHEN 'Medinan' THEN size(v.word_start) END) AS medinan_words
MATCH (b:Behavior)-[:MENTIONED_IN {managed: true}]->(v:Verse)
WITH b, meccan_words, medinan_words,
  count(DISTINCT CASE v.revelation WHEN 'Meccan' THEN v END) AS meccan,
  count(DISTINCT CASE v.revelation WHEN 'Medinan' THEN v END) AS medinan
RETURN b.id AS behavior, meccan, medinan,
  round(1e4 * meccan / meccan_words, 2) AS meccan_rate,
  round(1e4 * medinan / medinan_words, 2) AS medinan_rate
ORDER BY medinan_rate - meccan_rate DESC, behavior
