### What the evidence says of an asserted relation.

claim-by-quran = يدل القرآن على أن { $relation } ({ $places }).
claim-by-commentator = جاء في { $who } أن { $relation } (عند { $places }).
claim-unstated = لم يُعثر على نص في أن { $relation }، وهذا لا يعني بطلان الدعوى.
claim-conditional = الأدلة كلها مقيَّدة بقيود.
claim-commentary-only = هذا قول مفسر، ولا تُعرف آية تنص عليه.
claim-exclusive-ends = والعمل الواحد لا يُنال به { $stated } و{ $claimed } معًا.
claim-not-cited = الموضع المستشهد به ({ $places }) ليس من الأدلة.
claim-undecided-opposites = والتضاد لا يدل على أن أحدهما لا يعقب الآخر.
claim-undecided-kind = وهذا في نوع واحد من { $name } فقط.
claim-undecided-conditional = وهذا مقيَّد بقيود أخرى، فلا يدل على أثر { $name } دونها.
claim-undecided-wording = وقد لا يشمل ذلك هذه العبارة، فراجعه.
claim-undecided-source = ولا يُعرف هذا عن التفسير المذكور في السؤال.
claim-undecided-particular = وهذا في قوم بعينهم أو قصة بعينها، فليس قاعدة عامة.
claim-undecided-time = وهذا لم يُقل عن الدار التي تتحدث عنها الدعوى.
