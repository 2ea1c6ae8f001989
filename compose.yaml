# oov-jax beside a Home Assistant on the same Linux host. docs/home-assistant.md has the steps.
x-oov-jax: &oov-jax
  build: .
  volumes: [data:/data]
  network_mode: host  # so both services stay on the host's loopback
  init: true

services:
  train:  # once; it ends at once when the run is there
    <<: *oov-jax
    command: train

  assist:
    <<: *oov-jax
    command: assist runs/home_open --home-assistant ${HOME_ASSISTANT_URL:-http://localhost:8123}
    environment:
      HOME_ASSISTANT_TOKEN: ${HOME_ASSISTANT_TOKEN:?set it to a long-lived access token}
    depends_on:
      train: {condition: service_completed_successfully}
    restart: unless-stopped

  page:  # http://localhost:8000, to teach it
    <<: *oov-jax
    command: serve runs/home_open
    depends_on:
      train: {condition: service_completed_successfully}
    restart: unless-stopped

volumes:
  data:
