### What is said of an analyst's own Cypher.

cypher-no-recipe = The cookbook has no query named { $name }: see `qbm cypher --list`.
cypher-no-file = There is no file { $name }.
cypher-too-long = A query may have at most { $most } bytes.
cypher-not-utf8 = The query is not in UTF-8. Save it as UTF-8.
cypher-assignment = Write a parameter as name=value, not as { $given }.
cypher-no-parameter = The query has no parameter ${ $name }. It has: { $known }. In a shell, single quotes keep a query's $ signs.
cypher-none = none
cypher-needs-number = { $name } must be a whole number, such as { $example }.
cypher-needs-verse = { $name } must be one verse, such as { $example }.
cypher-needs-word = { $name } must hold a word, such as { $example }.
cypher-empty = The query is empty.
cypher-limits = The limits on rows and on time must be above zero.
cypher-read-only = This runs read-only, and nothing was changed. To write, use Browser or a driver.
cypher-unreadable = A value cannot be read ({ $cause }). Return it through toString().
cypher-unsendable = Neo4j cannot be sent this: { $cause }
cypher-cut = Cut after row { $limit }: there are more. Raise --limit to see them.
cypher-unfinished = Neo4j holds no finished QBM graph just now, so rows may be missing.
cypher-plan = The plan:
    { $plan }
cypher-stopped = The query was stopped after { $seconds } s. Narrow it, or raise --timeout.
cypher-missing-parameter = { $cause }. Give each as --param name=value.
cypher-several = This holds several statements. Run them one at a time.
cypher-no-gds = { $cause }
    If the name is right, install Graph Data Science 2.13 in this Neo4j.
cypher-browser-command = Commands such as :param work only in Browser. Here, use --param name=value.
cypher-syntax = This is not valid Cypher. { $cause }
cypher-failed = Neo4j could not run the query. { $cause }
