### What any reply or refusal may say.

reply-model-labelled = Links and relations are model-labelled. No scholar has reviewed them.
reply-corrected = Links and relations are model-labelled, except for the corrections of { $curators }. No scholar has reviewed the rest.
reply-missing-sources = This build lacks these commentaries: { $sources }.
reply-cut = { $shown } of { $total } { $what } are shown. Use limit and offset for the others.
reply-nearest = Did you mean { $names }?
reply-loading = These sources are still being loaded, and are not yet used: { $sources }.
