# Name this file in .env, as docs/deployment.md shows, so that every Compose command uses it.
services:
  nginx:
    ports: !override
      - "0.0.0.0:${HTTPS_PORT:-443}:8443"
    environment:
      CONFIG_FILES: nginx.conf routes.conf tls.conf
    volumes:
      - ${CERTS:?Set CERTS to a folder with fullchain.pem and privkey.pem}:/etc/nginx/certs:ro
