### Answers to questions. $name and $other are entities, and $gender is that of $name.

answer-hop = { $relation } ({ $who }، { $places })
answer-chain = سلسلة مستنبطة لم يرد بها نص واحد: { $hops }.
answer-definition = { $name } في تعريف النظام: { $definition }
answer-stance-commanded = في الآية ({ $place }) حثٌّ على { $name }{ $case }.
answer-stance-praised = في الآية ({ $place }) مدح { $name }{ $case }.
answer-stance-forbidden = في الآية ({ $place }) نهي عن { $name }{ $case }.
answer-stance-blamed = في الآية ({ $place }) ذم { $name }{ $case }.
answer-stance-negated = تتحدث الآية ({ $place }) عن انتفاء { $name }.
answer-stance-narrated = تتحدث الآية ({ $place }) عن { $name }.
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
answer-refusal-hadith = يقتصر النظام على القرآن وسبعة تفاسير، وليس فيه كتب الحديث ولا غيرها.
answer-refusal-history = لا يتناول النظام القصص والأعلام والتاريخ، بل 87 سلوكًا في القرآن.
answer-refusal-counting = لا يجيب النظام عن الأعداد والمقادير، بل يتناول 87 سلوكًا في القرآن.
answer-refusal-fact = هذا سؤال عن اسم أو لفظ أو واقعة، والنظام يتناول 87 سلوكًا في القرآن.
answer-not-a-verse = لم يُعثر على آية باللفظ المذكور.
answer-refusal-other = لا يبدو أن السؤال عن أحد السلوكيات التي يتناولها النظام في القرآن، وعددها 87.
answer-unnamed = لم يحدد السؤال السلوك المقصود، فاذكر اسمه.
answer-readings = تحتمل «{ $term }» أكثر من معنى: { $readings }. أعد السؤال بأحدها.
answer-read-as = فُهمت «{ $term }» على أنها { $name }.
answer-filed-under = أُجيب عن «{ $term }» من آيات { $name }.
answer-no-behavior = لم يُربط بهذه الآية شيء من السلوكيات التي يتناولها النظام.
answer-also-read = قد تعني «{ $term }» أيضًا: { $readings }.
answer-nothing = لم يُعثر في مصادر النظام على نص بذلك، وهذا لا يعني نفيه.
answer-verses-instead = لم يُعثر على علاقة منصوصة تجيب عن هذا، فعُرضت آيات الموضوع.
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
answer-further = رُتبت الآيات بحسب بقية ألفاظ السؤال، وقد لا تفصل في تلك الجزئية.
answer-cut = عُرض { $shown } من النتائج، وعددها { $total }.
answer-unknown-context = لم يُعثر على نص يحدد هذا السياق في { $name }: { $field }.
answer-source-missing = التفسير المطلوب غير موجود في هذه النسخة.
answer-by-term = استُخرجت المقاطع بألفاظ المفسر، ولم تُقرأ واحدًا واحدًا.
answer-no-dissent = يسجل النظام ما نص عليه كل مفسر، وسكوته لا يعني المخالفة.
answer-some-of = قد تتحدث الآية عن بعض الفئة لا عن جميعها.
answer-measured = هذا قياس على شبكة النظام، وليس نصًا قرآنيًا ولا ترتيبًا في الفضل.
answer-hypothetical = الفرضيات تخمينات حسابية، وليست أدلة، ولا يُبنى عليها جواب.
answer-semicolon = { "؛ " }
answer-inferred = استنباط لا نص
answer-too-long = لا يزيد السؤال على { $most } حرف.
answer-empty = السؤال فارغ. اسأل مثلًا: إلى ماذا يؤدي الصبر؟
answer-bad-depth = العمق من 1 إلى { $most }.
answer-same-ends = الطرفان كلاهما { $name }. اذكر طرفين مختلفين.
