### What any reply or refusal may say.

reply-model-labelled = الروابط والعلاقات من وسم نموذج لغوي، ولم يراجعها أحد من أهل العلم.
reply-corrected = الروابط والعلاقات من وسم نموذج لغوي، إلا ما صححه: { $curators }. ولم يراجع سائرها أحد من أهل العلم.
reply-missing-sources = ينقص هذا الإصدارَ من التفاسير: { $sources }.
reply-cut = المعروض { $shown } من { $total } ({ $what }). استعمل limit و offset لعرض الباقي.
reply-nearest = لعلك تقصد: { $names }.
reply-loading = ما زالت هذه المصادر قيد التحميل، ولم تُستعمل بعد: { $sources }.
