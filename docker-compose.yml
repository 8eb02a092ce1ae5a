# Needs Compose 2.24.4 or later.
name: zmeika

x-zmeika: &zmeika
  build: .
  init: true
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-game: &game
  <<: *zmeika
  # Compose stops services in the reverse of this order, so nginx, Redis and Postgres outlast the drain.
  depends_on:
    nginx: { condition: service_started }
    redis: { condition: service_healthy }
    postgres: { condition: service_healthy }
  # Longer than ZMEIKA_DRAIN_SECONDS.
  stop_grace_period: 160s

x-game-settings: &game-settings
  REDIS_URL: redis://redis:6379
  DATABASE_URL: postgres://zmeika@postgres/zmeika
  # Apart from the URL, in which some characters would need escaping.
  PGPASSWORD: ${POSTGRES_PASSWORD:-zmeika}
  ZMEIKA_TRUST_PROXY: 172.29.67.10
  ZMEIKA_DRAIN_SECONDS: 150
  # Taken from the shell or from .env. Without it the monitor is off.
  MONITOR_PASSWORD:

services:
  nginx:
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports:
      # IPv4 alone: Docker would relay IPv6 visitors from one address, and they would share one allowance.
      - "0.0.0.0:${HTTP_PORT:-8080}:8080"
    volumes:
      # The folder, since a mounted file keeps its old text when an editor replaces it.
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
    networks:
      default: { ipv4_address: 172.29.67.11 }
      data:

  game2:
    <<: *game
    environment:
      <<: *game-settings
      ZMEIKA_NODE_NAME: game2
    networks:
      default: { ipv4_address: 172.29.67.12 }
      data:

  redis:
    image: redis:7.4-alpine
    restart: unless-stopped
    # Nothing is saved: the game servers fill an empty Redis again.
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: zmeika
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-zmeika}
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [data]
    healthcheck:
      # Over TCP, since the first start answers on the socket before the database exists.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, zmeika]
      interval: 5s
      start_period: 60s

  bots:
    <<: *zmeika
    command: [bot, --server, "nginx:8080", --brain, normal, --forever]
    # Not a profile, whose containers a plain `down` would leave running.
    deploy: { replicas: "${BOTS:-0}" }
    healthcheck: { disable: true }
    depends_on:
      game1: { condition: service_healthy }
      game2: { condition: service_healthy }

volumes:
  postgres:

networks:
  # Only the game servers and Postgres are on it.
  data: { internal: true }
  default:
    ipam:
      config:
        # nginx looks a name up only when it starts, so it and the game servers have fixed addresses.
        - subnet: 172.29.67.0/24
          ip_range: 172.29.67.128/25
