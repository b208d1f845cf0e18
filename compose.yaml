# Shuffle behind HTTPS, with PostgreSQL. docs/hosting.md has the steps.
name: shuffle

services:
  caddy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443", "443:443/udp"]
    environment:
      SHUFFLE_DOMAIN: ${SHUFFLE_DOMAIN:?put the site's domain name in .env}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

  shuffle:
    build: .
    restart: unless-stopped
    init: true
    # Its port is not published, so only Caddy reaches it, from one of the ranges that Docker gives its networks.
    command:
      ["shuffle", "serve", "--host", "0.0.0.0", "--metrics", "--trust-proxy", "10.0.0.0/8,172.16.0.0/12,192.168.0.0/16"]
    environment:
      SHUFFLE_URL: https://${SHUFFLE_DOMAIN}
      DATABASE_URL: postgres://shuffle@postgres/shuffle
      PGPASSWORD: ${POSTGRES_PASSWORD:?put a password for the database in .env}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: shuffle
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password for the database in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the temporary server of a first start answers on the socket.
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=shuffle"]
      interval: 5s
      retries: 24

networks:
  default:
    # Otherwise Docker relays IPv6 visitors from one address of its own, and they all share one limit.
    enable_ipv6: true

volumes:
  certificates:
  database:
