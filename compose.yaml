name: aethyr  # The volume is named after this, and not after the folder, which may be renamed.

services:
  bot:
    build: .
    env_file: .env
    environment:
      DATABASE_PATH: /data/aethyr.db  # This wins over .env, so the games are always on the volume.
    volumes:
      - data:/data
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs:
      - /tmp  # For drawing charts.
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local  # It rotates, so the log cannot fill the disk.

volumes:
  data:
