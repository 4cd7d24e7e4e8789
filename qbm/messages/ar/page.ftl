### The words of the pages.

page-site-name = مصفوفة السلوك القرآني
page-site-skip = انتقل إلى المحتوى
page-site-navigation = الأقسام
page-site-other_language = English
page-site-tanzil = نص القرآن، معروضًا دون تغيير، وترجماته من مشروع تنزيل:
page-site-build = إصدار الشبكة:
page-site-limitations = حدود ما يُعرض هنا
page-site-permalink = رابط دائم
page-site-then = ، و
page-site-and_more = وغيرها ({ $n })
page-site-more = عرض المزيد
page-site-pages = الصفحات
page-site-page_of = الصفحة { $number } من { $last }
page-site-previous = السابق
page-site-next = التالي
page-site-filter = تصفية القائمة
page-site-all = الكل
page-site-nothing = لا توجد نتائج.
page-site-token = رمز الدخول إلى الخدمة
page-site-note = ملاحظة
page-site-translation = الترجمة الإنجليزية

page-nav-behaviors = السلوكيات
page-nav-communities = المجموعات
page-nav-paths = المسارات
page-nav-hypotheses = الفرضيات
page-nav-search = البحث
page-nav-ask = السؤال
page-nav-verify = التحقق
page-nav-reviews = المراجعة
page-nav-acts = الأفعال
page-nav-situations = الأحوال
page-nav-studies = الدراسات
page-nav-corrections = التصحيحات

page-home-title = سلوك الإنسان في القرآن الكريم
page-home-lead-BEHAVIOR = ما ورد في القرآن الكريم وكتب التفسير عن { $n } سلوكًا، ومع كل قول شاهده بلفظه.
page-home-lead-ACT = أفعال بعينها يأمر بها القرآن أو ينهى عنها، أو يمدح عليها أو يذم، وعددها { $n }.
page-home-lead-SITUATION = أحوال تنزل بالإنسان، مع الآيات التي تخاطب كل حال، وعددها { $n }.
page-home-key = بجانب كل منها عدد الآيات المرتبطة به.
page-home-others = ما يتصل بالسلوك
page-home-loading = يجري تحميل مصادر أخرى: { $done } من { $total }.

page-dossier-contents = في هذه الصفحة
page-dossier-relations = العلاقات
page-dossier-verses = الآيات
page-dossier-all_verses = جميع الآيات
page-dossier-no_verses = لم تُربط به آية في هذا الإصدار.
page-dossier-commentary = أقوال المفسرين
page-dossier-all_passages = جميع المواضع في { $author }
page-dossier-agents = من يُنسب إليهم
page-dossier-contexts = السياقات
page-dossier-unknown = غير معلوم
page-dossier-by_rule = مستنبط بقاعدة
page-dossier-vocabulary = الألفاظ
page-dossier-roots = الجذور
page-dossier-words-morphological_variants = أكثر الصيغ ورودًا
page-dossier-words-quranic_phrases = التراكيب
page-dossier-revelation = الآيات بحسب السور
page-dossier-revealed = في السور المكية { $meccan }، وفي المدنية { $medinan }
page-dossier-chains = سلاسل مستنتجة
page-dossier-no_context = لم يُعثر فيما قُرئ من الآيات والتفاسير على ما يحدده.
page-dossier-counsel = الإرشاد
page-dossier-counsel_meaning = ما ترشد النصوص إلى فعله، ولا يلزم منه أنه يزيل الأمر.
page-dossier-prescribed_for = مواضع الإرشاد إليه
page-dossier-kinds = من أنواعه:
page-dossier-parents = نوع من:

page-entity-deeds = ما ذُكر في شأنهم من السلوك
page-entity-acts = السلوكيات المتصلة بهذه الجارحة

page-relations-drawing = أقوى علاقات { $name } شواهدَ
page-relations-legend = أقوى العلاقات شواهدَ، واختر الخط لترى شواهده. السهم للإفضاء، والحاجز للمنع، والمستطيل لعاقبة أو حال من أحوال القلب. والنجمة لما لم يرد إلا مقيَّدًا بشرط آخر.
page-relations-commentary = في التفسير
page-relations-opposite = ضد
page-relations-incoming = ما يؤثر فيه
page-relations-outgoing = ما يترتب عليه
page-relations-opposites = أضداده
page-relations-conditional = مقيَّدة بشرط
page-relations-commentary_only = عند المفسرين فقط
page-relations-stated_in = نصَّت عليها:
page-relations-commented_on = ذكرها المفسرون عند:

page-evidence-comment_on = { $author } عند
page-evidence-jointly = بقيد:
page-evidence-paraphrase = بالمعنى
page-evidence-rule = القاعدة
page-evidence-reviewer = المراجِع

page-edge-kicker = علاقة منصوص عليها
page-edge-ends = طرفاها
page-edge-sources = مصادرها
page-edge-confidence = درجة الثقة
page-edge-confidence_meaning = مقدار الثقة بصحة فهمنا للنص، وليست حكمًا على النص نفسه.
page-edge-evidence = الشواهد
page-edge-counsel = إرشاد منصوص عليه
page-edge-alike = وورد أيضًا بلفظ

page-verse-neighbours = الآيتان المجاورتان
page-verse-previous = الآية السابقة
page-verse-next = الآية التالية
page-verse-links = ما تتناوله الآية
page-verse-no_links = لم يُربط بهذه الآية شيء في هذا الإصدار.
page-verse-agent = الفاعل
page-verse-relations = العلاقات الواردة فيها
page-verse-commentators = أقوال المفسرين
page-verse-choose = اختر التفاسير للمقابلة بينها
page-verse-compare = قابِل
page-verse-range = تفسير واحد لهذه الآيات: { $verses }.
page-verse-refiled = ورد هذا في النسخة الرقمية تحت آية أخرى.
page-verse-truncated = هذا الكلام مبتور في النسخة الرقمية.
page-verse-silent = ليس في النسخة الرقمية كلام على هذه الآية.
page-verse-addressee = المخاطَب

page-communities-title = خريطة المجموعات
page-communities-lead = سلوكيات يكثر اقترانها في القرآن الكريم، وليس اجتماعها حكمًا على شيء منها.
page-communities-derived = مستنتج لم يرد به نص
page-communities-skip = تجاوز الخريطة
page-communities-legend = تصل الخطوط كل سلوك بأقرب السلوكيات إليه، بحسب الآيات المشتركة والعلاقات المنصوص عليها. اختر رقمًا لترى مجموعته.
page-communities-verses = أجمع الآيات لها:
page-communities-stability = ثباتها عند تغيير بعض البيانات: { $share }

page-paths-title = المسارات بين أمرين
page-paths-caution = كل خطوة ورد بها نص، أما السلسلة فمستنتجة لم يرد بها نص كاملة، وقد تكون خطواتها في أقوام مختلفين.
page-paths-from = من
page-paths-to = إلى
page-paths-choose = اختر…
page-paths-hops = أقصى عدد للخطوات
page-paths-submit = اعرض المسارات
page-paths-none = لم يُعثر على مسار.
page-paths-derived = سلسلة مستنتجة
page-paths-commentary = مبنية على كلام مفسر
page-paths-stated = منصوص عليها

page-hypotheses-lead = مسائل مقترحة للبحث، حُسبت من بنية الشبكة، وليس شيء منها منسوبًا إلى القرآن الكريم ولا إلى مفسر.
page-hypotheses-stamp = فرضية غير مثبتة
page-hypotheses-maybe = هل يصح أن { $relation }؟
page-hypotheses-path = منشؤها سلسلة تمر عبر { $name }.
page-hypotheses-bridge = منشؤها احتمال توسط { $name } بين الطرفين.
page-hypotheses-motif = منشؤها نمط متكرر في العلاقات.
page-hypotheses-link_prediction = منشؤها القياس على علاقات تشبهها فحسب.
page-hypotheses-conditional = وبعض ما بُنيت عليه مقيَّد بشرط آخر.
page-hypotheses-score = درجتها { $n }، وهي للترتيب وليست احتمالًا.
page-hypotheses-against = ما قد يعارضها:
page-hypotheses-unopposed = لم يظهر في البحث ما يعارضها، وليس ذلك إثباتًا لها.
page-hypotheses-grounds = العلاقات المنصوص عليها التي بُنيت عليها

page-search-title = البحث في القرآن الكريم وتفاسيره
page-search-label = ابحث عن كلمة أو جذر أو عبارة أو آية
page-search-placeholder = الصبر، البقرة ١٥٣
page-search-submit = ابحث
page-search-examples = الصبر|ش ك ر|البقرة ١٨٣|وبالوالدين إحسانا|آية الكرسي
page-search-by = نوع البحث
page-search-scope = نطاق البحث
page-search-source = التفسير
page-search-options = خيارات

page-ask-title = اطرح سؤالًا
page-ask-lead = تُبنى الإجابة على النصوص الموثقة وحدها، وليست فتوى.
page-ask-label = اسأل عن سلوك، أو عن حال تمر بها
page-ask-placeholder = ما ثمرات الصبر؟
page-ask-submit = اسأل
page-ask-examples = كيف أتحكم في غضبي؟|إلى ماذا يؤدي الصبر؟|هل يؤدي الصيام إلى التقوى؟
page-ask-about = الموضوع:
page-ask-grounds = مستند هذا القول
page-ask-read_as = فُهم السؤال هكذا:
page-ask-related = نتائج البحث
page-ask-related_meaning = وُجدت هذه الآيات بالبحث عن كلماتك، وليست جوابًا.

page-verify-title = التحقق من نص
page-verify-lead = يفحص ما في النص من آيات بالعربية والإنجليزية، وإحالات، وأحاديث، ونقول عن المفسرين، ودعاوى. ولا يُحفظ النص.
page-verify-label = النص، بالعربية أو الإنجليزية
page-verify-submit = تحقَّق
page-verify-faults = عدد الأخطاء: { $n }
page-verify-no_faults = سليم: تم التثبت من كل منقول
page-verify-nothing = لم يُعثر في النص على ما يمكن فحصه
page-verify-key_correct = صحيح
page-verify-key_incorrect = فيه خطأ
page-verify-key_unchecked = لم يُحسم
page-verify-quotations = الاقتباسات
page-verify-references = الإحالات
page-verify-claims = الأقوال
page-verify-correction = نص الآية في
page-verify-signals = مؤشرات الأسلوب: { $n } من ٥
page-verify-signals_meaning = تقيس هذه المؤشرات طريقة الكتابة، لا صحة المضمون.
page-verify-unverified = لم يُتثبت منه: لا خطأ ظاهر، لكن بعض المنقول لم يمكن تأكيده

page-reviews-title = مراجعة بحث
page-reviews-lead = تُفحص اقتباسات البحث وإحالاته واستدلاله ووضوحه، ثم تقبل كل ملاحظة أو ترفضها، وتنزّل النتيجة في ملف وورد.
page-reviews-file = ملف البحث: وورد أو PDF أو ماركداون أو نص
page-reviews-tier = عمق المراجعة
page-reviews-field = مجال البحث (اختياري)
page-reviews-model = النموذج اللغوي
page-reviews-no_model = لم يُهيَّأ نموذج لغوي، فيُفحص البحث بالقواعد.
page-reviews-web = أرسل أقوال البحث إلى خدمة Perplexity للتحقق منها عبر الإنترنت
page-reviews-submit = ارفع الملف وراجعه
page-reviews-earlier = المراجعات السابقة
page-reviews-progress = سير المراجعة، وتتجدد الصفحة تلقائيًا.
page-reviews-cancel = ألغِ المراجعة
page-reviews-report = تقرير المراجعة · الصفحات: { $pages } · الكلمات: { $words }
page-reviews-failed = لم يكتمل هذا القسم من المراجعة: { $agent }.
page-reviews-findings = الملاحظات
page-reviews-no_findings = لم يُسفر الفحص عن ملاحظات.
page-reviews-format = صيغة الملف
page-reviews-download = نزِّل
page-reviews-replace = الوارد
page-reviews-with = المقترح
page-reviews-remove = يُحذف
page-reviews-own = صياغة أخرى أو ملاحظة
page-reviews-wording = صياغتك، وتُعتمد عند القبول
page-reviews-accept = اقبل
page-reviews-reject = ارفض
page-reviews-reopen = اتركها دون قرار
page-reviews-erase = حذف هذه المراجعة
page-reviews-erase_meaning = يُحذف البحث وتقريره وقراراتك حذفًا نهائيًا.
page-reviews-erase_now = احذف نهائيًا
page-reviews-tracked = في ملف وورد تظهر التعديلات التي تقبلها تغييراتٍ متعقَّبة، وما لم تبتّ فيه يظهر تعليقات.
page-reviews-replaces = تحل صياغتك محل هذه الألفاظ وحدها:
page-reviews-replaces_nothing = لا تغيّر صياغتك هنا شيئًا من النص، وإنما تُضاف إلى التعليق.
page-reviews-severity = الدرجة
page-reviews-decision = القرار

page-sources-title = المصادر والحقوق
page-sources-missing = ليس في هذا الإصدار
page-sources-notice = بيان الحقوق
page-sources-font = الخطان: أميري وأميري قرآن، من مشروع الخط الأميري، برخصة:
page-sources-read = عدد المواضع التي فُحصت للعلاقات والتوجيهات { $judged }، في { $comments } من فقراته، وقُبل منها { $accepted }. ولم يُقرأ الباقي، فقد ترجع قلة الحصيلة إلى المنهج.

page-errors-title-401 = يلزم رمز الدخول
page-errors-title-403 = هذه الخدمة غير مفعَّلة
page-errors-title-404 = لم نجد المطلوب
page-errors-title-422 = تعذَّر تنفيذ الطلب
page-errors-title-503 = الخدمة غير متاحة الآن
page-errors-nearest = لعلك تقصد:
page-errors-enter = ادخل
page-errors-back = ارجع إلى الصفحة السابقة لتعديل ما أرسلته.
page-errors-token = أدخل الرمز الذي شُغِّلت به الخدمة.
page-errors-field = { $name ->
    [page] رقم الصفحة
    [max_hops] { page-paths-hops }
    [note] { page-site-note }
    [words] لفظ الشاهد
    [verse] { page-corrections-verse }
    [jointly_with] القيد
    [stance] { page-corrections-stance }
    [new_text] صياغتك
    [domain_hint] مجال البحث
    [format] { page-reviews-format }
   *[other] أحد الحقول
}

page-corrections-title = سجل التصحيحات
page-corrections-correct = التصحيح
page-corrections-lead = يُحفظ التصحيح باسمك، ويُقدَّم على قراءة النموذج، ويمكن الرجوع عنه.
page-corrections-judge_edge = قبول العلاقة أو أحد شواهدها أو ردّه
page-corrections-judge_link = قبول رابط أو ردّه
page-corrections-add_evidence = إضافة شاهد
page-corrections-add_link = إضافة رابط
page-corrections-add_relation = إضافة علاقة
page-corrections-undo = الرجوع عن هذا التصحيح
page-corrections-subject = محل الحكم
page-corrections-whole = العلاقة كلها
page-corrections-verdict = الحكم
page-corrections-verse = موضع الآية
page-corrections-text = مصدر الشاهد
page-corrections-words = لفظ الشاهد، بالرسم العثماني أو الإملائي
page-corrections-condition = القيد، إن وُجد
page-corrections-stance = موقف الآية منه
page-corrections-relation = العلاقة
page-corrections-by = اسمك
page-corrections-note = التعليل (اختياري)
page-corrections-submit = سجِّل
page-corrections-wait = يستغرق تصحيح الشبكة بعض الوقت.
page-corrections-none = لم يُسجَّل تصحيح بعد.
page-corrections-keep_stance = كما هو، إن كان الرابط موجودًا
page-corrections-whole_link = الرابط كله بجميع ألفاظه
page-corrections-holds = هو مثبت في الشبكة الآن.
page-corrections-still_holds = ما زال مثبتًا في الشبكة، بألفاظ أخرى أو بحكم آخر.
page-corrections-gone = ليس مثبتًا في الشبكة الآن.
page-corrections-removed = لم تعد هذه العلاقة في الشبكة، وهذه الأحكام تبيّن السبب.
page-corrections-confirm = أثبتها بنص يصرّح بها

page-list-order = الترتيب
page-list-download = نزّل القائمة جدولًا:
page-list-narrow = الترتيب والتصفية
page-list-stance = موقف الآية منه
page-list-period = العهد
page-list-doer = الفاعل
page-list-show = اعرض
page-study-word = دراسة موضوعية (وورد)
page-study-sermon = صفحتان لخطبة
page-study-more = صيغ أخرى
page-study-lead = آيات الموضوع وأنواعه وأسبابه وآثاره وعلاجه، مع الحواشي والمصادر.
page-study-topic = الموضوع
page-study-another = موضوع آخر (اختياري)
page-study-length = الطول
page-study-language = اللغة
page-study-submit = أنشئ الدراسة
page-cite-link = وثّق
page-cite-title = صيغ التوثيق
page-cite-lead = انقر على الصيغة لتحديدها، ثم انسخها.
page-desk-title = مكتب المراجعة
page-desk-progress = روجع { $done }، وبقي { $left }، وأولها أكثرها أثرًا في الشبكة.
page-desk-whom = فيمن قيل
page-desk-when = وقته
page-desk-skip = تخطَّ
page-desk-keys = المفاتيح: A للقبول، وR للرفض، وS للتخطي، وE للتفاصيل. وللتعديل غيّر التفصيل ثم اقبل.
page-desk-done = روجع كل ما هنا.
page-desk-leave = خروج
page-desk-topic = موضوع واحد فقط
