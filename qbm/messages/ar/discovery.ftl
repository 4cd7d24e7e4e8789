discovery-motif-mutual_reinforcement = أمران يفضي كل منهما إلى الآخر
discovery-motif-mutual_exclusion = أمران يمنع كل منهما الآخر
discovery-motif-reinforcing_cycle = ثلاثة أمور يفضي بعضها إلى بعض في حلقة
discovery-motif-direct_and_mediated = أمر يفضي إلى آخر مباشرةً وبواسطة ثالث
discovery-motif-shared_guard = أمر يمنع آخر مباشرةً وبما يفضي إليه
discovery-motif-blocked_at_source = أمر يمنع آخر ويمنع سببه أيضًا
discovery-motif-displacement = أمر يفضي إلى آخر ويمنع ما يعوقه
discovery-motif-opposite_fates = ضدان يفضي أحدهما إلى ما يمنعه الآخر
discovery-motif-shared_fate = ضدان يفضيان إلى أمر واحد
discovery-motif-crossed_signs = أمر يمنع آخر ويفضي مع ذلك إلى سببه
discovery-may-promotes = قد { $gender ->
        [feminine] تفضي
       *[masculine] يفضي
    } { $source } إلى { $target }
discovery-may-prevents = قد { $gender ->
        [feminine] تمنع
       *[masculine] يمنع
    } { $source } من { $target }
discovery-hypothesis-path = { $claims }، عن طريق { $through }.
discovery-hypothesis-bridge = عن طريق { $through }: { $claims }.
discovery-hypothesis-motif = { $motif }. مرات ورود هذا النمط { $support }، ومتوسطها في الشبكات العشوائية { $mean }. فلعل علاقته الأخيرة تصح حيث لم يُنص عليها: { $claims }.
discovery-hypothesis-link_prediction = { $claims }. وليس في الشبكة نص على ذلك، وإنما فيها علاقات تشبهه.
discovery-conditional-grounds = وبعض ما بُنيت عليه مقيَّد بشرط آخر.
discovery-derived = هذا مستنتج من الشبكة، ولم ينص عليه نص.
discovery-behind = هذه النتائج سابقة لآخر التصحيحات، ويجري حسابها من جديد. وقد أُسقط منها ما كان يستند إلى شيء حُذف.
discovery-no-results = لم تُحسب نتائج الاستكشاف بعد. فإن لم يكن البناء جاريًا فشغّل `qbm build`.
discovery-edited = عُدّلت نتائج الاستكشاف في Neo4j، ويصلحها الأمر `qbm build`.
discovery-gds-remedy = ثبّت إضافة GDS بالإصدار 2.13 أو أحدث (https://neo4j.com/docs/graph-data-science/current/installation/)، واضبط dbms.security.procedures.unrestricted=gds.*، ثم أعد تشغيل Neo4j وشغّل `qbm build`.
discovery-gds-missing = يحتاج الاستكشاف إلى إضافة Graph Data Science، وليست في خادم Neo4j هذا. { discovery-gds-remedy }
discovery-gds-refused = تعذّر تشغيل Graph Data Science ({ $cause }). { discovery-gds-remedy }
discovery-bad-hops = عدد الخطوات من 1 إلى { $most }، ولا يزيد حده الأدنى على حده الأعلى.
discovery-bad-offset = لا يُعرض من المسارات إلا أفضل { $most }. فابدأ من موضع أسبق.
discovery-same-ends = الطرفان شيء واحد: { $name }.
discovery-more-paths = اقتصر البحث على أفضل المسارات، وعددها { $found }، وقد يوجد غيرها. ولا يُعرض منها أكثر من { $most }.
discovery-no-path = لا توجد من { $source } إلى { $target } سلسلة من العلاقات المنصوص عليها طولها بين { $fewest } و{ $most }. وليس ذلك دليلًا على انتفاء الصلة.
discovery-opposites = ورد أنهما ضدان، والتضاد ليس خطوة سببية.
discovery-chains = السلسلة ذات الخطوات مستنتجة، لم ينص عليها كاملةً نص، وقد تتحدث خطواتها عن أقوام مختلفين.
discovery-conditional-hop = الخطوة المشروطة لم ترد إلا مع أمر آخر، وهو مذكور في دليلها.
discovery-mixed-signs = هذه المسارات مختلفة الأثر: بعضها يفضي إلى الغاية وبعضها يمنع منها.
discovery-betweenness = درجة التوسط تدل على كثرة ما ورد في السلوك لا على أهميته. ويدخل في حسابها ما انفرد به مفسر وما ورد مقيَّدًا بشرط.
discovery-shuffles = لا تحفظ الشبكات العشوائية إلا عدد علاقات كل عنصر، فبعض الزيادة عليها راجع إلى اقتران الفضائل بعضها ببعض.
discovery-community = المجموعة هي ما يقترن ذكره في القرآن الكريم، وليست حكمًا على شيء مما فيها.
discovery-modularity = إذا خُلطت { $shuffled ->
        [ties] الصلات
       *[evidence] الأدلة
    } عشوائيًا بلغ مقياس التماسك { $weighted_mean } بالأوزان و{ $unweighted_mean } بدونها. وهو في هذه المجموعات { $weighted } و{ $unweighted }.
discovery-unconfirmed = هذه فرضيات غير مثبتة، وليس شيء منها منسوبًا إلى القرآن الكريم ولا إلى مفسر.
discovery-none-reaches = لا تبلغ فرضية درجة { $wanted }، وأعلاها { $best }.
discovery-prediction-quality = اختُبر القياس على علاقات أُخفيت عنه، عددها { $held_out }، فبلغت جودة ترتيبه (AUC) { $auc }، ونسبة إصابته في العشرة الأولى { $hits }. وعدد العلاقات وحده يعطي { $degree_auc } و{ $degree_hits }.
discovery-not-yet = لم تُحدَّث نتائج الاستكشاف بعد آخر التصحيحات. فأعد المحاولة بعد دقيقة، أو شغّل `qbm build`.
