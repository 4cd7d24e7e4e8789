review-cancelled = أُلغيت المراجعة.
review-unexpected = أوقفه خطأ غير متوقع ({ $error }).
review-no-finding = ليس في المراجعة ملاحظة برقم { $finding }.
review-edits-overlap = يتداخل هذا التعديل مع تعديل الملاحظة { $other }، وهي مقبولة. ارفضها أولًا، أو اكتب لها صياغة تفي بالملاحظتين.
review-of = مراجعة
review-about = عن هذه المراجعة
review-incomplete = هذه المراجعة غير مكتملة، فبعض فحوصها لم يُجرَ.
review-size = عدد الكلمات: { $words }. عدد الملاحظات: { $findings }.
review-checked = ما فُحص: { $counts }.
review-count-sentences = الجمل
review-count-p_values = قيم الدلالة
review-count-quotations = الاقتباسات
review-count-references = الإحالات
review-count-claims = الدعاوى
review-agent-context_builder = فحص حدود البحث
review-agent-clarity_inspector = فحص الوضوح
review-agent-rigor_inspector = فحص الدقة المنهجية
review-agent-adversarial_critic = فحص الاعتراضات
review-agent-domain_validator = فحص المصادر والتخصص
review-failed = تعذّر { $agent } { $layer ->
        [model] بالنموذج اللغوي
        [web] بالبحث في الشبكة
       *[checks] بالقواعد
    }: { $cause }
review-ungrounded = ملاحظات أُسقطت لأنها تنقل كلامًا ليس في البحث: { $count }.
review-tokens = وحدات النص المرسلة إلى النموذج: { $input }، والواردة منه: { $output }.
review-number = الملاحظة { $number }
review-confidence = درجة الثقة { $confidence }
review-written-whole = كتبها النموذج { $model }
review-written-part = كتب بعضها النموذج { $model }
review-your-wording = صياغتك: { $wording }
review-your-note = تعليقك: { $note }
review-sources = المصادر
review-see-also = انظر أيضًا
review-same-words = ملاحظات على الكلمات نفسها
review-conflicts = يتعارض تعديلها مع الملاحظات
review-quoted = «{ $words }»
review-edit-replace = يُقترح وضع «{ $new }» مكان «{ $old }».
review-edit-delete = يُقترح حذف «{ $old }».
review-untracked-undecided = لم يُغيَّر النص، فالقرار لك.
review-untracked-overlap = لم يُدرج هذا التعديل لتداخله مع تعديل الملاحظة { $other }.
review-untracked-fixed = لم يُدرج هذا التعديل لأن الكلمات في معادلة، أو بين نص مخفي أو رموز خاصة.
