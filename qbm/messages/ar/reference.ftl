reference-exists = { $count ->
    [one] الآية موجودة: { $cited }.
   *[other] الآيات موجودة: { $cited }.
}
reference-beside = النص المجاور للإحالة من { $cited }.
reference-elsewhere = النص من { $right }، لا من { $cited }.
reference-lacks-words = النص المجاور للإحالة ليس في { $cited }.
reference-words-unread = تعذّرت قراءة النص المجاور للإحالة، فلم يُقابَل على { $cited }.
reference-other-name = الآية المعروفة بهذا الاسم هي { $right }، لا { $cited }.
reference-no-surah = لم تُذكر السورة هنا. فإن كانت هي المذكورة قبلُ: { $fault }
reference-renders-other = النص ترجمة لمعنى { $right }، لا { $cited }.
reference-does-not-render = النص المجاور للإحالة ليس ترجمة لمعنى { $cited }.
reference-shares-little = لا يكاد النص المجاور للإحالة يوافق شيئًا من { $cited }. راجع الآية: فقد يكون ترجمة بتصرف، وقد لا يكون آية أصلًا.
reference-lists-cut = يزيد مجموع الآيات والشواهد في النتائج على { $limit }، فاقتُصر في كل قائمة على أولها، وقد فُحصت كلها.
reference-no-graph = لم تتوفر قاعدة البيانات، فلم تُفحص الاقتباسات ولا الإحالات ولا الدعاوى.
reference-unsupported-note = الدعوى غير المؤيَّدة هي التي لم نجد لها دليلًا عندنا، وقد تكون صحيحة.
