study-how-many = للدراسة موضوع واحد على الأقل، و{ $most } على الأكثر.
study-title = { $names } في القرآن الكريم
study-definition = التعريف والألفاظ
study-forms = أكثر ألفاظه ورودًا هي { $forms }.
study-count = عدد الآيات المتصلة به { $n }، منها { $meccan } في السور المكية و{ $medinan } في السور المدنية.
study-verses = أبرز الآيات
study-meccan = الآيات المكية على ترتيب النزول
study-medinan = الآيات المدنية على ترتيب النزول
study-see-also = وانظر: { $verses }.
study-whole-translated = النص العربي مقتطف، والترجمة غير مقتصرة عليه.
study-kinds = الأنواع
study-causes = الأسباب
study-obstacles = الموانع
study-effects = الآثار
study-this_life = الآثار في الدنيا
study-hereafter = الآثار في الآخرة
study-unstated = آثار لم يُعيَّن وقتها
study-opposites = الأضداد
study-counsel = التوجيه والعلاج
study-prescribed = مواضع الإرشاد إليه
study-quran-prescribes = يرشد القرآن إلى { $remedies } { $when } ({ $places }).
study-commentator-prescribes = جاء في { $who } الإرشاد إلى { $remedies } { $when } (عند { $places }).
study-when =
    { $role ->
        [in_oneself] لدفع { $troubles } عن النفس
        [from_others] في مقابلة { $troubles } من الغير
       *[befalls] في حال { $troubles }
    }
study-more-relations = عدد ما بقي من هذه العلاقات في الشبكة: { $n }.
study-commentators = من كلام المفسرين
study-comment = من { $who } عند { $verse }:
study-differences = مواضع الخلاف
study-further-difference = وفيه خلاف آخر عند الآية نفسها، وعدد الأقوال المنقولة هنا { $n }.
study-view = القول { $n } في { $who }:
study-sources = المصادر والمراجع
study-notes = الحواشي
study-verdict = الترجيح في { $who }:
