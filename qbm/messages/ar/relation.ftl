relation-verb-CAUSES =
    { $gender ->
        [feminine] تسبب
       *[masculine] يسبب
    }
relation-verb-LEADS_TO =
    { $gender ->
        [feminine] تؤدي إلى
       *[masculine] يؤدي إلى
    }
relation-verb-STRENGTHENS =
    { $gender ->
        [feminine] تزيد
       *[masculine] يزيد
    }
relation-verb-PREVENTS =
    { $gender ->
        [feminine] تمنع
       *[masculine] يمنع
    }
relation-verb-OPPOSITE = ضد
relation-given = { $subject } (بقيد: { $conditions })
relation-list = { $first } و{ $last }
relation-list-separator = { " و" }
