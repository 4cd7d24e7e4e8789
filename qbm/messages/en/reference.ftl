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
reference-does-not-render = The words beside it do not render { $cited }.
reference-shares-little = The words beside it have next to nothing of { $cited }. Read the verse: they may be a free rendering, or no verse at all.
reference-lists-cut = The findings list more than { $limit } verses and quotations in all, so each list is cut to its first few. All were checked, and a reference's field “verses” has its whole range.
reference-no-graph = No graph was at hand: quotations, references and claims were not checked.
reference-unsupported-note = An unsupported claim is one that the graph lacks. It may well be true.
