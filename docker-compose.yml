# This file needs Compose 2.24.4 or later.
name: zmeika

# Docker keeps a log for ever unless it has a limit, and these logs hold addresses and names.
x-logging: &logging
  driver: json-file
  options: { max-size: 10m, max-file: "3" }

x-zmeika: &zmeika
  build: .
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  logging: *logging

x-game: &game
  <<: *zmeika
  # Compose stops the game servers before these services, so running matches can use them until they finish.
  depends_on:
    nginx: { condition: service_started }
    redis: { condition: service_healthy }
    postgres: { condition: service_healthy }
  # Keep this longer than ZMEIKA_DRAIN_SECONDS.
  stop_grace_period: 160s

x-game-settings: &game-settings
  REDIS_URL: redis://redis:6379
  DATABASE_URL: postgres://zmeika@postgres/zmeika
  # The password is not in the URL, because some characters would need escaping there.
  PGPASSWORD: ${POSTGRES_PASSWORD:-zmeika}
  ZMEIKA_TRUST_PROXY: 172.29.67.10
  ZMEIKA_DRAIN_SECONDS: 150
  # Compose takes this password from the shell or from .env. Without a password, the monitor is off.
  MONITOR_PASSWORD:

services:
  nginx:
    image: nginx:1.28-alpine
    restart: unless-stopped
    logging: *logging
    ports:
      # Only IPv4 is published. Docker would give all IPv6 visitors one address, so they would share its limits.
      - "0.0.0.0:${HTTP_PORT:-8080}:8080"
    volumes:
      # The whole folder is mounted, because a single mounted file keeps its old text when an editor replaces it.
      - ./deploy/nginx:/etc/zmeika:ro
    environment:
      CONFIG_FILES: nginx.conf routes.conf
    command:
      - sh
      - -c
      - for file in $$CONFIG_FILES; do ln -sf /etc/zmeika/$$file /etc/nginx/; done; exec nginx -g 'daemon off;'
    ulimits:
      nofile: 65536
    networks:
      default: { ipv4_address: 172.29.67.10 }

  game1:
    <<: *game
    environment:
      <<: *game-settings
      ZMEIKA_NODE_NAME: game1
    volumes:
      - waiting:/data
    networks:
      default: { ipv4_address: 172.29.67.11 }
      data:

  game2:
    <<: *game
    environment:
      <<: *game-settings
      ZMEIKA_NODE_NAME: game2
    volumes:
      - waiting:/data
    networks:
      default: { ipv4_address: 172.29.67.12 }
      data:

  redis:
    image: redis:7.4-alpine
    restart: unless-stopped
    logging: *logging
    # Redis saves nothing to disk, because the game servers can fill an empty Redis again.
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    logging: *logging
    environment:
      POSTGRES_USER: zmeika
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-zmeika}
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [data]
    healthcheck:
      # The check uses TCP. On its first start, Postgres answers on its Unix socket before the database exists.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, zmeika]
      interval: 5s
      start_period: 60s

  bots:
    <<: *zmeika
    command: [bot, --server, "nginx:8080", --brain, normal, --forever]
    # A profile is not used here, because a plain `docker compose down` would leave its containers running.
    deploy: { replicas: "${BOTS:-0}" }
    healthcheck: { disable: true }
    depends_on:
      game1: { condition: service_healthy }
      game2: { condition: service_healthy }

volumes:
  postgres:
  # The game servers keep games and results here while the database is away. They share it, so that one can go on
  # with the games of another that has died.
  waiting:

networks:
  # Only the game servers and Postgres are on this network.
  data: { internal: true }
  default:
    ipam:
      config:
        # nginx resolves host names only when it starts, so nginx and the game servers have fixed addresses.
        - subnet: 172.29.67.0/24
          ip_range: 172.29.67.128/25
