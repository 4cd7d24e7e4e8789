MERGE (:DiscoveryLock {managed: true})
