reference-exists = { $count ->
    [one] Verse { $cited } exists.
   *[other] Verses { $cited } exist.
}
reference-beside = The words beside it are from { $cited }.
reference-elsewhere = The words are from { $right }, not { $cited }.
reference-lacks-words = The words beside it are not in { $cited }.
reference-words-unread = The words beside it could not be read, so they were not compared with { $cited }.
reference-other-name = The verse of that name is { $right }, not { $cited }.
reference-no-surah = The surah is not named here. If as above: { $fault }
reference-renders-other = The words render { $right }, not { $cited }.
reference-lists-cut = The findings list more than { $limit } verses and quotations in all, so each list is cut to its first few. All were checked, and a reference's field “verses” has its whole range.
reference-no-graph = No graph was at hand: quotations, references and claims were not checked.
reference-unsupported-note = An unsupported claim is one that the graph lacks. It may well be true.
reference-altered = The verse exists, but the words beside it alter { $cited }.
reference-unconfirmed = The verse exists, but the words beside it could not be confirmed as those of { $cited }.
reference-hadith-numbers = Hadith are checked against the six books alone. Their numbers are not checked, since the digital text does not have the standard ones.
reference-too-many = Only the first { $most } renderings and hadith were looked up. Check the rest in parts.
reference-fact-surahs = The Quran has 114 surahs.
reference-fact-period = { $surah } is a { $period ->
    [meccan] Meccan
    *[medinan] Medinan
    } surah.
reference-fact-disputed = { $surah } is usually counted as { $period ->
    [meccan] Meccan
    *[medinan] Medinan
    }, but the commentators differ on it.
reference-fact-length = { $surah } has { $n } verses, by the usual count.
reference-fact-number = { $surah } is surah number { $n }.
