# CERTS=/path/to/folder docker compose -f docker-compose.yml -f deploy/compose.tls.yml up -d
services:
  nginx:
    ports: !override
      - "${HTTPS_PORT:-443}:8443"
    volumes:
      - ./deploy/nginx/tls.conf:/etc/nginx/tls.conf:ro
      - ${CERTS:?Set CERTS to a folder with fullchain.pem and privkey.pem}:/etc/nginx/certs:ro
