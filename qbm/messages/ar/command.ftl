command-quote-names = ضع الاسم المؤلَّف من عدة كلمات بين علامتي تنصيص.
command-latency-alone = للخيار --latency طلباته الخاصة، فلا يُجمع مع --dataset.
command-one-format = اختر --json أو --format { $format }، ولا تجمع بينهما.
command-no-query = اذكر استعلامًا، أو ملفًّا، أو اسمًا من `qbm cypher --list`.
command-no-input = اذكر ملفًّا ليُفحص، أو مرِّر نصًّا إلى الأمر.
command-compare-what = اختر واحدًا: ملف إجابات، أو --live FILE، أو --written-examples.
command-live-name = يلزم للخيار --live اسم ملف jsonl جديد، لا { $name }.
command-no-verdicts = ليس في { $name } أحكام. اكتب في ذلك العمود «صحيح» أو «خطأ».
command-bad-verdict = { $place }: «{ $verdict }» ليس «صحيح» ولا «خطأ».
command-no-questions = ليس في { $name } أسئلة.
command-id-repeated = تكرر المعرِّف { $id } في { $name }، وعدد مراته { $times }.
command-no-wording = ليس فيه query ولا question_ar ولا question_en.
command-no-verse = لا توجد آية { $key }.
command-rebuilt = أُعيد بناء قاعدة البيانات أثناء القياس. أعد تشغيله.
command-unknown-gold = السؤال { $id }: لا يوجد { $kind ->
    [entity] كيان
    [check] فحص
   *[source] مصدر
} اسمه { $name }.
command-pack-name = هذا يمحو { $name }. اذكر اسم ملف zip أو مجلد.
command-pack-too-large = حجمها بعد فك الضغط أكبر من { $limit } ميغابايت.
command-pack-torn = هذا ليس ملف zip كاملًا.
command-pack-twins = في الملف المضغوط ملفان باسم واحد.
command-not-a-pack = هذه ليست حزمة تدقيق: ليس فيها { $index }.
command-pack-later = كتب هذه الحزمةَ إصدارٌ أحدث من QBM. حدّث البرنامج لتفحصها.
command-pack-malformed = الحزمة معيبة: أحد ملفاتها ليس على الصيغة التي يكتبها QBM.
