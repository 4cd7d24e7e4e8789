model-not-set = لم يُضبط نموذج لغوي. اضبط QBM_LLM_API_KEY لاستعمال Anthropic، أو QBM_LLM_MODEL مع QBM_LLM_BASE_URL لخادم يتوافق مع OpenAI.
model-no-key = اضبط QBM_LLM_API_KEY لاستعمال { $model } عند { $provider }، أو QBM_LLM_BASE_URL لاستعماله على خادم آخر.
model-no-extra = تحتاج النماذج اللغوية إلى الحزمة الإضافية llm. نفّذ في مجلد المشروع: pip install '.[llm]'
model-no-web-key = يحتاج التحقق بالبحث في الشبكة إلى ضبط QBM_PERPLEXITY_API_KEY.
model-timed-out = لم يُجب في المهلة المحددة. وتُضبط المهلة في QBM_LLM_TIMEOUT.
model-unreachable = تعذّر الوصول إلى خادمه.
model-malformed = لم يأتِ جوابه بالصيغة المطلوبة.
model-cut-off = انقطع جوابه قبل تمامه. ويُضبط أقصى طول للجواب في QBM_LLM_MAX_TOKENS.
model-too-long = النص أطول مما يستطيع قراءته. اخفض قيمة QBM_LLM_READING_CHARACTERS.
model-declined = امتنع عن الجواب.
model-unfinished = لم يُتمّ بحثه.
model-some-answered = الطلبات التي أُجيبت: { $answered } من { $asked }.
model-unchecked = لم يُفحص من الملاحظات التي كتبها النموذج { $model } إلا ما نقلته من نص البحث. أما تعليلها وما تقوله عن القرآن والحديث فلم يُفحص.
model-excerpts = البحث طويل، فاقتصر النموذج على مقتطفات منه، إلا في فحص الوضوح.
model-web-claims = يقتصر التحقق بالبحث في الشبكة على الدعاوى الرئيسة. عدد ما اختير منها: { $count }.
model-refused = { $status ->
        [401] رفض الخادم المفتاح
        [403] رفض الخادم المفتاح
        [404] لا يعرف الخادم هذا النموذج، أو أن العنوان خطأ
        [429] يحدّ الخادم من الطلبات، أو نفد الرصيد
       *[other] أجاب الخادم بخطأ
    } (الرمز { $status }).
