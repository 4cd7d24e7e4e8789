### Refusals and limitations of dossiers, verses, commentary and search.

lookup-no-entity = لا يوجد شيء باسم «{ $name }».
lookup-no-edge = لا توجد هذه العلاقة في هذا الإصدار.
lookup-no-chunk = لا يوجد في التفاسير موضع بالمعرّف «{ $id }».
lookup-no-source = ليس «{ $name }» من التفاسير المعتمدة هنا، وهي: { $known }.
lookup-missing-source = ينقص هذا الإصدارَ { $source }، ويُحمَّل في الوضع الكامل.
lookup-range = { $reference } عدة آيات. اذكر آية واحدة، أو اطلبها في صفحة البحث.
lookup-cut-off = { $source }: هذا الكلام مبتور في النسخة الرقمية.
lookup-no-relations = لم يُعثر في مصادر هذا الإصدار على علاقة منصوص عليها في شأن { $name }.
lookup-unknown-contexts = لم يُعرف من سياقاته: { $contexts }.
lookup-best-passages = لا يُعرض هنا من كل تفسير إلا أقرب مواضعه.
lookup-derived-chains = السلاسل مستنتجة، ولم يرد نص بسلسلة كاملة.
lookup-long-search = الحد الأقصى لعدد حروف البحث { $most }.
lookup-empty-search = طلب البحث فارغ. اكتب كلمة أو جذرًا أو موضع آية.
lookup-no-word = ليس في الطلب كلمة يُبحث عنها.
lookup-no-hadith = لا يوجد الحديث «{ $id }» في هذه النسخة. تُحمَّل الكتب الستة في الوضع الكامل.
lookup-matched-all_words = في بعض هذه الآيات الكلمات كلها، لكنها غير متتابعة.
lookup-matched-near = ما وُسم بأنه قريب ليس فيه هذا اللفظ بعينه، والفرق مبيَّن.
lookup-matched-related = ما وُسم بأنه ذو صلة وُجد بموضوعه، وليست فيه هذه العبارة.
lookup-slip = كتبتَ «{ $typed }» والنص «{ $reads }».
lookup-slip-added = ليس في النص «{ $typed }».
lookup-slip-dropped = وفي النص أيضًا «{ $reads }».
lookup-translator = في ترجمة { $name }.
lookup-no-hadith-books = ليست الكتب الستة في هذه النسخة، وهي تُحمَّل في الوضع الكامل.
lookup-hadith-grades = درجة الحديث هي المثبتة في النسخة الرقمية، وهي لا تسمي من حكم بها. ولا يُحكم هنا على حديث، وليست المعرّفات أرقام الأحاديث المعتمدة.
lookup-translated = { $source } عمل معاصر للقراءة، وليس لفظ المفسر ولا شاهدًا زائدًا.
