store-away = Neo4j does not answer. Start it with `qbm up`, or check NEO4J_URI.
store-bad-uri = NEO4J_URI is not the address of a Neo4j server: { $reason }
store-login-refused = Neo4j refuses the login. Check NEO4J_USERNAME and NEO4J_PASSWORD.
store-cannot-write = Neo4j cannot write, as when its disk is full. Free some space, and restart it.
store-cannot-serve = Neo4j cannot serve this: { $reason }
store-no-home = No graph has been built in { $home }. Run `qbm up` first.
store-state-empty = Neo4j holds no QBM graph yet. Run `qbm up` or `qbm build`.
store-state-loading = The graph is being loaded. If no build is running, `qbm build` finishes it.
store-earlier-release = An earlier release of QBM built this graph. `qbm up` or `qbm build` upgrades it, and keeps your work.
store-later-release = A later release of QBM built this graph. Upgrade QBM to open it.
store-edited = The graph in Neo4j has been edited since it was built. `qbm build` repairs it.
store-retired =
    { $count ->
        [one] One node or relationship that you had added to is no longer part of QBM's graph. It is kept with your work,
       *[other] { $count } nodes or relationships that you had added to are no longer part of QBM's graph. They are kept with your work,
    } but not served: see `MATCH (n:Retired) RETURN n`.
store-erratum-misprint = The digital text has the misprint “{ $printed }”. Read “{ $reads }”.
store-erratum-fragment = The digital text has only the opening of this comment, and the rest is missing. It is not used as evidence.
store-erratum = { $source } on { $verses }: { $note }
