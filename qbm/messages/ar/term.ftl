### The values of the domain's closed lists, as term-LIST-VALUE.

term-family-SPI = الاعتقاد والعبادة
term-family-EMO = المشاعر والانفعالات
term-family-COG = الفكر والإدراك
term-family-SPEECH = القول
term-family-SOC = معاملة الناس
term-family-FIN = المال
term-family-PHY = أفعال البدن
term-family-belief = الاعتقاد
term-family-body = الطعام والشراب والبدن
term-family-chastity = العفة واللباس
term-family-family = الأسرة
term-family-inner_life = أعمال الباطن
term-family-manners = الآداب
term-family-money = المال
term-family-preaching = الدعوة والتعليم
term-family-public_life = الحياة العامة
term-family-remedies = مواجهة الشدائد
term-family-rites = العبادات
term-family-speech = القول
term-family-war = الحرب والسلم

term-node_type-BEHAVIOR = سلوك
term-node_type-ACT = فعل
term-node_type-SITUATION = حال يمر بها الإنسان
term-node_type-AGENT = فاعل
term-node_type-ORGAN = جارحة
term-node_type-STATE = حال من أحوال القلب
term-node_type-CONSEQUENCE = عاقبة

term-node_types-BEHAVIOR = السلوكيات
term-node_types-ACT = الأفعال
term-node_types-SITUATION = أحوال يمر بها الإنسان
term-node_types-AGENT = الفاعلون
term-node_types-ORGAN = الجوارح
term-node_types-STATE = أحوال القلب
term-node_types-CONSEQUENCE = العواقب

term-revelation-Meccan = سورة مكية
term-revelation-Medinan = سورة مدنية

term-stance-commanded = مأمور به
term-stance-praised = ممدوح
term-stance-forbidden = منهي عنه
term-stance-blamed = مذموم
term-stance-permitted = مأذون فيه
term-stance-consoled = فيه تسلية
term-stance-negated = منفي
term-stance-narrated = مُخبَر عنه

term-relevance-direct = في آية واحدة
term-relevance-indirect = في آيات متتابعة
term-relevance-supporting = من كلام مفسر

term-reviewer-model-labelled = نموذج لغوي، ولم يراجعه عالم
term-reviewer-unreviewed = لم يُراجَع

term-role-does = من يفعله
term-role-does_not = من نُفي عنه
term-role-told_to = من أُمر به
term-role-told_not_to = من نُهي عنه
term-role-may = من أُذن له فيه
term-role-consoled = من وُوسي فيه

term-counsel-in_oneself = إذا وجدته في نفسك
term-counsel-from_others = إذا لقيته من غيرك
term-counsel-befalls = إذا نزل بك

term-when-this_life = في الدنيا
term-when-hereafter = في الآخرة
term-when-unstated = بلا تعيين زمن
term-whom-anyone = عام في كل أحد
term-whom-particular = في قوم بعينهم أو قصة بعينها

term-context-organ_links = الجوارح
term-context-internal_external = الباطن والظاهر
term-context-situational_context = المتعلَّق
term-context-systemic_context = مجال الحياة
term-context-spatial_context = المكان
term-context-temporal_context = الزمان
term-context-intention_niyyah = النية
term-context-recurrence_dawrah = التكرار

term-hypothesis_type-path = من السلاسل
term-hypothesis_type-bridge = من الوسائط
term-hypothesis_type-motif = من الأنماط
term-hypothesis_type-link_prediction = بالقياس

term-objection-contrary_relation = ورد النص بخلافها
term-objection-stated_opposites = ورد أنهما ضدان
term-objection-one_without_other = ذُكر أحدهما مع نفي الآخر
term-objection-contrary_stance = حُكم عليهما بما لا يوافقها
term-objection-contrary_wording = في عبارة مفسر ما يخالفها

term-by-auto = شامل
term-by-phrase = بالعبارة
term-by-word = بالكلمة
term-by-root = بالجذر

term-scope-all = الآيات والتفاسير
term-scope-verses = الآيات
term-scope-tafsir = التفاسير
term-scope-hadith = الحديث

term-matched_by-reference = بالموضع
term-matched_by-phrase = بالعبارة
term-matched_by-word = بالكلمة
term-matched_by-root = من الجذر نفسه
term-matched_by-lemma = بصيغة أخرى للكلمة
term-matched_by-all_words = بالكلمات متفرقة
term-matched_by-translation = في الترجمة الإنجليزية
term-matched_by-entity = بالمعنى
term-matched_by-near = لفظ قريب
term-matched_by-related = ذو صلة

term-status-answered = الجواب
term-status-ambiguous = يحتمل السؤال أكثر من معنى
term-status-no_evidence = لم يُعثر على شاهد
term-status-contradicted = النصوص على خلاف ذلك
term-status-out_of_scope = السؤال خارج نطاق هذه الخدمة

term-verdict-correct = صحيح
term-verdict-incorrect = خطأ
term-verdict-unchecked = لم يُفحص
term-verdict-supported = له شاهد
term-verdict-contradicted = تخالفه النصوص
term-verdict-unsupported = لم يُعثر له على شاهد

term-signal-url_citations = التوثيق
term-signal-anti_patterns = التنبيه على المحاذير
term-signal-domain_terminology = المصطلحات
term-signal-format_adherence = التنسيق
term-signal-freshness_awareness = ذكر الطبعات والتواريخ

term-job-queued = في الانتظار
term-job-running = جارية
term-job-started = جارٍ
term-job-finished = تم
term-job-completed = اكتملت
term-job-incomplete = ناقصة
term-job-failed = تعذَّرت
term-job-cancelled = أُلغيت

term-agent-context_builder = حدود البحث
term-agent-clarity_inspector = الوضوح
term-agent-rigor_inspector = الدقة المنهجية
term-agent-adversarial_critic = الاعتراضات
term-agent-domain_validator = المصادر والتخصص

term-severity-critical = جسيمة
term-severity-major = مهمة
term-severity-minor = يسيرة
term-severity-suggestion = اقتراح

term-decision-accepted = مقبولة
term-decision-rejected = مرفوضة
term-decision-pending = لم يُبتّ فيها

term-tier-standard = معتادة
term-tier-deep = معمَّقة

term-model-false = بالقواعد وحدها دون نموذج
term-model-true = أرسل البحث إلى النموذج أيضًا

term-format-docx = وورد مع تعقب التغييرات
term-format-html = صفحة ويب
term-format-json = JSON

term-only_accepted-false = الكل عدا المرفوضة
term-only_accepted-true = المقبولة فقط

term-relation-LEADS_TO = يؤدي إلى
term-relation-CAUSES = يسبب
term-relation-STRENGTHENS = يزيد
term-relation-PREVENTS = يمنع
term-relation-OPPOSITE = ضد
term-relation-PRESCRIBED_FOR = يُرشَد إليه عند

term-action-accept = قبول
term-action-reject = ردّ
term-action-add = إضافة
term-action-dismiss = استبعاد قول مستورد

term-state-applied = معمول به
term-state-lapsed = لا ينطبق على هذا الإصدار
term-state-pending = محفوظ ولم يُطبَّق بعد
term-state-undone = مرجوع عنه
term-order-rank = الأوضح دلالة أولًا
term-order-quran = ترتيب المصحف
term-order-revelation = ترتيب النزول
term-period-meccan = مكي
term-period-medinan = مدني
term-short-false = دراسة كاملة
term-short-true = صفحتان لخطبة أو درس
term-study_format-docx = ملف وورد
term-study_format-html = صفحة للطباعة
term-study_format-md = نص ماركداون
term-language-ar = العربية
term-language-en = الإنجليزية
