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
reference-lists-cut = يزيد مجموع الآيات والشواهد في النتائج على { $limit }، فاقتُصر في كل قائمة على أولها، وقد فُحصت كلها.
reference-no-graph = لم تتوفر قاعدة البيانات، فلم تُفحص الاقتباسات ولا الإحالات ولا الدعاوى.
reference-unsupported-note = الدعوى غير المؤيَّدة هي التي لم نجد لها دليلًا عندنا، وقد تكون صحيحة.
reference-altered = الآية موجودة، لكن في الكلمات التي بجوارها تغييرًا لها ({ $cited }).
reference-unconfirmed = الآية موجودة، لكن لم يمكن التثبت من أن الكلمات التي بجوارها منها ({ $cited }).
reference-hadith-numbers = تُفحص الأحاديث في الكتب الستة وحدها، ولا تُفحص أرقامها لأن ترقيم النسخة الرقمية غير الترقيم المعتمد.
reference-too-many = لم يُبحث إلا عن أول { $most } من الترجمات والأحاديث. افحص الباقي على أجزاء.
reference-fact-surahs = عدد سور القرآن 114.
reference-fact-period = سورة { $surah } { $period ->
    [meccan] مكية
    *[medinan] مدنية
    }.
reference-fact-disputed = المشهور أن سورة { $surah } { $period ->
    [meccan] مكية
    *[medinan] مدنية
    }، وفيها خلاف.
reference-fact-length = عدد آيات سورة { $surah } { $n } في العد المشهور.
reference-fact-number = ترتيب سورة { $surah } في المصحف { $n }.
