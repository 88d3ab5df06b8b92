# A fleet on one host, to try it out. `docker compose config` accepts it, but it has never been run. See docs/fleet.md.
# Put POSTGRES_PASSWORD (letters and digits), ROADCREW_MODEL and the model's key in .env.

x-roadcrew: &roadcrew
  build: .
  restart: unless-stopped
  env_file: .env
  environment:
    ROADCREW_DATABASE: postgresql://roadcrew:${POSTGRES_PASSWORD:?Set it in .env}@postgres/roadcrew
    ROADCREW_TEMPORAL: temporal:7233
  depends_on:
    postgres: {condition: service_healthy}
    temporal: {condition: service_healthy}

services:
  serve:
    <<: *roadcrew
    ports: ["127.0.0.1:8000:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]

  worker:
    <<: *roadcrew
    command: [worker, --metrics, "0.0.0.0:9464"]
    stop_grace_period: 30s
    deploy: {replicas: 3}

  postgres:
    image: postgres:17
    restart: unless-stopped
    command: [postgres, -c, max_connections=200] # 15 for each server and worker
    environment:
      POSTGRES_USER: roadcrew
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, roadcrew]
      interval: 3s
      retries: 20

  # The development server. In production, use a Temporal cluster or Temporal Cloud.
  temporal:
    image: temporalio/temporal
    restart: unless-stopped
    command: [server, start-dev, --headless, --ip, 0.0.0.0, --db-filename, /home/temporal/temporal.db]
    environment: {TEMPORAL_VERSION_CHECK_DISABLED: "1"}
    volumes: ["temporal:/home/temporal"]
    healthcheck:
      test: [CMD, temporal, workflow, count]
      interval: 3s
      retries: 20

volumes:
  postgres:
  temporal:
