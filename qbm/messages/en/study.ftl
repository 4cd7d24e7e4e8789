study-how-many = A study has from 1 to { $most } topics.
study-title = { $names } in the Quran
study-definition = Definition and words
study-forms = Its commonest words are { $forms }.
study-count = Verses linked to it: { $n }, of which { $meccan } in Meccan surahs and { $medinan } in Medinan ones.
study-verses = Key verses
study-meccan = Meccan verses, in order of revelation
study-medinan = Medinan verses, in order of revelation
study-see-also = See also { $verses }.
study-whole-translated = The Arabic is an extract, and the translation is not cut to it.
study-kinds = Kinds
study-causes = Causes
study-obstacles = What prevents it
study-effects = Consequences
study-this_life = Consequences in this life
study-hereafter = Consequences in the hereafter
study-unstated = Consequences with no stated time
study-opposites = Opposites
study-counsel = Counsel
study-prescribed = Where it is itself the counsel
study-quran-prescribes = The Quran prescribes { $remedies } { $when } ({ $places }).
study-commentator-prescribes = { $who } prescribes { $remedies } { $when } (on { $places }).
study-when =
    { $role ->
        [in_oneself] against { $troubles } in oneself
        [from_others] in the face of { $troubles } from others
       *[befalls] for those who face { $troubles }
    }
study-more-relations = Further relations of this kind in the graph: { $n }.
study-commentators = What the commentators say
study-comment = From { $who }, on { $verse }:
study-differences = Where views differ
study-further-difference = On another point of that verse, he gives at least { $n } views.
study-view = View { $n }, in { $who }:
study-sources = Sources
study-notes = Notes
study-verdict = The verdict of { $who }:
