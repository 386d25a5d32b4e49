# Settings go in a file named .env beside this one: see docs/hosting/container.md.

# The volume is named after this, so the tables are still found if the folder is renamed.
name: gamenight

services:
  gamenight:
    build: .
    env_file: .env
    environment:
      GAMENIGHT_PUBLIC_URL: "${GAMENIGHT_PUBLIC_URL:?put the address that players will use in .env, as docs/hosting/container.md shows}"
      GAMENIGHT_PORT: "${GAMENIGHT_PORT:-8420}"
    ports:
      - "${PUBLISH_ON:-127.0.0.1}:${GAMENIGHT_PORT:-8420}:${GAMENIGHT_PORT:-8420}"
    volumes:
      - data:/data
    # The image has the same check, but an image built in the OCI format cannot carry one.
    healthcheck:
      test: ["CMD", "python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['GAMENIGHT_PORT']), timeout=8); c.request('GET', '/api/health'); sys.exit(c.getresponse().status != 200)"]
      interval: 30s
      timeout: 10s
      start_period: 30s
    restart: unless-stopped
    init: true
    # Stopping writes a backup, which takes a while for a large database.
    stop_grace_period: 60s
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
