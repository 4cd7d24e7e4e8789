relation-verb-CAUSES = causes
relation-verb-LEADS_TO = leads to
relation-verb-STRENGTHENS = strengthens
relation-verb-PREVENTS = prevents
relation-verb-OPPOSITE = is the opposite of
relation-given = { $subject }, given { $conditions },
relation-list = { $first } and { $last }
relation-list-separator = { ", " }
