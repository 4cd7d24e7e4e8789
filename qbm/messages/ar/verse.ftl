### Why a reference names no verse.

verse-missing = لا توجد الآية { $key }، فعدد آيات سورة { $surah } هو { $count }.
verse-backwards = أول النطاق { $range } بعد آخره.
verse-no-surah = لا توجد سورة برقم { $number }، فعدد السور 114.
verse-unread = ليس «{ $text }» موضع آية. اكتب مثلًا: البقرة 153.
verse-disagreement = الاسم والرقم مختلفان: فسورة { $name } رقمها { $own }، والسورة رقم { $number } هي { $other }.
verse-no-translation = لا توجد ترجمة إنجليزية باسم «{ $name }».
