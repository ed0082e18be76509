# Copy .env.example to .env, fill it in, then: docker compose up --build --detach
name: holdfast

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # It rotates by itself.

x-holdfast: &holdfast
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 45s
  env_file: .env
  environment:
    DATABASE_URL: postgres://holdfast:${POSTGRES_PASSWORD:?set it in .env}@postgres/holdfast
    REDIS_URL: redis://redis:6379/0
    PORT: "8000"
    # Only Caddy can reach the web service, so its word on the client's address is good.
    FORWARDED_ALLOW_IPS: "*"
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy
  healthcheck: &healthcheck
    test: find /tmp/alive -mmin -1 | grep -q .
    interval: 15s
    timeout: 10s
    start_period: 5m # Migrations run first.

services:
  caddy:
    <<: *service
    image: caddy:2
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      BASE_URL: ${BASE_URL:?set it in .env}
      CADDY_ADMIN: 127.0.0.1:2019
      CADDY_OPTIONS: ${CADDY_OPTIONS:-}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    depends_on:
      web:
        condition: service_healthy
    healthcheck:
      test: wget -q -O /dev/null http://$$CADDY_ADMIN/config/
      interval: 15s

  web:
    <<: *holdfast
    command: holdfast serve --web-only --host 0.0.0.0
    healthcheck:
      <<: *healthcheck
      test: python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:$$PORT/livez')"

  # For more workers in a lane, give it `scale: 4`, best in a compose.override.yaml.
  passes:
    <<: *holdfast
    command: holdfast worker --lane passes --alive-file /tmp/alive

  syncs:
    <<: *holdfast
    command: holdfast worker --lane syncs --alive-file /tmp/alive

  polls:
    <<: *holdfast
    command: holdfast worker --lane polls --alive-file /tmp/alive

  chores:
    <<: *holdfast
    command: holdfast worker --lane chores --alive-file /tmp/alive

  beat:
    <<: *holdfast
    command: holdfast beat --alive-file /tmp/alive

  postgres:
    <<: *service
    image: postgres:17
    # A failed statement would be logged with the user's text in it.
    command: >-
      postgres -c max_connections=200
      -c log_min_error_statement=panic -c log_error_verbosity=terse
    shm_size: 256mb
    environment:
      POSTGRES_USER: holdfast
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username holdfast
      interval: 5s

  redis:
    <<: *service
    image: redis:7
    # It holds only wake-ups and rate counts, so anything in it may be lost.
    command: redis-server --save "" --maxmemory 512mb --maxmemory-policy allkeys-lru
    healthcheck:
      test: redis-cli ping
      interval: 5s

volumes:
  caddy:
  postgres:
