### Why a reference names no verse.

verse-missing = There is no verse { $key }: { $surah } has { $count } verses.
verse-backwards = The range { $range } runs backwards.
verse-no-surah = There is no surah { $number }: the Quran has 114.
verse-unread = “{ $text }” is not a verse reference, such as 2:153 or al-Baqarah 153.
verse-disagreement = The name and the number disagree: { $name } is surah { $own }, and { $number } is { $other }.
verse-no-translation = No English translation is called “{ $name }”.
