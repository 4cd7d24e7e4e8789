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
relation-counsel =
    { $role ->
        [in_oneself] { $remedy } مما يُرشَد إليه لدفع { $trouble } عن النفس
        [from_others] { $remedy } مما يُرشَد إليه في مقابلة { $trouble } من الغير
        [befalls] { $remedy } مما يُرشَد إليه في حال { $trouble }
       *[any] { $remedy } مما يُرشَد إليه عند { $trouble }
    }
relation-scoped = { $relation } ({ $scope })
relation-narrowed = في الحال التي يصفها النص
