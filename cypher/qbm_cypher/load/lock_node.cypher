MERGE (:BuildLock {managed: true})
