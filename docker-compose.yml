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
      QBM_TOKEN: ${QBM_TOKEN:-}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - home:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  graph:
  home:
