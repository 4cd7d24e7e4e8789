locating-quran = the Quran
locating-comment = { $source } on { $verses }
locating-not-found = These words are not in { $place }.
locating-elsewhere = They stand in { $places }{ $more ->
        [0] .
       *[other] , and elsewhere.
    }
locating-arabic = Quote the Arabic, not a translation.
locating-repeated = These words stand { $count } times in { $place }. Quote more of them, or give the occurrence.
locating-name-verse = These words stand { $count } times in { $place }. Name the verse.
locating-no-occurrence = These words have no occurrence { $number } in { $place }.
locating-too-long = A quotation has at most { $most } characters.
locating-no-words = The quotation holds no words.
locating-source-missing = This build lacks { $source }. It is loaded in full mode.
locating-comment-verse = Name the verse on which { $source } says this.
locating-ambiguous-name = “{ $name }” may be any of these: { $options }. Give the id.
locating-co-occurrence = Standing together in a verse states no relation, so this is never an edge.
locating-unknown-relation = “{ $name }” has no counterpart among QBM's relations: { $known }.
locating-unknown-text = “{ $name }” is none of QBM's texts: { $known }.
