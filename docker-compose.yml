# Put NEO4J_PASSWORD, of 8 characters or more and with no slash, in a file named .env.
name: qbm

services:
  neo4j:
    image: neo4j:5.26-community
    restart: unless-stopped
    environment:
      NEO4J_AUTH: neo4j/${NEO4J_PASSWORD:?Set NEO4J_PASSWORD. There is no default.}
      NEO4J_PLUGINS: '["graph-data-science"]'
      NEO4J_server_memory_heap_max__size: 1g
      NEO4J_server_memory_pagecache_size: 256m
      NEO4J_db_transaction_timeout: 120s
      NEO4J_dbms_security_allow__csv__import__from__file__urls: "false"
      NEO4J_internal_dbms_cypher__ip__blocklist: 0.0.0.0/0,::/0
      # As in loaders/qbm_loaders/neo4j_server/gds-allowlist.txt.
      NEO4J_dbms_security_procedures_allowlist: "\
        gds.allShortestPaths.*,gds.alpha.linkprediction.*,gds.alpha.ml.*,gds.alpha.pipeline.*,\
        gds.articleRank.*,gds.articulationPoints.*,gds.bellmanFord.*,gds.beta.graphSage.*,\
        gds.beta.pipeline.*,gds.betweenness.*,gds.bfs.*,gds.bridges.*,gds.closeness.*,\
        gds.collapsePath.*,gds.conductance.*,gds.dag.*,gds.degree.*,gds.dfs.*,\
        gds.eigenvector.*,gds.fastRP.*,gds.graph.drop,gds.graph.exists,gds.graph.filter,\
        gds.graph.generate,gds.graph.graphProperty.*,gds.graph.list,gds.graph.nodeLabel.*,\
        gds.graph.nodeProperties.*,gds.graph.nodeProperty.*,gds.graph.project*,\
        gds.graph.relationship.*,gds.graph.relationshipProperties.*,\
        gds.graph.relationshipProperty.*,gds.graph.relationships.*,gds.graph.sample.*,\
        gds.hashgnn.*,gds.hits.*,gds.influenceMaximization.*,gds.isLicensed,gds.k1coloring.*,\
        gds.kSpanningTree.*,gds.kcore.*,gds.kmeans.*,gds.knn.*,gds.labelPropagation.*,\
        gds.leiden.*,gds.license.*,gds.list,gds.listProgress,gds.localClusteringCoefficient.*,\
        gds.louvain.*,gds.maxkcut.*,gds.memory.*,gds.model.drop,gds.model.exists,\
        gds.model.list,gds.modularity.*,gds.modularityOptimization.*,gds.node2vec.*,\
        gds.nodeSimilarity.*,gds.pageRank.*,gds.pipeline.*,gds.prizeSteinerTree.*,\
        gds.randomWalk.*,gds.scaleProperties.*,gds.scc.*,gds.shortestPath.*,gds.similarity.*,\
        gds.sllpa.*,gds.spanningTree.*,gds.steinerTree.*,gds.triangleCount.*,gds.triangles,\
        gds.userLog,gds.util.*,gds.version,gds.wcc.*"
      NEO4J_dbms_security_http__static__content__security__policy__header: >-
        default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline';
        base-uri 'none'; object-src 'none'; frame-ancestors 'none';
        connect-src 'self' ws://localhost:* ws://127.0.0.1:* http://localhost:*
      NEO4J_dbms_usage__report_enabled: "false"
      NEO4J_client_allow__telemetry: "false"
      NEO4J_browser_remote__content__hostname__whitelist: localhost
      NEO4J_browser_post__connect__cmd: >-
        style http://localhost:8000/browser/style.grass;
        play http://localhost:8000/browser/guide.html
    ports:
      - 127.0.0.1:7474:7474
      - 127.0.0.1:7687:7687
    volumes:
      - graph:/data
    # The image starts without GDS if it cannot download it, so the check asks for GDS itself.
    healthcheck:
      test:
        - CMD-SHELL
        - NEO4J_PASSWORD="$${NEO4J_AUTH#*/}" cypher-shell -u neo4j "RETURN gds.version()"
      interval: 15s
      timeout: 20s
      start_period: 3m

  qbm:
    build: .
    restart: unless-stopped
    depends_on:
      neo4j:
        condition: service_healthy
    environment:
      NEO4J_URI: bolt://neo4j:7687
      NEO4J_PASSWORD: ${NEO4J_PASSWORD:?Set NEO4J_PASSWORD. There is no default.}
      QBM_DATASET_MODE: ${QBM_DATASET_MODE:-full}
      # An empty setting counts as not given.
      QBM_TOKEN: ${QBM_TOKEN:-}
      QBM_TRANSLATION: ${QBM_TRANSLATION:-}
      QBM_HELPLINE: ${QBM_HELPLINE:-}
      QBM_TRACE_MEGABYTES: ${QBM_TRACE_MEGABYTES:-}
      QBM_LLM_MODEL: ${QBM_LLM_MODEL:-}
      QBM_LLM_MODEL_SMALL: ${QBM_LLM_MODEL_SMALL:-}
      QBM_LLM_MODEL_MEDIUM: ${QBM_LLM_MODEL_MEDIUM:-}
      QBM_LLM_MODEL_LARGE: ${QBM_LLM_MODEL_LARGE:-}
      QBM_LLM_PROVIDER: ${QBM_LLM_PROVIDER:-}
      QBM_LLM_BASE_URL: ${QBM_LLM_BASE_URL:-}
      QBM_LLM_API_KEY: ${QBM_LLM_API_KEY:-}
      QBM_LLM_TIMEOUT: ${QBM_LLM_TIMEOUT:-}
      QBM_LLM_RETRIES: ${QBM_LLM_RETRIES:-}
      QBM_LLM_CONCURRENCY: ${QBM_LLM_CONCURRENCY:-}
      QBM_LLM_MAX_TOKENS: ${QBM_LLM_MAX_TOKENS:-}
      QBM_LLM_READING_CHARACTERS: ${QBM_LLM_READING_CHARACTERS:-}
      QBM_PERPLEXITY_API_KEY: ${QBM_PERPLEXITY_API_KEY:-}
      QBM_PERPLEXITY_MODEL: ${QBM_PERPLEXITY_MODEL:-}
      QBM_PERPLEXITY_BASE_URL: ${QBM_PERPLEXITY_BASE_URL:-}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - home:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  graph:
  home:
