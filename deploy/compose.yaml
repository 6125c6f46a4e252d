# VALKA on PostgreSQL and Redis, for a proxy on the host. It reads two settings from deploy/.env:
# VALKA_PUBLIC_URL, and POSTGRES_PASSWORD, which `openssl rand -hex 16` makes. Add any other there.
name: valka

x-valka: &valka
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  env_file: .env
  environment:
    VALKA_PUBLIC_URL: ${VALKA_PUBLIC_URL:?}
    DATABASE_URL: postgres://valka:${POSTGRES_PASSWORD:?}@postgres/valka
    REDIS_URL: redis://redis
    # A proxy on the host is seen at the network's gateway.
    VALKA_TRUSTED_PROXIES: 172.29.51.1
  volumes:
    - data:/data
    # On disk and not in memory, because large exports are written there.
    - /tmp
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  cap_drop:
    - ALL
  security_opt:
    - no-new-privileges:true

services:
  web:
    <<: *valka
    ports:
      - 127.0.0.1:5150:5150

  worker:
    <<: *valka
    command: [start, --no-banner, --worker]
    # It listens on no port.
    healthcheck:
      disable: true

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: valka
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, valka]
      interval: 5s
    restart: unless-stopped

  # It keeps nothing on disk: every job stays in the database until it is done.
  redis:
    image: redis:7
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.51.0/24
          gateway: 172.29.51.1

volumes:
  data:
  postgres:
