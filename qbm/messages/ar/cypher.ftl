### What is said of an analyst's own Cypher.

cypher-no-recipe = ليس بين الاستعلامات الجاهزة ما اسمه { $name }، ويسردها الأمر qbm cypher --list.
cypher-no-file = لا يوجد ملف باسم { $name }.
cypher-too-long = الحد الأقصى لحجم الاستعلام { $most } بايت.
cypher-not-utf8 = ليس الاستعلام بترميز UTF-8، فاحفظه به.
cypher-assignment = اكتب المعامل بصيغة name=value، لا { $given }.
cypher-no-parameter = ليس في الاستعلام معامل اسمه { $name }، ومعاملاته: { $known }. وفي سطر الأوامر تحفظ علامتا التنصيص المفردتان علامة $.
cypher-none = لا شيء
cypher-needs-number = قيمة { $name } عدد صحيح، مثل { $example }.
cypher-needs-verse = قيمة { $name } آية واحدة، مثل { $example }.
cypher-needs-word = قيمة { $name } كلمة على الأقل، مثل { $example }.
cypher-empty = الاستعلام فارغ.
cypher-limits = يجب أن يزيد حد الصفوف وحد الوقت على الصفر.
cypher-read-only = هذا للقراءة فقط، ولم يتغير شيء. وللكتابة استعمل متصفح Neo4j أو إحدى مكتباته.
cypher-unreadable = تعذَّرت قراءة إحدى القيم ({ $cause })، فحوِّلها إلى نص بالدالة toString.
cypher-unsendable = لا يمكن إرسال هذا إلى قاعدة البيانات: { $cause }
cypher-cut = قُطعت النتيجة بعد الصف { $limit }. ارفع --limit لترى الباقي.
cypher-unfinished = ليس في قاعدة البيانات الآن شبكة مكتملة، فقد تنقص بعض الصفوف.
cypher-plan = خطة التنفيذ:
    { $plan }
cypher-stopped = أُوقف الاستعلام بعد { $seconds } ث. ضيِّقه أو ارفع --timeout.
cypher-missing-parameter = { $cause }. أعطِ كلًّا منها بصيغة --param name=value.
cypher-several = في هذا عدة استعلامات، فنفِّذها واحدًا واحدًا.
cypher-no-gds = { $cause }
    إن كان الاسم صحيحًا فثبِّت Graph Data Science 2.13 في قاعدة البيانات.
cypher-browser-command = أوامر المتصفح مثل :param لا تعمل هنا، فاستعمل --param name=value.
cypher-syntax = هذا الاستعلام غير سليم الصياغة. { $cause }
cypher-failed = تعذَّر تنفيذ الاستعلام. { $cause }
