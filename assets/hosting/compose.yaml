# Keep this file in a folder with a copy of daliz.env named .env. docs/hosting.md has the commands.
name: daliz

services:
  daliz:
    image: daliz
    # The image is loaded or built on this machine. Any image of that name in a registry is not ours.
    pull_policy: never
    env_file: .env
    restart: unless-stopped
    volumes:
      - data:/var/lib/daliz
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    logging:
      driver: local
    # For the web board, with WEB_LISTEN=0.0.0.0:8642:
    # ports:
    #   - 127.0.0.1:8642:8642

volumes:
  data:
    name: daliz
