# Every part of Polyhall, with the entry points that `polyhall up` runs. See docs/operators/deployment.md.
name: polyhall

x-settings: &settings
  POLYHALL_SECRET: ${POLYHALL_SECRET:?make one with openssl rand -hex 32}
  POLYHALL_REDIS_URL: redis://:${REDIS_PASSWORD:?make one with openssl rand -hex 32}@redis:6379
  POLYHALL_HOSTED: ${POLYHALL_HOSTED:-false}
  POLYHALL_PUBLIC_URL: ${POLYHALL_PUBLIC_URL:-http://127.0.0.1:8080}
  POLYHALL_METRICS_TOKEN: ${POLYHALL_METRICS_TOKEN:-}
  POLYHALL_LOG_LEVEL: ${POLYHALL_LOG_LEVEL:-info}
  POLYHALL_LISTEN: 0.0.0.0:50051
  POLYHALL_DECK_ADDRESS: deck:50051
  POLYHALL_GEOMETRY_ADDRESS: geometry:50051
  POLYHALL_SHAPES_ADDRESS: shapes:50051
  POLYHALL_DISTRICT_ADDRESS: district:50051
  # These are passed on from .env or the shell, if they are set there.
  HTTP_PROXY:
  HTTPS_PROXY:
  NO_PROXY:
  POLYHALL_ABANDON_AFTER_SECONDS:
  POLYHALL_ALLOW_OPEN:
  POLYHALL_ARCHIVE_AFTER_SECONDS:
  POLYHALL_VISITOR_PRACTICES_AN_HOUR:
  POLYHALL_BROKER_URL:
  POLYHALL_CORS_ORIGINS:
  POLYHALL_ERASED_LIST:
  POLYHALL_GATEWAY_CAPACITY:
  POLYHALL_GRPC_TLS_DIR:
  POLYHALL_JOB_PROCESSES:
  POLYHALL_PRIVATE_ISSUER_HOSTS:
  POLYHALL_PRIVATE_WEBHOOKS:
  POLYHALL_TURN_PROCESSES:

x-locked-down: &locked-down
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  logging: {driver: local}

x-part: &part
  <<: *locked-down
  build: {context: ., dockerfile: deploy/Dockerfile}
  user: "10001"
  init: true
  environment: *settings
  tmpfs: [/tmp]
  volumes: ["files:/data"]
  mem_limit: 512m
  cpus: 1
  depends_on:
    redis: {condition: service_healthy}
  healthcheck:
    test: find "$$POLYHALL_PULSE_FILE" -newermt '-15 seconds' | grep -q .
    interval: 10s
    start_period: 60s

services:
  gateway:
    <<: *part
    command: [python, -m, polyhall_gateway]
    environment:
      <<: *settings
      POLYHALL_LISTEN: 0.0.0.0:8080
      # The port is published on this machine's loopback only, for a reverse proxy.
      POLYHALL_OPEN_TO_NETWORK: "true"
      POLYHALL_TRUSTED_PROXIES: ${POLYHALL_TRUSTED_PROXIES:-172.16.0.0/12,192.168.0.0/16}
    ports: ["127.0.0.1:8080:8080"]
    mem_limit: 1g
  deck:
    <<: *part
    command: [python, -m, polyhall.deck]
  geometry:
    <<: *part
    command: [python, -m, polyhall.geometry]
  shapes:
    <<: *part
    command: [python, -m, polyhall.shapes]
  district:
    <<: *part
    command: [python, -m, polyhall.district]
    # It does not wait for postgres: play and sign-in go on without history.
    environment:
      <<: *settings
      POLYHALL_DATABASE_URL: ${POLYHALL_DATABASE_URL:-postgresql://polyhall:${POSTGRES_PASSWORD:-${REDIS_PASSWORD}}@postgres:5432/polyhall}
    networks: [default, history]
    mem_limit: 768m
    cpus: 2
  dispatcher:
    <<: *part
    command: [python, -m, polyhall.workers.dispatcher]
  turns:
    <<: *part
    command: [python, -m, polyhall.workers.worker, turns]
    mem_limit: 1g
    cpus: 2
  jobs:
    <<: *part
    command: [python, -m, polyhall.workers.worker, jobs]
    mem_limit: 1536m
  redis:
    <<: *locked-down
    image: redis:8-alpine
    user: redis
    command: [redis-server, /etc/redis.conf, --requirepass, "${REDIS_PASSWORD}", --maxmemory, 3gb]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD}
    volumes: ["redis:/data", "./services/polyhall_cli/redis.conf:/etc/redis.conf:ro"]
    mem_limit: 4g
    cpus: 1
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 2s
      start_period: 120s
  # The history of games: a copy that Polyhall can rebuild, so it needs no backup.
  postgres:
    <<: *locked-down
    image: postgres:17-alpine
    user: postgres
    environment:
      POSTGRES_USER: polyhall
      # A .env from release 0.1 has only Redis's password.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-${REDIS_PASSWORD}}
    networks: [history]
    volumes: ["postgres:/var/lib/postgresql/data"]
    tmpfs: [/tmp, /var/run/postgresql]
    # Parallel queries share memory there, and fail when the default 64 MB is full.
    shm_size: 256m
    mem_limit: 1g
    cpus: 1
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U polyhall
      interval: 10s
      start_period: 120s

networks:
  history: {internal: true}

volumes:
  redis:
  postgres:
  files:
