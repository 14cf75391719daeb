# From the top of the repository: docker build -f assets/hosting/Dockerfile -t daliz .

FROM rust:1.94-slim-bookworm AS build
WORKDIR /build
COPY . .
RUN cargo build --locked --release -p daliz --bin daliz

# A release puts its static binary in the place of this stage, with --build-context.
FROM scratch AS binary
COPY --from=build /build/target/release/daliz /

FROM debian:bookworm-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /var/lib/daliz --shell /usr/sbin/nologin daliz \
    && install -d -o daliz -g daliz -m 700 /var/lib/daliz /var/lib/daliz/backups
COPY --from=binary /daliz /usr/bin/daliz
COPY LICENSE /usr/share/doc/daliz/copyright
ENV DATABASE_URL=/var/lib/daliz/daliz.db BACKUP_DIR=/var/lib/daliz/backups
USER 10001:10001
WORKDIR /var/lib/daliz
VOLUME /var/lib/daliz
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["daliz", "status"]
ENTRYPOINT ["daliz"]
