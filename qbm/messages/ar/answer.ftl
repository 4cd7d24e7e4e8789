### Answers to questions. $name and $other are entities, and $gender is that of $name.

answer-hop = { $relation } ({ $who }، { $places })
answer-chain = سلسلة مستنبطة لم يرد بها نص واحد: { $hops }.
answer-definition = { $name } في تعريف النظام: { $definition }
answer-stance-commanded = في الآية ({ $place }) حثٌّ على { $name }{ $case }.
answer-stance-praised = في الآية ({ $place }) مدح { $name }{ $case }.
answer-stance-forbidden = في الآية ({ $place }) نهي عن { $name }{ $case }.
answer-stance-blamed = في الآية ({ $place }) ذم { $name }{ $case }.
answer-stance-negated = تتحدث الآية ({ $place }) عن انتفاء { $name }.
answer-stance-permitted = في { $place } إذن في { $name } في الحال التي تصفها الآية.
answer-stance-consoled = في { $place } تسلية عند { $name }.
answer-case = { " في الحالة التي تصفها" }
answer-together = تجمع الآية ({ $place }) بين { $name } و{ $other }.
answer-count = عدد الآيات المرتبطة ب{ $name }: { $total } (المكية { $meccan }، والمدنية { $medinan }).
answer-period-meccan = عدد الآيات المكية المرتبطة ب{ $name }: { $total }، ومنها ({ $places }).
answer-period-medinan = عدد الآيات المدنية المرتبطة ب{ $name }: { $total }، ومنها ({ $places }).
answer-context = { $field } في { $name }: { $value } ({ $basis }).
answer-agent-does = ينسب القرآن { $name } إلى { $other } ({ $places }).
answer-agent-does-not = ينفي القرآن { $name } عن { $other } في الأحوال التي يصفها ({ $places }).
answer-agent-told-to = يدعو القرآن { $other } إلى { $name } ({ $places }).
answer-agent-told-not-to = ينهى القرآن { $other } عن { $name } في الأحوال التي يصفها ({ $places }).
answer-comment = ورد ذكر { $name } في { $who } عند الآية ({ $place }).
answer-comment-on-verse = من { $who } عند الآية ({ $place }).
answer-agreed = تتفق هذه المصادر على أن { $relation }: { $who }.
answer-all-comment = ورد ذكر { $name } عند الآية ({ $place }) في كل من: { $who }.
answer-similar =
    { $gender ->
        [feminine] { $name } تشبه { $other } في علاقاتها بما يلي: { $shared }.
       *[masculine] { $name } يشبه { $other } في علاقاته بما يلي: { $shared }.
    }
answer-similar-verses =
    { $gender ->
        [feminine] { $name } تقترن ب{ $other }، وعدد الآيات المشتركة بينهما: { $total }.
       *[masculine] { $name } يقترن ب{ $other }، وعدد الآيات المشتركة بينهما: { $total }.
    }
answer-rank-verses = { $rank }. { $name }: عدد الآيات { $total }.
answer-rank-meccan = { $rank }. { $name }: عدد الآيات المكية { $total }.
answer-rank-medinan = { $rank }. { $name }: عدد الآيات المدنية { $total }.
answer-rank-relations = { $rank }. { $name }: عدد العلاقات { $total }.
answer-rank-outgoing = { $rank }. { $name }: عدد الآثار { $total }.
answer-rank-incoming = { $rank }. { $name }: عدد المؤثرات { $total }.
answer-rank-outcomes =
    { $gender ->
        [feminine] { $rank }. { $name }: عدد العلاقات التي تنتهي إليها { $total }.
       *[masculine] { $rank }. { $name }: عدد العلاقات التي تنتهي إليه { $total }.
    }
answer-bridge =
    { $gender ->
        [feminine] { $name } جسر في شبكة العلاقات، وترتيبها في المركزية البينية { $rank }.
       *[masculine] { $name } جسر في شبكة العلاقات، وترتيبه في المركزية البينية { $rank }.
    }
answer-community = تشكل هذه السلوكيات مجموعة واحدة بما يجمعها من آيات وعلاقات: { $members }.
answer-motif = نمط متكرر عدد أمثلته { $total }، ومنها: { $hops }.
answer-hypothesis = فرضية لم يرد بها نص: { $guess }.
answer-guess-promotes =
    { $gender ->
        [feminine] { $name } قد تؤدي إلى { $other }
       *[masculine] { $name } قد يؤدي إلى { $other }
    }
answer-guess-prevents =
    { $gender ->
        [feminine] { $name } قد تمنع { $other }
       *[masculine] { $name } قد يمنع { $other }
    }
answer-guess-opposes =
    { $gender ->
        [feminine] { $name } قد تكون ضد { $other }
       *[masculine] { $name } قد يكون ضد { $other }
    }

## Refusals and limitations

answer-refusal-ruling = هذا سؤال عن حكم شرعي، والنظام لا يفتي. يُرجع فيه إلى أهل العلم.
answer-no-fatwa = هذا عرض لما في الآيات، وليس فتوى.
answer-refusal-hadith = الجواب هنا من القرآن وتفاسيره، لا من الحديث أو الكتب الأخرى.
answer-refusal-history = لا جواب هنا عن القصص والأشخاص والتاريخ، وما يظهر من آيات فهو نتائج بحث.
answer-refusal-counting = لا جواب هنا عن الأعداد والمقادير، وما يظهر من آيات فهو نتائج بحث.
answer-not-a-verse = لم يُعثر على آية باللفظ المذكور.
answer-refusal-other = لم يُفهم هذا على أنه سؤال عن السلوك في القرآن، وما يظهر من آيات فهو نتائج بحث.
answer-refusal-fact = هذا سؤال عن اسم أو لفظ أو معلومة، ولا جواب عنه هنا، وما يظهر من آيات فهو نتائج بحث.
answer-unnamed = لم يحدد السؤال السلوك المقصود، فاذكر اسمه.
answer-readings = تحتمل «{ $term }» أكثر من معنى: { $readings }. أعد السؤال بأحدها.
answer-read-as = فُهمت «{ $term }» على أنها { $name }.
answer-no-behavior = لا سلوك مرتبط بهذه الآية.
answer-also-read = قد تعني «{ $term }» أيضًا: { $readings }.
answer-nothing = لم يُعثر في مصادر النظام على نص بذلك، وهذا لا يعني نفيه.
answer-verses-instead = لا توجد علاقة منصوص عليها تجيب عن هذا، وما يظهر من آيات فهو نتائج بحث.
answer-contrary = تنص المصادر على خلاف ما يفترضه السؤال، وهذا بيان ما فيها.
answer-reverse = وردت علاقة في الاتجاه الآخر: { $relation }.
answer-chain-exists = لا تصل بينهما إلا سلسلة مستنبطة. اسأل عن السلسلة من { $name } إلى { $other }.
answer-derived = السلسلة مستنبطة، ولم يرد بها كاملةً نص واحد.
answer-conditional = حيث ذُكرت قيود أخرى، فالنص لا يثبت النتيجة إلا معها.
answer-only-together = لم يُعثر على علاقة منصوصة بينهما، واجتماعهما في آية لا يدل على السببية.
answer-link-read-as = فُهم السؤال على أنه: هل صحيح أن { $reading }؟
answer-unread-link = لم تُفهم العبارة التي تربط بين { $name } و{ $other }، فعُرض المنصوص بينهما، وقد يكون خلاف المسؤول عنه. أعد السؤال بلفظ «يؤدي إلى» أو «يمنع».
answer-absence =
    { $gender ->
        [feminine] يسجل النظام آثار { $name } لا آثار تركها أو مخالفتها، وهذه آيات في الموضوع.
       *[masculine] يسجل النظام آثار { $name } لا آثار تركه أو مخالفته، وهذه آيات في الموضوع.
    }
answer-cut = عُرض { $shown } من النتائج، وعددها { $total }.
answer-unknown-context = لم يُعثر على نص يحدد هذا السياق في { $name }: { $field }.
answer-source-missing = التفسير المطلوب غير موجود في هذه النسخة.
answer-by-term = استُخرجت المقاطع بألفاظ المفسر، ولم تُقرأ واحدًا واحدًا.
answer-by-revelation = أهم الآيات مرتبة بحسب نزول سورها.
answer-no-dissent = يسجل النظام ما نص عليه كل مفسر، وسكوته لا يعني المخالفة.
answer-no-advice = هذه الآيات تخاطب مثل هذه الحال عمومًا، وليست حكمًا في حالتك.
answer-some-of = قد تتحدث الآية عن بعض الفئة لا عن جميعها.
answer-measured = هذا قياس على شبكة النظام، وليس نصًا قرآنيًا ولا ترتيبًا في الفضل.
answer-hypothetical = الفرضيات تخمينات حسابية، وليست أدلة، ولا يُبنى عليها جواب.
answer-semicolon = { "؛ " }
answer-inferred = استنباط لا نص
answer-too-long = لا يزيد السؤال على { $most } حرف.
answer-empty = السؤال فارغ. اسأل مثلًا: إلى ماذا يؤدي الصبر؟
answer-bad-depth = العمق من 1 إلى { $most }.
answer-same-ends = الطرفان كلاهما { $name }. اذكر طرفين مختلفين.
answer-asked = { $intent ->
    [verses] الآيات
    [definition] المعنى
    [profile] نظرة عامة
    [causes] الأسباب
    [motives] البواعث
    [attainment] سبل التحصيل
    [strengtheners] ما يقوّي
    [preventers] الموانع
    [prevents] ما يمنع منه
    [effects] الآثار
    [outcome] العاقبة
    [reward] الثواب
    [punishment] العقوبة
    [remedies] العلاج
    [opposite] الضد
    [chains] السلاسل السببية
    [chain] سلسلة من الأول إلى الثاني
    [causation] هل يؤدي الأول إلى الثاني
    [requital] هل أحدهما جزاء الآخر
    [prevention] هل يمنع الأول الثاني
    [opposition] هل هما ضدان
    [comparison] مقارنة
    [shared_causes] الأسباب المشتركة
    [shared_effects] الآثار المشتركة
    [commentary] أقوال المفسرين
    [agreement] مواضع اتفاق المفسرين
    [disagreement] مواضع اختلاف المفسرين
    [approval] موقف القرآن
    [disapproval] موقف القرآن
    [misjudgement] موقف القرآن
    [neglect] الترك والتفريط
    [count] عدد الآيات
    [revelation] المكي والمدني
    [traits] الصفات
    [agents] من يفعله
    [doing] هل يفعلونه
    [contexts] السياقات
    [by_context] السلوكيات في سياق
    [organ] ما يُفعل بالجارحة
    [heart_states] أحوال القلب
    [companions] ما يقترن به
    [similar] النظائر
    [bridges] جسور الشبكة
    [communities] مجموعات الشبكة
    [loops] حلقات الشبكة
    [motifs] أنماط الشبكة
    [hypotheses] الفرضيات المحسوبة
    [ranking] ترتيب
    [overview] نظرة عامة على الشبكة
    [misquotation] هل هذه الكلمات آية
    [verse] آية
    [unclear] لم يُفهم السؤال كاملًا
    *[other] العلاقة
    }
answer-asked-of = { $what }: { $names }
answer-asked-verse = ما في الآية وما قيل فيها: { $place }
answer-asked-verses = الآيات: { $names }
answer-asked-own = إرشاد وتسلية فيما تمر به: { $names }
answer-asked-wronged = إرشاد وتسلية فيما أصابك من غيرك: { $names }
answer-asked-mercy = هل بعد الذنب مغفرة
answer-asked-care = قد تكون أنت أو من حولك في خطر
answer-asked-outside = { $subject ->
    [ruling] طلب فتوى
    [hadith] سؤال عن الحديث أو كتب أخرى
    [history] سؤال عن قصة أو شخص
    [counting] سؤال عن عدد أو مقدار
    *[other] لم يُفهم على أنه سؤال عن سلوك
    }
answer-verse = ﴿{ $words }﴾ ({ $place })
answer-care = تواصل مع أحد الآن من فضلك. إن كنت أنت أو غيرك في خطر فاتصل برقم الطوارئ في بلدك، أو أخبر شخصًا تثق به وابقَ معه. حياتك غالية، ولست مضطرًا إلى مواجهة هذا وحدك.
answer-helpline = يمكنك الاتصال بـ: { $line }
answer-unread = لم يؤخذ هذا الجزء من السؤال في الحسبان: { $words }.
answer-search-only = لم يُفهم من السؤال ما يكفي للجواب، وما يظهر من آيات فهو نتائج بحث.
answer-ranked-by = هذه الكلمات رُتّبت بها الآيات فقط، ولم يُثبت بشأنها شيء: { $words }.
