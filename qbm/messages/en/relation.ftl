relation-verb-CAUSES = causes
relation-verb-LEADS_TO = leads to
relation-verb-STRENGTHENS = strengthens
relation-verb-PREVENTS = prevents
relation-verb-OPPOSITE = is the opposite of
relation-given = { $subject }, given { $conditions },
relation-list = { $first } and { $last }
relation-list-separator = { ", " }
relation-counsel =
    { $role ->
        [in_oneself] { $remedy } is prescribed against { $trouble } in oneself
        [from_others] { $remedy } is prescribed in the face of { $trouble } from others
        [befalls] { $remedy } is prescribed for one who meets with { $trouble }
       *[any] { $remedy } is prescribed for { $trouble }
    }
relation-scoped = { $relation } ({ $scope })
relation-narrowed = in the case that the text describes
