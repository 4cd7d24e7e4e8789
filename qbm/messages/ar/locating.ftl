locating-quran = القرآن الكريم
locating-comment = { $source } عند { $verses }
locating-not-found = هذه الألفاظ ليست في { $place }.
locating-elsewhere = وهي في { $places }{ $more ->
        [0] .
       *[other] ، وفي مواضع أخرى.
    }
locating-arabic = انقل النص العربي لا ترجمته.
locating-repeated = تتكرر هذه الألفاظ في { $place }، وعدد مواضعها { $count }. فزد في النقل أو عيّن الموضع.
locating-name-verse = تتكرر هذه الألفاظ في { $place }، وعدد مواضعها { $count }. فعيّن الآية.
locating-no-occurrence = ليس لهذه الألفاظ في { $place } موضع رقمه { $number }.
locating-too-long = لا يزيد عدد حروف النقل على { $most }.
locating-no-words = ليس في النقل ألفاظ.
locating-source-missing = { $source } غير محمّل، وإنما يُحمَّل في الوضع الكامل.
locating-comment-verse = عيّن الآية التي ورد عندها هذا في { $source }.
locating-ambiguous-name = «{ $name }» يحتمل أكثر من معنى: { $options }. فاذكر المعرّف.
locating-co-occurrence = مجرد الاقتران في آية لا يدل على علاقة.
locating-unknown-relation = «{ $name }» ليست من أنواع العلاقات، وهي: { $known }.
locating-unknown-text = «{ $name }» ليس من النصوص المعتمدة، وهي: { $known }.
